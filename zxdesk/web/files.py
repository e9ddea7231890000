"""The files of a project, as values that can be stored and hashed."""

import base64
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from zxdesk.core.record import Record


class Binary(Record):
    base64: str

    @property
    def data(self) -> bytes:
        return base64.b64decode(self.base64)


Content: TypeAlias = str | Binary
Files: TypeAlias = dict[str, Content]
"""By relative path, with forward slashes."""


def content_of(data: bytes) -> Content:
    """Text keeps its line ends and byte order mark, so that writing it gives the same bytes."""
    if b"\0" not in data:
        try:
            return data.decode("utf-8")
        except UnicodeDecodeError:
            pass
    return Binary(base64=base64.b64encode(data).decode("ascii"))


def bytes_of(content: Content) -> bytes:
    return content.data if isinstance(content, Binary) else content.encode("utf-8", "replace")


def as_json(files: Mapping[str, Content]) -> dict[str, object]:
    return {path: each if isinstance(each, str) else [each.base64] for path, each in files.items()}


def under(folder: str, files: Mapping[str, Content]) -> Files:
    return {f"{folder}/{path}": content for path, content in files.items()}


def require_inside(paths: Iterable[str]) -> None:
    """For paths that may have come in a bundle. Raises ValueError for one that leads out of its folder."""
    for path in paths:
        if path.startswith(("/", "\\")) or path[1:2] == ":" or ".." in path.replace("\\", "/").split("/"):
            raise ValueError(path)


def unfit_paths(paths: Iterable[str]) -> list[str]:
    """Those that can't be written inside a folder, on any system. Look here when a model chose the paths."""
    known = list(paths)
    files = set(known)

    def fits(path: str) -> bool:
        names = path.split("/")
        if {"", ".", ".."}.intersection(names) or any(each in "\\:" or each < " " for each in path):
            return False
        if len(path) > _LONGEST_PATH or any(len(name.encode("utf-8", "replace")) > 255 for name in names):
            return False
        return not any("/".join(names[:count]) in files for count in range(1, len(names)))

    return [path for path in known if not fits(path)]


_LONGEST_PATH = 500
