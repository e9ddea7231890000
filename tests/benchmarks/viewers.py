"""What large diffs and traces cost. Run it with `python -m tests.benchmarks.viewers`."""

import os
import random
import time

from PySide6.QtWidgets import QApplication

from tests.support.blocks import TRACE
from tests.ui.person import idle
from zxdesk.core.blocks import DiffBlock, TraceBlock, Version
from zxdesk.reports.diff.files import compare
from zxdesk.ui.jobs import Jobs
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.blocks import BlockView


def diffs():
    chance = random.Random(1)
    lines = [f"total_{n} = price({n}) * count\n" for n in range(100_000)]

    def edited(count, every):
        return "".join(
            line if n % every else line.replace("count", "rate") for n, line in enumerate(lines[:count])
        )

    yield "500 lines, 10 changed", "".join(lines[:500]), edited(500, 50)
    yield "100,000 lines, 1,000 changed", "".join(lines), edited(100_000, 100)
    yield "100,000 lines, shuffled", "".join(lines), "".join(chance.sample(lines, len(lines)))
    yield "100,000 lines of two kinds", *("".join(chance.choices(["0\n", "1\n"], k=100_000)) for _ in "ab")
    yield "one line of 5 MB", "ab " * 1_700_000 + "c", "ab " * 1_700_000 + "d"


def on_screen(view, jobs, block):
    """Processor seconds until it is painted: in all, and on the window's thread."""
    started, on_thread = time.process_time(), time.thread_time()
    view.show_blocks([block])
    while jobs.under_way:
        idle(50)
    view.grab()
    whole, share = time.process_time() - started, time.thread_time() - on_thread
    return f"shown in colour in {whole:.2f} s, of which the window's thread {share:.2f} s"


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    jobs = Jobs(repr, app)
    jobs.failed.connect(print)
    view = BlockView(Theme(app, "light", app), jobs, "")
    view.resize(1200, 600)
    view.show()
    for name, old, new in diffs():
        started = time.process_time()
        (file,) = compare({"a.py": old}, {"a.py": new})
        compared = f"{'roughly' if file.is_rough else 'exactly'} in {time.process_time() - started:.2f} s"
        block = DiffBlock(files={"a.py": new}, against=(Version(label="", files={"a.py": old}),))
        print(f"{name}: compared {compared}, {on_screen(view, jobs, block)}")
    for count in (10, 1000):
        print(f"{6 * count:,} steps: {on_screen(view, jobs, TraceBlock(events=TRACE.events * count))}")


if __name__ == "__main__":
    main()
