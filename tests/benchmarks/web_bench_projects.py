"""Which of Web-Bench's projects pass with their own reference: every spec, one project at a time.

    python -m tests.benchmarks.web_bench_projects CHECKOUT RESULTS.jsonl [--host] [--table] [NAME ...]

Projects that RESULTS.jsonl shows as passed are left out, so running it again tries only the others.
"""

import argparse
import json
import time
from contextlib import closing
from pathlib import Path

from zxdesk.core.errors import ZxDeskError
from zxdesk.sandbox.choice import Sandboxes
from zxdesk.web import blame
from zxdesk.web.reading import project_folders, read_project
from zxdesk.web.results import SpecRun
from zxdesk.web.tester import tester_for


def try_project(tester, project):
    try:
        if obstacle := tester.obstacle(project):
            return {"passed": False, "why": obstacle.text}
        run = SpecRun(project, project.reference, tuple(project.specs.values()), fresh=True, most_failures=5)
        result = blame.settled(tester.run_specs, run)[0]
    except ZxDeskError as error:
        return {"passed": False, "why": error.message.text}
    return {
        "passed": result.passed,
        "tests": f"{sum(test.status == 'passed' for test in result.tests)} of {len(result.tests)}",
        "seconds": round(result.seconds),
        "place": result.place,
        "runtime": result.runtime,
        "reruns": result.reruns,
        "why": result.error_text,
    }


def latest(results):
    lines = results.read_text("utf-8").splitlines() if results.exists() else []
    return {row["name"]: row for row in map(json.loads, lines)}


def print_table(results):
    print("| Project | Tests passed | Why not all |\n|---|---|---|")
    for name, row in sorted(latest(results).items()):
        print(f"| {name} | {row.get('tests', 'none')} | {' '.join(row['why'].split())[:160]} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("results", type=Path)
    parser.add_argument("names", nargs="*", help="every stable project, unless some are named")
    parser.add_argument("--host", action="store_true", help="run on this computer, without a sandbox")
    parser.add_argument("--table", action="store_true", help="only print the results so far")
    options = parser.parse_intermixed_args()
    if options.table:
        return print_table(options.results)
    projects = {folder.name: read_project(folder) for folder in project_folders(options.checkout)}
    with closing(Sandboxes()) as sandboxes:
        tester = tester_for(
            sandboxes.executor("embedded" if options.host else "docker", unsandboxed=options.host)
        )
        for name in options.names or [name for name, project in projects.items() if project.stable]:
            if latest(options.results).get(name, {}).get("passed"):
                continue
            row = {"name": name, **try_project(tester, projects[name])}
            with options.results.open("a", encoding="utf-8") as file:
                print(json.dumps(row), file=file)
            print(
                time.strftime("%X"),
                name,
                row.get("tests"),
                row.get("seconds"),
                repr(row["why"][:200]),
                flush=True,
            )
    return None


if __name__ == "__main__":
    main()
