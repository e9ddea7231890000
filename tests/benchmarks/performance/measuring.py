"""Timing whole processes, and the questions that they are given."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.support.questions import write_jsonl

# A child's peak memory starts at its parent's size, so the parent has to be a small one.
_WATCHER = """
import json, os, subprocess, sys, time
began = time.perf_counter()
_, status, used = os.wait4(subprocess.Popen(sys.argv[2:]).pid, 0)
with open(sys.argv[1], "w") as file:
    json.dump([time.perf_counter() - began, used.ru_utime + used.ru_stime, used.ru_maxrss], file)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Cost(NamedTuple):
    seconds: float
    processor_s: float
    megabytes: float
    output: str = ""

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.processor_s:.2f} s of processor time, {self.megabytes:.0f} MB"


def cost_of(command, folder, **variables):
    with tempfile.NamedTemporaryFile() as figures:
        done = subprocess.run(
            [sys.executable, "-IS", "-c", _WATCHER, figures.name, *map(str, command)],
            cwd=folder,
            env=os.environ | {name: str(value) for name, value in variables.items()},
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
        seconds, processor_s, peak = json.loads(Path(figures.name).read_text("utf-8"))
    return Cost(seconds, processor_s, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024), done.stdout)


def median_of(costs):
    return Cost(*(statistics.median(each[field] for each in costs) for field in range(3)))


def zxdesk(home, *arguments):
    home.mkdir(parents=True, exist_ok=True)
    return cost_of([sys.executable, "-m", "zxdesk", *arguments], home, ZXDESK_HOME=home, ZXDESK_LANG="en")


def run_of(url, questions, *options):
    """A run in a new data folder, in which every answer must have been stored and graded right."""
    with tempfile.TemporaryDirectory(dir=questions.parent) as home:
        asking = ("--url", url, "--model", "model-a", "--questions", questions, "--concurrency", 4)
        cost = zxdesk(Path(home), "run", *asking, *options)
        [listed] = json.loads(zxdesk(Path(home), "runs", "--json").output)
    assert listed["passed"] == len(questions.read_bytes().splitlines()), listed
    return cost


def sums(folder, count):
    rows = (
        {"id": f"q{n}", "question": f"What is {n} + 100?", "answer": str(n + 100), "grader": "exact"}
        for n in range(count)
    )
    return write_jsonl(folder / f"sums-{count}.jsonl", rows)


def functions(folder, count):
    rows = (
        {
            "id": f"f{n}",
            "question": f"Write add_{n}(n).",
            "grader": "python",
            "tests": f"assert add_{n}(1) == {n + 1}",
        }
        for n in range(count)
    )
    return write_jsonl(folder / f"functions-{count}.jsonl", rows)
