"""A confined SQLite database that lives in memory for one call. Between calls it is only bytes."""

import math
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from typing import Any

from zxdesk.kinds.world.fields import Row
from zxdesk.kinds.world.services.sqlite_functions import TOO_SLOW, Functions

MOST_STEPS = 1_000_000
"""Of SQLite's virtual machine. Unlike a time limit, it ends a query at the same point on every computer."""
MOST_SECONDS = 3
"""Of this thread's own processor time, for a query whose every step is slow."""
MOST_ROWS = 2000
LONGEST_RESULT = 1_000_000
LONGEST_ROW = 4000
LONGEST_SQL = 100_000
CATALOGUE = "tables"
TABLE_PREFIX = "db."
_MOST_PAGES = 256
_STEPS_BETWEEN_CHECKS = 1000
_LIMITS = {
    sqlite3.SQLITE_LIMIT_LENGTH: LONGEST_ROW,
    sqlite3.SQLITE_LIMIT_ATTACHED: 0,
    sqlite3.SQLITE_LIMIT_COLUMN: 100,
    sqlite3.SQLITE_LIMIT_EXPR_DEPTH: 100,
    sqlite3.SQLITE_LIMIT_LIKE_PATTERN_LENGTH: 100,
    sqlite3.SQLITE_LIMIT_TRIGGER_DEPTH: 10,
    sqlite3.SQLITE_LIMIT_VDBE_OP: 100_000,
}
_PRAGMAS = frozenset(
    {"table_info", "table_xinfo", "table_list", "index_list", "index_info", "foreign_key_list"}
)
_BARRED_FUNCTIONS = ("random", "load_extension", "sqlite_version", "sqlite_source", "sqlite_compile", "fts")
_BARRED_ACTIONS = frozenset({sqlite3.SQLITE_ATTACH, sqlite3.SQLITE_DETACH, sqlite3.SQLITE_CREATE_VTABLE})
_WRITES = {sqlite3.SQLITE_INSERT: "add", sqlite3.SQLITE_UPDATE: "change", sqlite3.SQLITE_DELETE: "remove"}


@dataclass
class Outcome:
    image: bytes
    tables: dict[str, dict[str, Row]] = field(default_factory=dict)
    """As a world's collections. Empty unless something was written, even if an error then undid it."""
    table_columns: dict[str, list[str]] = field(default_factory=dict)
    columns: list[str] = field(default_factory=list)
    rows: list[list[Any]] = field(default_factory=list)
    """Of the last statement that has columns."""
    rows_changed: int = 0
    read: set[str] = field(default_factory=set)
    aims: dict[int, tuple[str, str]] = field(default_factory=dict)
    """By statement, the verb and collection that it names, and not those of its triggers and cascades."""
    statements: int = 0
    error: str = ""


def execute(image: bytes, script: str, now: datetime, *, foreign_keys: bool = True) -> Outcome:
    """All of the script's statements take effect, or none. The outcome is shared, so must not be changed."""
    return _execute(image, script, now.strftime("%Y-%m-%d %H:%M:%S"), foreign_keys)


@lru_cache(maxsize=128)
def _execute(image: bytes, script: str, now: str, foreign_keys: bool) -> Outcome:
    """Remembered, because every turn replays those before it."""
    outcome = Outcome(image)
    if len(script) > LONGEST_SQL or script.count(";") > MOST_ROWS:
        outcome.error = f"the SQL has more than {LONGEST_SQL} characters or {MOST_ROWS} semicolons"
        return outcome
    with closing(_connect(image)) as db, closing(sqlite3.connect(":memory:")) as helper:
        db.execute(f"PRAGMA foreign_keys = {int(foreign_keys)}")
        for category, limit in _LIMITS.items():
            helper.setlimit(category, limit)
        functions = Functions(helper, now)
        functions.install(db)
        _confine(db, outcome)
        try:
            _run(db, script, outcome)
            db.set_authorizer(None)
            if outcome.aims:
                outcome.tables, outcome.image = _tables(db, outcome.table_columns), db.serialize()
        except (sqlite3.Error, ValueError, MemoryError, OverflowError) as error:
            message = functions.error or str(error) or "too big"
            outcome.error = TOO_SLOW if message == "interrupted" else message
            db.set_authorizer(None)
            with suppress(sqlite3.Error, ValueError, MemoryError, OverflowError):
                outcome.tables = _tables(db, outcome.table_columns) if outcome.aims else {}
    return outcome


def _connect(image: bytes) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None, cached_statements=0)
    if image:
        db.deserialize(image)
    db.text_factory = lambda raw: raw.decode("utf-8", "replace")
    db.execute(f"PRAGMA max_page_count = {_MOST_PAGES}")
    return db


def _confine(db: sqlite3.Connection, outcome: Outcome) -> None:
    checks = iter(range(MOST_STEPS // _STEPS_BETWEEN_CHECKS))
    deadline = time.thread_time() + MOST_SECONDS

    def authorize(
        action: int, first: str | None, second: str | None, schema: str | None, _by: str | None
    ) -> int:
        name = first or ""
        if action == sqlite3.SQLITE_READ and not name.startswith("sqlite_"):
            outcome.read.add(TABLE_PREFIX + name)
        elif action in _WRITES:
            subject = CATALOGUE if name.startswith("sqlite_") else TABLE_PREFIX + name
            outcome.aims.setdefault(outcome.statements, (_WRITES[action], subject))
        is_barred = (
            action in _BARRED_ACTIONS
            # Only some builds have these, and they tell of the computer and not of the data.
            or (action == sqlite3.SQLITE_READ and name.lower() in ("dbstat", "sqlite_dbpage", "sqlite_stmt"))
            # The limit of size does not cover temporary tables.
            or (action == sqlite3.SQLITE_INSERT and schema == "temp")
            or (action == sqlite3.SQLITE_PRAGMA and name.lower() not in _PRAGMAS)
            or (action == sqlite3.SQLITE_FUNCTION and (second or "").lower().startswith(_BARRED_FUNCTIONS))
        )
        return sqlite3.SQLITE_DENY if is_barred else sqlite3.SQLITE_OK

    for category, limit in _LIMITS.items():
        db.setlimit(category, limit)
    # A column's default is not put to the authorizer.
    db.create_function("random", 0, None)
    db.create_function("randomblob", 1, None)
    db.set_authorizer(authorize)
    db.set_progress_handler(
        lambda: next(checks, None) is None or time.thread_time() > deadline, _STEPS_BETWEEN_CHECKS
    )


def _run(db: sqlite3.Connection, script: str, outcome: Outcome) -> None:
    for statement in _statements(script):
        outcome.statements += 1
        cursor = db.execute(statement)
        rows = _fetched(cursor)
        if cursor.description:
            outcome.columns = [column[0] for column in cursor.description]
            outcome.rows = [list(map(_value, row)) for row in rows]
    if db.in_transaction:
        raise ValueError("a transaction cannot outlast the call, so it was rolled back")
    outcome.rows_changed = db.total_changes


def _fetched(cursor: sqlite3.Cursor) -> list[Any]:
    rows, size = [], 0
    for row in cursor:
        rows.append(row)
        size += sum(len(cell) for cell in row if isinstance(cell, str | bytes))
        if len(rows) > MOST_ROWS or size > LONGEST_RESULT:
            raise ValueError(f"a result or table has over {MOST_ROWS} rows or {LONGEST_RESULT} characters")
    return rows


def _statements(script: str) -> Iterator[str]:
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement


def _tables(db: sqlite3.Connection, columns_by_table: dict[str, list[str]]) -> dict[str, dict[str, Row]]:
    db.set_progress_handler(None, 0)
    listed = db.execute(
        "SELECT name, type, sql FROM sqlite_master WHERE substr(name, 1, 7) != 'sqlite_'"
    ).fetchall()
    tables = {CATALOGUE: {name: {"name": name, "type": kind, "sql": sql} for name, kind, sql in listed}}
    for name in (name for name, kind, _sql in listed if kind == "table"):
        quoted = '"' + name.replace('"', '""') + '"'
        columns = db.execute(f"PRAGMA table_info({quoted})").fetchall()
        keys = ['"' + column[1].replace('"', '""') + '"' for column in columns if column[5]] or ["_rowid_"]
        cursor = db.execute(f"SELECT {', '.join(keys)}, * FROM {quoted}")
        names, rows = [column[0] for column in cursor.description[len(keys) :]], dict[str, Row]()
        for row in _fetched(cursor):
            key = "/".join(map(str, row[: len(keys)]))
            # SQLite lets several rows have NULL for their primary key.
            unique = f"{key}#{len(rows)}" if key in rows else key
            rows[unique] = dict(zip(names, map(_value, row[len(keys) :]), strict=True))
        tables[TABLE_PREFIX + name], columns_by_table[TABLE_PREFIX + name] = rows, names
        if sum(map(len, tables.values())) > MOST_ROWS:
            raise ValueError(f"the database is full: it holds up to {MOST_ROWS} rows")
    return tables


def _value(cell: Any) -> Any:
    if isinstance(cell, bytes):
        return f"x'{cell.hex()}'"
    if isinstance(cell, float):
        # Fifteen digits, as SQLite itself prints them: its versions differ in the last bits of a sum.
        return Decimal(f"{cell:.15g}") if math.isfinite(cell) else str(cell)
    return Decimal(cell) if isinstance(cell, int) else cell
