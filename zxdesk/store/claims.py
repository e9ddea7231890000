"""Who owns a run. A claim is a lock held by the operating system, so it lapses when its owner dies."""

from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from zxdesk.core.errors import EnvironmentFault
from zxdesk.store import phrases
from zxdesk.store.connection import LOCK_WAIT_S
from zxdesk.store.errors import explained

CLAIMS_FOLDER = "claims"
# Long enough to outlast another process's look at whether the run is claimed.
_PATIENCE_S = 0.5


class Claim:
    def __init__(self, lock: BaseFileLock) -> None:
        self._lock = lock

    def release(self) -> None:
        self._lock.release()


class Claims:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def claim(self, run_id: str) -> Claim:
        lock = self._acquire(run_id, _PATIENCE_S)
        if lock is None:
            raise EnvironmentFault(phrases.OWNED(run=run_id))
        return Claim(lock)

    def wait_for(self, job: str) -> Claim:
        """For work that is no run's, and of which only one may be under way."""
        lock = self._acquire(job, LOCK_WAIT_S)
        if lock is None:
            raise EnvironmentFault(phrases.BUSY(path=self._folder.parent))
        return Claim(lock)

    def is_claimed(self, run_id: str) -> bool:
        lock = self._acquire(run_id, 0)
        if lock is not None:
            lock.release()
        return lock is None

    def _acquire(self, run_id: str, timeout_s: float) -> BaseFileLock | None:
        lock = FileLock(self._folder / f"{run_id}.lock", thread_local=False)
        with explained(self._folder):
            try:
                lock.acquire(timeout=timeout_s)
            except Timeout:
                return None
        return lock
