"""Giving a new run the attempts of an earlier one."""

from collections.abc import Mapping
from dataclasses import dataclass

from peewee import SqliteDatabase

from zxdesk.store import journal
from zxdesk.store.stored import COLUMNS, read_rows


@dataclass(frozen=True)
class Reuse:
    earlier_run: str
    positions: Mapping[int, int]
    """The place in the new paper of each instance that is taken over, by its place in the earlier one."""


def copy_attempts(db: SqliteDatabase, run_id: str, reuse: Reuse) -> None:
    """Whole and in order, so that retries, rulings and overrides show in the new run as in the old."""
    for table in COLUMNS:
        for row in read_rows(db, table, reuse.earlier_run):
            if (position := reuse.positions.get(row.key[0])) is not None:
                journal.insert(db, run_id, row._replace(key=(position, *row.key[1:])))
