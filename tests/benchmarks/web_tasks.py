"""Calculator's tasks in ZxDesk, beside Web-Bench's way: a screenshot run and `npm test -- n` for each task.

    python -m tests.benchmarks.web_tasks CHECKOUT [--tasks 20] [--same-workers]

Both use the web runtime's Node and browser and the same packages, whose installation isn't timed. ZxDesk
starts with an empty cache, and pays for its containers; Web-Bench's way keeps one container, and its caches,
throughout. The code is the reference with a comment that differs at every task. The two take turns, so both
meet the same load.
"""

import argparse
import io
import os
import re
import tarfile
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from zxdesk.sandbox.choice import Sandboxes
from zxdesk.sandbox.docker import recipes
from zxdesk.sandbox.job import Runtime
from zxdesk.web.files import bytes_of, under
from zxdesk.web.reading import read_project
from zxdesk.web.results import unheard
from zxdesk.web.tester import tester_for

HOME = "/bench/projects/calculator"
BROWSER = "use: { launchOptions: { executablePath: '/usr/lib/chromium/chromium-headless-shell' },"
# What pnpm would have linked.
LINKS = f"""
    ln -s /web/node_modules /bench/node_modules
    cd {HOME}
    mkdir -p node_modules/.bin node_modules/@web-bench
    ln -s /bench/libraries/test-util node_modules/@web-bench/
    ln -s /web/node_modules/.bin/* node_modules/.bin/
    ln -s /bench/libraries/test-util/test.sh node_modules/.bin/test-util
"""
SCREENSHOT = """const { test } = require('@playwright/test')
HOOK
test('screenshot', async ({ page }) => {
  await page.waitForLoadState('networkidle', { timeout: 5000 })
  await page.screenshot({ path: '/tmp/page.png' })
})"""


class TheirWay:
    def __init__(self, api, container, project, workers):
        self._api, self._container, self._project, self._workers = api, container, project, workers
        config = {project.config_file: project.harness[project.config_file].replace("use: {", BROWSER, 1)}
        self.put(under(HOME, project.harness | config))
        for library in project.libraries:
            self.put(under(f"/bench/libraries/{library.folder}", library.files))
        self.shell(LINKS)

    def put(self, files):
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w") as archive:
            for path, content in files.items():
                member = tarfile.TarInfo(path.lstrip("/"))
                member.size, member.mode = len(bytes_of(content)), 0o755
                archive.addfile(member, io.BytesIO(bytes_of(content)))
        self._api.put_archive(self._container, "/", packed.getvalue())

    def shell(self, command, **variables):
        started = self._api.exec_create(self._container, ["sh", "-ec", command], environment=variables)
        output = self._api.exec_start(started).decode()
        assert self._api.exec_inspect(started)["ExitCode"] == 0, output
        return output

    def task(self, number, code):
        """Gives the seconds of its two commands, and how many tests passed."""
        root = f"{HOME}/eval/task-{number}"
        hook = re.search(
            r"(?ms)^test\.beforeEach\(.*?^}\)", self._project.harness[self._project.specs[number]]
        )
        spec = SCREENSHOT.replace("HOOK", hook[0] if hook else "")
        self.put(under(root, code) | {f"{HOME}/test/screenshot.spec.js": spec})
        variables = {"EVAL_PROJECT_ROOT": root, "EVAL_PROJECT_PORT": "3211", "EVAL": "true", **self._workers}
        # Without a network, `serve` and npm would lose time looking for updates.
        variables |= {
            "IS_EVAL_PRODUCTION": "true",
            "NO_UPDATE_CHECK": "1",
            "npm_config_update_notifier": "false",
        }
        began = time.perf_counter()
        output = self.shell(
            f"cd {HOME}; npx playwright test test/screenshot.spec.js; npm test -- {number}", **variables
        )
        return time.perf_counter() - began, int(re.findall(r"(\d+) passed", output)[-1])


@contextmanager
def their_way(sandboxes, packages, project, same_workers):
    with sandboxes.docker.engine.own_api() as api:
        host = api.create_host_config(
            network_mode="none", binds=[f"zxdesk-web-{packages}:/web:ro"], init=False
        )
        container = api.create_container(recipes.tag(Runtime.WEB), ["sleep", "infinity"], host_config=host)
        workers = {"MAX_TEST_WORKERS": str(min(4, api.info()["NCPU"]))} if same_workers else {}
        try:
            api.start(container)
            yield TheirWay(api, container, project, workers)
        finally:
            api.remove_container(container, force=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--tasks", type=int, default=20)
    parser.add_argument(
        "--same-workers", action="store_true", help="Web-Bench's default is half the processors"
    )
    options = parser.parse_args()
    project = read_project(options.checkout / "projects" / "calculator")
    with tempfile.TemporaryDirectory() as empty, closing(Sandboxes()) as sandboxes:
        os.environ["ZXDESK_CACHE"] = empty
        tester = tester_for(sandboxes.executor("docker"))
        installed = tester.install(project, False, unheard)
        print(installed.runtime, f"on {os.cpu_count()} processors")
        our_total = their_total = 0
        with their_way(sandboxes, installed.packages, project, options.same_workers) as theirs:
            for number in range(1, options.tasks + 1):
                code = project.reference | {
                    "index.html": f"{project.reference['index.html']}<!-- {number} -->"
                }
                began = time.perf_counter()
                result = tester.judge(project, code, number).result
                ours = time.perf_counter() - began
                seconds, passed = theirs.task(number, code)
                assert result.passed and not result.cached and len(result.tests) == passed, result.error_text
                assert result.tests[-1].screenshot
                our_total, their_total = our_total + ours, their_total + seconds
                print(
                    f"task {number:2}: {passed:2} tests, ours {ours:5.1f} s, theirs {seconds:5.1f} s",
                    flush=True,
                )
    print(f"ours {our_total:.0f} s, theirs {their_total:.0f} s, ratio {their_total / our_total:.2f}")


if __name__ == "__main__":
    main()
