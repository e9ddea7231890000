"""The file that carries images to an offline machine: a zip of Docker's own tar and a list of contents."""

import contextlib
import errno
import hashlib
import json
import os
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO, Literal

from pydantic import BaseModel, ValidationError

from zxdesk.core.errors import BadInput, EnvironmentFault
from zxdesk.sandbox.docker import phrases

CHUNK = 2**20
_CONTENTS, _IMAGES = "zxdesk-runtimes.json", "images.tar"
_LARGEST_LIST, _LARGEST_IMAGES = 2**20, 16 * 2**30
_DAMAGE = (zipfile.BadZipFile, zlib.error, tarfile.TarError, EOFError, NotImplementedError, RuntimeError)


class Listed(BaseModel):
    runtime: str
    tag: str
    id: str
    layers: list[str]


class Contents(BaseModel):
    format: Literal[1] = 1
    architecture: str
    driver: str
    images: list[Listed]
    size: int = 0
    sha256: str = ""


def write(path: Path, contents: Contents, images: Iterable[bytes]) -> str:
    """Gives the file's SHA-256. A failure leaves whatever was at the path as it was."""
    partial = path.parent / f"{path.name}.partial"
    digest, size = hashlib.sha256(), 0
    try:
        # Otherwise this would be found only after minutes of writing.
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            with archive.open(_IMAGES, "w", force_zip64=True) as member:
                for chunk in images:
                    digest.update(chunk)
                    size += member.write(chunk)
            complete = contents.model_copy(update={"size": size, "sha256": digest.hexdigest()})
            archive.writestr(_CONTENTS, complete.model_dump_json(indent=2))
        with partial.open("rb") as file:
            whole = hashlib.file_digest(file, "sha256").hexdigest()
        partial.replace(path)
    except OSError as error:
        raise EnvironmentFault(phrases.UNWRITABLE_ARCHIVE(path=path, reason=error.strerror)) from error
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()
    return whole


def read_contents(path: Path) -> Contents:
    with _opened(path, _CONTENTS, _LARGEST_LIST) as member:
        try:
            return Contents.model_validate_json(member.read())
        except ValidationError:
            raise BadInput(phrases.FOREIGN_ARCHIVE(path=path)) from None


def verify(path: Path, contents: Contents, on_chunk: Callable[[int], None]) -> None:
    """It must hold what its list says and no more, since loading an image replaces any of the same name."""
    with _opened(path, _IMAGES, _LARGEST_IMAGES) as member:
        reader = _Digesting(member, on_chunk)
        names = _image_names(reader)
        while reader.read(CHUNK):
            pass
    if reader.digest.hexdigest() != contents.sha256:
        raise BadInput(phrases.DAMAGED_ARCHIVE(path=path))
    if not names or names != {image.tag for image in contents.images}:
        raise BadInput(phrases.FOREIGN_ARCHIVE(path=path))


def read_images(path: Path) -> Iterator[bytes]:
    with _opened(path, _IMAGES, _LARGEST_IMAGES) as member:
        yield from iter(lambda: member.read(CHUNK), b"")


class _Digesting:
    def __init__(self, source: IO[bytes], on_chunk: Callable[[int], None]) -> None:
        self._source, self._on_chunk = source, on_chunk
        self.digest = hashlib.sha256()

    def read(self, size: int) -> bytes:
        chunk = self._source.read(size)
        self.digest.update(chunk)
        self._on_chunk(len(chunk))
        return chunk


def _image_names(reader: _Digesting) -> set[str]:
    names: set[str] = set()
    with tarfile.open(fileobj=reader, mode="r|", bufsize=CHUNK) as images:  # type: ignore[call-overload]
        for member in images:
            if member.name == "manifest.json" and member.isfile() and member.size <= _LARGEST_LIST:
                try:
                    names.update(
                        tag for one in json.load(images.extractfile(member)) for tag in one["RepoTags"]
                    )
                except (ValueError, LookupError, TypeError):
                    return set()
    return names


@contextlib.contextmanager
def _opened(path: Path, name: str, largest: int) -> Iterator[IO[bytes]]:
    try:
        with path.open("rb") as file:
            try:
                archive = zipfile.ZipFile(file)
                fits = archive.getinfo(name).file_size <= largest
            except (*_DAMAGE, KeyError, ValueError):
                fits = False
            if not fits:
                raise BadInput(phrases.FOREIGN_ARCHIVE(path=path))
            with archive.open(name) as member:
                yield member
    except (*_DAMAGE, ValueError) as error:
        raise BadInput(phrases.DAMAGED_ARCHIVE(path=path)) from error
    except OSError as error:
        raise BadInput(phrases.UNREADABLE_ARCHIVE(path=path, reason=error.strerror or error)) from error
