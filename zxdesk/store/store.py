"""A data folder."""

import time
from pathlib import Path

from zxdesk.store import phrases
from zxdesk.store.attempts import Attempts
from zxdesk.store.claims import CLAIMS_FOLDER, Claims
from zxdesk.store.database import Database
from zxdesk.store.errors import DiskFull, explained
from zxdesk.store.integrity import require_sound
from zxdesk.store.presence import Presence
from zxdesk.store.regrades import Regrades
from zxdesk.store.rescue import RESCUE_FOLDER, Rescue
from zxdesk.store.reviews import Reviews
from zxdesk.store.runs import Runs
from zxdesk.store.saved_models import SavedModels
from zxdesk.store.scratch_file import ScratchFile
from zxdesk.store.tallies import Tallies

DATABASE_NAME = "zxdesk.db"


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._presence = Presence(folder)
        try:
            self._database = Database(folder / DATABASE_NAME)
        except BaseException:
            self._presence.close()
            raise
        self.runs = Runs(self._database)
        self._rescue = Rescue(folder / RESCUE_FOLDER)
        self.attempts = Attempts(self._database, self._rescue)
        self.reviews = Reviews(self._database)
        self.regrades = Regrades(self._database)
        self.tallies = Tallies(self._database)
        self.scoresheets = ScratchFile(folder / "scoresheets.json")
        self.saved_models = SavedModels(self._database)
        self.claims = Claims(folder / CLAIMS_FOLDER)

    def prepare_for_run(self) -> None:
        """Raises a StorageFault if replies could not be kept."""
        # An empty write shows that the file is sound and writable, before a run is read from it.
        self._database.writer.commit(lambda db: None)
        self.attempts.store_rescued()
        self._database.writer.set_space_aside()

    def require_room(self) -> None:
        """Raises once the disk has filled, while there is still room for the replies in flight."""
        if self._database.writer.disk_is_full:
            raise DiskFull(phrases.DISK_FULL(path=self._database.path))

    def check_integrity(self) -> None:
        """Reads the whole file. Raises Damaged."""
        with self._database.reading() as db:
            require_sound(db, self._database.path)

    def close(self) -> None:
        self._database.close()
        self._rescue.close()
        self._presence.close()


def set_aside(folder: Path) -> Path:
    """Move a damaged database into a folder of its own, so that a new one can be made. Nothing is deleted."""
    aside = folder / f"damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    with explained(aside):
        aside.mkdir()
        for file in (*folder.glob(f"{DATABASE_NAME}*"), *folder.glob(RESCUE_FOLDER)):
            file.rename(aside / file.name)
    return aside
