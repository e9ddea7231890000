"""The Web projects page, with a tester that needs no browser. test_calibration.py uses a real one."""

import sys
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.web_runs import WordTester, write_project
from zxdesk.core.errors import Stopped
from zxdesk.workbench.studio.task_file import read_tasks


@pytest.fixture
def words(tmp_path):
    return write_project(tmp_path / "<b>words", 3)


@pytest.fixture
def author(person, words, monkeypatch):
    monkeypatch.setattr("zxdesk.ui.studio.workspace.LOOK_EVERY_MS", 30)
    person.press("Web projects")
    person.drop(words)
    person.sees("test/task-1.spec.js")
    return person


def descriptions(folder):
    return [task.description for task in read_tasks(folder)]


def change(file, old, new):
    file.write_text(file.read_text().replace(old, new))


def test_a_bundled_project_is_read_only_and_its_copy_is_remembered(launch, tmp_path):
    person = launch()
    person.press("Web projects")
    person.sees("tutorial | 3 tasks | bundled, read-only")
    person.press("Open")
    person.sees("test/task-1.spec.js")
    assert person.field("Description").isReadOnly() and not person.button("Add a task")
    person.press("Make a copy…")
    person.type("Name", "shop")
    person.type("Parent folder", str(tmp_path))
    person.press("Create")
    person.press("Add a task")
    person.sees("test/task-4.spec.js")
    person = launch()
    person.press("Web projects")
    person.sees(f"shop | 4 tasks | {tmp_path}")


def test_typing_is_saved_on_leaving_and_merges_with_changes_from_outside(author, words):
    author.type("Description", "First.")
    change(words / "tasks.jsonl", "Write done-3.", "Third.")
    author.sees("3 | Third.")
    author.click_row("done-2")
    author.wait_until(lambda: author.field("Description").toPlainText() == "Write done-2.")
    assert descriptions(words) == ["First.", "Write done-2.", "Third."]

    author.type("Description", "Mine.")
    change(words / "tasks.jsonl", "Write done-2.", "Theirs.")
    author.sees("also changed in the file")
    author.click_row("Third.")
    author.sees("test/task-2.spec.js")
    assert (descriptions(words)[1], author.field("Description").toPlainText()) == ("Theirs.", "Mine.")
    author.press("Keep mine")
    author.sees("2 | Mine.")

    author.press("↑")
    author.sees("1 | Mine.")
    assert descriptions(words) == ["Mine.", "First.", "Third."]

    change(words / "tasks.jsonl", '"Third."', '"Third.')
    author.sees("tasks.jsonl, line 3")
    assert "1 | Mine." in author.text() and author.labels_that_read_markup() == []


@pytest.mark.parametrize(("way_out", "kept"), [("Keep mine", "Mine."), ("Discard", "Theirs.")])
def test_quitting_asks_about_a_description_that_cannot_be_saved(author, words, way_out, kept):
    author.type("Description", "Mine.")
    change(words / "tasks.jsonl", "Write done-1.", "Theirs.")
    assert not author.window.close()
    author.sees("Your changes to task-1 can't be saved.")
    if way_out == "Keep mine":
        author.press("Cancel")
    author.press(way_out)
    if way_out == "Keep mine":
        author.window.close()
    author.wait_until(lambda: not author.window.isVisible())
    assert descriptions(words)[0] == kept


def test_tests_run_up_to_a_task_and_can_be_stopped(author, words, monkeypatch):
    tester, stopped = WordTester(), threading.Event()
    monkeypatch.setattr(author.session.bench.studio, "tester", lambda cancelled: tester)
    change(words / "src" / "index.html", "done-2", "")
    author.click_row("done-2")
    author.press("Test up to here")
    author.sees("Tests passed: 2 of 3")
    author.sees("Error: word 2 is <b>missing</b>")
    change(words / "src" / "index.html", "done-1", "done-1 done-2")
    author.sees("The project has changed since this ran.")

    def hanging(cancelled):
        def run_specs(run, on_news):
            cancelled.wait(30)
            stopped.set()
            raise Stopped

        tester.run_specs = run_specs
        return tester

    monkeypatch.setattr(author.session.bench.studio, "tester", hanging)
    author.press("Run the tests")
    author.press("Stop")
    author.wait_until(stopped.is_set)
    assert "Tests passed" not in author.text() and author.button("Run the tests").isEnabled()


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for an editor is a shell script")
def test_a_file_opens_in_the_chosen_editor_and_the_change_is_noticed(author, tmp_path, monkeypatch):
    monkeypatch.setenv("SECRET_KEY", "sk-1")
    editor = tmp_path / "my editor"
    editor.write_text('#!/bin/sh\necho "edited $SECRET_KEY." >> "$1"\n')
    editor.chmod(0o755)
    author.open_tab("Files")
    author.press("Choose editor…")
    author.pick_file(editor)
    author.sees("edited .")
    author.click_row("test/init.spec.js")
    QTest.keyClick(author.field("Files"), Qt.Key.Key_Return)
    author.sees("// hiddenedited .")
