"""What exporting a full paper costs. Run it with `python -m tests.benchmarks.exports [FOLDER]`.

The runs are made up. Each reply is given 6,000 characters of thinking, drawn from the manual's words.
"""

import random
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from tests.support import ROOT, stored_runs
from tests.support.browser import open_in_browser
from zxdesk.workbench.export import SUFFIXES
from zxdesk.workbench.workbench import Workbench

IN_EACH_DIMENSION = 88


def store_runs(folder, models=stored_runs.MODELS):
    words, chance = (ROOT / "docs" / "worlds.md").read_text("utf-8").split(), random.Random(1)
    short = stored_runs._replies

    def wordy(*arguments):
        return [
            each.but(reasoning=" ".join(chance.choices(words, k=1500))[:6000]) for each in short(*arguments)
        ]

    with patch.object(stored_runs, "_replies", wordy):
        paper = stored_runs.paper_of(stored_runs.DIMENSIONS, IN_EACH_DIMENSION)
        return [run.id for run in stored_runs.store_batch(folder, models, paper)]


def time_exports(folder, ids):
    with closing(Workbench(folder)) as bench:
        for name, suffix in SUFFIXES.items():
            path, started = folder / f"of-{len(ids)}{suffix}", time.process_time()
            bench.export(ids, name, path)
            seconds, megabytes = time.process_time() - started, path.stat().st_size / 1e6
            print(f"{len(ids)} × {name}: {seconds:.1f} s of processor time, {megabytes:.2f} MB", flush=True)


def time_browser(path):
    """In processor time of the page's own thread."""
    (blank := path.with_name("blank.html")).write_text("<p>", "utf-8")
    with open_in_browser(blank) as (page, _errors, _requests):
        page.context.unroute("**/*")
        page.set_default_timeout(300_000)
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def spent():
            metrics = session.send("Performance.getMetrics")["metrics"]
            return next(each["value"] for each in metrics if each["name"] == "ThreadTime")

        def step(name, act, until):
            before = spent()
            act()
            page.wait_for_selector(until)
            print(f"{name}: {spent() - before:.1f} s", flush=True)

        last = ".run:last-of-type"
        step("loading the report", lambda: page.goto(path.as_uri()), ".tabs [aria-current]")
        step("opening a run", page.locator(".tabs a").last.click, last)
        step("opening an answer", page.locator(f"{last} a.cell").last.click, ".question[open] .evidence")
        search = page.locator(f"{last} input")
        step("the first search of a run", lambda: search.fill("no reply says this"), f"{last} .nothing")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(sys.argv[1] if sys.argv[1:] else scratch)
        ids = store_runs(folder)
        time_exports(folder, ids[:1])
        time_exports(folder, ids)
        time_browser(folder / f"of-{len(ids)}.html")


if __name__ == "__main__":
    main()
