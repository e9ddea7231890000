"""Faults, resuming, retrying, and starting from a saved state."""

import shutil
import threading

import pytest

from tests.kinds.web.test_protocol import asked, figures, marks
from tests.support.rig import LONG_ENOUGH_S
from tests.support.web_runs import run_project, start_project, worker, write_project
from zxdesk.core.attempt import Trial
from zxdesk.core.errors import BadInput, EnvironmentFault
from zxdesk.core.messages import Message
from zxdesk.core.settings import Selection, WebOptions
from zxdesk.core.summary import Mark
from zxdesk.core.targets import BaselineTarget

FAULT = Message(code="the browser died")


@pytest.fixture
def words(tmp_path):
    return write_project(tmp_path / "words", 4)


def test_a_fault_counts_for_nothing_and_its_reply_is_not_asked_again(rig, tester, tmp_path):
    def die(number):
        if number == 3:
            raise EnvironmentFault(FAULT)

    write_project(tmp_path / "both" / "long", 4)
    write_project(tmp_path / "both" / "short", 2)
    tester.before_judging = die
    view = run_project(rig, tmp_path / "both")
    assert marks(view)[:4] == [Mark.PASS, Mark.PASS, Mark.ENVIRONMENT, Mark.PENDING]
    assert not view.summary.scoring_complete
    assert (view.summary.web.total.counted, figures(view)) == (2, (100, 100, 0))
    assert view.summary.web.projects["long"].pass_at(1) is None

    tester.before_judging = lambda number: None
    view = rig.resume(view)
    assert (view.summary.web.total.counted, figures(view)) == (6, (100, 100, 0))
    assert len(rig.server.chats) == 6


def test_an_api_that_dies_in_a_second_try_is_not_the_models_fault(rig, words):
    slips = worker((2, 1))
    rig.server.script = lambda wire: wire.cut() if "## Errors" in wire.request.prompt else slips(wire)
    view = run_project(rig, words)
    assert (marks(view)[:3], figures(view)) == ([Mark.PASS, Mark.ENVIRONMENT, Mark.PENDING], (None,) * 3)
    rig.server.script, rig.server.chats = slips, []
    # The first try's failure stands: the fault buys the model no fresh start.
    assert figures(rig.resume(view)) == (25, 100, 25)
    assert asked(rig) == [(2, 2), (3, 1), (4, 1)]


def test_an_api_that_refuses_connections_is_an_environment_error(rig, tester, words, monkeypatch):
    monkeypatch.setattr("zxdesk.engine.patience.WAIT_FOR_RETURN_S", 0.1)
    tester.before_judging = lambda number: number == 2 and rig.server.stop()
    view = run_project(rig, words)
    assert marks(view) == [Mark.PASS, Mark.PASS, Mark.ENVIRONMENT, Mark.PENDING]
    assert str(rig.server.port) in view.ledger.shown(Trial(2)).reason.text
    tester.before_judging = lambda number: None
    rig.server.start()
    assert figures(rig.resume(view)) == (100, 100, 0)


def test_a_run_stopped_in_a_second_try_resumes_there_without_its_folder(rig, tester, words):
    reached, stopped = threading.Event(), threading.Event()

    def hold(number):
        if len(tester.judged) == 2 and not reached.is_set():
            reached.set()
            stopped.wait(LONG_ENOUGH_S)

    rig.server.script, tester.before_judging = worker((2, 1)), hold
    runner = start_project(rig, words)
    assert reached.wait(LONG_ENOUGH_S)
    runner.interrupt()
    view = rig.ended(runner)
    stopped.set()
    shutil.rmtree(words)
    assert figures(rig.resume(view)) == (25, 100, 25)
    assert asked(rig) == [(1, 1), (2, 1), (2, 2), (3, 1), (4, 1)]


def test_retrying_the_failed_task_reaches_the_later_ones(rig, words):
    rig.server.script = worker((2, 1), (2, 2))
    view = run_project(rig, words)
    rig.server.script = worker()
    view = rig.ended(rig.control.retry(view.run.id, [Trial(1)]))
    assert marks(view) == [Mark.PASS] * 4
    assert view.summary.retried == 1
    assert "slip" not in rig.server.chats[-1].prompt


def test_a_project_that_cannot_run_costs_no_tokens(rig, tester, words):
    tester.obstacles["words"] = FAULT
    assert marks(run_project(rig, words))[0] is Mark.ENVIRONMENT
    assert rig.server.chats == []


def test_going_on_from_a_saved_state_after_an_edit(rig, words):
    rig.server.script = worker((3, 1), (3, 2))
    first = run_project(rig, words)
    again = run_project(rig, words, first=3, state=first.run.id)
    tasks = words / "tasks.jsonl"
    tasks.write_text(tasks.read_text("utf-8").replace("done-3.", "done-3, please."), "utf-8")
    rig.server.script, rig.server.chats = worker(), []
    # That run passed nothing itself, and hands on the state that it began with.
    view = run_project(rig, words, first=3, state=again.run.id)
    prompt = rig.server.chats[0].prompt
    assert [each in prompt for each in ("please", "task-2.js", "slip", "finished")] == [
        True,
        True,
        False,
        False,
    ]
    assert (view.summary.web.total.counted, figures(view)) == (2, (100, 100, 0))

    records = rig.bench.projects.progress(first)
    assert [(each.id, each.mark, len(each.tries)) for each in records[2:]] == [
        ("task-3", Mark.FAIL, 2),
        ("task-4", Mark.UNREACHED, 0),
    ]
    assert set(records[2].tries[1].after) - set(records[2].tries[1].before) == {"slip-3-2.js"}
    assert rig.bench.projects.frozen(first)["words"].tasks[2].description == "Write done-3."


def test_the_newest_run_that_passed_the_task_before_is_found(rig, words):
    good = run_project(rig, words, last=2)
    rig.server.script = worker((2, 1), (2, 2))
    bad = run_project(rig, words)
    run_project(rig, words, [BaselineTarget(name="reference")])
    source = rig.bench.projects.read(Selection(files=(str(words),), web=WebOptions(first=3)))
    assert [note.params["run"] for note in source.notes] == [good.run.id]
    with pytest.raises(BadInput, match="holds no code that passed task 2 of words"):
        run_project(rig, words, first=3, state=bad.run.id)


def test_with_only_the_reference_to_start_from_nothing_is_scored(rig, words):
    baseline = run_project(rig, words, [BaselineTarget(name="reference")])
    view = run_project(rig, words, first=2, last=3)
    assert marks(view) == [Mark.PASS] * 2
    assert (view.summary.web.total.is_scored, figures(view)) == (False, (None, None, None))
    # Nor does the reference become a model's own work by passing through a run.
    for state in (None, view.run.id, baseline.run.id):
        source = rig.bench.projects.read(Selection(files=(str(words),), web=WebOptions(first=4, state=state)))
        assert "will not be scored" in source.notes[0].text


def test_a_paper_holds_its_project_once(rig, tmp_path):
    folder = write_project(tmp_path / "words", 20)
    source = rig.bench.projects.read(Selection(files=(str(folder),)))
    assert ['"packed"' in each.task for each in source.instances] == [True] + [False] * 19
