"""The leaderboard, the item analysis and a comparison over 200 runs of the full bank.

python -m tests.benchmarks.comparing [FOLDER]

The scores are made up from a seed. A folder that is given is kept, and used again.
"""

import json
import random
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.support.scored_runs import add_run
from zxdesk.core.attempt import Attempt, Trial
from zxdesk.core.messages import Message
from zxdesk.core.settings import Selection
from zxdesk.core.verdict import Check
from zxdesk.reports.comparison.as_json import comparison_json
from zxdesk.reports.items.inversion import Inversions
from zxdesk.reports.scoresheets import Outline
from zxdesk.store.rows import insert_step
from zxdesk.workbench.questions import read_sources, select
from zxdesk.workbench.workbench import Workbench

RUNS = 200
CHECKS = (
    Check(name=Message(code="test", params={"name": "of five"}), passed=True, expected="10", got="10"),
) * 6
OBSERVATION = json.dumps({"files": {"a.py": "x" * 3000}, "execution": {"sandbox": "docker"}})


def fill(bench):
    paper, draw = select(read_sources(()), Selection()), random.Random(1)
    hardness = [draw.random() for _instance in paper.instances]
    executed = Outline(paper).needs
    for number in range(RUNS):
        skill = draw.uniform(0.2, 0.9)
        scores = [100 * ((own if draw.random() < 0.7 else draw.random()) < skill) for own in hardness]
        run_id = add_run(bench, paper, f"model-{number}", scores, checks=CHECKS)

        def observe(db, run_id=run_id):
            for position in executed:
                insert_step(db, run_id, Attempt(Trial(position), 1), "observation", OBSERVATION)

        bench._store._database.writer.commit(observe)


def timed(name, work):
    started = time.process_time()
    result = work()
    print(f"{name}: {time.process_time() - started:.2f} s of CPU")
    return result


def false_inversions(models, banks=20, questions=300):
    """The share flagged among questions that ignore ability, and among those that follow it."""
    draw, flagged = random.Random(2), {"unrelated": 0, "ordinary": 0}
    for _bank in range(banks):
        skills = [draw.uniform(0.3, 0.9) for _model in range(models)]
        chances = [[0.5] * models if n % 2 else skills for n in range(questions)]
        rows = [{model: 100.0 * (draw.random() < own) for model, own in enumerate(row)} for row in chances]
        inversions = Inversions([(str(n), row) for n, row in enumerate(rows)])
        for n in range(questions):
            flagged["unrelated" if n % 2 else "ordinary"] += inversions.at(n) is not None
    return {name: f"{count / (banks * questions / 2):.1%}" for name, count in flagged.items()}


def main(folder):
    with closing(Workbench(folder)) as bench:
        if not bench.history.runs():
            fill(bench)
        (folder / "scoresheets.json").unlink(missing_ok=True)
        timed("leaderboard, with no run read before", bench.comparing.leaderboard)
    with closing(Workbench(folder)) as bench:
        timed("leaderboard, after a restart", bench.comparing.leaderboard)
        (group,), _absent = bench.comparing.groups()
        timed("by dimension", lambda: bench.comparing.board(group, "program"))
        timed("item analysis", bench.comparing.items)
        eight = [run.id for run, _summary in group.runs[:8]]
        timed("comparing eight", lambda: comparison_json(bench.comparing.compare(eight)))
    for models in (6, 12, 50):
        print(f"flagged as inverted, with {models} models: {false_inversions(models)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(sys.argv[1] if len(sys.argv) > 1 else temporary))
