"""The tables of services that end docs/worlds.md. Run this module to rewrite them from the code."""

from pathlib import Path

from zxdesk.kinds.text.documents.values import as_text
from zxdesk.kinds.world.services import SERVICES

MANUAL = Path(__file__).parents[2] / "docs" / "worlds.md"
MARK = "<!-- The rest is written by `python -m tests.support.world_manual`. -->\n"


def _declared(name, field):
    default = "" if field.default in ("", []) else as_text(field.default)
    ending = "" if not field.optional else "?" if field.default is None else f"={default}"
    return f"{name}: {'|'.join(field.choices) or field.type}{'[]' * field.is_list}{ending}"


def _fields(fields):
    return ", ".join(_declared(name, field) for name, field in fields.items() if name != "cursor")


def _collection(kind, is_added_to):
    traits = {"Details": kind.details, "Hidden": kind.hidden, "Kept up": kind.incidental}
    notes = [f" {trait}: {', '.join(names)}." for trait, names in traits.items() if names]
    notes += [f" New ids: {kind.prefix}-901."] if kind.prefix and is_added_to else []
    return f"- Collection **{kind.name}** `{_fields(kind.fields)}`{''.join(notes)}"


def _tool(operation):
    effects = [*(f"read {name}" for name in operation.reads), *operation.writes]
    effects += [f"*each* of `{operation.each}`"] if operation.each else []
    after = f" ({', '.join(effects).replace('db.*', '`db.NAME`')})" if effects else ""
    return f"- `{operation.name}({_fields(operation.parameters)})` {operation.description}{after}"


def services():
    lines = []
    for service in SERVICES.values():
        writes = {effect for each in service.operations for effect in each.writes}
        lines += ["", f"### {service.name}", ""]
        lines += [_collection(each, f"add {each.name}" in writes) for each in service.collections]
        lines += map(_tool, service.operations)
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    MANUAL.write_text(MANUAL.read_text("utf-8").partition(MARK)[0] + MARK + services(), "utf-8")
