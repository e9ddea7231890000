"""Turns and chains, through a kind that has both."""

import os
import subprocess
import sys
import threading

import pytest

from tests.support import ROOT
from tests.support.commands import zxdesk
from tests.support.relay_kind import RelayKind, assert_not_spliced, relays, said_in, write_relays
from tests.support.rig import Held, Rig, model_on, shorten_waits, until
from zxdesk.core.attempt import Trial
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.messages import Message
from zxdesk.core.run import RunStatus
from zxdesk.core.verdict import Outcome
from zxdesk.kinds.registry import KINDS

STEPS = ["a1.1", "a1.2", "a2.1", "a2.2"]
FIRST, SECOND = Trial(0), Trial(1)


@pytest.fixture
def rig(home, server, monkeypatch):
    monkeypatch.setitem(KINDS, "relay", RelayKind())
    shorten_waits(monkeypatch)
    server.script = relays
    with Rig(home, server) as rig:
        yield rig


@pytest.fixture
def pack(tmp_path):
    return write_relays(tmp_path / "pack")


def steps(server):
    return [said_in(request)["step"] for request in server.chats]


def spawn(server, pack, **environment):
    command = [
        sys.executable,
        "-m",
        "tests.support.relay_kind",
        "run",
        *model_on(server),
        "--questions",
        pack,
    ]
    return subprocess.Popen(command, cwd=ROOT, env=os.environ | environment, stdout=subprocess.DEVNULL)


def test_parts_and_turns_go_in_order_and_see_what_came_before(rig, pack):
    view = rig.run(pack)
    assert steps(rig.server) == STEPS
    assert view.summary.total.score == 100
    assert_not_spliced(rig.history, view)


def test_each_repeat_is_a_chain_of_its_own(rig, tmp_path):
    view = rig.run(write_relays(tmp_path / "pack", "abc", parts=3), repeats=3, concurrency=8)
    assert len(rig.server.chats) == 3 * 3 * 3 * 2
    assert_not_spliced(rig.history, view)


@pytest.mark.parametrize("fatal", STEPS[1:])
def test_a_kill_between_turns_or_parts_costs_only_the_request_in_flight(rig, server, pack, fatal):
    server.script = lambda wire: wire.hang() if said_in(wire.request)["step"] == fatal else relays(wire)
    with spawn(server, pack) as process:
        try:
            until(lambda: fatal in steps(server))
        finally:
            process.kill()
    server.script, lost = relays, STEPS.index(fatal)
    view = rig.history.view("last")
    assert view.run.status is RunStatus.INTERRUPTED
    view = rig.resume(view)
    assert steps(server) == STEPS[: lost + 1] + STEPS[lost:]
    assert server.chats[lost].prompt == server.chats[lost + 1].prompt
    assert view.summary.total.score == 100
    assert_not_spliced(rig.history, view)


@pytest.mark.parametrize("fatal", ["a1.1", "a1.2"])
def test_a_kill_while_observing_asks_nothing_again(rig, server, pack, fatal):
    assert spawn(server, pack, RELAY_DIES_OBSERVING=fatal).wait() != 0
    assert steps(server)[-1] == fatal
    view = rig.resume(rig.history.view("last"))
    assert steps(server) == STEPS
    assert_not_spliced(rig.history, view)


@pytest.mark.parametrize(
    ("trials", "again"), [([FIRST], STEPS), ([FIRST, SECOND], STEPS), ([SECOND], STEPS[2:])]
)
def test_retrying_a_part_redoes_the_later_ones(rig, pack, trials, again):
    view = rig.ended(rig.control.retry(rig.run(pack).run.id, trials))
    assert steps(rig.server) == STEPS + again
    assert view.summary.scoring_complete
    assert view.summary.retried == len(again) // 2
    assert_not_spliced(rig.history, view)


def test_a_later_part_does_not_count_between_a_retry_and_its_own_redoing(rig, server, pack):
    run = rig.run(pack).run
    server.script = lambda wire: wire.hang() if said_in(wire.request)["step"] == "a2.1" else relays(wire)
    runner = rig.control.retry(run.id, [FIRST])
    until(lambda: len(server.chats) == 7)
    runner.cancel()
    view = rig.ended(runner)
    assert view.ledger.counted(SECOND) is None
    assert not view.summary.scoring_complete
    server.script = relays
    assert_not_spliced(rig.history, rig.resume(view))


def test_a_stop_before_any_step_leaves_no_attempt_that_the_database_lacks(rig, server, pack):
    run, held = rig.run(pack).run, Held(relays)
    server.script = lambda wire: (held if said_in(wire.request)["step"] == "a1.2" else relays)(wire)
    runner = rig.control.retry(run.id, [FIRST])
    until(lambda: len(server.chats) == 6)
    runner.pause()
    held.release()
    assert rig.ended(runner).summary.retried == 1


def test_an_error_in_observe_is_retried_without_asking_the_model_again(rig, pack, monkeypatch):
    def sandbox_is_down(self, task, turns, executor):
        raise EnvironmentFault(Message(code="sandbox.down"))

    with monkeypatch.context() as broken:
        broken.setattr(RelayKind, "observe", sandbox_is_down)
        view = rig.run(pack)
    assert view.ledger.shown(FIRST).reason.code == "sandbox.down"
    assert (view.ledger.shown(SECOND), view.summary.total.score) == (None, None)
    view = rig.resume(view)
    assert steps(rig.server) == STEPS
    assert (view.summary.total.score, view.summary.retried) == (100, 0)
    assert view.summary.spent == view.summary.adopted
    assert_not_spliced(rig.history, view)


@pytest.mark.parametrize("method", ["observe", "grade"])
def test_an_exception_in_a_kind_is_an_environment_error(rig, pack, monkeypatch, method):
    with monkeypatch.context() as broken:
        broken.setattr(RelayKind, method, lambda *arguments: 1 / 0)
        view = rig.run(pack)
    shown = view.ledger.shown(FIRST)
    assert (shown.outcome, shown.score, shown.reason.code) == (
        Outcome.ENVIRONMENT_ERROR,
        None,
        "engine.our_bug",
    )
    assert rig.resume(view).summary.total.score == 100
    assert steps(rig.server) == STEPS


def test_a_wrong_part_does_not_block_the_next(rig, server, pack):
    server.script = lambda wire: wire.reply("no" if said_in(wire.request)["step"] == "a1.1" else "ok")
    view = rig.run(pack)
    assert [view.ledger.counted(trial).score for trial in (FIRST, SECOND)] == [0, 100]


def test_bank_check_plays_chains(rig, pack):
    assert zxdesk("bank", "check", pack, "--json").json == {
        "ok": True,
        "instances": 2,
        "answers": 10,
        "problems": [],
    }


def test_cancel_does_not_wait_for_a_slow_observation_and_keeps_the_reply(rig, pack, monkeypatch):
    began, may_end = threading.Event(), threading.Event()

    def slow(self, task, turns, executor):
        began.set()
        may_end.wait(120)

    with monkeypatch.context() as slowed:
        slowed.setattr(RelayKind, "observe", slow)
        runner = rig.start(pack)
        until(began.is_set)
        runner.cancel()
        view = rig.ended(runner)
        may_end.set()
    assert view.run.status is RunStatus.CANCELLED
    assert rig.resume(view).summary.total.score == 100
    assert steps(rig.server) == STEPS


def test_a_question_tightens_the_time_limit(rig, server, pack, monkeypatch):
    ask = RelayKind.ask
    monkeypatch.setattr(
        RelayKind, "ask", lambda *given: (asked := ask(*given)) and asked.but(time_limit_s=0.05)
    )
    server.script = lambda wire: wire.reply("ok " * 200, gap_s=0.02)
    view = rig.ended(rig.start(pack, time_limit_s=600))
    assert "ran out of time" in str(rig.history.evidence(view, FIRST).shown.sections)


def test_each_part_shows_the_whole_chain_as_one_conversation(rig, pack):
    view = rig.run(pack)
    chain = rig.history.evidence(view, FIRST).shown.sections[0]
    assert chain.key == "chain"
    assert [block.type for block in chain.blocks] == ["text", "code", "code", "table"] * 2
    assert [block.text for block in chain.blocks if block.type == "text"] == ["a1", "a2"]
    assert chain.blocks[-1].rows[0] == ("Score", "100")
