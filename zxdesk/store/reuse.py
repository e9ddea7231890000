"""Giving a new run the attempts of an earlier one."""

from collections.abc import Mapping
from dataclasses import dataclass

from peewee import SqliteDatabase

from zxdesk.store import tables


@dataclass(frozen=True)
class Reuse:
    earlier_run: str
    positions: Mapping[int, int]
    """The place in the new paper of each instance that is taken over, by its place in the earlier one."""


def copy_attempts(db: SqliteDatabase, run_id: str, reuse: Reuse) -> None:
    """Whole and in order, so that retries, rulings and overrides show in the new run as in the old."""
    for table in (tables.attempt, tables.step, tables.verdict, tables.review):
        names = [column.name for column in db.get_columns(table.__name__) if column.name != "id"]
        query = table.select(*(getattr(table.c, name) for name in names))
        query = query.where(table.c.run == reuse.earlier_run)
        for row in list(
            (query if table is tables.attempt else query.order_by(table.c.id)).dicts().execute(db)
        ):
            if row["position"] in reuse.positions:
                table.insert(**row | {"run": run_id, "position": reuse.positions[row["position"]]}).execute(
                    db
                )
