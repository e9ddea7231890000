"""Zip files with a manifest of hashes: what bundles and backups are made of."""

import hashlib
import io
import re
import stat
import sys
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from zxdesk import __version__
from zxdesk.core.errors import BadInput, ZxDeskError
from zxdesk.core.messages import Message, Phrase
from zxdesk.core.text import excerpt, well_formed
from zxdesk.workbench import archive_phrases as phrases
from zxdesk.workbench.rezipped import is_litter, path_of, spellings

MANIFEST = "manifest.json"
MOST_SHRINKING = 250
"""The quickest compression, which ours uses, makes nothing smaller than that. A zip bomb is."""
CHUNK = 2**20
_LONGEST_LIST = 32 * 2**20


@dataclass(frozen=True)
class Sort:
    name: str
    version: int
    most_files: int
    most_bytes: int
    """Unpacked."""
    refusal: Phrase


class _Manifest(BaseModel):
    format: str
    version: int
    app_version: str = ""
    files: dict[str, str] = {}
    """The SHA-256 of each."""


class _Sink(io.RawIOBase):
    def __init__(self) -> None:
        self.chunks: list[bytes] = []

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.chunks.append(bytes(data))
        return len(data)

    def drained(self) -> Iterator[bytes]:
        chunks, self.chunks = self.chunks, []
        return iter(chunks)


def packed(sort: Sort, files: Iterable[tuple[str, Iterable[bytes]]]) -> Iterator[bytes]:
    """The archive, piece by piece. One that would be refused on reading is not written."""
    sink, hashes, size = _Sink(), dict[str, str](), 0
    with zipfile.ZipFile(sink, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, chunks in files:
            if not _is_plain(name):
                raise BadInput(phrases.CANNOT_PACK(name=name))
            digest = hashlib.sha256()
            with archive.open(name, "w", force_zip64=True) as member:
                for chunk in chunks:
                    if (size := size + len(chunk)) > sort.most_bytes or len(hashes) >= sort.most_files:
                        raise BadInput(phrases.TOO_MUCH_TO_PACK(limit=_limit(sort)))
                    digest.update(chunk)
                    member.write(chunk)
                    yield from sink.drained()
            hashes[name] = digest.hexdigest()
        manifest = _Manifest(format=sort.name, version=sort.version, app_version=__version__, files=hashes)
        archive.writestr(MANIFEST, manifest.model_dump_json(indent=1))
    yield from sink.drained()


class Refused(ZxDeskError):
    """Inside `unpacked`: why the whole archive is."""


class Archive:
    def __init__(self, archive: zipfile.ZipFile, sort: Sort, size: int) -> None:
        self._archive = archive
        members = archive.infolist()
        self.size = sum(member.file_size for member in members)
        # Zipping it again adds folders, and on macOS a twin for each file.
        if len(members) > 4 * sort.most_files or self.size > sort.most_bytes + _LONGEST_LIST:
            raise Refused(phrases.TOO_LARGE(limit=_limit(sort)))
        if self.size > MOST_SHRINKING * size + CHUNK:
            raise Refused(phrases.BOMB(times=MOST_SHRINKING))
        for member in members:
            _check(member)
        files = _files_among(members)
        self._hashes = self._manifest(files.pop(MANIFEST), sort).files
        if len(self._hashes) > sort.most_files:
            raise Refused(phrases.TOO_LARGE(limit=_limit(sort)))
        self._members: dict[str, zipfile.ZipInfo] = {}
        for name in self._hashes:
            if not _is_plain(name):
                raise Refused(phrases.ESCAPES(name=shown(name)))
            if (found := next((each for each in spellings(name) if each in files), None)) is None:
                raise Refused(phrases.LACKS(name=shown(name)))
            self._members[name] = files.pop(found)
        for name in (name for name in files if not is_litter(name)):
            raise Refused(phrases.UNLISTED(name=shown(name)))

    @property
    def names(self) -> list[str]:
        return list(self._hashes)

    def chunks(self, name: str, longest_line: int | None = None) -> Iterator[bytes]:
        """With `longest_line`, line by line. Nothing is to be trusted until the last has been read."""
        digest, member = hashlib.sha256(), self._members[name]
        with _reading(name), io.BufferedReader(self._archive.open(member), CHUNK) as file:  # type: ignore[type-var]
            while chunk := file.readline(longest_line + 1) if longest_line else file.read(CHUNK):
                if longest_line and len(chunk) > longest_line:
                    raise Refused(phrases.LONG_ROW(name=shown(name), megabytes=longest_line // 2**20))
                digest.update(chunk)
                yield chunk
        if digest.hexdigest() != self._hashes[name]:
            raise Refused(phrases.OTHER_HASH(name=shown(name)))

    def _manifest(self, member: zipfile.ZipInfo, sort: Sort) -> _Manifest:
        with _reading(MANIFEST), self._archive.open(member) as file:
            text = file.read(_LONGEST_LIST)
        try:
            # The rest of a newer one may look quite different.
            found = _Heading.model_validate_json(text)
            if found.format != sort.name:
                raise Refused(_OTHER_SORTS.get(found.format, phrases.NOT_OURS)())
            if found.version > sort.version:
                raise Refused(phrases.NEWER(found=found.version, known=sort.version))
            return _Manifest.model_validate_json(text)
        except ValueError as error:
            raise Refused(phrases.NOT_OURS()) from error


class _Heading(BaseModel):
    format: str
    version: int


_OTHER_SORTS = {"zxdesk-bundle": phrases.IS_BUNDLE, "zxdesk-backup": phrases.IS_BACKUP}


class _Bounded(io.BufferedReader):
    """zipfile reads the list of files in one piece, however long it claims to be."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > _LONGEST_LIST:
            raise Refused(phrases.LONG_LIST())
        return super().read(size)


@contextmanager
def unpacked(path: Path, sort: Sort) -> Iterator[Archive]:
    """Raises BadInput for the archive as a whole."""
    with refusing(path, sort), _Bounded(io.FileIO(path)) as file:
        with _reading(path.name):
            archive = zipfile.ZipFile(file)
        yield Archive(archive, sort, path.stat().st_size)


@contextmanager
def refusing(path: Path, sort: Sort) -> Iterator[None]:
    try:
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise Refused(phrases.UNZIPPED() if (path / MANIFEST).is_file() else phrases.NO_FILE())
        yield
    except Refused as refused:
        why = refused.message
        raise BadInput(sort.refusal(path=path, why=why, remedy=why.remedy)) from refused
    except OSError as error:
        why = phrases.UNREADABLE(detail=error.strerror or error)
        raise BadInput(sort.refusal(path=path, why=why, remedy=why.remedy)) from error


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError) as error:
        raise Refused(phrases.DAMAGED(name=shown(name), detail=shown(str(error)))) from error


def _files_among(members: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """By their paths from the manifest's folder."""
    named = [(path, each) for each in members if (path := path_of(each)).rpartition("/")[2]]
    for name in (name for name, count in Counter(path for path, _each in named).items() if count > 1):
        raise Refused(phrases.TWICE(name=shown(name)))
    paths = [path for path, _each in named if not is_litter(path)]
    manifests = [path for path in paths if path.rpartition("/")[2] == MANIFEST]
    if not manifests:
        inner = next((path for path in paths if path.lower().endswith((".zxbundle", ".zxbackup"))), None)
        raise Refused(phrases.WRAPPED(name=shown(inner)) if inner else phrases.NOT_OURS())
    top = min(manifests, key=len).removesuffix(MANIFEST)
    for name in (path for path in paths if not path.startswith(top)):
        raise Refused(phrases.UNLISTED(name=shown(name)))
    return {path.removeprefix(top): each for path, each in named if path.startswith(top)}


def _check(member: zipfile.ZipInfo) -> None:
    name = member.orig_filename
    if name != "./" and not _is_plain(path_of(member).removesuffix("/")):
        raise Refused(phrases.ESCAPES(name=shown(name)))
    if stat.S_IFMT(member.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        raise Refused(phrases.LINK(name=shown(name)))
    # Only with these does zipfile keep to the size that a file declares.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or member.flag_bits & 1:
        raise Refused(phrases.ODD_METHOD(name=shown(name)))


def _is_plain(name: str) -> bool:
    """A relative path that stays inside its folder, as any system reads it."""
    parts = re.split(r"[/\\]", name)
    is_odd = re.search(r"^[A-Za-z]:|[\x00-\x1f\ud800-\udfff]", name) or (
        sys.platform == "win32" and ":" in name
    )
    return not is_odd and all(part.strip(". ") for part in parts)


def _limit(sort: Sort) -> Message:
    return phrases.LIMIT(files=sort.most_files, gigabytes=sort.most_bytes // 2**30)


def shown(text: str) -> str:
    return excerpt(well_formed(text))
