"""The calibration loop. Rounds are read from the stored runs, so only the author's marks are kept here."""

import os
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from zxdesk.core.errors import BadInput
from zxdesk.core.run import Run
from zxdesk.core.targets import BaselineTarget
from zxdesk.core.text import well_formed
from zxdesk.web.project import Project
from zxdesk.workbench.batch import NewBatch
from zxdesk.workbench.history import History
from zxdesk.workbench.projects import Projects, TaskRecord
from zxdesk.workbench.studio import phrases
from zxdesk.workbench.studio.rounds import Cause, Diagnosis, Outcome, Round
from zxdesk.workbench.writing import write_whole

LONGEST_NOTE = 2000
_REMEMBERED_OUTCOMES = 64


class Calibration:
    """Every method may block. None writes to the project's folder."""

    def __init__(self, data_folder: Path, history: History, projects: Projects) -> None:
        self._marks = data_folder / "calibration"
        self._history, self._projects = history, projects
        self._known: dict[tuple[str, str], tuple[Run, Outcome | None]] = {}

    def rounds(self, folder: Path, now: Project) -> list[Round]:
        """Oldest first: each model's run that named this folder."""
        runs = [self._history.run(run.id) for run in reversed(self._projects.runs()) if _names(run, folder)]
        runs.sort(key=lambda run: run.created_at)
        found = [(run, outcome) for run in runs if (outcome := self._outcome(run, now.name))]
        rounds = []
        for number, (run, outcome) in enumerate(found, 1):
            # The models of one batch all had the same project.
            afterwards = next(
                (later.project for other, later in found[number:] if other.batch != run.batch), now
            )
            plain, mark = Round(number, run, outcome, afterwards, None), self._marks_of(run).get(now.name)
            applies = mark and plain.failure and mark.task == plain.failure.id
            rounds.append(replace(plain, diagnosis=mark) if applies else plain)
        return rounds

    def mark(self, failed: Round, cause: Cause | None, note: str = "") -> None:
        """None takes the mark back."""
        task, name = _failed_task(failed).id, failed.outcome.project.name
        if len(note) > LONGEST_NOTE:
            raise BadInput(phrases.NOTE_TOO_LONG(most=LONGEST_NOTE))
        marks = {other: mark for other, mark in self._marks_of(failed.run).items() if other != name}
        if cause:
            marks[name] = Diagnosis(task=task, cause=cause, note=well_formed(note).strip())
        with suppress(OSError):
            self._marks.mkdir(exist_ok=True)
        write_whole(self._marks / f"{failed.run.id}.json", [_marks_form().dump_json(marks, indent=2)])

    def going_on(self, folder: Path, failed: Round, *, allow_host: bool) -> NewBatch:
        """The same model again, on the folder as it is now, from its own code before the failed task.

        Consent to run that code on the host was for the earlier run alone.
        """
        plan, number = failed.run.plan, _failed_task(failed).number
        is_first = number == 1
        options = plan.selection.web.but(
            first=None if is_first else number, state=None if is_first else failed.run.id
        )
        return self._projects.batch(folder, [plan.target], options, plan.settings.but(allow_host=allow_host))

    def _outcome(self, run: Run, name: str) -> Outcome | None:
        """Kept while the run rests, because reading one means reading all its screenshots."""
        then, outcome = self._known.get((run.id, name), (None, None))
        if then != run or run.status.active:
            view = self._history.view(run.id)
            project = self._projects.frozen(view).get(name)
            records = [each for each in self._projects.progress(view) if each.project == name]
            outcome = Outcome.of(project, records) if project else None
            kept = list(self._known.items())[-_REMEMBERED_OUTCOMES:]
            self._known = dict([*kept, ((run.id, name), (run, outcome))])
        return outcome

    def _marks_of(self, run: Run) -> dict[str, Diagnosis]:
        """By project."""
        file = self._marks / f"{run.id}.json"
        try:
            return _marks_form().validate_json(file.read_bytes())
        except FileNotFoundError:
            return {}
        except (OSError, ValueError) as error:
            raise BadInput(phrases.BAD_MARKS(path=file)) from error


def round_numbered(rounds: list[Round], number: int | None) -> Round:
    """With no number, the last."""
    if not rounds:
        raise BadInput(phrases.NO_ROUNDS())
    if number is not None and not 1 <= number <= len(rounds):
        raise BadInput(phrases.NO_SUCH_ROUND(number=number, most=len(rounds)))
    return rounds[(number or 0) - 1]


@cache
def _marks_form() -> TypeAdapter[dict[str, Diagnosis]]:
    return TypeAdapter(dict[str, Diagnosis])


def _failed_task(failed: Round) -> TaskRecord:
    if failed.failure is None:
        raise BadInput(phrases.NO_FAILURE(number=failed.number))
    return failed.failure


def _names(run: Run, folder: Path) -> bool:
    """Built-in answers are no model's, and tell nothing about a description.

    Someone else's run names a folder of theirs, and a server that must not be sent our keys.
    """
    real = Path(os.path.realpath(folder))
    named = (Path(os.path.realpath(each)) for each in run.plan.selection.files)
    is_named = any(each == real or (each.parent == real and each.suffix) for each in named)
    return is_named and not run.plan.is_foreign and not isinstance(run.plan.target, BaselineTarget)
