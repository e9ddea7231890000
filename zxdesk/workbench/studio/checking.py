"""Checking that a project's tests are fair, in five runs of the browser.

Three are of the reference. Two are probes, in which tests ought to fail: one on the starting code, and one
on the reference with the page's scripts disabled.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.patterns import deferred
from zxdesk.core.text import excerpt
from zxdesk.reports import labels
from zxdesk.web.project import INIT, Project
from zxdesk.web.results import SpecResult, SpecRun, SpecTest
from zxdesk.web.tester import Tester
from zxdesk.workbench.studio import phrases
from zxdesk.workbench.studio.file_rules import file_remarks, line_count
from zxdesk.workbench.studio.report import CheckReport, Remark
from zxdesk.workbench.studio.testing import (
    OnProgress,
    own_run,
    run_watched,
    stage_failure,
    task_of,
)

REFERENCE_RUNS = 3
_RUNS = REFERENCE_RUNS + 2
_LEAST_PROBE_S = 4
_USUAL_TIMEOUT_S = 30
_AFTER_THE_GIST = deferred(r"(?m)^Call log:|^[ >]*\d+ \|")


def check_project(project: Project, folder: Path, tester: Tester, on_progress: OnProgress) -> CheckReport:
    remarks, check = list(file_remarks(project, folder)), _BrowserCheck(project, tester, on_progress)
    try:
        for remark in check.remarks():
            remarks.append(remark)
    except EnvironmentFault as fault:
        remarks.append(Remark(None, phrases.UNCHECKED(cause=str(fault.message))))
    if check.was_repeated:
        remarks.append(Remark(None, phrases.OVERLOADED(), is_problem=False))
    places: dict[str | None, int] = {None: -1} | {task.id: task.number for task in project.tasks}
    remarks.sort(key=lambda each: (not each.is_problem, places.get(each.task, 0)))
    return CheckReport(tuple(remarks), line_count(project), len(check.on_reference), check.runs)


class _BrowserCheck:
    def __init__(self, project: Project, tester: Tester, on_progress: OnProgress) -> None:
        self.runs = self._steps = 0
        self.was_repeated = False
        self.on_reference: dict[tuple[str, str], list[SpecTest]] = {}
        self._project, self._tester, self._on_progress = project, tester, on_progress
        self._all = own_run(project, project.specs_up_to(len(project.scored_tasks)))
        self._hollow: set[tuple[str, str]] = set()

    def remarks(self) -> Iterator[Remark]:
        if not (self._all.specs and self._project.reference):
            return
        for number in range(1, REFERENCE_RUNS + 1):
            title = _("The reference, run {number} of {runs}").format(number=number, runs=REFERENCE_RUNS)
            result = self._run(self._all, title)
            if failure := stage_failure(result):
                # No test ran, so further runs would tell nothing more.
                spec = next((each for each in self._all.specs if Path(each).name in result.output), "")
                yield Remark(task_of(self._project, spec), phrases.REFERENCE_BROKEN(cause=failure), file=spec)
                return
            for test in result.tests:
                self.on_reference.setdefault(test.name, []).append(test)
        yield from self._reference_remarks()
        probe = replace(self._all, timeout_s=self._probe_timeout_s())
        yield from self._start_remarks(replace(probe, code=self._project.start))
        yield from self._scriptless_remarks(replace(probe, scripts=False))

    def _run(self, run: SpecRun, title: str) -> SpecResult:
        def on_progress(share: float, text: str) -> None:
            self._on_progress((done + share) / _RUNS, labels.joined(title, text))

        done = min(self._steps, _RUNS - 1)
        self._steps, self.runs = self._steps + 1, self.runs + 1
        on_progress(0, "")
        result = run_watched(self._tester, run, on_progress)
        # In a probe, tests are meant to run out of time.
        is_late = run.timeout_s is None and any(each.status == "timed_out" for each in result.tests)
        if result.doubtful and (is_late or result.failed_stage not in (None, "specs")) and is_overloaded():
            self.runs, self.was_repeated = self.runs + 1, True
            return run_watched(self._tester, replace(run, alone=True), on_progress)
        return result

    def _probe_timeout_s(self) -> float | None:
        """Waiting out the usual limit for each failure would take many minutes. A test that is going to pass
        needs about as long as it did on the reference.
        """
        passes = (
            [each.seconds for each in runs if each.status == "passed"] for runs in self.on_reference.values()
        )
        timeout_s = max(_LEAST_PROBE_S, 3 * max(map(median, filter(None, passes)), default=0))
        return timeout_s if timeout_s < _USUAL_TIMEOUT_S else None

    def _reference_remarks(self) -> Iterator[Remark]:
        tested = {spec for spec, _title in self.on_reference}
        for spec in self._all.specs:
            if spec not in tested:
                yield Remark(task_of(self._project, spec), phrases.NO_TESTS(spec=spec), file=spec)
        for runs in self.on_reference.values():
            passes = sum(each.status == "passed" for each in runs)
            worst = next((each for each in runs if each.status != "passed"), runs[0].but(status="not_run"))
            facts = {"test": worst.title, "error": _gist(worst)}
            if worst.status == "skipped":
                yield self._about(worst, phrases.SKIPPED(test=worst.title))
            elif not passes:
                yield self._about(worst, phrases.REFERENCE_FAILS(**facts))
            elif passes < REFERENCE_RUNS:
                yield self._about(worst, phrases.FLAKY(passes=passes, runs=REFERENCE_RUNS, **facts))
            yield from self._without_assertions(runs, phrases.ON_THE_REFERENCE())

    def _start_remarks(self, run: SpecRun) -> Iterator[Remark]:
        result, init_spec = self._run(run, _("The starting code")), self._project.specs.get(0)
        if failure := stage_failure(result):
            yield Remark(INIT, phrases.START_BROKEN(cause=failure))
            return
        failures = [each for each in result.failures if each.spec == init_spec and each.status != "skipped"]
        if init_spec and failures and run.timeout_s:
            # The probe's short limit must not be what fails it.
            again = replace(run, specs=(init_spec,), timeout_s=None)
            failures = list(self._run(again, _("The starting code")).failures)
        for test in failures:
            yield self._about(test, phrases.INIT_FAILS(test=test.title, error=_gist(test)))
        yield from self._without_assertions(result.tests, phrases.ON_THE_START())
        for spec in (each for each in run.specs if each != init_spec):
            tests = [each for each in result.tests if each.spec == spec and each.status != "skipped"]
            passed = [each for each in tests if each.status == "passed"]
            if passed and passed == tests:
                yield self._about(passed[0], phrases.PASSES_AT_START(spec=spec))
            elif passed:
                titles = ", ".join(f"“{each.title}”" for each in passed)
                yield self._about(passed[0], phrases.SOME_PASS_AT_START(tests=titles), is_problem=False)

    def _scriptless_remarks(self, run: SpecRun) -> Iterator[Remark]:
        """Passing without scripts is no fault in itself, since a task may be all HTML or CSS. Passing because
        an assertion was never reached is.
        """
        result = self._run(run, _("The reference with scripts disabled"))
        if failure := stage_failure(result):
            yield Remark(None, phrases.UNCHECKED(cause=failure))
        yield from self._without_assertions(result.tests, phrases.WITHOUT_SCRIPTS())
        for test in result.tests:
            # By lines and not by count, since a shorter loop may still test all that the task is about.
            runs = [set(each.assertion_lines) for each in self.on_reference.get(test.name, [test])]
            usual, reached = set.intersection(*runs), set(test.assertion_lines)
            if test.status == "passed" and test.name not in self._hollow and reached < usual:
                yield self._about(test, phrases.ASSERTION_SKIPPED(test=test.title, line=min(usual - reached)))

    def _without_assertions(self, tests: Sequence[SpecTest], when: Message) -> Iterator[Remark]:
        for test in tests:
            if test.status == "passed" and not test.assertions and test.name not in self._hollow:
                self._hollow.add(test.name)
                yield self._about(test, phrases.NO_ASSERTION(test=test.title, when=when))

    def _about(self, test: SpecTest, message: Message, is_problem: bool = True) -> Remark:
        return Remark(task_of(self._project, test.spec), message, is_problem, test.spec)


def is_overloaded() -> bool:
    """Only then is a time-out given a second chance, which would otherwise hide a flaky test."""
    import psutil

    return psutil.getloadavg()[0] > 2 * (psutil.cpu_count() or 1)


def _gist(test: SpecTest) -> str:
    """Playwright's error, without its log and its excerpt of the spec."""
    return excerpt(_AFTER_THE_GIST.split(test.error)[0], 240) or test.status
