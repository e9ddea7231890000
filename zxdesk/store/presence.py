"""Who has a data folder open. Each holds a lock of its own, so that a restore can tell when nobody does."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from zxdesk.store import phrases
from zxdesk.store.claims import CLAIMS_FOLDER
from zxdesk.store.connection import LOCK_WAIT_S
from zxdesk.store.errors import StorageFault, explained


class Presence:
    def __init__(self, folder: Path) -> None:
        self._path = folder / CLAIMS_FOLDER / f"open-{secrets.token_hex(8)}.lock"
        self._lock = FileLock(self._path, thread_local=False)
        # A folder that takes no lock can't be restored into either. Opening its database says what is wrong.
        with suppress(OSError, NotImplementedError), _door(folder):
            self._lock.acquire(timeout=0)

    def close(self) -> None:
        self._lock.release()
        with suppress(OSError):
            self._path.unlink()


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Raises a StorageFault if anyone has the folder open. Meanwhile, whoever would open it waits."""
    with explained(folder), _door(folder):
        for path in (folder / CLAIMS_FOLDER).glob("open-*.lock"):
            with _held(path, 0, folder):
                pass
            # Its owner died.
            path.unlink(missing_ok=True)
        yield


@contextmanager
def _door(folder: Path) -> Iterator[None]:
    with _held(folder / CLAIMS_FOLDER / "door.lock", LOCK_WAIT_S, folder):
        yield


@contextmanager
def _held(path: Path, timeout_s: float, folder: Path) -> Iterator[None]:
    lock = FileLock(path, thread_local=False)
    try:
        lock.acquire(timeout=timeout_s)
    except Timeout as error:
        raise StorageFault(phrases.IN_USE(path=folder)) from error
    try:
        yield
    finally:
        lock.release()
