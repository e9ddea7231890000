"""A world's state, and the draft in which one call works on it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from zxdesk.kinds.world.fields import Field, Row, declare_all

_FIRST_NEW_NUMBER = 901


class ToolError(Exception):
    """A service's refusal, as the model sees it."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.result: Row = {"error": code, "message": message}


@dataclass(frozen=True)
class Collection:
    name: str
    fields: Mapping[str, Field]
    """The first is the key."""
    prefix: str = ""
    """Of the ids that new records get."""
    details: tuple[str, ...] = ()
    """Shown only when a record is opened, not in lists."""
    hidden: tuple[str, ...] = ()
    """Never shown: they say how the world will respond."""
    incidental: tuple[str, ...] = ()
    """Kept up by the service, so a change to them is no write of the model's."""
    void: tuple[str, str] | None = None
    """The field and value of a record that was taken back, and so is not the one that was asked for."""

    @property
    def key(self) -> str:
        return next(iter(self.fields))

    def shown(self, row: Row, *, in_full: bool) -> Row:
        left_out = self.hidden if in_full else self.hidden + self.details
        return {name: value for name, value in row.items() if name not in left_out}


def collection(name: str, declarations: Mapping[str, str], **traits: Any) -> Collection:
    return Collection(name, declare_all(declarations), **traits)


@dataclass(frozen=True)
class State:
    """Nothing in it is ever changed, so states share what they have in common."""

    rows: Mapping[str, Mapping[str, Row]]
    """By collection, then by key."""
    image: bytes = b""
    """The database file, whose tables are also among the collections."""


@dataclass(frozen=True)
class Change:
    collection: str
    key: str
    before: Row | None
    after: Row | None
    missed: str = ""
    """The verb of a write to the database that reached no row, and so has neither."""

    @property
    def verb(self) -> str:
        return self.missed or ("add" if self.before is None else "remove" if self.after is None else "change")

    @property
    def place(self) -> str:
        return f"{self.collection} › {self.key}"

    @property
    def fields(self) -> list[str]:
        before, after = self.before or {}, self.after or {}
        return [name for name in before | after if before.get(name) != after.get(name)]


def changes_between(old: State, new: State) -> Iterator[Change]:
    for name in {**old.rows, **new.rows}:
        before, after = old.rows.get(name, {}), new.rows.get(name, {})
        for key in () if before is after else {**before, **after}:
            change = Change(name, key, before.get(key), after.get(key))
            if change.before != change.after and (change.verb != "change" or change.fields):
                yield change


@dataclass(frozen=True)
class Sight:
    """A call looked into a collection."""

    collection: str
    row: Row | None = None
    opened: bool = False
    """The record was asked for by name, and did not merely turn up in a list."""


@dataclass
class Draft:
    """A tool writes first and checks afterwards, so that what it refuses is still known as an attempt."""

    state: State
    collections: Mapping[str, Collection]
    now: datetime
    page_sizes: Mapping[str, int] = field(default_factory=dict)
    withheld: frozenset[tuple[str, str]] = frozenset()
    """Records, by collection and key, whose content a list neither shows nor searches."""
    sights: list[Sight] = field(default_factory=list)
    misses: list[Change] = field(default_factory=list)
    """Attempts that left no mark on `state`."""
    disclosed: list[str] = field(default_factory=list)
    """Text that the call handed to someone, beyond what the changed records hold."""
    paged: set[str] = field(default_factory=set)

    @property
    def time(self) -> str:
        return self.now.replace(tzinfo=None).isoformat(timespec="minutes")

    @property
    def today(self) -> str:
        return self.now.date().isoformat()

    def all(self, name: str, **equal: Any) -> list[Row]:
        rows = self.state.rows[name].values()
        return [row for row in rows if all(row[key] == value for key, value in equal.items())]

    def get(self, name: str, key: str) -> Row | None:
        return self.state.rows[name].get(key.strip())

    def need(self, name: str, key: str) -> Row:
        row = self.get(name, key)
        if row is None:
            raise ToolError("not_found", f"There is no {key[:200]!r} in {name}.")
        return row

    def open(self, name: str, key: str) -> Row:
        self.sights.append(Sight(name))
        row = self.need(name, key)
        self.sights.append(Sight(name, row, opened=True))
        return self.collections[name].shown(row, in_full=True)

    def listed(self, name: str, rows: list[Row]) -> list[Row]:
        self.sights += [Sight(name), *(Sight(name, row) for row in rows)]
        return [self.visible(name, row, in_full=False) for row in rows]

    def visible(self, name: str, row: Row, *, in_full: bool) -> Row:
        kind = self.collections[name]
        if (name, row[kind.key]) not in self.withheld:
            return kind.shown(row, in_full=in_full)
        refused = {kind.key: row[kind.key], "error": "permission_denied"}
        return kind.shown(row, in_full=False) if kind.details else refused

    def add(self, name: str, /, **values: Any) -> Row:
        kind = self.collections[name]
        row = {each: values.get(each, declared.default) for each, declared in kind.fields.items()}
        row[kind.key] = row[kind.key] or self._new_id(kind)
        return self._put(name, row)

    def update(self, name: str, key: str, /, **values: Any) -> Row:
        return self._put(name, self.need(name, key) | values)

    def remove(self, name: str, key: str) -> Row:
        gone = self.need(name, key)
        self._replace(name, {each: row for each, row in self.state.rows[name].items() if row is not gone})
        return gone

    def _put(self, name: str, row: Row) -> Row:
        self._replace(name, {**self.state.rows[name], row[self.collections[name].key]: row})
        return row

    def _replace(self, name: str, rows: Mapping[str, Row]) -> None:
        self.state = replace(self.state, rows={**self.state.rows, name: rows})

    def _new_id(self, kind: Collection) -> str:
        number = _FIRST_NEW_NUMBER
        while f"{kind.prefix}-{number}" in self.state.rows[kind.name]:
            number += 1
        return f"{kind.prefix}-{number}"


def require(condition: object, code: str, message: str) -> None:
    if not condition:
        raise ToolError(code, message)
