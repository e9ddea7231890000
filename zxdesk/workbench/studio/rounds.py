"""A round of calibration: one model's run of a project, where it failed, and what was changed for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from zxdesk.core.blocks import Picture
from zxdesk.core.hashing import fingerprint
from zxdesk.core.record import Record
from zxdesk.core.run import Run
from zxdesk.core.summary import Mark
from zxdesk.reports.diff.files import FileDiff, Status, compare
from zxdesk.web.files import Content
from zxdesk.web.project import Project
from zxdesk.web.results import SpecTest
from zxdesk.workbench.projects import TaskRecord
from zxdesk.workbench.studio.shelf import files_of

Cause: TypeAlias = Literal["model", "description", "faulty-test", "strict-test"]


class Diagnosis(Record):
    task: str
    """A retry may move the failure, whereupon this no longer applies."""
    cause: Cause
    note: str = ""


@dataclass(frozen=True)
class Outcome:
    project: Project
    """As the run had it."""
    started_at: str
    passed: int
    """Tasks in a row, from there."""
    total: int
    stopped_at: TaskRecord | None
    """The first task that wasn't passed."""

    @staticmethod
    def of(project: Project, records: Sequence[TaskRecord]) -> "Outcome":
        scored = [each for each in records if each.number]
        passed = next((at for at, each in enumerate(scored) if each.mark not in _PASSES), len(scored))
        return Outcome(project, records[0].id, passed, len(scored), next(iter(scored[passed:]), None))


_PASSES = (Mark.PASS, Mark.PARTIAL)


@dataclass(frozen=True)
class Round:
    number: int
    run: Run
    outcome: Outcome
    afterwards: Project
    """As the next round had it, or else as it is now."""
    diagnosis: Diagnosis | None

    @property
    def failure(self) -> TaskRecord | None:
        """An environment error, or a run that is unfinished, is no failure."""
        task = self.outcome.stopped_at
        return task if task and task.mark is Mark.FAIL else None

    @property
    def failing_tests(self) -> list[SpecTest]:
        tests = self.failure.tries[-1].tests if self.failure and self.failure.tries else ()
        return [each for each in tests if each.status not in ("passed", "not_run")]

    @property
    def model_code(self) -> tuple[dict[str, str], dict[str, str]]:
        """Before the failed task, and after its last attempt."""
        tries = self.failure.tries if self.failure else ()
        return (tries[0].before, tries[-1].after) if tries else ({}, {})

    def pictures(self, test: SpecTest | None = None) -> tuple[Picture, ...]:
        """The model's page, and the reference's. Tests that left the same page share their pictures."""
        shots = self.failure.tries[-1].screenshots if self.failure and self.failure.tries else ()
        own = [
            each for each in shots if test and each.label.endswith(f"{Path(test.spec).name} › {test.title}")
        ]
        return next((each.pictures for each in own or shots), ())

    def code_diff(self) -> list[FileDiff]:
        return _differences(*self.model_code)

    def project_diff(self) -> list[FileDiff]:
        return _differences(_texts(files_of(self.outcome.project)), _texts(files_of(self.afterwards)))

    def tasks_diff(self) -> list[FileDiff]:
        return _differences(_task_texts(self.outcome.project), _task_texts(self.afterwards))


def _differences(before: Mapping[str, str], after: Mapping[str, str]) -> list[FileDiff]:
    return [each for each in compare(before, after) if each.status is not Status.SAME]


def _texts(files: Mapping[str, Content]) -> dict[str, str]:
    def text(content: Content) -> str:
        return content if isinstance(content, str) else f"binary, {fingerprint(content.base64)[:12]}\n"

    return {path: text(content) for path, content in files.items()}


def _task_texts(project: Project) -> dict[str, str]:
    """By task, since a line of tasks.jsonl holds a whole description with its newlines escaped."""
    return {task.id: f"level: {task.level}\n{task.description.rstrip()}\n" for task in project.tasks}
