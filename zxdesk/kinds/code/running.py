"""Running an answer, with the controls that keep the sandbox's faults from being blamed on it."""

from collections.abc import Mapping

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.evidence import Reply
from zxdesk.core.hashing import fingerprint
from zxdesk.kinds.code import phrases
from zxdesk.kinds.code.assert_tests import AssertRun
from zxdesk.kinds.code.comparison import all_pass, is_undecided, passes
from zxdesk.kinds.code.examples import reference_reply
from zxdesk.kinds.code.explaining import failure_of
from zxdesk.kinds.code.findings import findings_of
from zxdesk.kinds.code.handed_in import HandedIn, handed_in
from zxdesk.kinds.code.libraries import without_idle_libraries
from zxdesk.kinds.code.named_tests import run_named_tests
from zxdesk.kinds.code.observation import OVER_A_LIMIT, Execution, Observation
from zxdesk.kinds.code.reports import job_of
from zxdesk.kinds.code.task import LONGEST_TEST_S, MODULE, CodeTask
from zxdesk.sandbox.job import Job, JobResult, Step
from zxdesk.sandbox.sandbox import Executor

# About a tenth of a second's work and 100 MB: a sandbox that can't do this in time can judge nothing.
_STAND_IN_CONTROL = "held = bytearray(100 * 2**20)\nsum(number % 7 for number in range(10**6))\n"
_TIMES_THE_CONTROL = 5


class _Timed:
    """Notes the slowest step of those that have a test's limit."""

    def __init__(self, executor: Executor, limit_s: float) -> None:
        self._executor, self._limit_s, self.slowest_s = executor, limit_s, 0.0

    def run(self, job: Job, *, remember: bool = False) -> JobResult:
        result = self._executor.run(job, remember=remember)
        for step, ran in zip(job.steps, result.steps, strict=False):
            if ran.succeeded and step.timeout_s == self._limit_s:
                self.slowest_s = max(self.slowest_s, ran.seconds)
        return result


def what_is_run(task: CodeTask) -> str:
    """Expected values are left out, because stored results can be compared with new ones."""
    fields = {
        "language",
        "files",
        "entry",
        "prelude",
        "fixtures",
        "asserts",
        "test_seconds",
        "api",
        "editable",
    }
    calls = [[test.name, test.setup, test.call] for test in task.tests]
    return fingerprint([task.model_dump(mode="json", include=fields | {"signals"}), calls])


def reference_of(task: CodeTask) -> HandedIn | None:
    reply = reference_reply(task)
    return None if reply is None else handed_in(task, Reply(content=reply))


def observe(task: CodeTask, answer: HandedIn, executor: Executor) -> Observation:
    reference = reference_of(task)
    if reference:
        _control(task, reference, executor, remember=True)
    project = answer.laid_on(task)
    is_ours = reference is not None and project in (task.files, reference.laid_on(task))
    execution = _execute(task, project, executor, remember=is_ours)
    if limits := {result.how for result in execution.results}.intersection(OVER_A_LIMIT):
        # Not remembered: the question is how the sandbox is doing now.
        _control(task, reference, timed := _Timed(executor, task.test_seconds), remember=False)
        if "timed_out" in limits:
            # A virtual machine can't see its host's load, which may have passed or may still slow it.
            seconds = max(task.test_seconds, min(_TIMES_THE_CONTROL * timed.slowest_s, LONGEST_TEST_S))
            execution = _execute(task.but(test_seconds=seconds), project, executor, remember=False)
    findings = tuple(findings_of(task, answer, reference))
    passed = [passes(task, result) for result in execution.results]
    earns_part = any(passed) and not (all(passed) and all(each.passed for each in findings))
    original = execution.results if project == task.files else ()
    if earns_part and not (original or task.asserts or task.no_bug):
        original = _execute(task, task.files, executor, remember=True).results
    return Observation(
        tested=what_is_run(task),
        files=answer.files,
        deleted=answer.deleted,
        execution=execution,
        original=original,
        findings=findings,
    )


def _execute(task: CodeTask, project: Mapping[str, str], executor: Executor, *, remember: bool) -> Execution:
    if task.asserts:
        module = without_idle_libraries(task, project[MODULE])
        return AssertRun(task, task.asserts, module, executor, remember).execution()
    return run_named_tests(task, project, executor, remember=remember)


def _control(task: CodeTask, reference: HandedIn | None, executor: Executor, *, remember: bool) -> None:
    if reference is None:
        step = Step(("python3", "control.py"), timeout_s=task.test_seconds)
        job = executor.run(job_of(task.need, {"control.py": _STAND_IN_CONTROL}, [step]))
        if not job.steps[0].succeeded:
            raise EnvironmentFault(phrases.SANDBOX_TOO_SLOW())
        return
    if task.asserts and not reference.files:
        raise EnvironmentFault(phrases.REFERENCE_FAILS(why=phrases.NO_CODE()))
    execution = _execute(task, reference.laid_on(task), executor, remember=remember)
    if all_pass(task, execution.results) or is_undecided(task, execution.results):
        return
    failed = next((result for result in execution.results if not passes(task, result)), None)
    if not remember or (failed and failed.how == "timed_out"):
        raise EnvironmentFault(phrases.SANDBOX_TOO_SLOW())
    raise EnvironmentFault(
        phrases.REFERENCE_FAILS(why=failure_of(task, failed) if failed else phrases.NOTHING_RAN())
    )
