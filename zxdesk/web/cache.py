"""What earlier runs found out, on disk under the hash of all that it depended on."""

import json
import secrets
from contextlib import suppress
from pathlib import Path

from zxdesk.core.hashing import fingerprint
from zxdesk.core.paths import cache_folder
from zxdesk.core.record import JsonObject

MOST_BYTES = 256 * 2**20


def recall(key: str) -> JsonObject | None:
    """A damaged entry counts as none."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        entry = json.loads((_folder() / key).read_bytes())
        if entry["check"] == fingerprint([key, entry["value"]]):
            (_folder() / key).touch()
            return dict(entry["value"])
    return None


def keep(key: str, value: JsonObject) -> None:
    """A cache that can't be written only costs time. The entries that were used longest ago make room."""
    with suppress(OSError):
        _folder().mkdir(parents=True, exist_ok=True)
        part = _folder() / f"{secrets.token_hex(8)}.part"
        part.write_text(json.dumps({"check": fingerprint([key, value]), "value": value}), "ascii")
        part.replace(_folder() / key)
        entries = [(path.stat(), path) for path in _folder().iterdir()]
        room = MOST_BYTES
        for about, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
            if (room := room - about.st_size) < 0:
                path.unlink()


def _folder() -> Path:
    return cache_folder() / "web" / "results"
