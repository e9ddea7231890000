"""Running a project's specs: choosing the place, installing, and remembering results."""

import os
import threading
import time
import weakref
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from filelock import FileLock, Timeout

from zxdesk.core.errors import BadInput, EnvironmentFault, Stopped
from zxdesk.core.hashing import fingerprint
from zxdesk.core.messages import Message
from zxdesk.core.paths import cache_folder
from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt
from zxdesk.sandbox.choice import SandboxExecutor
from zxdesk.sandbox.docker.phrases import NO_IMAGE
from zxdesk.sandbox.waiting import LOOK_EVERY_S, unless_cancelled
from zxdesk.web import blame, cache, npm, phrases
from zxdesk.web.account import Account
from zxdesk.web.files import Content, as_json, unfit_paths
from zxdesk.web.flaws import flaw_of
from zxdesk.web.in_docker import InDocker
from zxdesk.web.on_host import OnHost
from zxdesk.web.orders import order_for
from zxdesk.web.place import Place, driver_version
from zxdesk.web.project import Project
from zxdesk.web.results import Judged, OnNews, SpecResult, SpecRun, SpecTest, unheard

# A run keeps up to four processors busy. More at once would slow each other into their time limits.
_TURNS = threading.BoundedSemaphore(max(1, (os.cpu_count() or 1) // 4))


@dataclass(frozen=True)
class Installed:
    place: Place
    packages: str
    runtime: str
    identity: str
    """Changes with the driver, the browser, Node or any package."""


_INSTALLED: weakref.WeakKeyDictionary[object, dict[str, JsonObject]] = weakref.WeakKeyDictionary()
"""What each process's sandboxes have seen installed, so that only the first run has to look."""


class BrowserTester:
    """See `tester.Tester`."""

    def __init__(self, executor: SandboxExecutor) -> None:
        self._executor, self._cancelled = executor, executor.cancelled
        self._seen = _INSTALLED.setdefault(executor.sandboxes, {})

    def obstacle(self, project: Project) -> Message | None:
        try:
            return flaw_of(project) or self.place(project).obstacle()
        except EnvironmentFault as fault:
            return fault.message

    def place(self, project: Project, *, own_code: bool = False) -> Place:
        """Docker wherever it can serve, even when the host is allowed."""
        choice, docker = self._executor.choice, InDocker(self._executor.sandboxes.docker)
        if npm.installs_at_each_attempt(project):
            obstacle: Message | None = phrases.NEEDS_NETWORK(project=project.name)
        elif choice == "embedded":
            obstacle = phrases.DOCKER_NOT_CHOSEN()
        else:
            obstacle = unless_cancelled(docker.obstacle, self._cancelled)
        if not obstacle:
            return docker
        if choice != "docker" and (own_code or self._executor.unsandboxed):
            return OnHost()
        says_it_all = choice == "docker" or obstacle.code in (NO_IMAGE.code, phrases.NEEDS_NETWORK.code)
        raise EnvironmentFault(obstacle if says_it_all else phrases.NEEDS_CONSENT(cause=obstacle))

    def prepare(self, project: Project, *, on_news: OnNews = unheard) -> None:
        if obstacle := self.obstacle(project):
            raise EnvironmentFault(obstacle)
        installed = self.install(project, False, on_news)
        run = SpecRun(project, project.reference, project.specs_up_to(1), most_failures=1)
        result = self._run(installed, run, on_news)
        if result.doubtful:
            result = self._run(installed, replace(run, alone=True), on_news)
        if not result.passed:
            raise blame.reference_fault(project, result)

    def run_specs(self, run: SpecRun, on_news: OnNews = unheard) -> SpecResult:
        return self._run(self.install(run.project, run.own_code, on_news), run, on_news)

    def judge(self, project: Project, code: Mapping[str, Content], number: int) -> Judged:
        if number and number not in project.specs:
            raise EnvironmentFault(phrases.NO_SPEC(project=project.name, spec=f"test/task-{number}.spec.js"))
        installed = self.install(project, False, unheard)
        return blame.judge(lambda run: self._run(installed, run, unheard), project, code, number)

    def install(self, project: Project, own_code: bool, on_news: OnNews) -> Installed:
        place, manifest = self.place(project, own_code=own_code), npm.manifest_of(project)
        platform, browser = place.identity(self._cancelled, on_news)
        packages = fingerprint([manifest, platform])[:16]
        if not (found := self._seen.get(packages)):
            with (
                self._locked(packages),
                place.drive(packages, {"install": {"manifest": manifest}}, self._cancelled) as events,
            ):
                found = self._seen[packages] = Account(project.name, events, on_news).ending
        runtime = f"Node {found['node']}, Playwright {found['playwright']}, {browser}"
        return Installed(
            place, packages, runtime, fingerprint([packages, runtime, found["lock"], driver_version()])
        )

    def _run(self, installed: Installed, run: SpecRun, on_news: OnNews) -> SpecResult:
        project = run.project
        if unfit := unfit_paths([*project.laid(run.code)]) or unfit_paths(project.harness):
            raise BadInput(phrases.UNFIT_CODE(path=excerpt(unfit[0])))
        if absent := [spec for spec in run.specs if spec not in project.harness]:
            raise BadInput(phrases.NO_SPEC(project=project.name, spec=absent[0]))
        order = order_for(run)
        key = fingerprint([installed.identity, order, None if run.own_code else as_json(project.reference)])
        if not run.fresh and (known := cache.recall(key)):
            result = SpecResult.model_validate(known).but(cached=True)
            for test in result.tests:
                on_news(test)
            return result
        # An author's broken spec is a result to show, and the author's code has nothing to hide.
        expected, compiled = ([], {}) if run.own_code or not run.specs else self._expected(installed, run)
        account, seconds = self._drive(installed, project, order | {"compiled": compiled}, on_news)
        result = account.result(run.specs, expected).but(
            place=installed.place.name, runtime=installed.runtime, seconds=seconds
        )
        if not run.fresh and result.passed:
            cache.keep(key, result.model_dump(mode="json"))
        return result

    def _expected(self, installed: Installed, run: SpecRun) -> tuple[list[SpecTest], JsonObject]:
        """The tests that the specs hold when they meet the reference, and the specs as compiled."""
        project = run.project
        # A later task's broken spec must not hold up this one.
        for specs in dict.fromkeys((tuple(dict.fromkeys((*project.specs.values(), *run.specs))), run.specs)):
            order = order_for(SpecRun(project, project.reference, specs)) | {
                "listOnly": True,
                "scripts": [],
                "compiled": {},
            }
            key = fingerprint([installed.identity, order])
            if not (known := cache.recall(key)):
                account, _ = self._drive(installed, project, order, unheard)
                if problem := account.problem or ("" if account.listed else "No tests found"):
                    continue
                known = {
                    "tests": [test.model_dump(mode="json") for test in account.listed],
                    "compiled": account.ending["compiled"],
                }
                cache.keep(key, known)
            tests = [SpecTest(**each) for each in known["tests"] if each["spec"] in run.specs]
            if not (empty := set(run.specs) - {test.spec for test in tests}):
                return tests, known["compiled"]
            problem = f"No tests found in {min(empty)}"
            break
        raise EnvironmentFault(phrases.SPECS_UNREADABLE(project=project.name, reason=excerpt(problem, 400)))

    def _drive(
        self, installed: Installed, project: Project, order: JsonObject, on_news: OnNews
    ) -> tuple[Account, float]:
        with self._turn(_TURNS), self._turn(self._executor.sandboxes.processors):
            began = time.monotonic()
            try:
                with installed.place.drive(installed.packages, order, self._cancelled) as events:
                    return Account(project.name, events, on_news), time.monotonic() - began
            except EnvironmentFault:
                # The packages may be what is missing, so the next try looks again.
                self._seen.pop(installed.packages, None)
                raise

    @contextmanager
    def _turn(self, turns: threading.BoundedSemaphore) -> Iterator[None]:
        while not turns.acquire(timeout=LOOK_EVERY_S):
            if self._cancelled.is_set():
                raise Stopped
        try:
            yield
        finally:
            turns.release()

    @contextmanager
    def _locked(self, packages: str) -> Iterator[None]:
        lock = FileLock(cache_folder() / "web" / "locks" / packages)
        while not lock.is_locked:
            if self._cancelled.is_set():
                raise Stopped
            try:
                with suppress(Timeout):
                    lock.acquire(LOOK_EVERY_S)
            except OSError as error:
                raise EnvironmentFault(phrases.RUNNER_FAILED(detail=error)) from error
        try:
            yield
        finally:
            lock.release()
