"""The llama.cpp that ZxDesk starts ends with the run, however that ends, and comes back if it dies."""

import shutil
import threading

import pytest

from tests.real_model.watching import assert_all_end, descendants, guards, is_alive, servers, wait_for
from tests.support.commands import spawn_zxdesk, zxdesk
from tests.support.real_model import smol_gguf
from zxdesk.core.run import RunStatus
from zxdesk.core.targets import GgufTarget
from zxdesk.engine.events import TextArrived
from zxdesk.providers.gguf.server import MOST_RESTARTS


@pytest.fixture
def file(tmp_path):
    return shutil.copy(smol_gguf("q4_0"), tmp_path / "model.gguf")


def on_first_text(action):
    """A listener that acts while the first reply is being written."""
    done = threading.Event()

    def listen(event):
        if isinstance(event, TextArrived) and not done.is_set():
            done.set()
            action()

    return listen


def kill_server():
    (server,) = servers()
    server.kill()
    wait_for(lambda: not is_alive(server))


def graded():
    return zxdesk("show", "last", "--json").json.get("outcomes", {}).get("graded", 0)


@pytest.mark.parametrize("moment", ["loading", "answering"])
def test_killing_the_app_ends_the_server_and_the_run_resumes(file, stories, moment):
    options = ("--questions", stories, "--max-tokens", 24, "--concurrency", 1)
    with spawn_zxdesk("run", "--gguf", file, *options) as app:
        try:
            wait_for(lambda: servers(app.pid))
            wait_for(lambda: moment == "loading" or graded())
            children = descendants(app.pid)
            assert servers(app.pid)
        finally:
            app.kill()
    assert_all_end(children)
    resumed = zxdesk("resume", "last", "--json")
    assert resumed.json["scoring_complete"]
    assert [result["attempts"] for result in resumed.json["results"]] == [1, 1]


@pytest.mark.parametrize(("action", "status"), [("pause", RunStatus.PAUSED), ("cancel", RunStatus.CANCELLED)])
def test_stopping_ends_the_server_and_the_run_resumes(start, file, action, status):
    def stop():
        getattr(runner, action)()

    bench, (runner,) = start([GgufTarget(path=str(file))], on_first_text(stop))
    assert runner.wait(90)
    assert runner.run.status is status
    assert runner.summary().graded == (1 if action == "pause" else 0)
    assert servers() + guards() == []
    resumed = bench.control.resume(runner.run.id)
    assert resumed.wait(90)
    assert resumed.summary().scoring_complete


def test_a_server_that_dies_is_started_again(start, file, exported):
    _, (runner,) = start([GgufTarget(path=str(file))], on_first_text(kill_server))
    assert runner.wait(90)
    results = exported()["results"]
    assert [(result["outcome"], result["stop_reason"]) for result in results] == [
        ("graded", "token_limit")
    ] * 2
    assert any(result["evidence"][0]["failed_requests"] for result in results)


def test_a_server_that_keeps_dying_pauses_the_run_and_costs_no_point(start, file):
    killed = set()

    def listen(event):
        if isinstance(event, TextArrived):
            for server in servers():
                killed.add(server)
                server.kill()
                wait_for(lambda server=server: not is_alive(server))

    _, (runner,) = start([GgufTarget(path=str(file))], listen)
    assert runner.wait(120)
    assert (runner.run.status, len(killed)) == (RunStatus.PAUSED, MOST_RESTARTS + 1)
    assert "it was killed" in runner.run.pause_reason.text
    assert runner.summary().graded == 0


def test_a_file_swapped_during_the_run_or_before_resuming_is_refused(start, file):
    def swap_and_kill():
        shutil.copy(smol_gguf("q8_0"), file.with_name("other")).replace(file)
        kill_server()

    _, (runner,) = start([GgufTarget(path=str(file))], on_first_text(swap_and_kill))
    assert runner.wait(90)
    assert runner.run.pause_reason.code == "gguf.file_changed"
    refused = zxdesk("resume", "last", "--json")
    assert (refused.status, refused.json["pause_reason"]["code"]) == (1, "gguf.file_changed")
    assert refused.json["outcomes"]["pending"] == 2
    shutil.copy(smol_gguf("q4_0"), file)
    assert zxdesk("resume", "last", "--json").json["scoring_complete"]
