"""Exporting and auditing a run of the whole bank, as whole processes, beside one question in Inspect AI."""

from tests.benchmarks.exports import store_runs
from tests.benchmarks.performance.measuring import median_of, sums, zxdesk
from tests.benchmarks.performance.peers import ROUNDS, inspect_ai
from tests.benchmarks.performance.server import serving
from tests.benchmarks.performance.stored import full_run
from tests.support.stored_runs import MODELS
from zxdesk.workbench.export import SUFFIXES


def measure(folder):
    with serving() as url:
        starts = [inspect_ai(url, sums(folder, 1)) for _ in range(ROUNDS)]
    yield f"one question in Inspect AI: {median_of(starts)}"
    commands = {"audit": ("audit", "last")} | {
        name: ("export", "last", "--format", name, "--output", folder / f"report{suffix}")
        for name, suffix in SUFFIXES.items()
    }
    store_runs(wordy := folder / "wordy", MODELS[:1])
    for title, home in (("the bank's references", full_run()), ("made up, with thinking", wordy)):
        for name, command in commands.items():
            yield f"{title}, {name}: {median_of([zxdesk(home, *command) for _ in range(ROUNDS)])}"
