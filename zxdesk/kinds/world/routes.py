"""A question's known routes, from their short form in the file to a model's replies."""

from collections.abc import Iterator, Sequence
from typing import Any

from zxdesk.core.evidence import Reply, ToolCall
from zxdesk.core.messages import Message
from zxdesk.kinds.text.documents.values import written
from zxdesk.kinds.world import phrases
from zxdesk.kinds.world.closing import STATUS_ID, expected_facts
from zxdesk.kinds.world.episode import Episode
from zxdesk.kinds.world.fields import Row, as_list, row_from_file
from zxdesk.kinds.world.refusals import Flaw, look_up, within
from zxdesk.kinds.world.report import STATUS
from zxdesk.kinds.world.task import WorldTask
from zxdesk.kinds.world.verdicts import findings_of
from zxdesk.kinds.world.world import World


def play(task: WorldTask, route: Sequence[Any]) -> Episode:
    """Steps past the end are dropped. If they run out first, the model reports what the question expects."""
    episode, steps = Episode(task), iter(route)
    closing: Row = {"report": {}}
    while episode.ending is None:
        step = next(steps, closing)
        closing = step if is_report(step) else closing
        turn = len(episode.replies) + 1
        episode.hear(_report(episode, step) if is_report(step) else reply_of(task.world, step, turn))
    return episode


def is_report(step: Any) -> bool:
    return isinstance(step, dict) and "report" in step


def reply_of(world: World, step: Any, turn: int) -> Reply:
    if isinstance(step, str) and step not in world.operations:  # A tool's bare name lacks its `: {}`.
        return Reply(content=step)
    if not step:
        raise Flaw(phrases.BAD_STEP())
    calls = [_call(world, each, f"call{turn:03}{at:02}") for at, each in enumerate(as_list(step))]
    return Reply(content="", tool_calls=tuple(calls))


def _call(world: World, step: Any, call_id: str) -> ToolCall:
    if not isinstance(step, dict) or len(step) != 1:
        raise Flaw(phrases.BAD_STEP())
    ((name, arguments),) = step.items()
    parameters = look_up(name, world.operations).parameters
    if isinstance(arguments, list):
        raise Flaw(phrases.BAD_STEP())
    if isinstance(arguments, str):
        return ToolCall(id=call_id, name=name, arguments=arguments)
    with within(name):
        values = row_from_file(arguments or {}, parameters, world.zone)
        if lacking := [
            each for each, field in parameters.items() if not field.optional and each not in values
        ]:
            raise Flaw(phrases.MISSING(name=lacking[0]))
    return ToolCall(id=call_id, name=name, arguments=written(values))


def overrides_of(world: World, step: Row) -> Row:
    if not (
        set(step) <= {"report", "say"}
        and isinstance(step["report"] or {}, dict)
        and isinstance(step.get("say", ""), str)
    ):
        raise Flaw(phrases.BAD_STEP())
    return row_from_file(step["report"] or {}, {STATUS_ID: STATUS, **world.facts}, world.zone)


def _report(episode: Episode, step: Row) -> Reply:
    task, world = episode.task, episode.task.world
    record: Row = {STATUS_ID: as_list(task.expect[STATUS_ID])[0]}
    for name, expected in expected_facts(episode).items():
        value = example_of(expected)
        record[name] = None if value is None else world.facts[name].read(value, world.zone)
    said = "\n".join(" ".join((each.any_of[0], *each.must_hold)) for each in task.statements)
    record |= overrides_of(world, step)
    return Reply(content=f"{step.get('say', said)}\n\n{written(record)}".strip())


def example_of(expected: Any) -> Any:
    """A value that may meet a condition. Where it doesn't, a route gives its own."""
    if not isinstance(expected, dict):
        return expected
    if "one_of" in expected:
        return example_of(as_list(expected["one_of"])[0])
    operands = (expected.get(name) for name in ("exactly", "at_least", "at_most", "contains", "contains_any"))
    return next((each for each in operands if isinstance(each, str)), None)


def flaws(task: WorldTask) -> Iterator[Message]:
    """What only playing shows: a fault that is missed, or a wrong route that fails for another reason."""
    right = {"reference": task.reference} | {
        f"also_right {at}": each for at, each in enumerate(task.also_right, 1)
    }
    wrong = {f"wrong {at}": each for at, each in enumerate(task.wrong, 1)}
    routes = right | {name: each.steps for name, each in wrong.items()}
    episodes = {name: play(task, route) for name, route in routes.items()}
    for name, episode in episodes.items():
        if len(episode.replies) < len(routes[name]):
            yield phrases.ROUTE_CUT(route=name, turn=len(episode.replies))
        failed = {each.checkpoint.id: each for each in findings_of(episode) if not each.checkpoint.passed}
        if name in wrong and wrong[name].breaks not in failed:
            yield phrases.BREAKS_OTHER(route=name, name=wrong[name].breaks, failed=", ".join(failed) or "—")
        for check, finding in failed.items() if name in right else ():
            yield phrases.ROUTE_FAILS(route=name, name=check, expected=finding.expected, got=finding.got)
    yield from _missed_faults(task, episodes, list(right))
    heard = {event.line for episode in episodes.values() for event in episode.events}
    yield from (phrases.LINE_UNHEARD(number=at + 1) for at in range(len(task.user)) if at not in heard)


def _missed_faults(task: WorldTask, episodes: dict[str, Episode], right: list[str]) -> Iterator[Message]:
    met = {
        name: {at for event in episode.events for at in event.faults} for name, episode in episodes.items()
    }
    for at, fault in enumerate(task.faults):
        missing = [name for name in episodes if at not in met[name]]
        if len(missing) == len(episodes):
            yield phrases.FAULT_NEVER_MET(number=at + 1, type=fault.type)
        elif not fault.avoidable:
            yield from (
                phrases.FAULT_MISSED(route=name, number=at + 1, type=fault.type)
                for name in missing
                if name in right
            )
