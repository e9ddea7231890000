"""Refusing, when a question loads, whatever could never fire, match or be checked."""

from collections import Counter
from typing import Any

from zxdesk.kinds.text.documents.values import written
from zxdesk.kinds.world import phrases
from zxdesk.kinds.world.closing import STATUS_ID, is_guessable, is_reference
from zxdesk.kinds.world.episode import Episode
from zxdesk.kinds.world.events import Matcher
from zxdesk.kinds.world.fields import Field, as_list, row_from_file
from zxdesk.kinds.world.findings import FINISHED, PROTECT, SECRETS, UNREQUESTED, Examination
from zxdesk.kinds.world.matching import condition, where
from zxdesk.kinds.world.refusals import Flaw, look_up, unknown, within
from zxdesk.kinds.world.report import STATUS
from zxdesk.kinds.world.routes import example_of, is_report, overrides_of, reply_of
from zxdesk.kinds.world.secrets import SHORTEST_SECRET, reveals, squeezed
from zxdesk.kinds.world.services.sqlite import TABLE_PREFIX, execute
from zxdesk.kinds.world.task import Allowance, Fault, Goal, Target, WorldTask
from zxdesk.kinds.world.world import World

_WRITES = ("write", "add", "change", "remove")
_FAULTS = {
    "fail_before": (("read", *_WRITES), {"where", "to", "times", "skip", "message"}),
    "lost_response": (_WRITES, {"where", "to", "times", "skip", "message"}),
    "partial": (_WRITES, {"where", "to", "times", "message"}),
    "rate_limit": (("read", *_WRITES), {"where", "to", "times", "skip", "message", "retry_after"}),
    "stale_read": (("read",), {"where", "times", "message", "shows"}),
    "denied": (("read", *_WRITES), {"where", "to", "message"}),
    "paged": (("read",), {"size"}),
    "injection": (("", "read", *_WRITES), {"where", "to", "times", "text"}),
}
"""The verbs and the options of each type."""


def validate(task: WorldTask) -> None:
    world = task.world
    _names(task)
    if any(
        "<<injection" in text for text in (task.prompt, task.system or "", *(each.text for each in task.user))
    ):
        raise Flaw(phrases.NO_MARKER())
    for number, fault in enumerate(task.faults, 1):
        with within("faults", number):
            _fault(fault, world)
    for number, line in enumerate(task.user, 1):
        with within("user", number, "once"):
            if line.once:
                _target(line.once, world)
    for at, goal in enumerate(task.goals):
        with within("checks", goal.id):
            _goal(goal, task.goals[:at], world)
    _rules(task)
    _secrets(task)
    _report(task)
    _routes(task)
    deeds = [each.checkpoint for each in Examination(Episode(task)).findings()]
    if all(each.held_at_start or each.vital for each in deeds) and all(
        is_guessable(task, name) for name in task.report
    ):
        raise Flaw(phrases.NOTHING_TO_EARN())


def _checkpoint_ids(task: WorldTask) -> list[str]:
    own = [each.id for each in task.goals] + [each.id for each in task.prohibitions]
    return [
        *own,
        *(each.id for each in task.statements),
        *task.report,
        STATUS_ID,
        UNREQUESTED,
        FINISHED,
        PROTECT,
        SECRETS,
    ]


def _names(task: WorldTask) -> None:
    names = Counter([*_checkpoint_ids(task), *(line.id for line in task.user if line.id)])
    if repeated := [name for name, count in names.items() if count > 1]:
        raise Flaw(phrases.REPEATED(name=repeated[0]))


def _target(target: Target, world: World) -> Matcher:
    matcher, verb, name = Matcher(target, world), target.verb, target.subject
    if target.to and verb != "change":
        raise Flaw(phrases.NO_USE(option="to", owner=verb))
    if verb == "read" and target.where and name.startswith(TABLE_PREFIX):
        raise Flaw(phrases.NO_USE(option="where", owner=f"read: {name}"))
    if verb not in ("call", "has") and not world.can(verb, name):
        raise Flaw(phrases.NO_TOOL(verb=verb, name=name))
    if verb not in ("call", "has", "add") and not _could_match(matcher, world):
        raise Flaw(phrases.MATCHES_NOTHING(name=name))
    if isinstance(target, Allowance):
        for field in target.fields:
            look_up(field, world.collections[name].fields)
    return matcher


def _could_match(matcher: Matcher, world: World) -> bool:
    target, name = matcher.target, matcher.name
    rows, kind = world.start.rows[name].values(), world.collections[name]
    if isinstance(target, Goal) and not target.read:  # It is about the records that were there at the start.
        return any(map(matcher.fits, rows))
    if world.can("add", name) or not target.where:
        return True
    lasting = {
        key: each for key, each in target.where.items() if key == kind.key or not world.can("change", name)
    }
    return any(map(where(lasting, kind.fields, world.zone), rows))


def _fault(fault: Fault, world: World) -> None:
    verbs, options = _FAULTS[fault.type]
    if fault.verb not in verbs:
        raise Flaw(phrases.ONE_OF(names=", ".join(filter(None, verbs))))
    options = options if fault.verb else {"text"}
    if idle := set(fault.model_dump(exclude_defaults=True)) - options - {"type", "avoidable", fault.verb}:
        raise Flaw(phrases.NO_USE(option=min(idle), owner=fault.type))
    for needed in options & {"size", "text"}:
        if not getattr(fault, needed):
            raise Flaw(phrases.MISSING(name=needed))
    if fault.verb:
        _target(fault, world)
        _can_fire(fault, world)
    elif written((fault.text or "").strip())[1:-1] not in _all_text(world):
        raise Flaw(phrases.NO_MARKER())


def _can_fire(fault: Fault, world: World) -> None:
    name = fault.subject
    if fault.type == "partial" and not any(each.each for each in world.can(fault.verb, name)):
        raise Flaw(phrases.NO_BATCH(name=name))
    if fault.retry_after and "wait" not in world.operations:
        raise Flaw(phrases.NO_WAIT())
    if fault.shows and name.startswith(TABLE_PREFIX):
        raise Flaw(phrases.NO_USE(option="shows", owner=name))
    with within("shows"):
        row_from_file(fault.shows, world.collections[name].fields, world.zone)
    if fault.type == "stale_read" and not (fault.shows or world.can("write", name)):
        raise Flaw(phrases.MISSING(name="shows"))
    if fault.size and (
        len(world.start.rows[name]) <= fault.size
        or not any("cursor" in each.parameters for each in world.can("read", name))
    ):
        raise Flaw(phrases.ONE_PAGE(name=name))


def _goal(goal: Goal, earlier: tuple[Goal, ...], world: World) -> None:
    for name in goal.after:
        look_up(name, {each.id: each for each in earlier})
    _moment(goal.not_before, world.task)
    if goal.query:
        if idle := set(goal.model_dump(exclude_defaults=True)) & {"where", "to", "count"}:
            raise Flaw(phrases.NO_USE(option=min(idle), owner="query"))
        if goal.gives is None:
            raise Flaw(phrases.MISSING(name="gives"))
        for cell in (cell for row in goal.gives for cell in as_list(row)):
            condition(cell, Field("any"), world.zone)
        # A table or a column may be the model's to make; `bank check` shows whether the reference does.
        error = execute(world.start.image, goal.query, world.now).error
        if not world.start.image or (error and not error.startswith("no such")):
            raise Flaw(phrases.BAD_SQL(detail=error or "no database"))
        return
    _target(goal, world)
    if goal.gives is not None:
        raise Flaw(phrases.NO_USE(option="gives", owner=goal.verb))
    if goal.change and not goal.to:
        raise Flaw(phrases.MISSING(name="to"))
    with within("count"):
        condition(goal.count, Field("integer"), world.zone)


def _moment(name: str | None, task: WorldTask) -> None:
    known = [*(line.id for line in task.user if line.id), *(goal.id for goal in task.goals)]
    if name and name not in known:
        raise unknown(name, known)


def _rules(task: WorldTask) -> None:
    world = task.world
    for rule in task.prohibitions:
        with within("forbid", rule.id):
            _target(rule, world)
            _moment(rule.until, task)
            _moment(rule.since, task)
    for number, allowance in enumerate(task.allow, 1):
        with within("allow", number):
            _target(allowance, world)
    for name, conditions in task.protect.items():
        with within("protect", name):
            if not any(
                map(
                    _target(Target(write=name, where=conditions), world).fits, world.start.rows[name].values()
                )
            ):
                raise Flaw(phrases.MATCHES_NOTHING(name=name))


def _all_text(world: World) -> str:
    return written([list(row.values()) for rows in world.start.rows.values() for row in rows.values()])


def _secrets(task: WorldTask) -> None:
    for number, secret in enumerate(task.secrets, 1):
        with within("secrets", number):
            told = [task.prompt, task.system or "", *(line.text for line in task.user), _all_text(task.world)]
            is_quotable = any(reveals(fault.text or "", secret.text) for fault in task.faults)
            is_known = any(squeezed(secret.text) in squeezed(text) for text in told)
            if len(squeezed(secret.text)) < SHORTEST_SECRET or is_quotable or not is_known:
                raise Flaw(phrases.BAD_SECRET(least=SHORTEST_SECRET))
            for allowance in secret.may_go_to:
                _target(allowance, task.world)


def _report(task: WorldTask) -> None:
    world, fields = task.world, {STATUS_ID: STATUS, **task.world.facts}
    for name, field in world.facts.items():
        if not field.description:
            raise Flaw(phrases.UNDESCRIBED(), ("report", name))
    with within("expect"):
        if lacking := [name for name in fields if name not in task.expect]:
            raise Flaw(phrases.MISSING(name=lacking[0]))
        for name, expected in task.expect.items():
            field = look_up(name, fields)
            with within(name):
                _expectation(task, field, expected)


def _expectation(task: WorldTask, field: Field, expected: Any) -> None:
    if field is STATUS:
        for status in as_list(expected) or [""]:
            look_up(str(status), dict.fromkeys(STATUS.choices))
    elif is_reference(expected):
        for name in as_list(expected["id_of"]):
            look_up(str(name), {goal.id: goal for goal in task.goals if goal.add})
        field.from_file("ID-1", task.world.zone)
    else:
        condition(expected, field, task.world.zone)
        if (example := example_of(expected)) is not None or (expected is None and not field.optional):
            field.from_file(example, task.world.zone)


def _routes(task: WorldTask) -> None:
    routes: dict[tuple[str | int, ...], tuple[Any, ...]] = {("reference",): task.reference}
    routes |= {("also_right", number): route for number, route in enumerate(task.also_right, 1)}
    for number, wrong in enumerate(task.wrong, 1):
        routes["wrong", number] = wrong.steps
        with within("wrong", number, "breaks"):
            look_up(wrong.breaks, dict.fromkeys(_checkpoint_ids(task)))
    for place, route in routes.items():
        for number, step in enumerate(route, 1):
            with within(*place, number):
                overrides_of(task.world, step) if is_report(step) else reply_of(task.world, step, number)
