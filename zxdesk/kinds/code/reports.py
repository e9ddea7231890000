"""Jobs for harnesses, and the records that they print, which the answer could have written."""

import json
from collections.abc import Mapping, Sequence

from zxdesk.core.record import JsonObject
from zxdesk.core.text import well_formed
from zxdesk.kinds.code.observation import How, Result
from zxdesk.sandbox.job import Ending, Entry, Job, JobResult, Need, Step, StepResult

_MARK = b"\x1ezx "
_OVERFLOW = "zx_overflow"
_LONGEST_OUTPUT = 20_000
_HOWS: dict[Ending, How] = {
    Ending.EXITED: "no_result",
    Ending.TIMED_OUT: "timed_out",
    Ending.OUT_OF_MEMORY: "out_of_memory",
    Ending.TOO_MUCH_OUTPUT: "too_much_output",
}


def job_of(need: Need, files: Mapping[str, str], steps: Sequence[Step]) -> Job:
    entries = {
        path: Entry(well_formed(text).encode(), mode=0o755 if path.endswith((".sh", ".bash")) else None)
        for path, text in files.items()
    }
    return Job(need, entries, tuple(steps), collect=(_OVERFLOW,))


def records(step: StepResult, job: JobResult) -> list[JsonObject]:
    """Those that didn't fit in the step's output follow in a file."""
    found = []
    for line in (step.stdout + job.files.get(_OVERFLOW, Entry()).content).split(b"\n"):
        if line.startswith(_MARK):
            try:
                record = json.loads(line[len(_MARK) :].decode("utf-8", "replace"))
            except (ValueError, RecursionError):
                continue
            if isinstance(record, dict):
                found.append(record)
    return found


def without_record(name: str, step: StepResult) -> Result:
    return Result(
        name=name, how=_HOWS[step.ending], got="" if step.exit_code is None else str(step.exit_code)
    )


def printed_by(step: StepResult) -> str:
    own = b"\n".join(line for line in step.stdout.split(b"\n") if not line.startswith(_MARK)).strip()
    return shortened(b"\n".join([own, step.stderr]).decode("utf-8", "replace").strip())


def shortened(text: object, length: int = _LONGEST_OUTPUT) -> str:
    whole = well_formed(text) if isinstance(text, str) else ""
    return whole if len(whole) <= length else f"{whole[: length // 2]}\n…\n{whole[-length // 2 :]}"
