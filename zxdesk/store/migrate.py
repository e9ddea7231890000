"""Bringing a database file up to this release's format."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from peewee import SqliteDatabase

from zxdesk.store import phrases, schema
from zxdesk.store.connection import transaction
from zxdesk.store.errors import Damaged, StorageFault


def migrate(database: SqliteDatabase, path: Path) -> None:
    """Apply the missing migrations, after a backup. A file that isn't ours to change is left untouched."""
    with transaction(database, write=False):
        version = _checked_version(database, path)
    _use_wal(database)
    if version == len(schema.MIGRATIONS):
        return
    if version:
        _back_up(database, path, version)
    with transaction(database, write=True):
        # Read again under the lock: a second process may have got here first.
        for statements in schema.MIGRATIONS[_checked_version(database, path) :]:
            for statement in statements:
                database.execute_sql(statement)
        database.execute_sql(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        database.execute_sql(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")


def _checked_version(database: SqliteDatabase, path: Path) -> int:
    version = int(database.pragma("user_version"))
    if version > len(schema.MIGRATIONS):
        raise StorageFault(phrases.TOO_NEW(path=path, found=version, known=len(schema.MIGRATIONS)))
    is_blank = version == 0 and not database.get_tables()
    if not is_blank and database.pragma("application_id") != schema.APPLICATION_ID:
        raise Damaged(phrases.FOREIGN(path=path))
    return version


def _use_wal(database: SqliteDatabase) -> None:
    # Changing the journal mode ignores the busy timeout, and two first launches can race for it.
    for tries_left in reversed(range(50)):
        try:
            database.connection().execute("PRAGMA journal_mode = wal")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or not tries_left:
                raise
            time.sleep(0.1)
        else:
            return


def _back_up(database: SqliteDatabase, path: Path, version: int) -> None:
    folder = path.parent / "backups"
    folder.mkdir(exist_ok=True)
    name = f"{path.stem}-format-{version}-{time.strftime('%Y%m%d-%H%M%S')}.db"
    with closing(sqlite3.connect(folder / name)) as copy:
        database.connection().backup(copy)
