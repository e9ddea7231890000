"""Running a question's named tests on a project."""

import json
from collections.abc import Iterator, Mapping, Sequence

from zxdesk.core.record import JsonObject
from zxdesk.kinds.code.harnesses import harness_for
from zxdesk.kinds.code.languages import Language
from zxdesk.kinds.code.observation import Execution, Result
from zxdesk.kinds.code.reports import job_of, printed_by, records, shortened, without_record
from zxdesk.kinds.code.task import CodeTask
from zxdesk.sandbox.job import Ending, JobResult, Step, StepResult
from zxdesk.sandbox.sandbox import Executor

BUILD_SECONDS = 90
LONGEST_VALUE = 200_000
_LONGEST_OUTPUT_OF_A_TEST = 3000


def run_named_tests(
    task: CodeTask, project: Mapping[str, str], executor: Executor, *, remember: bool = False
) -> Execution:
    harness = harness_for(task, project)
    build = [Step(command, timeout_s=BUILD_SECONDS, required=True) for command in harness.build]

    def run(batches: Sequence[Sequence[int]]) -> JobResult:
        steps = [Step((*harness.run, *map(str, each)), timeout_s=task.test_seconds) for each in batches]
        return executor.run(job_of(task.need, harness.files, [*build, *steps]), remember=remember)

    numbers, reported = range(len(task.tests)), {}
    # The embedded Python is slow to start, so its tests share a process until one of them ends it.
    if task.language is Language.PYTHON:
        job = run([numbers])
        found = {n: _record_of(n, job.steps[0], job) for n in numbers}
        reported = {n: (record, "") for n, record in found.items() if record}
    silent: dict[int, StepResult] = {}
    if left := [number for number in numbers if number not in reported]:
        job = run([[number] for number in left])
        if failed := next((step for step in job.steps[: len(build)] if not step.succeeded), None):
            return _not_built(task, failed, job)
        for number, step in zip(left, job.steps[len(build) :], strict=True):
            record = _record_of(number, step, job) if step.ending is Ending.EXITED else None
            reported[number], silent[number] = (record or {}, printed_by(step)), step
    results = (_result(task.tests[n].name, reported[n][0], silent.get(n)) for n in numbers)
    output = "\n\n".join(_outputs(task, reported))
    return Execution(sandbox=job.sandbox, image=job.image, results=tuple(results), output=shortened(output))


def _record_of(number: int, step: StepResult, job: JobResult) -> JsonObject | None:
    """Two records for one test are a hedge, so neither counts."""
    found = [each for each in records(step, job) if each.get("test") == number]
    return found[0] if found and all(each == found[0] for each in found) else None


def _result(name: str, record: JsonObject, step: StepResult | None) -> Result:
    if isinstance(record.get("raised"), list):
        kinds = tuple(shortened(kind, 100) for kind in record["raised"][:20])
        return Result(name=name, how="raised", kinds=kinds, got=shortened(record.get("message"), 1000))
    if "value" in record:
        got = json.dumps(record["value"])
        return Result(
            name=name,
            how="returned" if len(got) <= LONGEST_VALUE else "too_much_output",
            got=got[:LONGEST_VALUE],
        )
    return without_record(name, step) if step else Result(name=name, how="no_result")


def _not_built(task: CodeTask, step: StepResult, job: JobResult) -> Execution:
    how = (
        "not_built"
        if step.ending in (Ending.EXITED, Ending.TOO_MUCH_OUTPUT)
        else without_record("", step).how
    )
    output = printed_by(step).replace("zx_source/", "")
    lines = [line for line in output.splitlines() if not line.startswith("# ")]
    first = next((line for line in lines if "error" in line.lower()), lines[0] if lines else "")
    results = tuple(Result(name=test.name, how=how, got=first[:300]) for test in task.tests)
    return Execution(sandbox=job.sandbox, image=job.image, results=results, output=output)


def _outputs(task: CodeTask, reported: Mapping[int, tuple[JsonObject, str]]) -> Iterator[str]:
    for number, (record, printed) in sorted(reported.items()):
        if text := f"{shortened(record.get('printed'))}\n{printed}".strip():
            yield f"── {task.tests[number].name}\n{shortened(text, _LONGEST_OUTPUT_OF_A_TEST)}"
