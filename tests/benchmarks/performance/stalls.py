"""Whether the window stutters: under many streams, and with very large things in it."""

import time
from contextlib import ExitStack

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.benchmarks.performance.measuring import sums, zxdesk
from tests.benchmarks.performance.server import MODELS, serving
from tests.benchmarks.performance.stored import huge_run
from tests.benchmarks.performance.watching import Delays, start_batch, window_on
from tests.support.questions import write_jsonl
from tests.ui.person import idle
from zxdesk.core.attempt import Trial
from zxdesk.core.blocks import DiffBlock, Version
from zxdesk.ui.run.grid_layout import Cell
from zxdesk.ui.run.page import RunPage

LIVE_S = 60
THOUGHTS = 600


def live(folder):
    with ExitStack() as stack:
        urls = [stack.enter_context(serving(thoughts=THOUGHTS)) for _ in MODELS]
        person = stack.enter_context(window_on(folder / "live"))
        questions = sums(folder, 1000)
        with Delays() as starting:
            runners = start_batch(person, urls, questions, concurrency=4)
            person.wait_until(lambda: isinstance(person.page, RunPage))
            person.open_tab("Side by side")
            idle(4000)
        with Delays() as delays:
            for second in range(0, LIVE_S, 2):
                lane = second // 2 % len(MODELS)
                streams = person.page.states[lane].live.streams
                person.page.grid.select(next((Cell(lane, trial) for trial in streams), None))
                idle(2000)
        tokens = sum(sum(state.live.speed_history()[-LIVE_S:]) for state in person.page.states)
        attempts = (each for state in person.page.states for each in state.live.settled.values() if each)
        measured_s = sorted(each.effort.writing_s for each in attempts)
        assert person.page.evidence.isVisible() and len(person.page.grid.lanes) == len(runners)
    yield f"the first 2 s, while the other pages are loaded: {person.delays_while_loading}"
    yield f"starting the batch and opening its page: {starting}"
    yield f"{len(MODELS)} models × 4 streams, {tokens / LIVE_S:,.0f} tokens a second in all: {delays}"
    middle, most = measured_s[len(measured_s) // 2], measured_s[-1]
    yield f"replies of {THOUGHTS / 100:.0f} s were measured as {middle:.3f} s, and {most:.3f} s at most"


def large(folder):
    yield from _huge_grid()
    yield from _huge_evidence(folder)


def _huge_grid():
    with window_on(huge_run()) as person:
        began = time.perf_counter()
        with Delays() as delays:
            person.press("Open")
            person.wait_until(lambda: isinstance(person.page, RunPage), 120)
            opened_s = time.perf_counter() - began
            _settle(person)
            person.press("Answers")
            grid = person.page.grid
            _scroll(grid)
            for key in (Qt.Key.Key_End, Qt.Key.Key_PageUp, Qt.Key.Key_Home):
                QTest.keyClick(grid, key)
                _settle(person)
            person.type("Find a question", "j-9999")
            idle(1000)
        assert grid.lanes[0].view.instance(grid.current.trial).id == "j-9999"
        yield f"a grid of {grid.lanes[0].summary.trials:,} cells, open in {opened_s:.1f} s: {delays}"


def _huge_evidence(folder):
    replies = {
        "a 5 MB reply": "".join(
            f"Step {n:6}: carry the one, and look at the sum again.\n" for n in range(96_000)
        ),
        "a 5 MB reply in Chinese": "先看个位，再把进位加到十位上。\n" * 110_000,
        "a 5 MB reply on one line": "carry the one " * 360_000,
    }
    answers = write_jsonl(
        folder / "answers.jsonl", [{"id": f"q{n}", "reply": text} for n, text in enumerate(replies.values())]
    )
    zxdesk(folder / "large", "run", "--answers", answers, "--questions", sums(folder, len(replies)))
    with window_on(folder / "large") as person:
        person.press("Open")
        person.press("Answers")
        _settle(person)
        blocks = person.page.evidence.blocks
        for position, (name, text) in enumerate(replies.items()):
            with Delays() as delays:
                person.page.grid.select(Cell(0, Trial(position, 0)))
                _settle(person)
                _scroll(blocks.document)
            assert text[:10] in blocks.document.toPlainText()
            yield f"{name}: {delays}"
        old = "".join(f"sum_{n} = price * count\n" for n in range(10_000))
        before = Version(label="original", files={"a.py": old})
        diff = DiffBlock(files={"a.py": old.replace("count", "rate")}, against=(before,))
        with Delays() as delays:
            blocks.show_blocks([diff])
            _settle(person)
            _scroll(blocks.diff.panes.new)
        assert "sum_9999 = price * rate" in blocks.diff.panes.new.toPlainText()
        yield f"a diff in which 10,000 lines changed: {delays}"
        with Delays() as delays:
            blocks.diff.panes.show_sheet(blocks.diff._sheet, "original", in_place=False)
            blocks.diff.panes.go_to(range(9999, 10_000))
            _settle(person)
        assert "sum_9999" in blocks.diff.panes.new.textCursor().block().text()
        yield f"the same, opened at its last line: {delays}"


def _settle(person):
    idle(200)
    person.wait_until(lambda: not person.session.jobs.under_way, 120)
    idle(300)


def _scroll(view):
    bar = view.verticalScrollBar()
    assert bar.maximum() > 0
    for step in (*range(0, 101, 2), 30, 100, 0):
        bar.setValue(bar.maximum() * step // 100)
        idle(16)
