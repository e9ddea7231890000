"""What holds on every page: it fits 1280×720 in both languages, and the keyboard can work it."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.support.questions import write_sums
from tests.support.stored_runs import MODELS, paper_of, store_batch
from tests.support.web_runs import write_project
from tests.ui.journeys import wait_for_end
from tests.ui.looking import clipped, keyboard_faults, name_of
from tests.ui.person import idle
from zxdesk.catalog import sources
from zxdesk.core.i18n import _
from zxdesk.core.settings import Selection
from zxdesk.ui.sandbox_state import SandboxState
from zxdesk.ui.widgets.focus import FocusRing
from zxdesk.ui.wizard.prefill import Prefill

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


@pytest.fixture(autouse=True)
def quickly(monkeypatch, tmp_path):
    """With a small bank, and no look at Docker."""
    bank = sources.read_sources([str(write_sums(tmp_path / "bank.jsonl", 3, ("first",)))])
    # Not read_bank, which a page that is imported meanwhile would keep.
    monkeypatch.setattr(sources, "read_released", lambda folder, seed: bank)
    monkeypatch.setattr(SandboxState, "look", lambda self: None)


def settle(person):
    idle(0)
    person.wait_until(lambda: not person.session.jobs.under_way)
    # A layout is redone a level at a time.
    for _level in range(4):
        idle(0)


def places(person, runs, sums, project):
    """Goes to each, and names it."""
    pages = person.window.pages
    yield "runs"
    for name in ("leaderboard", "review", "questions", "models", "settings", "studio"):
        getattr(pages, f"show_{name}")()
        yield name
    person.drop(project)
    for tab in ("Tasks", "Files", "Tests", "Check", "Calibration"):
        person.open_tab(_(tab))
        yield tab
    pages.show_compare([run.id for run in runs])
    yield "compare"
    pages.show_run(runs[0].id)
    yield "result"
    person.press(_("Answers"))
    for question in ("program-1", "safety_authority-1"):
        person.click_cell(question)
        yield question
    assert person.page.tabs.tabRect(len(runs)).right() <= person.page.tabs.width()
    person.open_tab(_("Side by side"))
    yield "side by side"
    person.press(_("Export…"))
    yield "export"
    person.press(_("Cancel"))
    pages.new_run(Prefill(selection=Selection(files=(str(sums),))))
    yield "models step"
    for step in ("questions step", "budgets step", "check step"):
        person.press(_("Next"))
        yield step


@pytest.mark.skipif(sys.platform != "linux", reason="sizes depend on the system's fonts")
@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_nothing_is_clipped_and_tab_reaches_everything_in_order(
    language, launch, home, sums, tmp_path, monkeypatch
):
    monkeypatch.setenv("ZXDESK_LANG", language)
    runs = store_batch(home, MODELS[2:6], paper_of(("program", "safety_authority", "reasoning_math"), 2))
    person = launch()
    faults = {}
    for place in places(person, runs, sums, write_project(tmp_path / "shop")):
        settle(person)
        faults[place] = clipped(person) + (keyboard_faults(person) if language == "en" else [])
        assert person.window.size().toTuple() == (1280, 720), place
    sandbox = person.window.pages._sandbox.button
    sandbox.setIcon(person.window.windowIcon())
    for state in ("Embedded sandbox", "Docker partly ready"):
        sandbox.setText(_(state))
        faults[state] = [state] * (sandbox.sizeHint().width() > person.button(_("Settings")).width())
    assert {place: found for place, found in faults.items() if found} == {}


def test_a_run_is_made_read_and_exported_without_a_mouse(person, server, sums, tmp_path):
    def strike(key, modifier=Qt.KeyboardModifier.NoModifier, typed=""):
        settle(person)
        front = person.front
        front.activateWindow()
        person.wait_until(front.isActiveWindow)
        QTest.keyClicks(QApplication.focusWidget(), typed)
        QTest.keyClick(QApplication.focusWidget(), key, modifier)
        idle(0)

    def tab_to(name):
        strike(Key.Key_Tab)
        for _step in range(60):
            if name_of(QApplication.focusWidget()) == name:
                return
            QTest.keyClick(QApplication.focusWidget(), Key.Key_Tab)
        pytest.fail(f"Tab never reaches {name}")

    def name_file(path):
        person.wait_until(lambda: isinstance(person.front, QFileDialog))
        strike(Key.Key_Return, typed=str(path))

    strike(Key.Key_Return, typed=server.url)
    person.sees("Connected.")
    tab_to("Models")
    (ring,) = person.visible(FocusRing)
    assert ring.geometry().contains(person.field("Models").mapTo(person.front, ring.rect().topLeft()))
    strike(Key.Key_Space)
    tab_to("Add")
    strike(Key.Key_Return)
    person.sees("Who answers?")
    strike(Key.Key_Return, CONTROL)
    tab_to("Choose files…")
    strike(Key.Key_Return)
    name_file(sums)
    person.sees("8 questions")
    strike(Key.Key_Return, CONTROL)
    strike(Key.Key_Return, CONTROL)
    person.sees("Ready")
    strike(Key.Key_Return, typed="by keys")
    wait_for_end(person)
    tab_to("Answers")
    strike(Key.Key_Right)
    person.sees("Content accuracy")
    strike(Key.Key_E, CONTROL)
    strike(Key.Key_Return)
    name_file(tmp_path / "report.html")
    person.sees("The report is saved.")
    assert "by keys" in (tmp_path / "report.html").read_text("utf-8")
