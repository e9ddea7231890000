"""Writing runs to a file."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias

from zxdesk.core.errors import BadInput, EnvironmentFault, Stopped
from zxdesk.core.messages import Message
from zxdesk.core.record import JsonObject
from zxdesk.core.settings import MAX_MODELS
from zxdesk.reports.phrases import NO_QT
from zxdesk.reports.view import RunView
from zxdesk.store.store import Store
from zxdesk.workbench import phrases
from zxdesk.workbench.writing import refuse_database, write_whole

if TYPE_CHECKING:
    from zxdesk.reports.document import Document

ExportFormat: TypeAlias = Literal["html", "pdf", "md", "csv", "json", "png", "bundle"]

BUNDLE_SUFFIX = ".zxbundle"
BACKUP_SUFFIX = ".zxbackup"
SUFFIXES: dict[ExportFormat, str] = {
    "html": ".html",
    "pdf": ".pdf",
    "md": ".md",
    "csv": ".csv",
    "json": ".json",
    "png": ".png",
    "bundle": BUNDLE_SUFFIX,
}
FOR_READING = ("html", "pdf", "md", "png")
"""The formats that set runs side by side, and so hold no more than a comparison does."""

_OTHER_SUFFIXES: dict[str, ExportFormat] = {".htm": "html", ".markdown": "md"}


def format_of(path: Path) -> ExportFormat | None:
    return ({suffix: name for name, suffix in SUFFIXES.items()} | _OTHER_SUFFIXES).get(path.suffix.lower())


def export(
    store: Store,
    views: Sequence[RunView],
    export_format: ExportFormat,
    path: Path,
    chart: str | None = None,
    cancelled: threading.Event | None = None,
) -> list[Message]:
    """Returns warnings about the file. Raises Stopped when cancelled, and then leaves no file."""
    refuse_database(path)
    if export_format == "bundle":
        from zxdesk.workbench.bundles.writing import write_bundle

        write_bundle(store.folder, [view.run.id for view in views], path)
        return []
    if export_format in FOR_READING and len(views) > MAX_MODELS:
        raise BadInput(phrases.TOO_MANY_TO_REPORT(most=MAX_MODELS, count=len(views)))
    warnings: list[Message] = []

    def chunks() -> Iterator[str | bytes]:
        # Made while the file is open, so that a bad path is refused before the work is done.
        for chunk in _chunks(store, views, export_format, chart, warnings):
            if cancelled and cancelled.is_set():
                raise Stopped
            yield chunk

    write_whole(path, chunks())
    return warnings


def chart_titles(views: Sequence[RunView]) -> dict[str, str]:
    from zxdesk.reports.report.pictures import pictures_of

    return {name: chart.title for name, chart in pictures_of(views).items()}


def write_document(document: "Document", export_format: Literal["md", "pdf"], path: Path) -> list[Message]:
    """Returns warnings about the file, such as characters that no font has."""
    refuse_database(path)
    warnings: list[Message] = []
    write_whole(path, _document_chunks(document, export_format, warnings))
    return warnings


def _chunks(
    store: Store,
    views: Sequence[RunView],
    export_format: ExportFormat,
    chart: str | None,
    warnings: list[Message],
) -> Iterable[str | bytes]:
    from zxdesk.reports.redaction import Redaction
    from zxdesk.reports.report.whole import report_of

    redaction = Redaction(view.run for view in views)
    match export_format:
        case "html":
            from zxdesk.reports.html import html_chunks

            chunks = html_chunks(store, views, report_of(store, views), redaction.of_text)
        case "md" | "pdf":
            return _document_chunks(redaction.of_document(report_of(store, views)), export_format, warnings)
        case "png":
            return [_picture(views, chart, warnings)]
        case "csv":
            from zxdesk.reports.csv_table import csv_chunks

            chunks = csv_chunks(store, views, _comparison_json(views))
        case _:
            chunks = _json_chunks(store, views)
    return map(redaction.of_text, chunks)


def _document_chunks(
    document: "Document", export_format: Literal["md", "pdf"], warnings: list[Message]
) -> Iterable[str | bytes]:
    if export_format == "md":
        from zxdesk.reports.markdown import markdown_chunks

        return markdown_chunks(document)
    with _loading_qt():
        from zxdesk.reports.pdf.pages import pdf_of
    data, found = pdf_of(document)
    warnings += found
    return [data]


def _picture(views: Sequence[RunView], name: str | None, warnings: list[Message]) -> bytes:
    from zxdesk.reports.report.pictures import pictures_of

    pictures = pictures_of(views)
    if name is not None and name not in pictures:
        raise BadInput(phrases.NO_SUCH_CHART(name=name, names=", ".join(pictures)))
    with _loading_qt():
        from zxdesk.reports.png import png_of
    data, found = png_of(pictures[name or next(iter(pictures))])
    warnings += found
    return data


@contextmanager
def _loading_qt() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise EnvironmentFault(NO_QT(detail=error)) from error


def _comparison_json(views: Sequence[RunView]) -> JsonObject | None:
    from zxdesk.reports.comparison.as_json import comparison_json
    from zxdesk.reports.report.whole import comparison_of

    found = comparison_of(views)
    return None if isinstance(found, Message) else comparison_json(found)


def _json_chunks(store: Store, views: Sequence[RunView]) -> Iterator[str]:
    """One run is an object. Several are a list of them, of which the first holds the comparison."""
    from zxdesk.reports.as_json import export_chunks

    several = len(views) > 1
    yield "[" * several
    for index, view in enumerate(views):
        yield ",\n" * (index > 0)
        more: JsonObject = {"comparison": _comparison_json(views)} if several and index == 0 else {}
        yield from export_chunks(store, view, more)
    yield "]" * several + "\n"
