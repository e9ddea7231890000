"""Writing runs to a file."""

import errno
import os
import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeAlias

from zxdesk.core.errors import BadInput, EnvironmentFault
from zxdesk.core.messages import Message
from zxdesk.reports.as_json import export_chunks
from zxdesk.reports.document import Document
from zxdesk.reports.markdown import markdown_chunks
from zxdesk.reports.phrases import NO_QT
from zxdesk.reports.view import RunView
from zxdesk.store.store import DATABASE_NAME, Store
from zxdesk.workbench import phrases

ExportFormat: TypeAlias = Literal["html", "json"]

_DISK_TROUBLE = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EPIPE}


def format_of(path: Path) -> ExportFormat | None:
    by_suffix: dict[str, ExportFormat] = {".html": "html", ".htm": "html", ".json": "json"}
    return by_suffix.get(path.suffix.lower())


def export(store: Store, views: Sequence[RunView], export_format: ExportFormat, path: Path) -> None:
    refuse_database(path)
    if export_format == "html":
        from zxdesk.reports.html import html_chunks

        write_whole(path, html_chunks(store, views))
    else:
        write_whole(path, _json_chunks(store, views))


def write_document(document: Document, export_format: Literal["md", "pdf"], path: Path) -> list[Message]:
    """Returns warnings about the file, such as characters that no font has."""
    refuse_database(path)
    if export_format == "md":
        write_whole(path, markdown_chunks(document))
        return []
    try:
        from zxdesk.reports.pdf.pages import pdf_of
    except ImportError as error:
        raise EnvironmentFault(NO_QT(detail=error)) from error
    data, warnings = pdf_of(document)
    write_whole(path, [data])
    return warnings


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


def _json_chunks(store: Store, views: Sequence[RunView]) -> Iterator[str]:
    """One run is an object, and several are a list of them."""
    several = len(views) > 1
    yield "[" * several
    for index, view in enumerate(views):
        yield ",\n" * (index > 0)
        yield from export_chunks(store, view)
    yield "]" * several + "\n"
