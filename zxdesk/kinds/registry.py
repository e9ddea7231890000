"""The kinds of question, by name."""

from typing import Any

from pydantic import ValidationError

from zxdesk.core.failing import Trait
from zxdesk.core.hashing import fingerprint
from zxdesk.core.paper import Heading, Instance
from zxdesk.core.record import JsonObject
from zxdesk.kinds.code import CodeKind
from zxdesk.kinds.kind import Kind
from zxdesk.kinds.progressive import ProgressiveKind
from zxdesk.kinds.rubric import RubricKind
from zxdesk.kinds.shell import ShellKind
from zxdesk.kinds.text import TextKind
from zxdesk.kinds.web import WebKind
from zxdesk.kinds.world import WorldKind
from zxdesk.sandbox.job import Need

KINDS: dict[str, Kind[Any]] = {
    TextKind.name: TextKind(),
    ProgressiveKind.name: ProgressiveKind(),
    CodeKind.name: CodeKind(),
    ShellKind.name: ShellKind(),
    WorldKind.name: WorldKind(),
    RubricKind.name: RubricKind(),
    WebKind.name: WebKind(),
}
_NO_TRAITS: frozenset[Trait] = frozenset()


def freeze_instance(heading: Heading, kind_name: str, fields: JsonObject) -> Instance:
    """Check a task against its kind's schema and fingerprint it. Raises pydantic's ValidationError."""
    kind = KINDS[kind_name]
    task = kind.schema.model_validate(fields)
    content = task.model_dump(mode="json")
    return Instance(
        **dict(heading) | {"weight": kind.fixed_weight(task) or heading.weight},
        kind=kind_name,
        task=task.model_dump_json(),
        interaction=fingerprint([kind_name, {name: content[name] for name in kind.interaction_fields}]),
        verifier=fingerprint([kind_name, content]),
    )


def open_instance(instance: Instance) -> tuple[Kind[Any], Any]:
    """An instance's kind, and its task as that kind's schema."""
    kind = KINDS[instance.kind]
    return kind, kind.schema.model_validate_json(instance.task)


def need_of(instance: Instance) -> Need | None:
    kind = KINDS[instance.kind]
    # Most kinds never need a sandbox, and a large paper is slow to parse.
    if type(kind).need is Kind.need:
        return None
    return kind.need(kind.schema.model_validate_json(instance.task))


def traits_of(instance: Instance) -> frozenset[Trait]:
    """Empty where this release can't read the task, so that its run's result can still be shown."""
    kind = KINDS.get(instance.kind)
    if kind is None or type(kind).traits is Kind.traits:
        return _NO_TRAITS
    try:
        return frozenset(kind.traits(kind.schema.model_validate_json(instance.task)))
    except ValidationError:
        return _NO_TRAITS


def prompt_of(instance: Instance) -> str:
    kind, task = open_instance(instance)
    return kind.prompt(task)
