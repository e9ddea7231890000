"""SHA-256 of values and files."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


def fingerprint(value: object) -> str:
    """The hash of a JSON value, whatever the order of its keys."""
    return hashlib.sha256(_canonical(value).encode()).hexdigest()


def fingerprint_of_texts(texts: Iterable[str], rest: object) -> str:
    """The same as `fingerprint([texts, rest])`, without holding the texts all at once."""
    digest = hashlib.sha256(b"[[")
    for index, text in enumerate(texts):
        digest.update(f"{',' if index else ''}{_canonical(text)}".encode())
    digest.update(f"],{_canonical(rest)}]".encode())
    return digest.hexdigest()


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
