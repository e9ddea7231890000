"""A file's bytes, unpacked and within the size limit."""

import gzip
import io
import stat
import zlib
from pathlib import Path

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.limits import MAX_BYTES, MAX_MEGABYTES
from zxdesk.core.errors import BadInput


def read_bytes(path: Path) -> bytes:
    data = _stored_bytes(path)
    if data.startswith(b"\x1f\x8b"):
        try:
            with gzip.GzipFile(fileobj=io.BytesIO(data)) as packed:
                data = packed.read(MAX_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise BadInput(phrases.DAMAGED(place=path, format="gzip", cause=error)) from error
    check_size(str(path), len(data))
    return data


def check_size(file: str, size: int) -> None:
    if size > MAX_BYTES:
        raise BadInput(phrases.TOO_LARGE(place=file, limit=MAX_MEGABYTES))


def _stored_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        # Opening a named pipe would wait for ever.
        if not stat.S_ISREG(status.st_mode):
            raise BadInput(phrases.NOT_A_FILE(place=path))
        check_size(str(path), status.st_size)
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise BadInput(phrases.MISSING(place=path)) from error
    except OSError as error:
        raise BadInput(phrases.UNREADABLE(place=path, cause=error.strerror or error)) from error
