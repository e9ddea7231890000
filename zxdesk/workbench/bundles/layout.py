"""What a bundle holds: `papers/HASH.jsonl` and `runs/ID.jsonl`, each a head and then one row a line."""

from pathlib import PureWindowsPath
from typing import Annotated, Literal, assert_never

from pydantic import Field, StrictInt, StrictStr

from zxdesk.core.record import Record
from zxdesk.core.run import Plan, Run, RunStatus
from zxdesk.core.targets import AgentTarget, AnswersTarget, BaselineTarget, GgufTarget, ServerTarget, Target
from zxdesk.workbench import archive_phrases as phrases
from zxdesk.workbench.archive import Sort

BUNDLE = Sort("zxdesk-bundle", 1, most_files=200, most_bytes=2 * 2**30, refusal=phrases.BUNDLE_REFUSED)
LONGEST_ROW = 64 * 2**20
MOST_ROWS = 2_000_000

_Count = Annotated[StrictInt, Field(ge=0, lt=2**31)]


class PaperHead(Record):
    weights: str
    sha256: str


class RunHead(Record):
    run: Run
    fingerprint: str


class RowLine(Record):
    table: Literal["attempt", "step", "verdict", "review"]
    key: tuple[_Count, _Count, _Count]
    values: tuple[StrictStr | _Count | None, ...]


def disarmed(run: Run) -> Run:
    """Without what is private to a computer, or would have a meaning on another. Done on both ends."""
    status = RunStatus.PAUSED if run.status.active or run.status is RunStatus.INTERRUPTED else run.status
    return run.but(plan=_plan(run.plan), status=status, pause_reason=None, summary=None)


def _plan(plan: Plan) -> Plan:
    return plan.but(
        target=_target(plan.target),
        judge=plan.judge and _target(plan.judge),
        settings=plan.settings.but(sandbox="auto", allow_host=False),
        selection=plan.selection.but(files=tuple(map(_name, plan.selection.files))),
    )


def _target(target: Target) -> Target:
    match target:
        case ServerTarget():
            return target.but(key_env=None, key_id=None, headers={}, body={})
        case GgufTarget() | AnswersTarget():
            return target.but(path=_name(target.path))
        case AgentTarget() | BaselineTarget():
            return target
        case _:
            assert_never(target)


def _name(path: str) -> str:
    """Windows' rules know both kinds of slash."""
    return PureWindowsPath(path).name
