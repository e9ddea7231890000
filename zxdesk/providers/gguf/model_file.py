"""A model on disk, in one file or several."""

import hashlib
import re
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from zxdesk.core.errors import BadInput, Stopped
from zxdesk.core.evidence import ModelFile
from zxdesk.core.hashing import fingerprint
from zxdesk.core.paths import cache_folder
from zxdesk.core.patterns import deferred
from zxdesk.core.text import well_formed
from zxdesk.providers.gguf import phrases
from zxdesk.providers.gguf.header import Header, read_header

_SPLIT = deferred(r"(.*)-(\d{5})-of-(\d{5})(\.gguf)", re.IGNORECASE)


@dataclass(frozen=True)
class GgufModel:
    parts: tuple[Path, ...]
    header: Header
    size: int


def first_part(path: Path) -> Path:
    """Any part of a split model stands for the model, which llama.cpp opens by its first."""
    return _parts(path)[0]


def open_model(path: Path) -> GgufModel:
    parts = _parts(path)
    for part in parts:
        if len(parts) > 1 and not part.is_file():
            raise BadInput(phrases.PART_MISSING(parts=len(parts), path=part))
    header, *others = [read_header(part) for part in parts]
    if not header.is_language_model:
        raise BadInput(phrases.NOT_A_LANGUAGE_MODEL(path=path))
    if header.architecture is None or not any(each.has_weights for each in (header, *others)):
        raise BadInput(phrases.NOT_GGUF(path=path))
    return GgufModel(parts, header, sum(part.stat().st_size for part in parts))


def identify(model: GgufModel, cancelled: threading.Event) -> ModelFile:
    """Hashing gigabytes takes a while, so the hash is remembered while the files are untouched."""
    try:
        stats = [(str(part), part.stat()) for part in model.parts]
        stamp = fingerprint([(name, s.st_size, s.st_mtime_ns, s.st_ctime_ns, s.st_ino) for name, s in stats])
        memo = cache_folder() / "checksums" / stamp
        digest = memo.read_text("ascii", "replace") if memo.is_file() else ""
        if not re.fullmatch("[0-9a-f]{64}", digest):
            digest = _hash(model.parts, cancelled)
            with suppress(OSError):
                memo.parent.mkdir(parents=True, exist_ok=True)
                memo.write_text(digest, "ascii")
    except OSError as error:
        raise BadInput(phrases.UNREADABLE(path=model.parts[0], detail=error.strerror or error)) from error
    name = well_formed(model.parts[0].name)
    return ModelFile(name=name, sha256=digest, size=model.size, quantisation=model.header.quantisation)


def _parts(path: Path) -> tuple[Path, ...]:
    split = _SPLIT.fullmatch(path.name)
    if not split or not int(split[3]):
        return (path,)
    stem, _, total, suffix = split.groups()
    return tuple(path.with_name(f"{stem}-{n:05}-of-{total}{suffix}") for n in range(1, int(total) + 1))


def _hash(parts: tuple[Path, ...], cancelled: threading.Event) -> str:
    digest = hashlib.sha256()
    for part in parts:
        with part.open("rb") as file:
            while block := file.read(2**22):
                if cancelled.is_set():
                    raise Stopped
                digest.update(block)
    return digest.hexdigest()
