"""What fetching llama.cpp and downloading a model share: one at a time, with progress, and quick to stop."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from filelock import FileLock, Timeout

from zxdesk.core.errors import Stopped

OnProgress: TypeAlias = Callable[[int, int], None]
"""Given the bytes done and the bytes in all, on the caller's thread, about ten times a second at most."""

_LOOK_EVERY_S = 0.1


@dataclass
class Progress:
    done: int = 0
    total: int = 0


Work: TypeAlias = Callable[[Progress], Awaitable[None]]


def transfer(work: Work, lock_file: Path, on_progress: OnProgress, cancelled: threading.Event) -> None:
    """Raises Stopped when cancelled, even while a server is silent or another process holds the lock."""
    lock_file.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(lock_file)
    while not cancelled.is_set():
        try:
            held = lock.acquire(_LOOK_EVERY_S)
        except Timeout:
            continue
        with held:
            return asyncio.run(_watched(work, on_progress, cancelled))
    raise Stopped


async def _watched(work: Work, on_progress: OnProgress, cancelled: threading.Event) -> None:
    progress, told = Progress(), (0, 0)
    task = asyncio.ensure_future(work(progress))
    try:
        while not task.done():
            if cancelled.is_set():
                raise Stopped
            await asyncio.wait([task], timeout=_LOOK_EVERY_S)
            if told != (now := (progress.done, progress.total)):
                on_progress(*(told := now))
        task.result()
    finally:
        # A cancellation that lands while a connection is being made can be swallowed, so insist.
        while task.cancel():
            await asyncio.wait([task], timeout=_LOOK_EVERY_S)
