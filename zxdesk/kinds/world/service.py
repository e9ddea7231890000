"""What a simulated service is made of: collections, and tools that work on them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from zxdesk.core.evidence import Tool
from zxdesk.kinds.text.documents.values import as_text
from zxdesk.kinds.world.fields import Field, Row, as_list, declare_all
from zxdesk.kinds.world.matching import folded, same
from zxdesk.kinds.world.state import Collection, Draft, ToolError

Handler: TypeAlias = Callable[[Draft, Row], Row]
"""Its arguments hold every parameter; one that was left out has its default, or None."""

PAGE_SIZE = 25
CURSOR = "text? The next_cursor of the page before."
QUERY = "text? Words to look for. Leave it out to list everything."


@dataclass(frozen=True)
class Operation:
    name: str
    description: str
    parameters: Mapping[str, Field]
    run: Handler
    reads: tuple[str, ...] = ()
    writes: tuple[str, ...] = ()
    """`add sent`, `change files`, `remove files`: all that it can do."""
    each: str = ""
    """A list parameter whose items succeed or fail one by one. The handler gets one item in its place."""

    @property
    def tool(self) -> Tool:
        parameters = {
            "type": "object",
            "properties": {name: each.schema() for name, each in self.parameters.items()},
            "required": [name for name, each in self.parameters.items() if not each.optional],
            "additionalProperties": False,
        }
        return Tool(name=self.name, description=self.description, parameters=parameters)


@dataclass
class Service:
    name: str
    collections: tuple[Collection, ...]
    operations: list[Operation] = field(default_factory=list)

    def tool(
        self, description: str, parameters: Mapping[str, str], **traits: Any
    ) -> Callable[[Handler], Handler]:
        """Makes a function the tool of its name."""

        def register(run: Handler) -> Handler:
            self.operations.append(
                Operation(run.__name__, description, declare_all(parameters), run, **traits)
            )
            return run

        return register

    def finder(
        self, name: str, description: str, of: str, parameters: Mapping[str, str], dated: str = ""
    ) -> None:
        """A tool that lists a collection. A parameter is `query`, `since`, `until` or a field to match."""
        fields = declare_all({**parameters, "cursor": CURSOR})

        def run(draft: Draft, arguments: Row) -> Row:
            return find(draft, of, _filtered(draft, of, arguments, dated), arguments)

        self.operations.append(Operation(name, description, fields, run, reads=(of,)))


def _filtered(draft: Draft, name: str, arguments: Row, dated: str) -> list[Row]:
    fields, rows = draft.collections[name].fields, draft.all(name)
    for parameter, wanted in arguments.items():
        if wanted in (None, ""):
            continue
        if parameter in fields:
            item = fields[parameter].item
            rows = [row for row in rows if _has_all(row[parameter], as_list(wanted), item)]
        elif parameter == "since":
            rows = [row for row in rows if (row[dated] or "") >= wanted]
        elif parameter == "until":
            rows = [row for row in rows if (row[dated] or "")[: len(wanted)] <= wanted]
    return rows


def _has_all(value: Any, wanted: list[Any], item: Field) -> bool:
    return all(any(same(each, one, item) for each in as_list(value)) for one in wanted)


def find(draft: Draft, name: str, rows: list[Row], arguments: Row) -> Row:
    """One page of the rows that answer `query`. A search is forgiving, because it isn't what is tested."""
    words, note = folded(arguments.get("query") or "").replace('"', " ").replace("*", " ").split()[:20], {}
    if words:
        texts = [_searchable(draft, name, row) for row in rows]
        hits = [sum(word in text for word in words) for text in texts]
        best = max(hits, default=0)
        if 0 < best < len(words):
            note = {"note": "Nothing holds all of the words. These hold some of them."}
        least = len(words) if best == len(words) else 1
        rows = [row for row, count in zip(rows, hits, strict=True) if count >= least]
    shown, paging = page(draft, (name,), rows, arguments["cursor"])
    return {name: draft.listed(name, shown)} | paging | note


def _searchable(draft: Draft, name: str, row: Row) -> str:
    shown = draft.visible(name, row, in_full=True)
    return folded(" ".join(as_text(value) for value in shown.values() if value is not None))


def page(
    draft: Draft, names: tuple[str, ...], rows: list[Any], cursor: str | None, size: int = PAGE_SIZE
) -> tuple[list[Any], Row]:
    offset = (cursor or "row-0").strip().removeprefix("row-")
    if not (offset.isascii() and offset.isdigit() and len(offset) < 9):
        raise ToolError("invalid_cursor", "Pass a next_cursor as it was given, or leave the cursor out.")
    start = int(offset)
    end = start + min([size, *(draft.page_sizes.get(name, size) for name in names)])
    if end >= len(rows):
        return rows[start:], {}
    draft.paged.update(names)
    return rows[start:end], {"has_more": True, "next_cursor": f"row-{end}"}


def given(arguments: Row, *but: str) -> Row:
    """The arguments that were not left out."""
    return {name: value for name, value in arguments.items() if value is not None and name not in but}
