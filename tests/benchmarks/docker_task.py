"""What a trivial task costs in the Docker sandbox, against a new container made through the SDK.

Run it with `python -m tests.benchmarks.docker_task`. The two take turns, so both meet the same load.
"""

import contextlib
import statistics
import threading
import time

from tests.support.docker_engine import client, engine_with_runtimes
from tests.support.jobs import bash, output_of, python
from zxdesk.core.errors import Stopped
from zxdesk.sandbox.docker import recipes
from zxdesk.sandbox.docker.sandbox import DockerSandbox
from zxdesk.sandbox.job import Runtime

ROUNDS, TASKS_IN_A_ROW = 20, 5
SOURCE = "print(6 * 7)"


def milliseconds(work):
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def in_a_new_container(api):
    """The least that this can cost: it lays no file, reads no output, and has no network to set up."""
    host = api.create_host_config(network_mode="none")
    container = api.create_container(recipes.tag(Runtime.PYTHON), ["python3", "-c", SOURCE], host_config=host)
    api.start(container)
    assert api.wait(container)["StatusCode"] == 0
    api.remove_container(container)


def in_the_sandbox(sandbox, times):
    """Tasks in a row each wait for the clearing up after the last, so that is counted."""
    for _ in range(times):
        assert output_of(sandbox, python(SOURCE)) == "42"


def cancelling(sandbox):
    cancelled, asked = threading.Event(), []
    threading.Timer(0.73, lambda: (asked.append(time.perf_counter()), cancelled.set())).start()
    with contextlib.suppress(Stopped):
        sandbox.run(bash("sleep 30"), cancelled)
    return (time.perf_counter() - asked[0]) * 1000


def main():
    with (
        engine_with_runtimes() as address,
        client(address) as api,
        contextlib.closing(DockerSandbox(address)) as sandbox,
    ):
        first = milliseconds(lambda: in_the_sandbox(sandbox, 1))
        warm, new = [], []
        for _ in range(ROUNDS):
            warm.append(milliseconds(lambda: in_the_sandbox(sandbox, TASKS_IN_A_ROW)) / TASKS_IN_A_ROW)
            new.append(milliseconds(lambda: in_a_new_container(api)))
        warm_ms, new_ms = statistics.median(warm), statistics.median(new)
        print(f"create, start and remove  {new_ms:6.0f} ms")
        print(f"sandbox, warm             {warm_ms:6.0f} ms, {warm_ms / new_ms:.2f} of that")
        print(f"sandbox, first task       {first:6.0f} ms")
        print(f"cancel, slowest of 5      {max(cancelling(sandbox) for _ in range(5)):6.0f} ms")


if __name__ == "__main__":
    main()
