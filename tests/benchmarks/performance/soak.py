"""An hour of runs against servers that fail, with pauses and page changes. It needs Linux and Docker."""

import itertools
import json
import os
import random
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks.performance.measuring import functions, sums, zxdesk
from tests.benchmarks.performance.server import serving
from tests.benchmarks.performance.watching import start_batch, window_on
from tests.support.docker_engine import client
from tests.ui.person import idle
from zxdesk.core.run import RunStatus
from zxdesk.sandbox.docker import ownership
from zxdesk.ui.run.page import RunPage

_PAGES = ("Runs", "Compare", "Leaderboard", "Review", "Questions", "Web projects", "Models", "Settings")
_FIGURES = ("MB", "threads", "file handles", "containers")


def measure(folder, minutes=60):
    home, chance, samples, pauses = folder / "soak", random.Random(1), [], 0
    files = sums(folder, 120), functions(folder, 20)
    with ExitStack() as stack:
        urls = [stack.enter_context(serving(thoughts=60, fault_share=0.05)) for _ in range(2)]
        person = stack.enter_context(window_on(home))
        began = time.monotonic()
        while time.monotonic() - began < 60 * minutes:
            runners = start_batch(person, urls, *files, concurrency=4, sandbox="docker")
            pauses += _see_through(person, runners, chance)
            person.press("Runs")
            idle(2000)
            samples.append(_held(person))
            print(dict(zip(_FIGURES, samples[-1], strict=True)), file=sys.stderr, flush=True)
    sixths = [samples[len(samples) * n // 6 : len(samples) * (n + 1) // 6] for n in range(6)]
    for name, *highest in zip(
        _FIGURES, *(map(max, zip(*each, strict=True)) for each in sixths if each), strict=True
    ):
        yield f"{name} between batches, the most in each sixth of the time: {', '.join(map(str, highest))}"
    runs = json.loads(zxdesk(home, "runs", "--json").output)
    assert all(run["score"] == 100 and run["scoring_complete"] for run in runs)
    # It exits with 1 on any difference, which `zxdesk` refuses.
    zxdesk(home, "audit", *(run["run"] for run in runs))
    yield f"{len(runs)} runs and {pauses} pauses; all scored 100, and the audit is clean"


def _see_through(person, runners, chance):
    session, ids, pauses = person.session, [runner.run.id for runner in runners], 0
    for step in itertools.count():
        idle(1000)
        if not session.bench.control.active():
            runs = list(map(session.bench.history.run, ids))
            if all(run.status is RunStatus.FINISHED and run.summary.scoring_complete for run in runs):
                return pauses
            session.bench.control.resume_all(ids)
        elif step == 5:
            pauses += 1
            for runner in session.bench.control.active():
                runner.pause()
        if step % 3:
            session.run_wanted.emit(chance.choice(ids))
            person.wait_until(lambda: isinstance(person.page, RunPage))
            person.page.grid.select(chance.choice(list(person.page.grid.cells())))
        else:
            person.press(chance.choice(_PAGES))
    raise AssertionError


def _held(person):
    resident = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    threads, handles = (len(list(Path("/proc/self", name).iterdir())) for name in ("task", "fd"))
    with client(os.environ.get("DOCKER_HOST")) as api:
        own = [f"{name}={value}" for name, value in ownership.labels().items()]
        containers = len(api.containers(all=True, filters={"label": own}))
    return round(resident / 1e6), threads, handles, containers
