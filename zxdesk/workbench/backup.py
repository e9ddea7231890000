"""A copy of the data folder in one file, and putting one back."""

import os
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from zxdesk.core.errors import BadInput
from zxdesk.core.messages import Message
from zxdesk.store import phrases as store_phrases
from zxdesk.store.errors import Damaged, StorageFault, explained
from zxdesk.store.presence import Presence, alone_in
from zxdesk.store.rescue import RESCUE_FOLDER
from zxdesk.store.snapshot import is_database, snapshot_of
from zxdesk.store.store import DATABASE_NAME
from zxdesk.workbench import archive_phrases as phrases
from zxdesk.workbench.archive import CHUNK, Refused, Sort, packed, refusing, shown, unpacked
from zxdesk.workbench.phrases import CANNOT_WRITE
from zxdesk.workbench.rezipped import is_litter
from zxdesk.workbench.writing import refuse_database, write_whole

BACKUP = Sort("zxdesk-backup", 1, most_files=100_000, most_bytes=200 * 2**30, refusal=phrases.BACKUP_REFUSED)
BESIDE_THE_DATABASE = (RESCUE_FOLDER, "questions", "calibration", "preferences.json")
"""All else in a data folder is locks, logs and older copies."""
_DATABASE_FILES = tuple(DATABASE_NAME + ending for ending in ("", "-wal", "-shm", "-journal"))


@dataclass(frozen=True)
class Written:
    runs: int
    warnings: list[Message]


def write_backup(folder: Path, path: Path) -> Written:
    """Runs may go on meanwhile: the database is copied as of one moment."""
    refuse_database(path)
    warnings: list[Message] = []
    runs: list[str] = []

    def files(scratch: Path) -> Iterator[tuple[str, Iterable[bytes]]]:
        # Before the database, so that a reply which moves into it meanwhile is in one or the other.
        for file in _files_beside(folder, warnings):
            # A reply may have been stored, or a pack removed, since it was listed.
            with explained(file), suppress(FileNotFoundError), file.open("rb") as opened:
                yield file.relative_to(folder).as_posix(), iter(partial(opened.read, CHUNK), b"")
        with snapshot_of(folder) as snapshot:
            if damage := snapshot.damage():
                raise Damaged(store_phrases.DAMAGED(path=folder / DATABASE_NAME, detail=damage))
            runs.extend(snapshot.run_ids())
            snapshot.copy_to(scratch / DATABASE_NAME)
        with (scratch / DATABASE_NAME).open("rb") as opened:
            yield DATABASE_NAME, iter(partial(opened.read, CHUNK), b"")

    try:
        # Beside the backup, because the data's own disk may be the one that is full.
        scratch = TemporaryDirectory(prefix=".", dir=path.parent, ignore_cleanup_errors=True)
    except OSError as error:
        raise BadInput(CANNOT_WRITE(path=path, detail=error.strerror or error)) from error
    with scratch as name, closing(Presence(folder)):
        write_whole(path, packed(BACKUP, files(Path(name))))
    return Written(len(runs), warnings)


def _files_beside(folder: Path, warnings: list[Message]) -> list[Path]:
    def fail(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError):
            raise error

    found = []
    with explained(folder):
        for top in (folder / name for name in BESIDE_THE_DATABASE):
            found += [top] * top.is_file()
            for parent, folders, names in os.walk(top, onerror=fail) if top.is_dir() else ():
                for path in (Path(parent, name) for name in sorted(folders + names)):
                    if path.is_file():
                        found += [path] * (not (path.match(".*.part") or is_litter(path.name)))
                    elif path.is_symlink() or not path.is_dir():
                        warnings.append(phrases.LEFT_OUT(path=path))
    return found


@dataclass(frozen=True)
class Restore:
    """A backup that has been unpacked and found sound, and has replaced nothing yet."""

    folder: Path
    staged: Path
    runs: int
    replaces: tuple[str, ...]

    @property
    def replaces_anything(self) -> bool:
        return bool(self._in_the_way())

    def _in_the_way(self) -> list[Path]:
        return [self.folder / name for name in self.replaces if os.path.lexists(self.folder / name)]

    def carry_out(self) -> Path | None:
        """Returns where the replaced data is kept, if there was any. Nobody may have the folder open."""
        with alone_in(self.folder):
            old, kept = self._in_the_way(), None
            if old:
                kept = Path(mkdtemp(prefix=time.strftime("replaced-%Y%m%d-%H%M%S-"), dir=self.folder))
            moves = [(path, kept / path.name) for path in old if kept]
            _move_all([*moves, *((path, self.folder / path.name) for path in self.staged.iterdir())])
            return kept

    def close(self) -> None:
        shutil.rmtree(self.staged, ignore_errors=True)


def prepare_restore(folder: Path, path: Path) -> Restore:
    """From a backup, or a bare database such as those in `backups/`. Raises BadInput unless it is sound."""
    with explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        staged = Path(mkdtemp(prefix=".restoring-", dir=folder))
    try:
        with refusing(path, BACKUP):
            if is_bare := is_database(path):
                _require_room(staged, path.stat().st_size)
                for ending in ("", "-wal") if Path(f"{path}-wal").exists() else ("",):
                    shutil.copyfile(f"{path}{ending}", staged / f"{DATABASE_NAME}{ending}")
            else:
                _unpack(path, staged)
            runs = _count_sound_runs(staged, is_bare)
    except BaseException:
        shutil.rmtree(staged, ignore_errors=True)
        raise
    return Restore(folder, staged, runs, _DATABASE_FILES + (() if is_bare else BESIDE_THE_DATABASE))


def _unpack(path: Path, staged: Path) -> None:
    with unpacked(path, BACKUP) as archive:
        if DATABASE_NAME not in archive.names:
            raise Refused(phrases.LACKS(name=DATABASE_NAME))
        _require_room(staged, archive.size)
        for name in archive.names:
            if name != DATABASE_NAME and name.partition("/")[0] not in BESIDE_THE_DATABASE:
                raise Refused(phrases.UNLISTED(name=shown(name)))
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            with (staged / name).open("xb") as file:
                file.writelines(archive.chunks(name))
                file.flush()
                os.fsync(file.fileno())


def _require_room(staged: Path, size: int) -> None:
    if size > shutil.disk_usage(staged).free:
        raise Refused(phrases.NO_ROOM(megabytes=size // 2**20 + 1))


def _count_sound_runs(staged: Path, is_bare: bool) -> int:
    try:
        with snapshot_of(staged) as snapshot:
            if damage := snapshot.damage():
                raise Refused(phrases.DAMAGED(name=DATABASE_NAME, detail=damage))
            if not snapshot.format:
                raise Refused(phrases.NOT_OURS())
            # A bare database has no manifest to vouch for its bytes.
            for run_id in snapshot.run_ids() if is_bare else ():
                if not snapshot.run(run_id).matches_checksums:
                    raise Refused(phrases.OTHER_HASH(name=run_id))
            return len(snapshot.run_ids())
    except StorageFault as fault:
        code, params = fault.message.code, fault.message.params
        if code == store_phrases.TOO_NEW.code:
            raise Refused(phrases.NEWER(found=params["found"], known=params["known"])) from fault
        if code == store_phrases.FOREIGN.code:
            raise Refused(phrases.NOT_OURS()) from fault
        if isinstance(fault, Damaged):
            raise Refused(phrases.DAMAGED(name=DATABASE_NAME, detail=params["detail"])) from fault
        raise


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """All of them, or else none."""
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            source.rename(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        raise
