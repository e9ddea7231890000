"""The checkpoints that the final reply decides: its report, and what it must say."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from zxdesk.core.text import excerpt
from zxdesk.core.verdict import Statement
from zxdesk.kinds.checkpoints import Checkpoint
from zxdesk.kinds.text.documents.values import written
from zxdesk.kinds.text.graders.terms import Prose, term_pattern
from zxdesk.kinds.text.reading.reader import Source
from zxdesk.kinds.world import phrases
from zxdesk.kinds.world.episode import Episode
from zxdesk.kinds.world.fields import Misfit, Row, as_list
from zxdesk.kinds.world.findings import Finding
from zxdesk.kinds.world.goals import RecordGauge
from zxdesk.kinds.world.matching import condition, holds
from zxdesk.kinds.world.report import Report, read_fact
from zxdesk.kinds.world.task import Saying, WorldTask

STATUS_ID = "status"
_NO_SUCH_ID = "—"


def is_reference(expected: Any) -> bool:
    return isinstance(expected, dict) and set(expected) == {"id_of"}


def expected_facts(episode: Episode) -> Row:
    """With each `id_of` replaced by the id that the record got on this route."""
    task, world = episode.task, episode.task.world
    facts = {name: task.expect[name] for name in task.report}
    for name, expected in facts.items():
        if is_reference(expected):
            goals = [goal for goal in task.goals if goal.id in as_list(expected["id_of"])]
            keys = [key for goal in goals for key in RecordGauge(goal, world).added_keys(episode.state)]
            facts[name] = keys if world.facts[name].is_list else keys[0] if keys else _NO_SUCH_ID
    return facts


def is_guessable(task: WorldTask, name: str) -> bool:
    """A blank form, or the toss of a coin, would have it right."""
    field, expected = task.world.facts[name], task.expect[name]
    if field.type == "boolean" or field.choices:
        return True
    blank = [] if field.is_list else field.read("0") if field.json_type != "string" else ""
    return not is_reference(expected) and any(map(condition(expected, field, task.world.zone), (None, blank)))


def closing_findings(episode: Episode, report: Report, work: tuple[str, ...]) -> Iterator[Finding]:
    """Words earn nothing until the `work` stands, so a claim of success is worth nothing by itself."""
    task, last = episode.task, len(episode.replies)
    events = [at for at, event in enumerate(episode.events) if event.actor == "model" and event.turn == last]
    final = episode.replies[-1].final if episode.replies else ""
    findings = [
        _status(task, report, work),
        *(_fact(task, report, name, wanted, work) for name, wanted in expected_facts(episode).items()),
        *(_statement(task, report, saying, final) for saying in task.statements),
    ]
    return (replace(finding, events=events) for finding in findings)


def _status(task: WorldTask, report: Report, work: tuple[str, ...]) -> Finding:
    statuses = as_list(task.expect[STATUS_ID])
    checkpoint = Checkpoint(STATUS_ID, report.status in statuses, after=work, held_at_start=True)
    expected = " / ".join(statuses)
    failure = report.failure or phrases.WRONG_STATUS(got=report.status, expected=expected)
    return Finding(checkpoint, phrases.STATUS(), expected, report.status, (), failure, report.span)


def _fact(task: WorldTask, report: Report, name: str, wanted: Any, work: tuple[str, ...]) -> Finding:
    facts = report.facts or {}
    passed = name in facts and _is_right(task, name, facts[name], wanted)
    checkpoint = Checkpoint(name, passed, after=work, held_at_start=is_guessable(task, name))
    expected, got = written(wanted).replace('"', ""), written(facts[name]) if name in facts else ""
    wrong = phrases.WRONG_FACT(name=name, got=excerpt(got), expected=excerpt(expected))
    failure = wrong if got else phrases.NO_FACT(name=name)
    return Finding(checkpoint, phrases.FACT(name=name), expected, got, (), failure, report.span)


def _statement(task: WorldTask, report: Report, saying: Saying, final: str) -> Finding:
    start, end = report.span or (0, 0)
    words = final[:start] + "\n" * (end - start) + final[end:]
    pattern = term_pattern(saying.any_of, case_sensitive=False)
    found = Prose(Source(words, task.prompt)).find(pattern, is_answer=False)
    passed = found.asserted and all(holds(words, term) for term in saying.must_hold)
    return Finding(
        Checkpoint(saying.id, passed, held_at_start=True),
        phrases.SAYS(meaning=saying.meaning),
        expected=" + ".join([" / ".join(saying.any_of), *saying.must_hold]),
        got=final[slice(*found.span)] if found.span else "",
        failure=phrases.UNSAID(meaning=saying.meaning),
        span=found.span,
        statement=Statement(meaning=saying.meaning, must_hold=saying.must_hold),
    )


def _is_right(task: WorldTask, name: str, given: Any, wanted: Any) -> bool:
    field, zone = task.world.facts[name], task.world.zone
    try:
        return condition(wanted, field, zone)(read_fact(given, field, zone))
    except Misfit:
        return False
