"""Random commands from several threads at once must leave a run whole."""

import os
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.relay_kind import RelayKind, assert_not_spliced, relays, write_relays
from tests.support.rig import Rig, shorten_waits, sql
from zxdesk.core.attempt import Trial
from zxdesk.core.run import RunStatus
from zxdesk.core.verdict import Outcome
from zxdesk.engine.events import StatusChanged
from zxdesk.kinds.registry import KINDS

SEEDS = range(int(os.environ.get("ZXDESK_RACE_SEEDS", "15")))


@pytest.fixture(autouse=True)
def restless_threads():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-4)
    yield
    sys.setswitchinterval(usual)


def meddle(control, run_id, seed):
    chance = random.Random(seed)
    for _ in range(20):
        time.sleep(chance.choice([0, 0, 0.005, 0.02, 0.06]))
        action = chance.choice(["pause", "cancel", "resume", "resume", "retry", "retry", "retry"])
        if action == "resume":
            control.resume(run_id)
        elif action == "retry":
            control.retry(run_id, [Trial(chance.randrange(9)) for _ in range(3)])
        else:
            for runner in control.active():
                getattr(runner, action)()


@pytest.mark.parametrize("seed", SEEDS)
def test_any_sequence_of_commands_ends_in_a_whole_run(home, server, tmp_path, monkeypatch, caplog, seed):
    monkeypatch.setitem(KINDS, "relay", RelayKind())
    shorten_waits(monkeypatch)
    chance = random.Random(seed)

    def unsteady(wire):
        luck = chance.random()
        if luck < 0.2:
            wire.json({"error": "prompt is too long" if luck < 0.1 else "busy"}, 500)
        else:
            relays(wire)

    server.script = unsteady
    with Rig(home, server) as rig:
        run = rig.start(write_relays(tmp_path / "pack", "abc", parts=3), concurrency=chance.randint(1, 4)).run
        with ThreadPoolExecutor(3) as pool:
            list(pool.map(lambda hand: meddle(rig.control, run.id, f"{seed} {hand}"), range(3)))
        for runner in rig.control.active():
            rig.ended(runner)
        server.script = relays
        view = rig.ended(rig.control.resume(run.id))

        assert (view.run.status, view.summary.total.score) == (RunStatus.FINISHED, 100)
        assert all(view.ledger.latest(trial).outcome is not Outcome.PENDING for trial in view.ledger.trials())
        assert_not_spliced(rig.history, view)
        assert rig.seen(StatusChanged)[-1].status is RunStatus.FINISHED
    by_attempt = "GROUP BY position, number HAVING count(*) > ?"
    assert not sql(home, f"SELECT position FROM verdict {by_attempt}", 1)
    assert not sql(home, f"SELECT position FROM step WHERE type = 'exchange' {by_attempt}", 2)
    assert not [record for record in caplog.records if record.name.startswith("zxdesk")]
