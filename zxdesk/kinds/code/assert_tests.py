"""Running assert statements in one sandbox and the answer in another, so that only values pass between them.

The tests list what they will ask of the answer; the answer does that; the tests run on the record of it.
Where a request depends on an earlier result, that takes more rounds.
"""

import json
from collections.abc import Mapping
from typing import Any

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt
from zxdesk.kinds.code import phrases
from zxdesk.kinds.code.harnesses import harness_file
from zxdesk.kinds.code.observation import Execution, How, Result
from zxdesk.kinds.code.reports import job_of, printed_by, records, shortened, why_no_record
from zxdesk.kinds.code.task import MODULE, Asserts, CodeTask
from zxdesk.sandbox.job import JobResult, Step
from zxdesk.sandbox.sandbox import Executor

MOST_ROUNDS = 12
LOADING = "import solution"
_EXAMINER_SECONDS = 30
_SHARED = ("zx_wire.py", "zx_sides.py")
_EXAMINER = ("zx_examiner.py", "zx_test_side.py", "zx_stand_ins.py", "zx_pytest.py", *_SHARED)
_ANSWER = ("zx_answer.py", *_SHARED)


def run_asserts(
    task: CodeTask,
    asserts: Asserts,
    project: Mapping[str, str],
    executor: Executor,
    *,
    remember: bool = False,
) -> Execution:
    def run(
        names: tuple[str, ...], given: object, files: Mapping[str, str], seconds: float, keep: bool
    ) -> JobResult:
        harness = {name: harness_file(f"asserts/{name}") for name in names}
        harness |= {"zx_process.py": harness_file("zx_process.py"), "zx_input.json": json.dumps(given)}
        step = Step(("python3", names[0]), timeout_s=seconds)
        return executor.run(job_of(task.need, {**files, **harness}, [step]), remember=keep)

    def examine(record: list[list[Any]]) -> tuple[JsonObject | None, JobResult]:
        # It holds no code of the answer's, and the same record always gets the same ruling.
        job = run(
            _EXAMINER,
            {"source": asserts.source, "names": asserts.names, "record": record},
            {},
            _EXAMINER_SECONDS,
            True,
        )
        return next(reversed(records(job.steps[0], job)), None), job

    ruling, job = examine([])
    if ruling is None:
        raise EnvironmentFault(
            phrases.TESTS_BROKE(why=printed_by(job.steps[0])[-300:] or job.steps[0].ending)
        )
    for _round in range(MOST_ROUNDS):
        requests = ruling["requests"]
        job = run(_ANSWER, requests, {MODULE: project[MODULE]}, task.test_seconds, remember)
        responses = records(job.steps[0], job)[: len(requests)]
        # The first request that got no response is on record as such. The rest were never tried.
        ruling, examiner = examine([list(pair) for pair in zip(requests, [*responses, None], strict=False)])
        if ruling is None:
            results = [Result(name=LOADING, how=why_no_record(examiner.steps[0]))]
        elif ruling["finished"] or not all(each["passed"] for each in ruling["results"]):
            results = [_result(each, asserts, job) for each in ruling["results"]]
        else:
            continue
        said = "".join(shortened(each.get(part)) for each in responses for part in ("printed", "trace"))
        output = shortened(f"{said}\n{printed_by(job.steps[0])}".strip())
        return Execution(sandbox=job.sandbox, image=job.image, results=tuple(results), output=output)
    raise EnvironmentFault(phrases.NEVER_SETTLED(rounds=MOST_ROUNDS))


def _result(ruled: JsonObject, asserts: Asserts, job: JobResult) -> Result:
    if what := ruled.get("unsupported"):
        raise EnvironmentFault(phrases.CANNOT_CROSS(what=what))
    line = ruled.get("at") or ruled["line"]
    name = excerpt(asserts.source.split("\n")[line - 1], 200) if line else LOADING
    if why := ruled.get("halted"):
        how: How = "timed_out" if why == "endless" else why_no_record(job.steps[0])
        return Result(name=name, how=how, got=str(job.steps[0].exit_code) if how == "no_result" else "")
    if "error" in ruled:
        return Result(name=name, how="raised", got=shortened(ruled["error"]))
    got, expected = map(shortened, ruled.get("compared") or ("", ""))
    return Result(name=name, how="asserted", held=ruled["passed"], got=got, expected=expected)
