"""A disk that fills pauses the run, and costs no finished reply."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support import ROOT
from tests.support.commands import spawn_zxdesk, zxdesk
from tests.support.questions import write_sums
from tests.support.rig import Held, Rig, model_on, until
from tests.support.scripted_server import sum_asked_in
from zxdesk.core.run import RunStatus

_PRIVATE_MOUNTS = ["unshare", "--map-root-user", "--mount"]


def wordy(wire):
    wire.delta(reasoning_content="Hmm. " * 4000)
    wire.reply(f"The answer is {sum_asked_in(wire.request.prompt)}.")


def limit_pages(rig, pages):
    rig.bench._store._database.writer.commit(
        lambda db: db.execute_sql(f"PRAGMA max_page_count = {pages}").fetchall()
    )


def fill_with_replies_in_flight(rig):
    rig.server.script = held = Held(wordy)
    runner = rig.start(12)
    until(lambda: len(rig.server.chats) == 4)
    limit_pages(rig, 1)
    held.release()
    assert runner.wait(60)
    assert (runner.run.status, runner.run.pause_reason.code) == (RunStatus.PAUSED, "store.disk_full")
    return runner.run


@pytest.mark.parametrize("room_for_files", [True, False])
def test_replies_that_the_database_refuses_outlive_the_process(home, server, room_for_files):
    with Rig(home, server) as rig:
        if not room_for_files:
            (home / "unstored-replies").touch()
        fill_with_replies_in_flight(rig)
        if not room_for_files:
            (home / "unstored-replies").unlink()
    assert zxdesk("resume", "last", "--json").json["score"] == 100
    assert rig.asked() == list(range(1, 13))
    assert not list((home / "unstored-replies").iterdir())


@pytest.mark.parametrize("meanwhile", [["delete", "last", "--yes"], ["resume", "last"]])
def test_replies_held_in_memory_give_way_to_what_another_process_did(home, server, meanwhile):
    with Rig(home, server) as rig:
        (home / "unstored-replies").touch()
        run = fill_with_replies_in_flight(rig)
        assert zxdesk(*meanwhile).status == 0
        limit_pages(rig, 10**6)
        assert rig.run(2).summary.scoring_complete
        if "resume" in meanwhile:
            view = rig.history.view(run.id)
            evidence = [rig.history.evidence_json(view, trial)["evidence"] for trial in view.ledger.trials()]
            assert [len(attempt["turns"]) for (attempt,) in evidence] == [1] * 12


def test_replies_held_in_memory_are_stored_by_a_resume(home, server):
    with Rig(home, server) as rig:
        (home / "unstored-replies").touch()
        run = fill_with_replies_in_flight(rig)
        limit_pages(rig, 10**6)
        assert rig.ended(rig.control.resume(run.id)).summary.total.score == 100
    assert rig.asked() == list(range(1, 13))


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_limit_on_the_size_of_files_pauses_the_command(server, tmp_path):
    import resource

    server.script = held = Held(wordy)
    process = spawn_zxdesk(
        "run", *model_on(server), "--questions", write_sums(tmp_path / "q.jsonl", 40), "--json"
    )
    try:
        until(lambda: server.chats)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (400_000, 400_000))
        held.release()
        out, err = process.communicate(timeout=120)
    finally:
        process.kill()
    assert (process.returncode, json.loads(out)["status"]) == (1, "paused")
    assert "free space" in err
    assert zxdesk("resume", "last", "--json").json["score"] == 100
    assert len(server.chats) == 40


def test_on_a_real_small_disk(tmp_path):
    """Runs the tests below again, in a namespace where a small disk is mounted for them alone."""
    mount = [*_PRIVATE_MOUNTS, "sh", "-c", 'mount -t tmpfs -o size=12m tmpfs "$0" && exec "$@"', tmp_path]
    if not shutil.which("unshare") or subprocess.run([*mount, "true"], check=False).returncode:
        pytest.skip("a tmpfs can't be mounted here")
    command = [
        *mount,
        sys.executable,
        "-m",
        "pytest",
        __file__,
        "-q",
        "-o",
        "python_functions=on_small_disk_*",
    ]
    environment = os.environ | {"SMALL_DISK": str(tmp_path)}
    ran = subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", check=False
    )
    assert "2 passed" in ran.stdout, ran.stdout


@pytest.fixture
def disk(monkeypatch):
    disk = Path(os.environ["SMALL_DISK"])
    monkeypatch.setenv("ZXDESK_HOME", str(disk / "home"))
    yield disk
    shutil.rmtree(disk / "home")


def on_small_disk_filling_pauses_and_loses_nothing(disk, server, tmp_path):
    def fills_the_disk(wire):
        if server.chats[9:10] == [wire.request]:
            # No more than is free now: a slow write would also take the reserve, once that is given up.
            with suppress(OSError):
                (disk / "ballast").write_bytes(bytes(shutil.disk_usage(disk).free))
        wordy(wire)

    server.script = fills_the_disk
    ran = zxdesk("run", *model_on(server), "--questions", write_sums(tmp_path / "q.jsonl", 60), "--json")
    assert (ran.status, ran.json["pause_reason"]["code"]) == (1, "store.disk_full")
    assert zxdesk("show", "last", "--json").json["outcomes"]["graded"] == len(server.chats) < 60
    (disk / "ballast").unlink()
    (disk / "ballast").write_bytes(bytes(shutil.disk_usage(disk).free - 2**20))
    assert zxdesk("resume", "last", "--json").json["error"]["code"] == "store.disk_nearly_full"
    (disk / "ballast").unlink()
    assert zxdesk("resume", "last", "--json").json["score"] == 100
    assert len(server.chats) == 60


def on_small_disk_being_read_only_is_explained(disk):
    zxdesk("run", "--baseline", "reference", "--limit", 1)
    subprocess.run(["mount", "-o", "remount,bind,ro", disk], check=True)
    ran = zxdesk("run", "--baseline", "reference", "--limit", 1, "--json")
    subprocess.run(["mount", "-o", "remount,bind,rw", disk], check=True)
    assert (ran.status, ran.json["error"]["code"]) == (1, "store.disk_failed")
