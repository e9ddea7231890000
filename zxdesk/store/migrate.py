"""Bringing a database file up to this release's format."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from peewee import SqliteDatabase

from zxdesk.store import phrases, schema
from zxdesk.store.connection import LOCK_WAIT_S, transaction
from zxdesk.store.errors import Damaged, StorageFault
from zxdesk.store.integrity import require_sound


def refuse_unless_ours(path: Path) -> None:
    """Look without the right to write, because closing a writer folds a left-over log into the file."""
    if path.exists() and path.with_name(f"{path.name}-wal").exists():
        database = SqliteDatabase(f"{path.absolute().as_uri()}?mode=ro", uri=True, timeout=LOCK_WAIT_S)
        with closing(database), transaction(database, write=False):
            checked_version(database, path)


def migrate(database: SqliteDatabase, path: Path) -> None:
    """Apply the missing migrations, after a backup. A file that isn't ours to change is left untouched."""
    with transaction(database, write=False):
        version = checked_version(database, path)
    _use_wal(database)
    if version == len(schema.MIGRATIONS):
        return
    if version:
        require_sound(database, path)
        _back_up(database, path, version)
    with transaction(database, write=True):
        # Read again under the lock: a second process may have got here first.
        for statements in schema.MIGRATIONS[checked_version(database, path) :]:
            for statement in statements:
                if callable(statement):
                    statement(database)
                else:
                    database.execute_sql(statement)
        database.execute_sql(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        database.execute_sql(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")


def checked_version(database: SqliteDatabase, path: Path) -> int:
    version = int(database.pragma("user_version"))
    if version == 0 and not database.get_tables():
        return 0
    if database.pragma("application_id") != schema.APPLICATION_ID:
        raise Damaged(phrases.FOREIGN(path=path))
    if version > len(schema.MIGRATIONS):
        raise StorageFault(phrases.TOO_NEW(path=path, found=version, known=len(schema.MIGRATIONS)))
    if version < 1:
        raise Damaged(phrases.DAMAGED(path=path, detail=phrases.NO_FORMAT()))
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
    try:
        with closing(sqlite3.connect(folder / name)) as copy:
            database.connection().backup(copy)
    except sqlite3.Error:
        # Half a backup would be taken for a whole one.
        (folder / name).unlink(missing_ok=True)
        raise
