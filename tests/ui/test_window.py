"""History, settings, and what happens when things go wrong."""

import logging
import sqlite3
import time
from contextlib import closing

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPushButton,
)

from tests.support.commands import zxdesk
from tests.ui.journeys import HeldReplies, start_run
from tests.ui.person import idle
from zxdesk.ui.app import open_data, reporting_exceptions
from zxdesk.ui.session import Session


def make_runs(sums, *names):
    for name in names:
        assert zxdesk("run", "--baseline", "reference", "--questions", sums, "--name", name).status == 0


def names_of_runs():
    return [run["name"] for run in zxdesk("runs", "--json").json]


def test_runs_are_searched_renamed_and_deleted_after_a_question(launch, sums):
    make_runs(sums, "apples", "pears")
    person = launch()
    person.sees("pears")
    person.type("Search runs", "APP")
    assert "pears" not in person.text()
    person.press("Rename…")
    person.type("Rename the run", "apple pie")
    person.press("Rename")
    person.sees("apple pie")
    person.press("Delete…")
    person.sees("Delete 1 run?")
    person.press("Cancel")
    assert names_of_runs() == ["pears", "apple pie"]
    person.press("Delete…")
    person.press("Delete")
    person.sees("No run fits this search.")
    assert names_of_runs() == ["pears"]


def test_a_running_run_is_not_deleted(person, server, sums):
    server.script = HeldReplies()
    start_run(person, server, sums)
    person.press("Runs")
    person.sees("| 0% |")
    assert not person.button("Delete…").isEnabled()
    person.press("Run in progress")
    person.sees("Score so far")


def test_the_theme_and_the_size_are_remembered(launch):
    person = launch(size=(790, 700))
    size = person.window.size()
    person.press("Settings")
    person.choose("Appearance", "Dark")
    assert person.window.grab().toImage().pixelColor(600, 40).lightness() < 60
    person.window.close()
    person = launch(size=None)
    assert person.window.grab().toImage().pixelColor(600, 40).lightness() < 60
    assert person.window.height() == size.height()


def test_the_check_up_offers_to_fetch_a_missing_llama_cpp(person, monkeypatch, tmp_path):
    monkeypatch.setenv("ZXDESK_LLAMA_SERVER", str(tmp_path / "absent"))
    person.press("Settings")
    person.press("Run the check-up")
    person.sees("is sound")
    person.sees("can't be started")
    assert [button.text() for button in person.page.findings.findChildren(QPushButton)] == ["Fetch llama.cpp"]


def test_an_unexpected_exception_is_logged_and_shown_and_the_run_goes_on(person, server, sums, caplog):
    server.script = held = HeldReplies()
    start_run(person, server, sums)
    with reporting_exceptions(person.session), caplog.at_level(logging.ERROR):
        QTimer.singleShot(0, lambda: 1 / 0)
        person.sees("Something unexpected went wrong (ZeroDivisionError)")
    assert caplog.records[-1].exc_info[0] is ZeroDivisionError
    person.press("OK")
    held.let_go()
    person.sees("model-a scores 100.0 out of 100.")


def test_an_export_that_cannot_be_written_says_so(launch, sums, tmp_path):
    make_runs(sums, "apples")
    person = launch()
    person.press("Export…")
    person.press("Save as…")
    (tmp_path / "loop.html").symlink_to(tmp_path / "absent" / "report.html")
    person.pick_file(tmp_path / "loop.html")
    person.sees("could not be written")


def answer_start_up_dialog(choice, seen):
    def answer():
        dialog = QApplication.activeModalWidget()
        buttons = {button.text(): button for button in dialog.findChildren(QPushButton)}
        seen.extend(buttons)
        buttons[choice].click()

    QTimer.singleShot(0, answer)


def test_a_damaged_database_can_be_moved_aside_and_is_kept(qapp, home):
    home.mkdir()
    (home / "zxdesk.db").write_bytes(b"garbage " * 1000)
    session = Session(qapp, home)
    answer_start_up_dialog("Move it aside and start empty", [])
    assert open_data(session)
    with closing(session.bench):
        assert session.bench.history.runs() == []
    assert [path.read_bytes() for path in home.glob("damaged-*/zxdesk.db")] == [b"garbage " * 1000]
    session.deleteLater()
    idle(0)


def test_a_newer_database_is_not_offered_to_be_moved(qapp, home, sums):
    make_runs(sums, "apples")
    with closing(sqlite3.connect(home / "zxdesk.db")) as database:
        database.execute("PRAGMA user_version = 999")
    session, offered = Session(qapp, home), []
    answer_start_up_dialog("Quit", offered)
    assert not open_data(session)
    assert offered == ["Quit", "Try again"]
    session.deleteLater()
    idle(0)


def test_every_field_has_a_name_for_screen_readers(person, server, sums):
    start_run(person, server, sums)
    for place in ("Questions", "Models", "Settings", "Runs"):
        person.press(place)
    kinds = (QLineEdit, QComboBox, QAbstractSpinBox, QAbstractItemView)
    fields = [each for kind in kinds for each in person.window.pages.findChildren(kind)]
    own = [each for each in fields if each.window() is person.window and not isinstance(each.parent(), kinds)]
    assert len(own) > 25
    assert [each for each in own if not each.accessibleName()] == []


def test_the_keyboard_alone_opens_and_deletes_runs(launch, sums):
    make_runs(sums, "apples", "pears")
    person = launch()
    person.sees("pears")

    def strike(*keys):
        for key in keys:
            QTest.keyClick(person.front.focusWidget(), key)
            idle(20)

    strike(Qt.Key.Key_Down, Qt.Key.Key_Return)
    person.wait_until(lambda: person.button("Answers"))
    assert person.page.title.text() == "apples"
    person.press("Runs")
    person.press("Delete…")
    strike(Qt.Key.Key_Return)
    assert (person.front, len(names_of_runs())) == (person.window, 2)
    person.press("Delete…")
    strike(Qt.Key.Key_Tab, Qt.Key.Key_Return)
    person.wait_until(lambda: names_of_runs() == ["pears"])


def test_quitting_waits_for_a_report_that_is_being_written(launch, sums, tmp_path, monkeypatch):
    make_runs(sums, "apples")
    person = launch()
    export = person.session.bench.export
    monkeypatch.setattr(person.session.bench, "export", lambda *given: (time.sleep(0.5), export(*given))[1])
    person.press("Export…")
    person.press("Save as…")
    person.pick_file(tmp_path / "late.html")
    person.session.jobs.finish()
    assert "apples" in (tmp_path / "late.html").read_text("utf-8")


def test_the_language_is_switched_at_once(person, monkeypatch):
    monkeypatch.delenv("ZXDESK_LANG")
    person.press("Settings")
    person.page.language.put("en")
    person.choose("Language", "简体中文")
    person.sees("设置")
    assert "Settings" not in person.text()
