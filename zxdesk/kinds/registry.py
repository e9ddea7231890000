"""The kinds of question, by name."""

from collections import UserDict
from collections.abc import MutableMapping
from importlib import import_module
from typing import Any

from pydantic import ValidationError

from zxdesk.core.failing import Trait
from zxdesk.core.hashing import fingerprint
from zxdesk.core.paper import Heading, Instance
from zxdesk.core.record import JsonObject
from zxdesk.kinds.kind import Kind
from zxdesk.sandbox.job import Need


class _Kinds(UserDict[str, Any]):
    """Each is imported on first use: all of them at once would slow the start."""

    def __getitem__(self, name: str) -> Kind[Any]:
        if isinstance(class_name := self.data[name], str):
            self.data[name] = getattr(import_module(f"zxdesk.kinds.{name}.kind"), class_name)()
        kind: Kind[Any] = self.data[name]
        return kind


KINDS: MutableMapping[str, Kind[Any]] = _Kinds(
    text="TextKind",
    progressive="ProgressiveKind",
    code="CodeKind",
    shell="ShellKind",
    world="WorldKind",
    rubric="RubricKind",
    web="WebKind",
)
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
