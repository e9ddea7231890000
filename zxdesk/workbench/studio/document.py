"""The calibration document: a row for each round, and then each round's failure and diffs."""

import base64
from collections.abc import Iterator, Sequence

from zxdesk.core.i18n import _
from zxdesk.core.record import JsonObject
from zxdesk.core.summary import Mark
from zxdesk.reports import labels
from zxdesk.reports.diff.files import FileDiff, counts_of
from zxdesk.reports.document import Cell, Code, Document, Heading, Image, Paragraph, Part, Table
from zxdesk.reports.plain import patch_lines
from zxdesk.web.project import Project
from zxdesk.workbench.studio.rounds import Cause, Round
from zxdesk.workbench.studio.wording import spec_name, task_count

_MOST_TESTS = 5


def cause_names() -> dict[Cause, str]:
    return {
        "model": _("The model"),
        "description": _("A vague description"),
        "faulty-test": _("A faulty test"),
        "strict-test": _("An over-strict test"),
    }


def result_of(each: Round) -> str:
    outcome = each.outcome
    passed = _("{passed} of {total} passed").format(passed=outcome.passed, total=outcome.total)
    if outcome.stopped_at is None or each.failure:
        return passed
    is_fault = outcome.stopped_at.mark is Mark.ENVIRONMENT
    return labels.joined(
        passed, labels.mark(Mark.ENVIRONMENT) if is_fault else labels.status(each.run.status)
    )


def header() -> tuple[str, ...]:
    return _("Round"), _("Model"), _("Started at"), _("Failed at"), _("Result"), _("Cause")


def row_of(each: Round) -> tuple[str, ...]:
    cause = cause_names()[each.diagnosis.cause] if each.diagnosis else _("not marked") if each.failure else ""
    failed_at = each.failure.id if each.failure else ""
    return str(each.number), each.run.plan.label, each.outcome.started_at, failed_at, result_of(each), cause


def round_json(each: Round) -> JsonObject:
    return {
        "round": each.number,
        "run": each.run.id,
        "model": each.run.plan.label,
        "status": each.run.status,
        "started_at": each.outcome.started_at,
        "failed_at": each.failure and each.failure.id,
        "passed": each.outcome.passed,
        "tasks": each.outcome.total,
        "cause": each.diagnosis and each.diagnosis.cause,
        "note": each.diagnosis.note if each.diagnosis else "",
        "description": each.failure and each.failure.description,
        "failing_tests": [test.model_dump(include={"spec", "title", "error"}) for test in each.failing_tests],
        "diffs": {name: _patch(diff) for name, (_title, diff) in _diffs(each).items()},
    }


def calibration_document(project: Project, rounds: Sequence[Round], *, with_pictures: bool) -> Document:
    summary = [_summary_row(each) for each in rounds]
    parts: list[Part] = [Heading(_("Rounds")), Table((*header(), _("Lines changed")), summary)]
    for each in rounds:
        parts += round_parts(each, with_pictures=with_pictures)
    subtitle = labels.joined(task_count(len(project.scored_tasks)), labels.moment(rounds[-1].run.created_at))
    return Document(_("Calibration of {name}").format(name=project.name), subtitle, parts)


def round_parts(each: Round, *, with_pictures: bool = False) -> Iterator[Part]:
    yield Heading(labels.joined(_("Round {number}").format(number=each.number), each.run.plan.label))
    facts = [(name, value) for name, value in zip(header(), row_of(each), strict=True) if value][2:]
    facts += [(_("Note"), each.diagnosis.note)] if each.diagnosis and each.diagnosis.note else []
    yield Table((), [*facts, (_("Run"), labels.joined(each.run.id, labels.moment(each.run.created_at)))])
    if failure := each.failure:
        yield from (Heading(_("The failed task"), 3), Code(failure.description.rstrip()))
        yield Heading(_("What failed"), 3)
        for test in each.failing_tests[:_MOST_TESTS]:
            yield from (Paragraph(f"{spec_name(test.spec)} › {test.title}"), Code(test.error or test.status))
        if (more := len(each.failing_tests) - _MOST_TESTS) > 0:
            yield Paragraph(_("Further tests that failed: {count:,}.").format(count=more), "quiet")
        if failure.tries and not each.failing_tests:
            yield Code(failure.tries[-1].error)
        for picture in each.pictures() if with_pictures else ():
            yield Image(base64.b64decode(picture.data), picture.label)
    for title, diff in _diffs(each).values():
        if diff or each.failure:
            yield Heading(title, 3)
            yield Code(_patch(diff), "diff") if diff else Paragraph(_("No differences"), "quiet")


def _summary_row(each: Round) -> list[str | Cell]:
    row: list[str | Cell] = [*row_of(each)]
    row[4] = Cell(result_of(each), "bad" if each.failure else "quiet" if each.outcome.stopped_at else "good")
    names = (_("model's code"), _("src/ and test/"), _("tasks"))
    changes = (
        f"{name} {counts_of(sum(file.added for file in diff), sum(file.removed for file in diff))}"
        for name, (_title, diff) in zip(names, _diffs(each).values(), strict=True)
        if diff
    )
    return [*row, labels.joined(*changes)]


def _diffs(each: Round) -> dict[str, tuple[str, list[FileDiff]]]:
    return {
        "model": (_("What the model changed in the failed task"), each.code_diff()),
        "project": (_("Changes to src/ and test/ after this round"), each.project_diff()),
        "tasks": (_("Changes to the tasks after this round"), each.tasks_diff()),
    }


def _patch(diff: Sequence[FileDiff]) -> str:
    """An empty file that came or went has no lines, and is only named."""
    return "".join("".join(patch_lines(file)) or f"{file.sign} {file.path}\n" for file in diff)
