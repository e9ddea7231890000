"""A workspace as the app holds it between jobs, and as the evidence keeps it."""

import base64
import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from typing import TypeAlias

from zxdesk.core.text import well_formed
from zxdesk.kinds.shell.fixtures import CARRIER
from zxdesk.sandbox.job import Entry

Snapshot: TypeAlias = Mapping[str, Entry]

MOST_KEPT_BYTES = 2 * 2**20
"""Of one set-up's, script's or command's changes, once compressed."""
_LONGEST_SHOWN = 20_000


def pack(before: Snapshot, after: Snapshot) -> str | None:
    """The changes as text, or None if they are too large to keep."""
    changes: dict[str, object] = dict.fromkeys(sorted(before.keys() - after.keys()))
    for path, entry in after.items():
        if before.get(path) != entry:
            changes[path] = [entry.content.decode("latin-1"), entry.type, entry.mode, entry.mtime]
    # A name that isn't UTF-8 is held as lone surrogates.
    packed = zlib.compress(json.dumps(changes, ensure_ascii=False).encode(errors="surrogatepass"))
    return base64.b64encode(packed).decode() if len(packed) <= MOST_KEPT_BYTES else None


def unpack(before: Snapshot, packed: str) -> Snapshot:
    if not packed:
        return before
    after = dict(before)
    changes = json.loads(zlib.decompress(base64.b64decode(packed)).decode(errors="surrogatepass"))
    for path, change in changes.items():
        if change is None:
            del after[path]
        else:
            after[path] = Entry(change[0].encode("latin-1"), *change[1:])
    return after


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(f"{folder}/")


def workspace_of(snapshot: Snapshot) -> Snapshot:
    return {path: entry for path, entry in snapshot.items() if not is_within(path, CARRIER)}


def changed_paths(before: Snapshot, after: Snapshot) -> list[str]:
    """A new time of modification alone is no change."""

    def essence(entry: Entry | None) -> object:
        return entry and (entry.type, entry.content, entry.mode)

    paths = (path for path in before.keys() | after.keys() if not is_within(path, CARRIER))
    return sorted(path for path in paths if essence(before.get(path)) != essence(after.get(path)))


def outside_git(paths: Iterable[str]) -> list[str]:
    """Git rewrites its index even when it is only asked a question."""
    return [path for path in paths if ".git" not in path.split("/")[:-1]]


def matching(paths: Iterable[str], patterns: Iterable[str]) -> list[str]:
    def fits(path: str, pattern: str) -> bool:
        names, parts = path.split("/"), pattern.split("/")
        return is_within(path, pattern) or (len(names) >= len(parts) and all(map(fnmatchcase, names, parts)))

    return [path for path in paths if any(fits(path, pattern) for pattern in patterns)]


def text_of(entry: Entry) -> str | None:
    try:
        return entry.content.decode() if entry.type == "file" and b"\0" not in entry.content else None
    except UnicodeDecodeError:
        return None


def shown_texts(snapshot: Snapshot, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
    for path in paths:
        text = text_of(snapshot[path]) if path in snapshot else None
        if text is not None and len(text) <= _LONGEST_SHOWN:
            yield well_formed(path), text
