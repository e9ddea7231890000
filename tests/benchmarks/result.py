"""What a result costs for a very large run. Run it with `python -m tests.benchmarks.result`."""

import random
import time

from tests.scoring.test_aggregate import attempt, instance
from zxdesk.core.paper import Paper
from zxdesk.core.settings import Selection, Settings
from zxdesk.core.targets import ServerTarget
from zxdesk.reports.equipment import traits_in
from zxdesk.reports.result import result_of
from zxdesk.reports.view import RunView
from zxdesk.scoring.aggregate import aggregate
from zxdesk.scoring.ledger import Ledger
from zxdesk.workbench.batch import NewBatch, runs_of
from zxdesk.workbench.questions import read_sources, select

QUESTIONS = 100_000


def timed(name, work):
    started = time.process_time()
    result = work()
    print(f"{name}: {time.process_time() - started:.2f} s of CPU")
    return result


def main():
    draw = random.Random(1)
    instances = tuple(instance(f"q{n}", dimension=f"d{n % 11}") for n in range(QUESTIONS))
    paper = Paper(hash="large", instances=instances, dimension_weights={f"d{n}": 1 for n in range(11)})
    ledger = Ledger(instances, 1, [attempt(n, draw.choice([0, 40, 100, 100])) for n in range(QUESTIONS)])
    target = ServerTarget(model="model", urls=("http://127.0.0.1:9",))
    (run,) = runs_of(NewBatch([target], paper, "large", Selection(), Settings()))
    summary = timed("the summary", lambda: aggregate(ledger, paper.dimension_weights))
    timed("the rest of the result", lambda: result_of([RunView(run, paper, ledger, summary)]))
    bank = select(read_sources(()), Selection())
    timed(f"sorting the bank's {len(bank.instances):,} instances", lambda: traits_in(bank))


if __name__ == "__main__":
    main()
