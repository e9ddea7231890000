"""What the evidence keeps of scripts, commands and inspections."""

from pydantic import Field

from zxdesk.core.record import JsonObject, Record
from zxdesk.sandbox.job import Ending


class Ran(Record):
    """The defaults are what doing nothing gives."""

    ending: Ending = Ending.EXITED
    exit_code: int | None = 0
    stdout: str = ""
    stderr: str = ""
    stdout_cut: bool = False
    stderr_cut: bool = False
    seconds: float = 0
    changes: str = ""
    """To the workspace, packed."""
    left_too_much: bool = False
    """Its changes were too large to keep, and were dropped."""

    @property
    def finished(self) -> bool:
        return self.ending is Ending.EXITED and not self.left_too_much


class Inspected(Record):
    at_start: Ran
    at_end: Ran


class CaseRun(Record):
    start: str
    """The workspace after its set-up, packed."""
    ran: Ran
    inspections: dict[str, Inspected]
    """By command."""


class ScriptRun(Record):
    script: str
    image: str
    cases: dict[str, CaseRun]
    """By the fingerprint of all that the case gives to the script."""


class CallRun(Record):
    result: str
    """What the model was told."""
    command: str = ""
    ran: Ran | None = None
    """None for a call that was refused."""


class TurnRun(Record):
    image: str = ""
    """Empty where nothing had to run."""
    start: str = ""
    """In the first turn: the workspace after its set-up, packed."""
    calls: tuple[CallRun, ...] = ()
    inspections: dict[str, Inspected] = Field(default_factory=dict)
    """In the last turn."""
    answer: JsonObject | None = None
    """In the last turn: what the final answer's grader observed."""
