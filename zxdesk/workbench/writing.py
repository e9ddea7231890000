"""Writing a file that the user named."""

import errno
import os
import secrets
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from zxdesk.core.errors import BadInput, EnvironmentFault
from zxdesk.store.store import DATABASE_NAME
from zxdesk.workbench import phrases

_DISK_TROUBLE = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EPIPE}


def refuse_database(path: Path) -> None:
    real = _real(path)
    if real.name.startswith(DATABASE_NAME) and os.path.lexists(real.with_name(DATABASE_NAME)):
        raise BadInput(phrases.WOULD_OVERWRITE_DATA(path=path))


def write_whole(path: Path, chunks: Iterable[str | bytes]) -> None:
    """The file appears whole or not at all, so a failed write never spoils an earlier one."""
    partial = None
    try:
        target = path
        # A device or a pipe must be written to, not replaced.
        if not path.exists() or path.is_file():
            path = _real(path)
            target = partial = path.with_name(f".{secrets.token_hex(4)}.part")
        with target.open("wb") as file:
            file.writelines(chunk.encode() if isinstance(chunk, str) else chunk for chunk in chunks)
            if partial:
                file.flush()
                os.fsync(file.fileno())
        if partial:
            partial.replace(path)
    except OSError as error:
        message = phrases.CANNOT_WRITE(path=path, detail=os.strerror(error.errno) if error.errno else error)
        raise (EnvironmentFault if error.errno in _DISK_TROUBLE else BadInput)(message) from error
    finally:
        if partial:
            with suppress(OSError):
                partial.unlink()


def _real(path: Path) -> Path:
    """Not `resolve`, which raises on a loop of links."""
    return Path(os.path.realpath(path))
