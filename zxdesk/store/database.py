"""One database file: its writer, and a pool of readers."""

import queue
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from peewee import SqliteDatabase

from zxdesk.store.connection import connect, transaction
from zxdesk.store.errors import explained
from zxdesk.store.migrate import migrate, refuse_unless_ours
from zxdesk.store.writer import Writer

SQLITE_VERSION = sqlite3.sqlite_version
# Each keeps 2 MB of pages and two file handles.
_MOST_IDLE_READERS = 3


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            refuse_unless_ours(path)
            connection = connect(path)
            try:
                migrate(connection, path)
            except BaseException:
                connection.close()
                raise
        self.writer = Writer(connection, path)
        self._idle_readers: queue.SimpleQueue[SqliteDatabase] = queue.SimpleQueue()

    @contextmanager
    def reading(self) -> Iterator[SqliteDatabase]:
        """A connection that sees one moment of the database, whatever is written meanwhile."""
        with explained(self.path):
            try:
                reader = self._idle_readers.get_nowait()
            except queue.Empty:
                reader = connect(self.path)
            try:
                with transaction(reader, write=False):
                    yield reader
            finally:
                if self._idle_readers.qsize() < _MOST_IDLE_READERS:
                    self._idle_readers.put(reader)
                else:
                    reader.close()

    def close(self) -> None:
        while not self._idle_readers.empty():
            self._idle_readers.get().close()
        self.writer.close()
