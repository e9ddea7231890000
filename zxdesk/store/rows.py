"""Reading and writing the rows that belong to an attempt."""

from functools import cache
from typing import Any

from peewee import SqliteDatabase, Table
from pydantic import TypeAdapter

from zxdesk.core.attempt import Attempt, Effort
from zxdesk.core.review import Entry
from zxdesk.core.verdict import Verdict
from zxdesk.store import journal, tables
from zxdesk.store.stored import Key, Row

KEY = ("run", "position", "repeat", "number")


@cache
def efforts() -> TypeAdapter[Effort]:
    return TypeAdapter(Effort)


def key_of(run_id: str, attempt: Attempt) -> dict[str, Any]:
    return dict(zip(KEY, (run_id, *attempt.trial, attempt.number), strict=True))


def rows(db: SqliteDatabase, table: Table, where: dict[str, Any], *columns: str) -> Any:
    """Matching rows, each attempt's in the order in which they were written."""
    # Plain SQL: an export asks this for every attempt, and building a query took longer than running it.
    order = ", ".join(KEY if table is tables.attempt else (*KEY, "id"))
    matching = " AND ".join(f"{name} = ?" for name in where)
    query = f"SELECT {', '.join(columns)} FROM {table.__name__} WHERE {matching} ORDER BY {order}"
    return db.execute_sql(query, tuple(where.values()))


def insert_attempt(db: SqliteDatabase, run_id: str, attempt: Attempt) -> None:
    """Unless it is there."""
    fields = {"follows": attempt.follows, "carried_turns": attempt.carried_turns}
    journal.insert(db, run_id, Row("attempt", _place(attempt), fields))


def insert_step(db: SqliteDatabase, run_id: str, attempt: Attempt, kind: str, body: str) -> None:
    journal.insert(db, run_id, Row.summed("step", _place(attempt), type=kind, body=body))


def insert_review(db: SqliteDatabase, run_id: str, attempt: Attempt, entry: Entry) -> None:
    row = Row.summed("review", _place(attempt), type=entry.type, body=entry.model_dump_json())
    journal.insert(db, run_id, row)


def insert_verdict(db: SqliteDatabase, run_id: str, attempt: Attempt, verdict: Verdict, version: int) -> None:
    effort, body = efforts().dump_json(attempt.effort).decode(), verdict.model_dump_json()
    row = Row.summed("verdict", _place(attempt), grader_version=version, effort=effort, body=body)
    journal.insert(db, run_id, row)


def _place(attempt: Attempt) -> Key:
    return (*attempt.trial, attempt.number)
