"""Noticing damage before it is read as a result, or made worse by a write."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from peewee import SqliteDatabase

from zxdesk.core.text import excerpt
from zxdesk.store import phrases
from zxdesk.store.errors import Damaged


def checksum(texts: Iterable[object]) -> str:
    """SQLite keeps none, so a flipped bit would read as the model's words, a score or a right answer."""
    digest = hashlib.sha256()
    for text in texts:
        digest.update(f"{text}\n".encode())
    return digest.hexdigest()


def require_sound(database: SqliteDatabase, path: Path) -> None:
    """Reads the whole file. Raises Damaged."""
    # Not quick_check, which misses an index that has lost some rows.
    verdict = database.pragma("integrity_check(1)")
    if verdict != "ok":
        raise Damaged(phrases.DAMAGED(path=path, detail=excerpt(verdict, 120)))
