"""Whether a failure is the model's."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.text import excerpt
from zxdesk.web import phrases
from zxdesk.web.files import Content
from zxdesk.web.project import Project
from zxdesk.web.results import Judged, SpecResult, SpecRun

# Code that breaks the page would otherwise wait out the time limit of every test so far.
MOST_FAILURES = 5


def judge(
    run_specs: Callable[[SpecRun], SpecResult], project: Project, code: Mapping[str, Content], number: int
) -> Judged:
    run = SpecRun(project, code, project.specs_up_to(number), most_failures=MOST_FAILURES)
    result, latest = settled(run_specs, run)
    if result.passed or not (result.failed_stage or result.tests):
        return Judged(result=result)
    failed = {test.spec for test in latest.failures}
    specs = tuple(spec for spec in run.specs if spec in failed) or (
        run.specs if latest.failed_stage == "specs" else run.specs[-1:]
    )
    reference = project.attainable(code)
    control = run_specs(
        SpecRun(project, reference, specs, fresh=True, screenshots="all", alone=bool(result.reruns))
    )
    if not _convicts(latest, control):
        raise reference_fault(project, control)
    return Judged(result=result, control=control)


def settled(run_specs: Callable[[SpecRun], SpecResult], run: SpecRun) -> tuple[SpecResult, SpecResult]:
    """The result, after a second try of whatever load could have failed, and that of the last try alone."""
    result = run_specs(run)
    if not result.doubtful:
        return result, result
    unsettled = run.specs if result.failed_stage else _unsettled(run, result)
    latest = run_specs(replace(run, specs=unsettled, fresh=True, alone=True, most_failures=1))
    return _merged(result, latest), latest


def reference_fault(project: Project, result: SpecResult) -> EnvironmentFault:
    return EnvironmentFault(
        phrases.REFERENCE_FAILS(project=project.name, reason=excerpt(result.error_text, 400))
    )


def _unsettled(run: SpecRun, result: SpecResult) -> tuple[str, ...]:
    found = {test.spec for test in result.tests if test.status != "passed"}
    return tuple(spec for spec in run.specs if spec in found) or run.specs


def _merged(first: SpecResult, again: SpecResult) -> SpecResult:
    """The second run's word stands for each test that it reached."""
    reached = {test.name: test for test in again.tests if test.status != "not_run"}
    tests = tuple(reached.get(test.name, test) for test in first.tests)
    return again.but(tests=tests, seconds=first.seconds + again.seconds, reruns=1)


def _convicts(failed: SpecResult, control: SpecResult) -> bool:
    """The reference must get past the very thing at which the code failed."""
    if control.failed_stage:
        return False
    if failed.failed_stage:
        return failed.failed_stage != "specs" or control.passed
    passed = {test.name for test in control.tests if test.status == "passed"}
    known = {test.name for test in control.tests}
    return any(test.name in passed or test.name not in known for test in failed.failures)
