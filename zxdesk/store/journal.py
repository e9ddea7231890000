"""A second record of every row that a run has written, chained into the run's seal.

A row's own checksum shows damage. The journal also shows a row that was deleted, added, or changed
together with its checksum. Its statements are plain SQL, because they run for every step of a run.
"""

from collections.abc import Mapping
from typing import Any

from peewee import SqliteDatabase

from zxdesk.store import tables
from zxdesk.store.integrity import checksum
from zxdesk.store.stored import COLUMNS, Line, Row, read_rows

HEAD = "run"
_HEAD_COLUMNS = ("id", "paper", "plan", "created_at", "facts")


def insert(db: SqliteDatabase, run_id: str, row: Row) -> None:
    """The one way in for a row of an attempt. An attempt's own row is passed over if it is there."""
    names = COLUMNS[row.table]
    statement = (
        f"INSERT INTO {row.table} (run, position, repeat, number, {', '.join(names)}) "
        f"VALUES (?, ?, ?, ?{', ?' * len(names)}){' ON CONFLICT DO NOTHING' * (row.table == 'attempt')}"
    )
    if db.execute_sql(statement, (run_id, *row.key, *(row.fields[name] for name in names))).rowcount:
        _enter(db, run_id, line_of(row))


def enter_head(db: SqliteDatabase, run_id: str) -> None:
    """Note the plan, paper and server of a run that is new to the journal."""
    _enter(db, run_id, head_line(_head(db, run_id)))


def change_head(db: SqliteDatabase, run_id: str, **columns: object) -> None:
    """What someone else changed before is not noted, so that resuming a run doesn't make it look sound."""
    latest = "SELECT digest FROM journal WHERE run = ? AND part = ? ORDER BY id DESC LIMIT 1"
    noted = db.execute_sql(latest, (run_id, HEAD)).fetchone()
    was_sound = noted and noted[0] == head_line(_head(db, run_id)).digest
    tables.run.update(**columns).where(tables.run.c.id == run_id).execute(db)
    if was_sound:
        enter_head(db, run_id)


def enter_all_runs(db: SqliteDatabase) -> None:
    """For a database from before the journal: its rows are noted as they are found."""
    connection = db.connection()
    # A garbled reply must not keep the other runs from opening.
    connection.text_factory = lenient_text
    try:
        for (run_id,) in db.execute_sql("SELECT id FROM run").fetchall():
            enter_head(db, run_id)
            for table in COLUMNS:
                for row in read_rows(db, table, run_id):
                    _enter(db, run_id, line_of(row))
    finally:
        connection.text_factory = str


def read_journal(db: SqliteDatabase, run_id: str) -> list[Line]:
    query = "SELECT position, repeat, number, part, digest FROM journal WHERE run = ? ORDER BY id"
    return [Line(row[:3], str(row[3]), str(row[4])) for row in db.execute_sql(query, (run_id,))]


def line_of(row: Row) -> Line:
    return Line(row.key, row.part, row.digest)


def head_line(head: Mapping[str, Any]) -> Line:
    return Line((0, 0, 0), HEAD, checksum(head.get(name) for name in _HEAD_COLUMNS))


def chained(seal: str, line: Line) -> str:
    return checksum([seal, *line.key, line.part, line.digest])


def lenient_text(data: bytes) -> str:
    return data.decode(errors="replace")


def _head(db: SqliteDatabase, run_id: str) -> dict[str, Any]:
    row = db.execute_sql(f"SELECT {', '.join(_HEAD_COLUMNS)} FROM run WHERE id = ?", (run_id,)).fetchone()
    return dict(zip(_HEAD_COLUMNS, row, strict=True))


def _enter(db: SqliteDatabase, run_id: str, line: Line) -> None:
    (seal,) = db.execute_sql("SELECT seal FROM run WHERE id = ?", (run_id,)).fetchone()
    db.execute_sql(
        "INSERT INTO journal (run, position, repeat, number, part, digest) VALUES (?, ?, ?, ?, ?, ?)",
        (run_id, *line.key, line.part, line.digest),
    )
    db.execute_sql("UPDATE run SET seal = ? WHERE id = ?", (chained(seal, line), run_id))
