"""A service that a question defines for itself: collections, and tools that read or write one of them."""

from collections.abc import Mapping
from datetime import tzinfo

from zxdesk.kinds.world import phrases
from zxdesk.kinds.world.fields import Field, Row, declare_all, row_from_file
from zxdesk.kinds.world.refusals import Flaw, look_up, within
from zxdesk.kinds.world.service import Operation, Service, given
from zxdesk.kinds.world.state import Collection, Draft, collection, require
from zxdesk.kinds.world.task import OwnTool, WorldTask


def own_service(task: WorldTask, zone: tzinfo) -> Service:
    collections = {}
    for name, declarations in task.own_collections.items():
        with within("own_collections", name):
            collections[name] = kind = collection(name, declarations, prefix=name[:3].upper())
            if (
                not kind.fields
                or kind.fields[kind.key].is_list
                or kind.fields[kind.key].json_type != "string"
            ):
                raise Flaw(phrases.BAD_KEY())
    service = Service("own", tuple(collections.values()))
    for tool in task.own_tools:
        with within("own_tools", tool.name):
            kind, parameters = look_up(tool.subject, collections), declare_all(tool.parameters)
            _require_fields(tool, parameters, kind)
            if tool.verb == "read":
                service.finder(tool.name, tool.description, kind.name, tool.parameters, _dated(kind))
            else:
                service.operations.append(_writer(tool, kind, parameters, zone))
    return service


def _dated(kind: Collection) -> str:
    """The field to which `since` and `until` apply."""
    return next((name for name, each in kind.fields.items() if each.type in ("date", "time")), "")


def _require_fields(tool: OwnTool, parameters: Mapping[str, Field], kind: Collection) -> None:
    period = dict.fromkeys(("since", "until"), Field("date")) if _dated(kind) else {}
    searchable = {"query": Field("text"), **period} if tool.verb == "read" else {}
    for name, parameter in parameters.items():
        stored = look_up(name, {**searchable, **kind.fields})
        is_narrower = parameter.type == stored.type and set(parameter.choices) <= set(stored.choices)
        if not is_narrower or (tool.verb != "read" and parameter.is_list != stored.is_list):
            raise Flaw(phrases.OTHER_TYPE(name=name))
    always = {name for name, each in parameters.items() if not each.optional or each.default is not None}
    required = {name for name, each in kind.fields.items() if not each.optional}
    required -= {kind.key} if kind.fields[kind.key].type == "text" else set()
    needed = {"read": set(), "add": required}.get(tool.verb, {kind.key})
    if lacking := needed - always - set(tool.sets):
        raise Flaw(phrases.MISSING(name=min(lacking)))


def _writer(tool: OwnTool, kind: Collection, parameters: Mapping[str, Field], zone: tzinfo) -> Operation:
    fixed = row_from_file(tool.sets, kind.fields, zone)

    def run(draft: Draft, arguments: Row) -> Row:
        values = given(arguments) | fixed
        key = values.get(kind.key, "")
        if tool.verb == "remove":
            return {"removed": draft.remove(kind.name, key)[kind.key]}
        if tool.verb == "change":
            return draft.update(kind.name, key, **given(values, kind.key))
        require(not draft.get(kind.name, key), "already_exists", f"{key[:200]!r} is already in {kind.name}.")
        return draft.add(kind.name, **values)

    return Operation(tool.name, tool.description, parameters, run, writes=(f"{tool.verb} {kind.name}",))
