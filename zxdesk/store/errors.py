"""Turning SQLite's and the disk's failures into messages with a remedy."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import peewee
import pydantic

from zxdesk.core.errors import RunFault
from zxdesk.store import phrases


class StorageFault(RunFault):
    """Nothing can be stored or read just now, so a run pauses."""


class DiskFull(StorageFault):
    pass


class Damaged(StorageFault):
    """The file can't be used as it is. It is left alone."""


_UNUSABLE = {
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
}


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Raise a StorageFault for whatever the file or the disk did. Our own mistakes pass through."""
    try:
        yield
    except (peewee.PeeweeException, sqlite3.Error) as error:
        fault = _from_sqlite(error, path)
        if fault is None:
            raise
        raise fault from error
    except pydantic.ValidationError as error:
        raise Damaged(phrases.DAMAGED(path=path, detail=error.errors()[0]["msg"])) from error
    except UnicodeDecodeError as error:
        # SQLite's complaint about a garbled schema quotes it, and Python can't decode that.
        raise Damaged(phrases.DAMAGED(path=path, detail=error.reason)) from error
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise DiskFull(phrases.DISK_FULL(path=path)) from error
        raise StorageFault(phrases.DISK_FAILED(path=path, detail=error.strerror or error)) from error


def _from_sqlite(error: BaseException, path: Path) -> StorageFault | None:
    while hasattr(error, "orig"):
        error = error.orig
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_FULL:
        return DiskFull(phrases.DISK_FULL(path=path))
    if code in _UNUSABLE:
        return StorageFault(phrases.DISK_FAILED(path=path, detail=error))
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return StorageFault(phrases.BUSY(path=path))
    garbled = str(error).startswith(
        ("no such table", "no such column", "Could not decode", "unsupported file")
    )
    if garbled or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return Damaged(phrases.DAMAGED(path=path, detail=str(error)[:120]))
    return None
