"""The means by which the window stays responsive. How well they work is measured in the benchmarks."""

import gc
import weakref

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.cli.test_process import python
from tests.support import stored_runs
from tests.ui.person import idle
from zxdesk.core.attempt import Trial
from zxdesk.core.blocks import DiffBlock, TextBlock, Version
from zxdesk.engine.events import Asking, Progress
from zxdesk.ui import garbage
from zxdesk.ui.live import LiveRun
from zxdesk.ui.run import grid
from zxdesk.ui.run.page import RunPage
from zxdesk.ui.widgets.diff import pane


def test_the_list_of_runs_opens_without_the_engine_or_the_other_pages():
    code = "import sys, zxdesk.ui.app; print(*sys.modules)"
    later = {"zxdesk.engine.runner", "zxdesk.kinds.text.kind", "zxdesk.ui.run.page", "httpx", "pyqtgraph"}
    assert not later & set(python(code).split())


def test_what_is_loaded_on_another_thread_leaves_no_qt_object_there():
    code = """
import gc, sys, threading
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication
from zxdesk.ui import app, smoothness
app = QApplication([])
loader = threading.Thread(target=smoothness._load, args=(threading.Event(), lambda: None))
loader.start()
loader.join()
made = [each for each in gc.get_objects() if issubclass(type(each), QObject) and each is not app]
print("pyqtgraph" in sys.modules, made)
"""
    assert python(code).strip() == "True []"


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector(qapp):
    gc.collect()
    gc.disable()
    away = []
    yield garbage._Collector(lambda: bool(away)), away
    gc.unfreeze()
    gc.enable()


def test_cycles_are_collected_and_those_frozen_with_a_large_run_once_the_user_is_away(collector, monkeypatch):
    collector, away = collector
    few = [weakref.ref(Cycle()) for _ in range(1000)]
    collector.collect()
    assert not any(each() for each in few)
    many = [weakref.ref(Cycle()) for _ in range(garbage._MOST_NEW_OBJECTS)]
    monkeypatch.setattr(garbage, "_THAW_AFTER_S", -1)
    collector.collect()
    collector.collect()
    assert many[0]()
    away.append(True)
    collector.collect()
    assert not any(each() for each in many)


@pytest.fixture
def answers(home, launch):
    stored_runs.store_batch(home, stored_runs.MODELS[:2])
    person = launch()
    person.press("Open")
    person.press("Answers")
    return person


def test_a_search_goes_on_past_its_first_stretch(answers, monkeypatch):
    monkeypatch.setattr(grid, "_SOUGHT_AT_ONCE", 2)
    shown, view = answers.page.grid, answers.page.grid.lanes[0].view
    last = view.paper.instances[-1].id
    answers.type("Find a question", last)
    answers.wait_until(lambda: shown.current and view.instance(shown.current.trial).id == last)
    QTest.keyClick(shown, Qt.Key.Key_Left)
    answers.wait_until(lambda: not shown._sought)
    assert view.instance(shown.current.trial).id == last


def on_screen(person):
    idle(100)
    shown = person.page.grid
    area = shown.rect().translated(shown.mapTo(person.window, shown.rect().topLeft()))
    return shown.screen().grabWindow(person.window.winId(), *area.getRect()).toImage()


def test_painting_a_part_of_the_grid_leaves_it_as_a_whole_paint_would(answers):
    answers.open_tab("Side by side")
    shown = answers.page.grid
    before = on_screen(answers)
    for cell in list(shown.cells())[:40:3]:
        shown.select(cell)
        idle(10)
    in_parts = on_screen(answers)
    shown.viewport().update()
    assert in_parts == on_screen(answers) != before


def test_a_long_diff_is_filled_in_to_its_end(answers, monkeypatch):
    monkeypatch.setattr(pane, "_LINES_AT_ONCE", 7)
    old, new = ("".join(f"{word} {n}\n" for n in range(100)) for word in ("old line", "new line"))
    blocks = answers.page.evidence.blocks
    blocks.show_blocks([DiffBlock(files={"a": new}, against=(Version(label="", files={"a": old}),))])
    shown = blocks.diff.panes.new
    answers.wait_until(lambda: "new line 99" in shown.toPlainText())
    blocks.diff.panes.show_sheet(blocks.diff._sheet, "", in_place=False)
    blocks.diff.panes.go_to(range(len(shown.column.lines) - 1, len(shown.column.lines)))
    answers.wait_until(lambda: "new line 99" in shown.textCursor().block().text())
    assert [line.strip() for line in shown.toPlainText().splitlines() if "new" in line] == new.splitlines()


def test_a_cell_that_changes_is_painted_again_with_its_score(answers):
    answers.open_tab("Side by side")
    shown = answers.page.grid
    state, trial = shown.lanes[1], next(shown.cells()).trial
    live = answers.session.bridge.runs[state.run.id] = LiveRun()
    shown.show_news()
    before = on_screen(answers)
    live.apply(Asking(state.run.id, trial))
    live.apply(Progress(state.run.id, shown.lanes[0].summary))
    shown.show_news()
    in_parts = on_screen(answers)
    shown.viewport().update()
    assert in_parts == on_screen(answers) != before
    del answers.session.bridge.runs[state.run.id]


def test_more_changes_than_are_kept_ask_for_a_whole_paint():
    live = LiveRun()
    for position in range(100):
        live.apply(Asking("run", Trial(position, 0)))
    assert live.changed_since(98) == {Trial(98, 0), Trial(99, 0)}
    assert live.changed_since(100) == set()
    assert live.changed_since(0) is None


def test_a_long_text_arrives_whole_in_slices_and_gives_way_to_the_next(answers):
    shown, text = answers.page.evidence.blocks.document, "".join(f"line {n}\r\n" for n in range(9000))
    shown.show_blocks([TextBlock(text=text)])
    assert "line 8999" not in shown.toPlainText()
    answers.wait_until(lambda: shown.toPlainText() == text.replace("\r\n", "\n"))
    assert shown.verticalScrollBar().value() == 0
    shown.show_blocks([TextBlock(text=text + "more")])
    shown.show_blocks([TextBlock(text="short")])
    idle(50)
    assert shown.toPlainText() == "short"


def test_the_page_that_is_built_ahead_is_the_one_that_a_run_opens_in(person):
    person.session.pages_loaded.emit()
    person.wait_until(lambda: person.window.findChildren(RunPage))
    [built] = person.window.findChildren(RunPage)
    assert not built.isVisible()
    person.press("Try it without a model")
    person.wait_until(lambda: person.page is built)
