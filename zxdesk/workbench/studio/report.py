"""What a check of a project finds."""

from dataclasses import dataclass

from zxdesk.core.messages import Message
from zxdesk.core.record import JsonObject

ADVISED_LINES = (1000, 3000)


@dataclass(frozen=True)
class Remark:
    task: str | None
    """None where it is about the whole project."""
    message: Message
    is_problem: bool = True
    """Otherwise it is advice, and the check passes all the same."""
    file: str = ""
    """Where to mend it, inside the project."""

    def as_json(self) -> JsonObject:
        return {"task": self.task, "message": str(self.message), "code": self.message.code, "file": self.file}


@dataclass(frozen=True)
class CheckReport:
    remarks: tuple[Remark, ...]
    lines: int
    """Of the reference."""
    tests: int
    browser_runs: int

    @property
    def problems(self) -> list[Remark]:
        return [each for each in self.remarks if each.is_problem]

    @property
    def notes(self) -> list[Remark]:
        return [each for each in self.remarks if not each.is_problem]

    def as_json(self) -> JsonObject:
        return {
            "ok": not self.problems,
            "problems": [each.as_json() for each in self.problems],
            "notes": [each.as_json() for each in self.notes],
            "size": {"lines": self.lines, "advised": ADVISED_LINES},
            "tests": self.tests,
            "browser_runs": self.browser_runs,
        }
