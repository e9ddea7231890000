"""The one thread that writes."""

import logging
import os
import queue
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

from peewee import SqliteDatabase

from zxdesk.store.connection import transaction
from zxdesk.store.errors import DiskFull, StorageFault, explained

log = logging.getLogger(__name__)

Write: TypeAlias = Callable[[SqliteDatabase], object]

RESERVE_BYTES = 4 * 2**20


class _Job(NamedTuple):
    write: Write
    done: Future[None]


class Writer:
    """Commits writes in groups, and tells each caller once its own is on disk.

    Two things keep finished replies when the disk fills. A reserve file is given up so that the replies
    in flight still fit, and a precious write that fails all the same is held in memory to be tried again.
    """

    def __init__(self, database: SqliteDatabase, path: Path) -> None:
        self.disk_is_full = False
        self._database = database
        self._path = path
        self._reserve = path.with_name("space-in-reserve")
        self._owed: list[Write] = []
        self._owed_lock = threading.Lock()
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="store-writer", daemon=True)
        self._thread.start()

    def commit(self, write: Write, *, precious: bool = False) -> None:
        if not self._thread.is_alive():
            raise RuntimeError("the store is closed")
        job = _Job(write, Future())
        self._jobs.put(job)
        try:
            job.done.result()
        except StorageFault:
            if precious:
                self._owed.append(write)
            raise

    def recover(self) -> None:
        """Before a run starts: store what is owed, and set space aside if there is any."""
        with self._owed_lock:
            self._pay_owed()
            if self._set_space_aside():
                self.disk_is_full = False

    def close(self) -> None:
        try:
            with self._owed_lock:
                self._pay_owed()
        except StorageFault:
            log.exception("%d finished replies could not be stored", len(self._owed))
        self._jobs.put(None)
        self._thread.join()
        self._database.close()

    def _pay_owed(self) -> None:
        while self._owed:
            self.commit(self._owed[0])
            del self._owed[0]

    def _set_space_aside(self) -> bool:
        try:
            if not self._reserve.exists():
                # Random, because a file system that compresses would store zeros in no space.
                self._reserve.write_bytes(os.urandom(RESERVE_BYTES))
        except OSError:
            self._give_up_reserve()
            return False
        return True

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
        for last_try in (False, True):
            try:
                with explained(self._path), transaction(self._database, write=True):
                    for job in jobs:
                        job.write(self._database)
            except DiskFull:
                self.disk_is_full = True
                self._give_up_reserve()
                if last_try:
                    raise
            else:
                return
