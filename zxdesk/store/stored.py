"""A run's rows to the letter, whatever they hold. Audits and bundles work from these."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from peewee import SqliteDatabase

from zxdesk.core.hashing import fingerprint
from zxdesk.store.integrity import checksum

COLUMNS = {
    "attempt": ("follows", "carried_turns"),
    "step": ("type", "sha256", "body"),
    "verdict": ("grader_version", "effort", "sha256", "body"),
    "review": ("type", "sha256", "body"),
}
"""The tables that hold attempts, with their columns beyond the key."""

Key: TypeAlias = tuple[int, int, int]
"""An attempt's position, repeat and number."""


class Row(NamedTuple):
    table: str
    key: Key
    fields: dict[str, Any]

    @classmethod
    def summed(cls, table: str, key: Key, **fields: Any) -> "Row":
        return cls(table, key, fields | {"sha256": _checksum_of(fields)})

    @property
    def part(self) -> str:
        """Such as `verdict` or `step:exchange`."""
        return f"{self.table}:{self.fields['type']}" if "type" in self.fields else self.table

    @property
    def matches_checksum(self) -> bool:
        return self.table == "attempt" or _checksum_of(self.fields) == self.fields["sha256"]

    @property
    def digest(self) -> str:
        """Of its place and its short columns. Its checksum stands for the long ones."""
        short = (self.fields[name] for name in COLUMNS[self.table] if name not in ("effort", "body"))
        return checksum([self.table, *self.key, *short])


def _checksum_of(fields: dict[str, Any]) -> str:
    return checksum([fields.get("type", fields.get("effort")), fields["body"]])


class Line(NamedTuple):
    """Of the journal."""

    key: Key
    part: str
    digest: str


class StoredPaper(NamedTuple):
    hash: str
    weights: str
    sha256: str
    bodies: dict[int, str]
    """By position, in order."""

    @property
    def matches_checksum(self) -> bool:
        return checksum([self.weights, *self.bodies.values()]) == self.sha256


@dataclass(frozen=True)
class StoredRun:
    head: dict[str, Any]
    """The run's own row."""
    paper: StoredPaper
    rows: Sequence[Row]
    """Table by table, in the order in which they were written."""
    journal: Sequence[Line] | None = None
    """None where there never was one: in a bundle, or a database of an older format."""
    unreadable: Sequence[tuple[str, str]] = ()
    """Each table that could not be read, and why."""

    @property
    def matches_checksums(self) -> bool:
        is_whole = not self.unreadable and self.paper.matches_checksum
        return is_whole and all(row.matches_checksum for row in self.rows)

    @property
    def fingerprint(self) -> str:
        """Of the paper and all evidence and verdicts. It is the same in every data folder."""
        in_order = sorted(self.rows, key=lambda row: (str(row.key), row.table))
        return fingerprint([self.paper.hash, [row.digest for row in in_order]])


def read_rows(db: SqliteDatabase, table: str, run_id: str) -> list[Row]:
    names, order = COLUMNS[table], "position, repeat, number" if table == "attempt" else "id"
    query = f"SELECT position, repeat, number, {', '.join(names)} FROM {table} WHERE run = ? ORDER BY {order}"
    return [
        Row(table, row[:3], dict(zip(names, row[3:], strict=True)))
        for row in db.execute_sql(query, (run_id,))
    ]
