"""Running an answer against assert statements, which never enter the answer's sandbox.

The tests list what they will ask of the answer; the answer does that; the tests run, in a sandbox of their
own, on the record of it. Where a request depends on an earlier result, that takes more rounds.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt
from zxdesk.kinds.code import phrases
from zxdesk.kinds.code.harnesses import harness_file
from zxdesk.kinds.code.observation import Execution, Result
from zxdesk.kinds.code.plain_asserts import NotPlain, plain_asserts
from zxdesk.kinds.code.reports import job_of, printed_by, records, shortened, without_record
from zxdesk.kinds.code.task import MODULE, Asserts, CodeTask
from zxdesk.sandbox.job import Job, JobResult, Step, StepResult
from zxdesk.sandbox.sandbox import Executor

MOST_ROUNDS = 12
_LOADING = "import solution"
_EXAMINER_SECONDS = 30
_WIRE = ("zx_wire.py", "zx_sides.py")
_EXAMINER = ("zx_examiner.py", "zx_test_side.py", "zx_stand_ins.py", "zx_pytest.py", *_WIRE)


@dataclass(frozen=True)
class AssertRun:
    task: CodeTask
    asserts: Asserts
    module: str
    executor: Executor
    remember: bool

    def execution(self) -> Execution:
        try:
            return self._plainly()
        except NotPlain:
            return self._in_rounds()

    def _plainly(self) -> Execution:
        claims = plain_asserts(self.asserts)
        job = self._answer(
            ["zx_calls.py"], {"names": self.asserts.names, "calls": [each.call for each in claims]}
        )
        responses, results = records(job.steps[0], job), []
        for claim, response in zip([None, *claims], [*responses, None], strict=False):
            name = self._name(claim.line if claim else 0)
            if response is None:
                results.append(without_record(name, job.steps[0]))
            elif "error" in response:
                results.append(Result(name=name, how="raised", got=shortened(response["error"], 1000)))
                if claim is None:
                    break
            elif claim:
                results.append(claim.ruling(name, response.get("value")))
        return _execution(job, results, responses)

    def _in_rounds(self) -> Execution:
        ruling, step = self._examine([])
        if ruling is None:
            raise EnvironmentFault(phrases.TESTS_BROKE(why=printed_by(step)[-300:] or step.ending))
        for _round in range(MOST_ROUNDS):
            requests = ruling["requests"]
            job = self._answer(["zx_answer.py", *_WIRE], requests)
            responses = records(job.steps[0], job)[: len(requests)]
            # The first request that got no response is on record as such. The rest were never tried.
            ruling, step = self._examine(list(zip(requests, [*responses, None], strict=False)))
            if ruling is None:
                return _execution(job, [without_record(_LOADING, step)], responses)
            if ruling["finished"] or not all(each["passed"] for each in ruling["results"]):
                return _execution(job, [self._result(each, job) for each in ruling["results"]], responses)
        raise EnvironmentFault(phrases.NEVER_SETTLED(rounds=MOST_ROUNDS))

    def _answer(self, harness: Sequence[str], given: object) -> JobResult:
        job = self._job(harness, given, {MODULE: self.module}, self.task.test_seconds)
        return self.executor.run(job, remember=self.remember)

    def _examine(self, record: Sequence[Any]) -> tuple[JsonObject | None, StepResult]:
        given = {"source": self.asserts.source, "names": self.asserts.names, "record": record}
        # It holds no code of the answer's, and the same record always gets the same ruling.
        job = self.executor.run(self._job(_EXAMINER, given, {}, _EXAMINER_SECONDS), remember=True)
        return next(reversed(records(job.steps[0], job)), None), job.steps[0]

    def _job(self, harness: Sequence[str], given: object, files: dict[str, str], seconds: float) -> Job:
        files = files | {name: harness_file(f"asserts/{name}") for name in harness}
        files |= {"zx_process.py": harness_file("zx_process.py"), "zx_input.json": json.dumps(given)}
        return job_of(self.task.need, files, [Step(("python3", harness[0]), timeout_s=seconds)])

    def _name(self, line: int) -> str:
        return excerpt(self.asserts.source.split("\n", line)[line - 1], 200) if line else _LOADING

    def _result(self, ruled: JsonObject, job: JobResult) -> Result:
        if what := ruled.get("unsupported"):
            raise EnvironmentFault(phrases.CANNOT_CROSS(what=what))
        name = self._name(ruled.get("at") or ruled["line"])
        if why := ruled.get("halted"):
            return (
                Result(name=name, how="timed_out") if why == "endless" else without_record(name, job.steps[0])
            )
        if "error" in ruled:
            return Result(name=name, how="raised", got=shortened(ruled["error"]))
        got, expected = map(shortened, ruled.get("compared") or ("", ""))
        held, undecided = ruled["passed"], ruled.get("undecided", False)
        return Result(name=name, how="asserted", held=held, got=got, expected=expected, undecided=undecided)


def _execution(job: JobResult, results: Sequence[Result], responses: Sequence[JsonObject]) -> Execution:
    said = "".join(shortened(each.get(part)) for each in responses for part in ("printed", "trace"))
    output = shortened(f"{said}\n{printed_by(job.steps[0])}".strip())
    return Execution(sandbox=job.sandbox, image=job.image, results=tuple(results), output=output)
