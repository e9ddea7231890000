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

from playwright.sync_api import expect

from tests.support import ROOT, stored_runs
from tests.support.browser import open_in_browser
from zxdesk.workbench.export import SUFFIXES
from zxdesk.workbench.workbench import Workbench

IN_EACH_DIMENSION = 88


def store_runs(folder):
    words, chance = (ROOT / "docs" / "worlds.md").read_text("utf-8").split(), random.Random(1)
    short = stored_runs._replies

    def wordy(*arguments):
        return [
            each.but(reasoning=" ".join(chance.choices(words, k=1500))[:6000]) for each in short(*arguments)
        ]

    with patch.object(stored_runs, "_replies", wordy):
        paper = stored_runs.paper_of(stored_runs.DIMENSIONS, IN_EACH_DIMENSION)
        return [run.id for run in stored_runs.store_batch(folder, stored_runs.MODELS, paper)]


def time_exports(folder, ids):
    with closing(Workbench(folder)) as bench:
        for name, suffix in SUFFIXES.items():
            path, started = folder / f"of-{len(ids)}{suffix}", time.process_time()
            bench.export(ids, name, path)
            seconds, megabytes = time.process_time() - started, path.stat().st_size / 1e6
            print(f"{len(ids)} × {name}: {seconds:.1f} s of processor time, {megabytes:.2f} MB", flush=True)


def time_browser(path):
    with open_in_browser(path) as (page, _errors, _requests):
        loaded = page.evaluate("performance.getEntriesByType('navigation')[0].domComplete")
        print(f"loading the report: {loaded / 1000:.1f} s")
        page.locator(".tabs a").last.click()
        started = time.monotonic()
        page.locator(".run").last.locator("a.cell").last.click()
        page.wait_for_selector(".question[open] .evidence")
        print(f"opening an answer: {time.monotonic() - started:.1f} s")
        started = time.monotonic()
        page.locator("input[type=search]").last.fill("no reply says this")
        expect(page.locator(".nothing").last).to_be_visible(timeout=60_000)
        print(f"the first search of a run: {time.monotonic() - started:.1f} s")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(sys.argv[1] if sys.argv[1:] else scratch)
        ids = store_runs(folder)
        time_exports(folder, ids[:1])
        time_exports(folder, ids)
        time_browser(folder / f"of-{len(ids)}.html")


if __name__ == "__main__":
    main()
