"""Containers come and go without costing the code anything, and without harm to anyone else's."""

import contextlib
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import ROOT
from tests.support.docker_engine import client, sleeping
from tests.support.jobs import AMPLE_S, bash, eventually, output_of, run, step_of
from tests.support.small_images import BASE
from zxdesk.core.errors import EnvironmentFault, Stopped
from zxdesk.sandbox.docker import container, ownership, recipes
from zxdesk.sandbox.docker.sandbox import DockerSandbox
from zxdesk.sandbox.job import Runtime

PROCESS, MACHINE = "zxdesk.sandbox.process", "zxdesk.sandbox.machine"


@pytest.fixture
def api(docker_address):
    with client(docker_address) as api:
        yield api


@pytest.fixture
def sandbox(docker_address, monkeypatch, tmp_path):
    """Its containers carry a mark, since the engine holds those of other tests too."""
    labels = ownership.labels() | {"test": f"{os.getpid()}{tmp_path}"}
    monkeypatch.setattr(ownership, "labels", lambda: labels)
    with contextlib.closing(DockerSandbox(docker_address)) as sandbox:
        yield sandbox


@pytest.fixture
def ours(api, sandbox):
    return lambda: labelled(api, "test", ownership.labels()["test"])


def labelled(api, label, value):
    return [one["Id"] for one in api.containers(all=True, filters={"label": f"{label}={value}"})]


def test_a_container_has_no_mounts_and_goes_on_closing(api, sandbox, ours):
    run(sandbox, bash(""))
    (found,) = map(api.inspect_container, ours())
    assert (found["Mounts"], found["HostConfig"]["ReadonlyRootfs"]) == ([], True)
    sandbox.close()
    eventually(lambda: not ours())


def test_an_idle_container_goes(sandbox, ours, monkeypatch):
    run(sandbox, bash(""))
    monkeypatch.setattr(container, "_WARM_S", 0.1)
    run(sandbox, bash(""))
    eventually(lambda: not ours())
    assert output_of(sandbox, bash("echo again")) == "again"


@pytest.mark.parametrize("little", [{"NCPU": 1}, {"MemTotal": 2**30 + 1}])
def test_a_small_engine_runs_one_job_at_a_time(api, sandbox, ours, monkeypatch, little):
    about = api.info() | {"NCPU": 8, "MemTotal": 2**36} | little
    monkeypatch.setattr(type(api), "info", lambda _: about)
    assert sandbox.obstacle(bash("").need) is None
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(lambda n: output_of(sandbox, bash(f"echo {n}")), "abc")) == list("abc")
    assert len(ours()) == 1


def test_a_cancel_removes_the_container(api, sandbox, ours):
    cancelled = threading.Event()
    with ThreadPoolExecutor() as threads:
        running = threads.submit(sandbox.run, bash("sleep 200", timeout_s=200), cancelled)
        eventually(lambda: sleeping(api, ours()))
        cancelled.set()
        assert isinstance(running.exception(AMPLE_S), Stopped)
    eventually(lambda: not ours())


def test_a_warm_container_that_was_removed_is_replaced(api, sandbox, ours):
    run(sandbox, bash(""))
    api.remove_container(*ours(), force=True)
    assert output_of(sandbox, bash("echo again")) == "again"


def test_a_job_whose_container_is_killed_runs_again(api, sandbox, ours):
    with ThreadPoolExecutor() as threads:
        running = threads.submit(output_of, sandbox, bash("sleep 2; echo done"))
        api.kill(eventually(lambda: sleeping(api, ours())))
        assert running.result() == "done"


def test_containers_that_keep_being_killed_are_not_the_codes_fault(api, sandbox, ours):
    with ThreadPoolExecutor() as threads:
        running = threads.submit(run, sandbox, bash("sleep 200", timeout_s=200))
        api.kill(first := eventually(lambda: sleeping(api, ours())))
        api.stop(eventually(lambda: sleeping(api, set(ours()) - {first})))
        assert running.exception().message.code == "docker.lost"


def test_time_that_a_container_spends_frozen_is_not_counted(api, sandbox, ours):
    with ThreadPoolExecutor() as threads:
        running = threads.submit(step_of, sandbox, bash("sleep 2; sleep 0.1", timeout_s=5))
        api.pause(frozen := eventually(lambda: sleeping(api, ours())))
        time.sleep(5)
        api.unpause(frozen)
        assert running.result().succeeded


def test_a_container_that_stays_frozen_is_not_a_time_out(api, sandbox, ours, monkeypatch):
    run(sandbox, bash(""))
    api.pause(*ours())
    monkeypatch.setattr(container, "_PATIENCE_S", 1)
    with pytest.raises(EnvironmentFault, match="doesn't answer"):
        run(sandbox, bash("", timeout_s=0.1))
    eventually(lambda: not ours())


def test_the_containers_of_a_killed_process_go_by_themselves(api, docker_host):
    program = """
from tests.support.jobs import Runtime, bash, run
from zxdesk.sandbox.docker.sandbox import DockerSandbox
sandbox = DockerSandbox()
run(sandbox, bash("", runtime=Runtime.NODE))
run(sandbox, bash("sleep 200", timeout_s=200))
"""
    with subprocess.Popen([sys.executable, "-c", program], cwd=ROOT) as process:
        try:
            eventually(lambda: sleeping(api, labelled(api, PROCESS, process.pid)))
            assert len(labelled(api, PROCESS, process.pid)) == 2
        finally:
            process.kill()
    eventually(lambda: not labelled(api, PROCESS, process.pid))


def test_only_this_machines_orphans_are_swept(api, sandbox, ours, request):
    with subprocess.Popen([sys.executable, "-c", ""]) as ended:
        ended.wait()
    own = ownership.labels()

    def made(labels):
        one = api.create_container(recipes.tag(Runtime.PYTHON), "true", labels=labels)["Id"]
        request.addfinalizer(lambda: one in ours() and api.remove_container(one))
        return one

    made(own | {PROCESS: str(ended.pid)})
    kept = {
        made(own),
        made(own | {PROCESS: str(ended.pid), MACHINE: "another"}),
        made({"test": own["test"]}),
    }
    run(sandbox, bash(""))
    sandbox.close()
    eventually(lambda: set(ours()) == kept)


def test_another_machines_container_is_swept_once_it_is_too_old_to_start(small_engine, monkeypatch):
    with client(small_engine.address) as api:
        theirs = ownership.labels() | {MACHINE: "another"}
        _, foreign = (api.create_container(BASE, "/bin/sh", labels=one)["Id"] for one in (theirs, {}))
        running = api.create_container(BASE, "/bin/sh", labels=theirs, stdin_open=True, detach=True)["Id"]
        api.start(running)
        monkeypatch.setattr(ownership, "engine_time", lambda _: time.time() + 3700)
        ownership.sweep(api)
        left = {one["Id"] for one in api.containers(all=True)}
        for one in left:
            api.remove_container(one, force=True)
    assert left == {foreign, running}
