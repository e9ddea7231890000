"""Web projects in the window, with a tester that needs no browser."""

import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.web_runs import use_word_tester, worker, write_project
from tests.ui.journeys import connect, start, wait_for_end
from zxdesk.catalog.files.questions import read_question_file
from zxdesk.core.attempt import Trial
from zxdesk.core.settings import Settings, WebOptions
from zxdesk.core.targets import ServerTarget
from zxdesk.ui.run.grid_layout import Cell
from zxdesk.ui.widgets.pictures import PictureView


@pytest.fixture(autouse=True)
def small_bank(monkeypatch, sums):
    """The wizard opens on the bank, which is slow to read and plays no part here."""
    monkeypatch.setattr("zxdesk.catalog.sources.read_bank", lambda seed: read_question_file(sums))


@pytest.fixture
def tester(monkeypatch):
    return use_word_tester(monkeypatch)


@pytest.fixture
def checkout(tmp_path, tester):
    write_project(tmp_path / "checkout" / "projects" / "first", 3, init=True)
    write_project(tmp_path / "checkout" / "projects" / "second", 2)
    return tmp_path / "checkout"


def enter(person, name, number):
    person.type(name, str(number))
    QTest.keyClick(person.field(name), Qt.Key.Key_Return)


def test_from_a_dropped_checkout_to_the_evidence_and_on_from_a_saved_state(person, server, checkout):
    server.script = worker((2, 1), (2, 2))
    connect(person, server.url, "model-a")
    person.drop(checkout)
    person.sees("6 questions")
    assert person.button("Web projects").isChecked()
    person.press("Tick all, or none")
    person.sees("Choose at least one question.")
    person.click_row("second")
    person.sees("2 questions")
    person.click_row("first")
    person.sees("6 questions")
    person.press("Next")
    person.press("Next")
    person.sees("Web projects that will run in Docker: 2.")
    start(person)
    wait_for_end(person)
    person.press("Result")
    person.sees("gets through 2 of 5 tasks: Pass@2 40%")

    person.press("Answers")
    grid = person.page.grid
    # Task 1 stands in one column, although only one project has an `init` before it.
    assert grid.cell_rect(Cell(0, Trial(1))).left() == grid.cell_rect(Cell(0, Trial(4))).left()
    person.click_cell("first/task-3")
    person.sees("Not reached")
    assert person.window.width() == 1280
    person.click_cell("second/task-2")
    person.sees("// nearly")
    person.open_tab("Tests")
    person.sees("word 2 is <b>missing</b>")
    person.open_tab("Screenshots")
    answer, reference, *_first_try = person.wait_until(lambda: person.visible(PictureView))
    assert reference.accessibleName() == "The finished reference"
    assert not answer.image.isNull() and answer.image != reference.image

    earlier = grid.lanes[0].run.id
    person.press("Run again")
    person.press("Next")
    enter(person, "First task", 2)
    person.sees(f"first starts from the code that task 1 left in run {earlier}")
    person.choose("Start from", "The finished src/")
    person.sees("It will not be scored.")
    enter(person, "First task", 9)
    person.sees("has no task 9")
    assert not person.button("Next").isEnabled()
    enter(person, "First task", 1)
    enter(person, "Attempts at each task", 1)
    person.sees("6 questions")
    assert person.page.questions.selection.web == WebOptions(attempts=1)


def test_an_agents_code_leaves_the_sandbox_only_with_consent(person, server, tester, checkout):
    tester.has_docker = False
    server.pages["/agent"] = {"files": {"a.js": "done-0 done-1 done-2"}}
    person.drop(checkout / "projects" / "second")
    person.sees("2 questions")
    person.press("Back")
    person.press("Outside agent…")
    person.type("The address of an agent for web projects", f"127.0.0.1:{server.port}/agent")
    person.press("Add")
    person.sees("| Outside agent |")
    for _step in range(3):
        person.press("Next")
    person.press("Run without a sandbox…")
    person.press("Cancel")
    assert not person.button("Start").isEnabled()
    person.press("Run without a sandbox…")
    person.press("Run it here")
    person.sees("will run on this computer, with no sandbox")
    # Going back could change whose code it is.
    person.press("Back")
    person.press("Next")
    person.press("Run without a sandbox…")
    person.press("Run it here")
    assert tester.judged == []
    may_end = threading.Event()
    tester.before_judging = lambda number: may_end.wait(60)
    start(person)
    person.wait_until(lambda: person.page.grid.lanes)
    person.click_cell("second/task-1")
    person.sees("The reply's code is being run…")
    may_end.set()
    wait_for_end(person)
    person.press("Result")
    person.sees("Pass@2 100%")
    person.sees("outside a sandbox")


def test_a_run_that_lost_docker_asks_for_consent_and_so_does_going_on(person, server, tester, checkout):
    server.script, folder, bench = (
        worker((2, 1), (2, 2)),
        checkout / "projects" / "second",
        person.session.bench,
    )
    tester.before_judging = lambda number: setattr(tester, "has_docker", False)
    model = ServerTarget(model="model-a", urls=(server.url,))
    (runner,) = bench.control.start(bench.projects.batch(folder, [model], WebOptions(), Settings()))
    person.session.run_wanted.emit(runner.run.id)
    person.press("Run without a sandbox…")
    assert (len(tester.judged), person.window.width()) == (1, 1280)
    person.press("Run it here")
    person.sees("Pass@2 50%")
    assert not person.button("Run without a sandbox…")

    server.script = worker()
    person.press("Web projects")
    person.drop(folder)
    person.open_tab("Calibration")
    person.press("Go on from task-2")
    person.sees("Run the model's code on this computer?")
    person.press("Cancel")
    assert (len(tester.judged), len(bench.projects.runs())) == (3, 1)
    person.press("Go on from task-2")
    person.press("Run it here")
    person.sees("model-a passed every task from task-2 on.")


def test_a_bundled_project_is_on_offer(person):
    person.press("New run")
    person.press("Next")
    box = person.field("Bundled web projects")
    person.wait_until(box.count)
    QTest.keyClick(box, Qt.Key.Key_Down)
    person.sees("3 questions")
    person.sees("add a form (id 'new-item')")
