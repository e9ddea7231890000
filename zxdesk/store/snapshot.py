"""Looking at a database without changing a byte of it: no migration, no tidying, no trust in its rows."""

import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from peewee import PeeweeException, SqliteDatabase

from zxdesk.core.errors import BadInput
from zxdesk.core.text import excerpt
from zxdesk.store import phrases, schema
from zxdesk.store.connection import LOCK_WAIT_S
from zxdesk.store.errors import explained
from zxdesk.store.journal import lenient_text, read_journal
from zxdesk.store.migrate import checked_version
from zxdesk.store.store import DATABASE_NAME
from zxdesk.store.stored import COLUMNS, StoredPaper, StoredRun, read_rows

T = TypeVar("T")

_FIRST_FORMAT_WITH = {"review": 2, "journal": 3}


class Snapshot:
    """One moment of a database, whatever is written meanwhile."""

    def __init__(self, db: SqliteDatabase, path: Path) -> None:
        self._db, self._path = db, path
        self.format = checked_version(db, path)

    def run_ids(self) -> list[str]:
        """Oldest first."""
        found = self._db.execute_sql("SELECT id FROM run ORDER BY sequence") if self.format else ()
        return [str(run_id) for (run_id,) in found]

    def run_id(self, reference: str) -> str:
        ids = self.run_ids()
        if reference == "last" and ids:
            return ids[-1]
        if reference not in ids:
            raise BadInput(phrases.NO_RUNS() if reference == "last" else phrases.NO_SUCH_RUN(run=reference))
        return reference

    def run(self, reference: str) -> StoredRun:
        run_id, db = self.run_id(reference), self._db
        unreadable: list[tuple[str, str]] = []

        def read(table: str, rows: Callable[[], list[T]]) -> list[T]:
            try:
                return rows() if self._has(table) else []
            except (PeeweeException, sqlite3.Error) as error:
                unreadable.append((table, excerpt(str(error), 120)))
                return []

        cursor = db.execute_sql("SELECT * FROM run WHERE CAST(id AS TEXT) = ?", (run_id,))
        head = dict(zip((column[0] for column in cursor.description), cursor.fetchone(), strict=True))
        of_paper = "SELECT dimension_weights, sha256 FROM paper WHERE hash = ?"
        of_instances = "SELECT position, body FROM instance WHERE paper = ? ORDER BY position"
        paper_hash = str(head.get("paper"))
        weights, digest = (read("paper", partial(self._all, of_paper, paper_hash)) or [("", "")])[0]
        bodies = dict(read("instance", partial(self._all, of_instances, paper_hash)))
        rows = [row for table in COLUMNS for row in read(table, partial(read_rows, db, table, run_id))]
        journal = read("journal", partial(read_journal, db, run_id)) if self._has("journal") else None
        return StoredRun(head, StoredPaper(paper_hash, weights, digest, bodies), rows, journal, unreadable)

    def damage(self) -> str | None:
        """SQLite's first complaint about the file, all of which it reads."""
        try:
            verdict = str(self._db.pragma("integrity_check(1)"))
        except (PeeweeException, sqlite3.Error) as error:
            verdict = str(error)
        return None if verdict == "ok" else excerpt(verdict, 120)

    def missing_triggers(self) -> list[str]:
        statements = (each for step in schema.MIGRATIONS[: self.format] for each in step)
        made = [s.split()[2] for s in statements if isinstance(s, str) and s.startswith("CREATE TRIGGER")]
        present = {name for (name,) in self._all("SELECT name FROM sqlite_master WHERE type = ?", "trigger")}
        return [name for name in made if name not in present]

    def copy_to(self, path: Path) -> None:
        """Whole or not at all, because half a backup would be taken for a whole one."""
        try:
            with explained(path), closing(sqlite3.connect(path)) as copy:
                self._db.connection().backup(copy)
        except BaseException:
            path.unlink(missing_ok=True)
            raise

    def keep_copy(self, occasion: str) -> Path:
        """In `backups/`, under a name of its own."""
        folder, prefix = self._path.with_name("backups"), f"{self._path.stem}-{occasion}-"
        folder.mkdir(exist_ok=True)
        path = folder / f"{prefix}{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.db"
        self.copy_to(path)
        return path

    def _has(self, table: str) -> bool:
        return self.format >= _FIRST_FORMAT_WITH.get(table, 1)

    def _all(self, query: str, value: str) -> list[Any]:
        return list(self._db.execute_sql(query, (value,)))


@contextmanager
def snapshot_of(folder: Path) -> Iterator[Snapshot]:
    """Raises a StorageFault for a file that is newer, foreign, or too damaged to list its runs."""
    path = folder / DATABASE_NAME
    with explained(path):
        if not path.exists():
            raise BadInput(phrases.NO_RUNS())
        # Closing a writer would fold a crash's log into the file. Where there is no log, only a connection
        # that may write removes the empty one that opening makes.
        mode = "ro" if path.with_name(f"{path.name}-wal").exists() else "rw"
        uri = f"{path.absolute().as_uri()}?mode={mode}"
        db = SqliteDatabase(uri, uri=True, timeout=LOCK_WAIT_S, pragmas={"query_only": 1})
        with closing(db):
            db.connection().text_factory = lenient_text
            # Never committed, which a damaged file may refuse.
            db.connection().execute("BEGIN")
            yield Snapshot(db, path)


def is_database(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"
