"""A fault that is not the model's never costs it a point."""

import random
import time
from collections import Counter

import pytest

from tests.providers.wires import in_turn
from tests.support.commands import zxdesk
from tests.support.questions import write_sums
from tests.support.rig import Rig, errs_on_thirds, model_on, number_in, shorten_waits, until
from tests.support.scripted_server import adds_up, sum_asked_in
from zxdesk.core.run import RunStatus
from zxdesk.core.summary import Mark
from zxdesk.engine import patience
from zxdesk.engine.events import Waiting


@pytest.fixture
def rig(home, server, monkeypatch):
    shorten_waits(monkeypatch)
    with Rig(home, server) as rig:
        yield rig


def status(code, message="trouble", headers=None):
    return lambda wire: wire.json({"error": {"message": message}}, code, headers)


def midway(ending):
    """The text so far is right where the model is wrong, and the reverse, so grading it would show."""

    def script(wire):
        answer = 7 if number_in(wire.request) % 3 else sum_asked_in(wire.request.prompt)
        wire.delta(content=f"The answer is {answer}.")
        ending(wire)

    return script


def garbled(wire):
    wire.send('data: {"choices": [{"delta": {"cont\n\n')
    wire.finish()


TRANSIENT = {
    "500": status(500),
    "502": lambda wire: wire.raw(b"<html>Bad Gateway</html>", 502, "text/html"),
    "503": status(503),
    "429": status(429),
    "429 with Retry-After": status(429, headers={"Retry-After": "0.01"}),
    "cut stream": midway(lambda wire: wire.cut()),
    "cut before headers": lambda wire: wire.cut(),
    "error event": midway(lambda wire: wire.event({"error": {"message": "overloaded"}})),
    "abort": midway(lambda wire: wire.finish("abort")),
    "garbled line": midway(garbled),
    "stall": midway(lambda wire: wire.hang()),
}


def test_transient_faults_on_30_percent_of_requests_leave_the_score_of_a_clean_run(rig, server):
    tries, hits = Counter(), Counter()

    def faulty(wire):
        number = number_in(wire.request)
        tries[number] += 1
        chance = random.Random(f"{number} {tries[number]}")
        name = chance.choice(list(TRANSIENT)) if chance.random() < 0.3 else None
        hits[name] += 1
        TRANSIENT.get(name, errs_on_thirds)(wire)

    server.script = faulty
    view = rig.run(1000, concurrency=16, stall_timeout_s=2)
    assert set(hits) == {None, *TRANSIENT}
    assert 0.27 < 1 - hits[None] / hits.total() < 0.33
    assert view.summary.scoring_complete
    scores = [view.ledger.counted(trial).score for trial in view.ledger.trials()]
    assert scores == [100 * bool(number % 3) for number in range(1, 1001)]
    assert view.summary.total.score == pytest.approx(66.7)
    assert view.summary.spent.unreported > view.summary.adopted.unreported == 0


@pytest.mark.parametrize("name", [*TRANSIENT, "400"])
def test_a_question_that_always_fails_is_an_environment_error_after_bounded_tries(
    rig, server, monkeypatch, name
):
    monkeypatch.setattr(patience, "STALLED_TRIES", 2)
    fault = TRANSIENT.get(name, status(400))
    server.script = lambda wire: (fault if number_in(wire.request) == 3 else adds_up)(wire)
    view = rig.run(4, stall_timeout_s=1 if name == "stall" else 60)
    summary = view.summary
    assert (summary.total.score, summary.marks[Mark.ENVIRONMENT], summary.scoring_complete) == (100, 1, False)
    assert rig.asked().count(3) == {"stall": 2, "400": 1}.get(name, patience.TRIES)


def test_a_server_that_fails_everything_pauses_the_run_early(rig, server):
    server.script = status(500)
    view = rig.run(200)
    assert (view.run.status, view.run.pause_reason.code) == (RunStatus.PAUSED, "engine.keeps_failing")
    assert view.summary.total.score is None
    assert len(server.chats) <= (4 + patience.GIVE_UPS_BEFORE_PAUSE) * patience.TRIES
    server.script = adds_up
    assert rig.resume(view).summary.scoring_complete


def test_a_few_questions_that_always_fail_cannot_block_the_rest(rig, server):
    def rejects_the_first_three(wire):
        is_rejected = wire.request.prompt in [request.prompt for request in server.chats[:3]]
        (status(400) if is_rejected else adds_up)(wire)

    server.script = rejects_the_first_three
    view = rig.run(10, concurrency=1)
    assert view.run.status is RunStatus.PAUSED
    view = rig.resume(view)
    assert (view.run.status, view.summary.graded) == (RunStatus.FINISHED, 7)


def test_a_restart_of_the_server_costs_no_answer(rig, server):
    server.script = lambda wire: wire.hang() if len(server.chats) > 5 else errs_on_thirds(wire)
    runner = rig.start(12)
    until(lambda: len(server.chats) > 5)
    server.stop()
    until(lambda: any("unreachable" in event.cause.code for event in rig.seen(Waiting)))
    server.script = errs_on_thirds
    server.start()
    summary = rig.ended(runner).summary
    assert (summary.graded, summary.marks[Mark.PASS]) == (12, 8)


@pytest.mark.parametrize("trouble", ["unreachable", "bad_key", "no_credit"])
def test_trouble_for_every_question_pauses_the_run_which_resumes_to_the_clean_score(
    server, tmp_path, monkeypatch, trouble
):
    shorten_waits(monkeypatch)
    monkeypatch.setattr(patience, "WAIT_FOR_RETURN_S", 0.2)
    fault = {
        "unreachable": lambda wire: server.stop(),
        "bad_key": status(401, "Incorrect API key"),
        "no_credit": status(429, "insufficient_quota"),
    }[trouble]
    server.script = lambda wire: fault(wire) if len(server.chats) > 6 else errs_on_thirds(wire)
    questions = write_sums(tmp_path / "q.jsonl", 30)
    ran = zxdesk("run", *model_on(server), "--questions", questions, "--concurrency", 1, "--json")
    assert (ran.status, ran.json["status"]) == (1, "paused")
    assert ran.json["pause_reason"]["code"].endswith(trouble)
    assert ran.json["pause_reason"]["remedy"] in ran.err
    assert ran.json["outcomes"] == {"graded": 6, "environment_error": 0, "needs_review": 0, "pending": 24}
    server.stop()
    server.script = errs_on_thirds
    server.start()
    resumed = zxdesk("resume", "last", "--json")
    assert (resumed.status, resumed.json["score"], resumed.json["pause_reason"]) == (0, 66.67, None)
    assert len(server.chats) == 31


@pytest.fixture
def brief_outage(monkeypatch):
    """As 40 s are to twelve tries that are 5 s apart."""
    monkeypatch.setattr(patience, "OUTAGE_S", 1.0, raising=False)
    return status(429, headers={"Retry-After": "0.2"})


@pytest.mark.parametrize("concurrency", [1, 4, 16])
def test_an_outage_pauses_the_run_and_leaves_its_questions_pending(rig, server, brief_outage, concurrency):
    server.script = brief_outage
    view = rig.run(40, concurrency=concurrency)
    assert (view.run.status, view.run.pause_reason.code) == (RunStatus.PAUSED, "server.fails_everything")
    assert not view.summary.marks.get(Mark.ENVIRONMENT)
    server.script = adds_up
    assert rig.resume(view).summary.scoring_complete


def test_an_outage_ends_a_small_paper_as_environment_errors(rig, server, brief_outage):
    server.script = brief_outage
    view = rig.run(3)
    assert (view.run.status, view.summary.marks[Mark.ENVIRONMENT]) == (RunStatus.FINISHED, 3)
    assert len(server.chats) < 3 * patience.TRIES


@pytest.mark.parametrize("concurrency", [1, 2])
def test_bad_questions_that_hold_every_slot_are_no_outage(rig, server, brief_outage, concurrency):
    def script(wire):
        is_bad = wire.request.prompt in [request.prompt for request in server.chats[:concurrency]]
        (brief_outage if is_bad else adds_up)(wire)

    server.script = script
    view = rig.run(10, concurrency=concurrency)
    assert (view.run.status, view.summary.graded) == (RunStatus.FINISHED, 10 - concurrency)


def test_a_wait_longer_than_an_outage_is_obeyed(rig, server, brief_outage):
    started = time.monotonic()
    server.script = in_turn(status(429, headers={"Retry-After": "1.5"}), adds_up)
    assert rig.run(5, concurrency=1).summary.scoring_complete
    assert server.chats[1].at - started > 1.5
