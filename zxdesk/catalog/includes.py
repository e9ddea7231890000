"""Real files inside a family: `{$file: path}` stands for a text, `{$folder: path}` for texts by path."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from zxdesk.catalog import phrases
from zxdesk.core.errors import BadInput
from zxdesk.core.messages import Phrase

FILES_SUFFIX = ".files"
MAX_FILES = 2_000
MAX_MEGABYTES = 16
# What editors, systems and interpreters leave beside source files.
_LITTER = frozenset({".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__", ".git"})


def files_folder(family_file: Path) -> Path:
    return family_file.with_suffix(FILES_SUFFIX)


def files_within(folder: Path) -> Iterator[Path]:
    """In the same order on every system. Links to folders are listed and not entered."""
    for entry in sorted(folder.iterdir(), key=lambda path: path.name):
        if entry.name in _LITTER:
            continue
        if entry.is_dir() and not entry.is_symlink():
            yield from files_within(entry)
        else:
            yield entry


class Includes:
    """Reads only inside the family's own folder, so that a stranger's pack can't send the user's files."""

    def __init__(self, family_file: Path) -> None:
        self._family_file = family_file
        self._files = self._bytes = 0

    def filled(self, value: object) -> object:
        if isinstance(value, list):
            return [self.filled(item) for item in value]
        if not isinstance(value, dict):
            return value
        if len(value) == 1 and isinstance(name := value.get("$file"), str):
            return self._text(self._path(name), name)
        if len(value) == 1 and isinstance(name := value.get("$folder"), str):
            return self._texts(self._path(name), name)
        return {key: self.filled(item) for key, item in value.items()}

    def _path(self, name: str) -> Path:
        """A name may start from the family's file, or from its folder of files."""
        folder, written = files_folder(self._family_file), PurePosixPath(name)
        if written.is_absolute() or ".." in written.parts or any(sign in name for sign in "\\:\0"):
            raise self._refusal(phrases.INCLUDE_OUTSIDE, name)
        parts = written.parts[1:] if written.parts[:1] == (folder.name,) else written.parts
        return folder.joinpath(*parts)

    def _texts(self, folder: Path, name: str) -> dict[str, str]:
        self._require_no_link(folder, name)
        try:
            paths = ((file, file.relative_to(folder).as_posix()) for file in files_within(folder))
            return {path: self._text(file, f"{name}/{path}") for file, path in paths}
        except OSError as error:
            raise self._refusal(phrases.INCLUDE_UNREADABLE, name, detail=error.strerror) from error

    def _text(self, file: Path, name: str) -> str:
        self._require_no_link(file, name)
        room = MAX_MEGABYTES * 2**20 - self._bytes
        try:
            # Opening a pipe would wait for ever.
            if file.exists() and not file.is_file():
                raise self._refusal(phrases.INCLUDE_NOT_TEXT, name)
            with file.open("rb") as stream:
                content = stream.read(room + 1)
        except OSError as error:
            raise self._refusal(phrases.INCLUDE_UNREADABLE, name, detail=error.strerror) from error
        self._files, self._bytes = self._files + 1, self._bytes + len(content)
        if self._files > MAX_FILES or len(content) > room:
            raise self._refusal(phrases.INCLUDES_TOO_LARGE, name, files=MAX_FILES, megabytes=MAX_MEGABYTES)
        try:
            # Git on Windows changes line endings, which must not change the paper.
            return content.decode("utf-8-sig").replace("\r\n", "\n")
        except UnicodeDecodeError as error:
            raise self._refusal(phrases.INCLUDE_NOT_TEXT, name) from error

    def _require_no_link(self, path: Path, name: str) -> None:
        home = self._family_file.parent
        if Path(os.path.realpath(path)) != Path(os.path.realpath(home)) / path.relative_to(home):
            raise self._refusal(phrases.INCLUDE_OUTSIDE, name)

    def _refusal(self, phrase: Phrase, name: str, **params: object) -> BadInput:
        folder = files_folder(self._family_file).name
        return BadInput(phrase(path=self._family_file, name=name, folder=folder, **params))
