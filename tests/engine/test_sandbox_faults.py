"""A sandbox that fails or is slow costs no reply, and keeps no model waiting."""

import threading

import pytest

from tests.support.relay_kind import RelayKind, relays, write_relays
from tests.support.rig import Rig, until
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.messages import Message
from zxdesk.core.run import RunStatus
from zxdesk.core.summary import Mark
from zxdesk.core.verdict import Outcome, Verdict
from zxdesk.kinds.registry import KINDS

DOWN = Message(code="sandbox is down")


class Sandboxed(RelayKind):
    """Its sandbox is a switch. `fails_at` is the turn at which it is down."""

    def __init__(self):
        self.fails_at, self.spoils_the_result, self.free = None, False, threading.Event()
        self.free.set()

    def observe(self, task, turns, executor):
        self.free.wait(60)
        if len(turns) == self.fails_at:
            raise EnvironmentFault(DOWN)
        return super().observe(task, turns, executor) | {"spoiled": self.spoils_the_result}

    def grade(self, task, turns):
        if turns[-1].observation["spoiled"]:
            return Verdict(outcome=Outcome.ENVIRONMENT_ERROR, reason=DOWN)
        return super().grade(task, turns)


@pytest.fixture
def kind(monkeypatch):
    monkeypatch.setitem(KINDS, "relay", Sandboxed())
    return KINDS["relay"]


@pytest.fixture
def rig(home, server):
    server.script = relays
    with Rig(home, server) as made:
        yield made


@pytest.fixture
def pack(tmp_path):
    return write_relays(tmp_path / "pack", "abcdefgh", parts=1)


@pytest.mark.parametrize("fault", [{"fails_at": 2}, {"spoils_the_result": True}])
def test_kept_replies_are_executed_with_the_model_gone(rig, kind, pack, fault):
    vars(kind).update(fault)
    view = rig.run(pack)
    assert view.summary.marks[Mark.ENVIRONMENT] == 8
    assert len(rig.server.chats) == 16
    assert rig.resume(view).summary.marks[Mark.ENVIRONMENT] == 8

    rig.server.stop()
    kind.fails_at, kind.spoils_the_result = None, False
    view = rig.resume(view)
    assert (view.run.status, view.summary.total.score) == (RunStatus.FINISHED, 100)
    assert view.summary.scoring_complete
    assert view.run.facts is not None


def test_an_attempt_goes_on_from_the_turn_at_which_its_sandbox_failed(rig, kind, pack):
    kind.fails_at = 1
    view = rig.run(pack)
    kind.fails_at = None
    assert rig.resume(view).summary.total.score == 100
    assert len(rig.server.chats) == 16


def test_the_model_is_asked_on_while_attempts_wait_for_a_sandbox(rig, kind, pack):
    kind.free.clear()
    runner = rig.start(pack, concurrency=1)
    until(lambda: len(rig.server.chats) == 8)
    kind.free.set()
    assert rig.ended(runner).summary.total.score == 100
    assert rig.server.most_at_once == 1
