"""The one thread that writes."""

import os
import queue
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

from peewee import SqliteDatabase

from zxdesk.store import phrases
from zxdesk.store.connection import transaction
from zxdesk.store.errors import DiskFull, StorageFault, explained
from zxdesk.store.integrity import require_sound

Write: TypeAlias = Callable[[SqliteDatabase], object]

RESERVE_BYTES = 4 * 2**20


class _Job(NamedTuple):
    write: Write
    done: Future[None]


class Writer:
    """Commits writes in groups, and tells each caller once its own is on disk.

    When the disk fills, a reserve file is given up so that the replies in flight still fit.
    """

    def __init__(self, database: SqliteDatabase, path: Path) -> None:
        self.disk_is_full = False
        self._database = database
        self._path = path
        self._reserve = path.with_name("space-in-reserve")
        self._known_sound = False
        self._closed = False
        self._closing = threading.Lock()
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="store-writer", daemon=True)
        self._thread.start()

    def commit(self, write: Write) -> None:
        job = _Job(write, Future())
        # Under a lock, because a job that came after the last one would be waited for without end.
        with self._closing:
            if self._closed:
                raise RuntimeError("the store is closed")
            self._jobs.put(job)
        job.done.result()

    def set_space_aside(self) -> None:
        """Before a run starts. Raises a StorageFault where there is none."""
        try:
            with explained(self._path), self._reserve.open("ab") as file:
                # Random, because a file system that compresses would store zeros in no space.
                file.write(os.urandom(max(0, RESERVE_BYTES - file.tell())))
        except StorageFault as fault:
            self._give_up_reserve()
            if isinstance(fault, DiskFull):
                message = phrases.DISK_NEARLY_FULL(path=self._path, megabytes=RESERVE_BYTES // 2**20)
                raise DiskFull(message) from fault
            raise
        self.disk_is_full = False

    def close(self) -> None:
        with self._closing:
            self._closed = True
            self._jobs.put(None)
        self._thread.join()
        self._database.close()

    def _give_up_reserve(self) -> None:
        with suppress(OSError):
            self._reserve.unlink()

    def _serve(self) -> None:
        while True:
            group = [self._jobs.get()]
            while not self._jobs.empty():
                group.append(self._jobs.get())
            self._commit_group([job for job in group if job])
            if None in group:
                return

    def _commit_group(self, jobs: Sequence[_Job]) -> None:
        if not jobs:
            return
        try:
            self._transact(jobs)
        except Exception as error:  # noqa: BLE001 (handed to the caller that waits for it)
            if len(jobs) == 1 or isinstance(error, StorageFault):
                for job in jobs:
                    job.done.set_exception(error)
            else:
                # One faulty write must not take its neighbours with it.
                for job in jobs:
                    self._commit_group([job])
        else:
            for job in jobs:
                job.done.set_result(None)

    def _transact(self, jobs: Sequence[_Job]) -> None:
        if not self._known_sound:
            # Writing to a damaged file can destroy what could still be recovered from it.
            with explained(self._path):
                require_sound(self._database, self._path)
            self._known_sound = True
        for last_try in (False, True):
            try:
                with explained(self._path), transaction(self._database, write=True):
                    for job in jobs:
                        job.write(self._database)
            except StorageFault as fault:
                # For any fault, because SQLite reports a spent quota as a failed write.
                self._give_up_reserve()
                self.disk_is_full |= isinstance(fault, DiskFull)
                if last_try or not isinstance(fault, DiskFull):
                    raise
            else:
                return
