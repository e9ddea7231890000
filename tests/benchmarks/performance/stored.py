"""Data folders that take minutes to make. They are kept in the cache folder, under `benchmarks`."""

import shutil

from tests.benchmarks.performance.measuring import zxdesk
from tests.support import stored_runs
from zxdesk.core.paths import cache_folder

FULL_RUNS = 200


def _kept(name, make):
    home = cache_folder() / "benchmarks" / name
    if not home.exists():
        shutil.rmtree(unfinished := home.with_suffix(".part"), ignore_errors=True)
        make(unfinished)
        unfinished.rename(home)
    return home


def many_runs():
    """Made-up runs, each of the bank's size."""

    def make(home):
        paper = stored_runs.paper_of(stored_runs.DIMENSIONS, 88)
        for seed in range(FULL_RUNS // len(stored_runs.MODELS)):
            stored_runs.store_batch(home, stored_runs.MODELS, paper, seed=seed)

    return _kept("many-runs", make)


def full_run():
    """The whole bank, with its references as the answers. It needs Docker and the runtimes."""
    return _kept("full-run", lambda home: zxdesk(home, "run", "--baseline", "reference"))


def huge_run():
    def make(home):
        stored_runs.store_batch(
            home, stored_runs.MODELS[:1], stored_runs.paper_of(tuple("abcdefghij"), 10_000)
        )

    return _kept("huge-run", make)
