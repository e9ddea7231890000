"""A data folder."""

import time
from pathlib import Path

from zxdesk.core.text import excerpt
from zxdesk.store import phrases
from zxdesk.store.attempts import Attempts
from zxdesk.store.claims import Claims
from zxdesk.store.database import Database
from zxdesk.store.errors import Damaged, DiskFull, explained
from zxdesk.store.runs import Runs
from zxdesk.store.saved_models import SavedModels

DATABASE_NAME = "zxdesk.db"


class Store:
    def __init__(self, folder: Path) -> None:
        self._database = Database(folder / DATABASE_NAME)
        self.runs = Runs(self._database)
        self.attempts = Attempts(self._database)
        self.saved_models = SavedModels(self._database)
        self.claims = Claims(folder / "claims")

    def prepare_for_run(self) -> None:
        """Raises a StorageFault if replies could not be kept."""
        self._database.writer.recover()

    def require_room(self) -> None:
        """Raises once the disk has filled, while there is still room for the replies in flight."""
        if self._database.writer.disk_is_full:
            raise DiskFull(phrases.DISK_FULL(path=self._database.path))

    def check_integrity(self) -> None:
        """Reads the whole file. Raises Damaged."""
        with self._database.reading() as db:
            verdict = db.pragma("quick_check(1)")
        if verdict != "ok":
            raise Damaged(phrases.DAMAGED(path=self._database.path, detail=excerpt(verdict, 120)))

    def close(self) -> None:
        self._database.close()


def set_aside(folder: Path) -> Path:
    """Move a damaged database into a folder of its own, so that a new one can be made. Nothing is deleted."""
    aside = folder / f"damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    with explained(aside):
        aside.mkdir()
        for file in folder.glob(f"{DATABASE_NAME}*"):
            file.rename(aside / file.name)
    return aside
