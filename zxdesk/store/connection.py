"""Connections and transactions."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from peewee import SqliteDatabase

LOCK_WAIT_S = 20


def connect(path: Path) -> SqliteDatabase:
    """One connection, for one thread at a time."""
    database = SqliteDatabase(
        str(path),
        # FULL makes a commit survive a power cut as well as a crash.
        pragmas={"foreign_keys": 1, "synchronous": "full"},
        timeout=LOCK_WAIT_S,
        thread_safe=False,
        check_same_thread=False,
    )
    database.connect()
    return database


@contextmanager
def transaction(database: SqliteDatabase, *, write: bool) -> Iterator[None]:
    # Not peewee's atomic(): SQLite rolls back by itself on a full disk, and atomic() would then
    # raise "no transaction is active" over the real cause.
    connection = database.connection()
    connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    try:
        yield
        connection.execute("COMMIT")
    finally:
        if connection.in_transaction:
            connection.execute("ROLLBACK")
