"""Reading a project's folders into memory, within limits."""

from collections.abc import Callable
from pathlib import Path

from zxdesk.core.errors import BadInput
from zxdesk.core.text import well_formed
from zxdesk.web import phrases
from zxdesk.web.files import Files, content_of, unfit_paths

MOST_FILES = 5000
MOST_FILE_BYTES = 8 * 2**20
MOST_BYTES = 32 * 2**20
DEEPEST = 24
_NEVER_READ = frozenset({"node_modules", ".git", ".rush", ".DS_Store", "Thumbs.db", "desktop.ini", ".npmrc"})


class Walker:
    """Counts all that it reads for one project. Links are followed, but never out of `root`."""

    def __init__(self, project: Path, root: Path) -> None:
        self._project, self._root = project, root.resolve()
        self._files = self._bytes = 0

    def read(self, path: Path) -> bytes:
        try:
            self._check_link(path)
            # A pipe or a device would never end.
            if not path.is_file():
                raise BadInput(phrases.NOT_A_FILE(path=path))
            with path.open("rb") as file:
                data = file.read(MOST_FILE_BYTES + 1)
        except OSError as error:
            raise BadInput(phrases.UNREADABLE(path=path, reason=error.strerror or error)) from error
        if len(data) > MOST_FILE_BYTES:
            raise BadInput(phrases.FILE_TOO_LARGE(path=path, limit=MOST_FILE_BYTES // 2**20))
        self._count(len(data))
        return data

    def tree(self, folder: Path, left_out: Callable[[str], bool] = lambda path: False) -> Files:
        """`left_out` is given paths inside the folder; a folder's ends with a slash."""
        files: Files = {}
        if folder.is_dir():
            self._walk(folder, "", left_out, files)
        return files

    def _walk(self, folder: Path, prefix: str, left_out: Callable[[str], bool], files: Files) -> None:
        if prefix.count("/") > DEEPEST:
            raise BadInput(phrases.FOLDERS_TOO_DEEP(path=folder, limit=DEEPEST))
        self._check_link(folder)
        self._count(0)
        try:
            entries = sorted((entry.name, entry.is_dir()) for entry in folder.iterdir())
        except OSError as error:
            raise BadInput(phrases.UNREADABLE(path=folder, reason=error.strerror or error)) from error
        for name, is_folder in entries:
            path = prefix + name
            # Editors leave locks and swap files that begin with ".#", and macOS its "._" twins.
            if name in _NEVER_READ or name.startswith((".#", "._")) or left_out(path + "/" * is_folder):
                continue
            if well_formed(name) != name or unfit_paths([path]):
                raise BadInput(phrases.UNFIT_NAME(path=folder / name))
            if is_folder:
                self._walk(folder / name, f"{path}/", left_out, files)
            else:
                files[path] = content_of(self.read(folder / name))

    def _check_link(self, path: Path) -> None:
        try:
            inside = path.resolve().is_relative_to(self._root)
        except (OSError, RuntimeError):
            inside = False
        if not inside:
            raise BadInput(phrases.LINK_LEAVES(path=path))

    def _count(self, size: int) -> None:
        self._files, self._bytes = self._files + 1, self._bytes + size
        if self._files > MOST_FILES or self._bytes > MOST_BYTES:
            raise BadInput(phrases.TOO_LARGE(path=self._project, files=MOST_FILES, limit=MOST_BYTES // 2**20))
