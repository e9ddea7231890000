"""Reading a bundle, all of which is a stranger's word until it has passed an audit."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from zxdesk.core.patterns import deferred
from zxdesk.core.record import Record
from zxdesk.core.run import Run
from zxdesk.reports import labels
from zxdesk.store.stored import COLUMNS, Row, StoredPaper, StoredRun
from zxdesk.workbench import archive_phrases as phrases
from zxdesk.workbench.archive import Archive, Refused, shown, unpacked
from zxdesk.workbench.audit.auditing import examine
from zxdesk.workbench.audit.findings import Audit
from zxdesk.workbench.audit.records import Records, detail_of
from zxdesk.workbench.bundles.layout import (
    BUNDLE,
    LONGEST_ROW,
    MOST_ROWS,
    PaperHead,
    RowLine,
    RunHead,
    disarmed,
)

RecordT = TypeVar("RecordT", bound=Record)

# A run's id becomes the name of its lock file.
_NAME = deferred(r"papers/[0-9a-f]{64}\.jsonl|runs/[0-9a-f]{8}\.jsonl")
_YEAR_3000 = 32_503_680_000


class Arrival(NamedTuple):
    run: Run
    stored: StoredRun
    audit: Audit


def read_bundle(path: Path) -> list[Arrival]:
    """Raises BadInput unless all of it is sound."""
    with unpacked(path, BUNDLE) as archive:
        for name in (name for name in archive.names if not _NAME.fullmatch(name)):
            raise Refused(phrases.UNLISTED(name=shown(name)))
        reader = _Reader(archive)
        papers = {Path(name).stem: reader.paper(name) for name in archive.names if name.startswith("papers/")}
        runs = [reader.run(name, papers) for name in archive.names if name.startswith("runs/")]
        if not runs:
            raise Refused(phrases.LACKS(name="runs/"))
        return [_audited(*each) for each in runs]


class _Reader:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._read = count(1)

    def paper(self, name: str) -> StoredPaper:
        lines = self._lines(name)
        head = _parsed(PaperHead, name, 1, next(lines, ""))
        return StoredPaper(Path(name).stem, head.weights, head.sha256, dict(enumerate(lines)))

    def run(self, name: str, papers: dict[str, StoredPaper]) -> tuple[Run, StoredRun]:
        lines = self._lines(name)
        head = _parsed(RunHead, name, 1, next(lines, ""))
        run = disarmed(head.run)
        moments = (run.created_at, *(each.at for each in run.plan.regradings))
        if run.id != Path(name).stem or not all(0 <= moment < _YEAR_3000 for moment in moments):
            raise Refused(phrases.BAD_ROW(name=name, line=1, detail="id, created_at"))
        if run.paper not in papers:
            raise Refused(phrases.LACKS(name=shown(f"papers/{run.paper}.jsonl")))
        rows = [_row(name, number, line) for number, line in enumerate(lines, 2)]
        rows.sort(key=lambda row: list(COLUMNS).index(row.table))
        if len({row.key for row in rows if row.table == "attempt"}) < sum(r.table == "attempt" for r in rows):
            raise Refused(phrases.TWICE(name=f"{name}: attempt"))
        columns = dict(run) | {"plan": run.plan.model_dump_json(), "facts": None}
        stored = StoredRun(columns, papers[run.paper], rows)
        if stored.fingerprint != head.fingerprint:
            raise Refused(phrases.OTHER_HASH(name=name))
        return run, stored

    def _lines(self, name: str) -> Iterator[str]:
        for number, line in enumerate(self._archive.chunks(name, LONGEST_ROW), 1):
            if next(self._read) > MOST_ROWS:
                limit = phrases.ROWS(rows=MOST_ROWS, megabytes=LONGEST_ROW // 2**20)
                raise Refused(phrases.TOO_LARGE(limit=limit))
            try:
                yield line.removesuffix(b"\n").decode()
            except UnicodeDecodeError as error:
                raise Refused(phrases.BAD_ROW(name=name, line=number, detail=error.reason)) from error


def _parsed(kind: type[RecordT], name: str, number: int, line: str) -> RecordT:
    try:
        return kind.model_validate_json(line)
    except ValueError as error:
        raise Refused(phrases.BAD_ROW(name=name, line=number, detail=detail_of(error))) from error


def _row(name: str, number: int, line: str) -> Row:
    row = _parsed(RowLine, name, number, line)
    if len(row.values) != len(COLUMNS[row.table]):
        raise Refused(phrases.BAD_ROW(name=name, line=number, detail=", ".join(COLUMNS[row.table])))
    return Row(row.table, row.key, dict(zip(COLUMNS[row.table], row.values, strict=True)))


def _audited(run: Run, stored: StoredRun) -> Arrival:
    records = Records(stored)
    for position, instance in records.instances.items():
        try:
            kind, task = records.opened(position)
            # This unpacks a web project, which grading never looks at.
            kind.following(task, ())
            run.plan.grader_versions[instance.kind]
        except (KeyError, ValueError, RecursionError) as error:
            raise Refused(phrases.UNKNOWN_KIND(id=shown(instance.id), detail=detail_of(error))) from error
    audit = examine(records)
    for first in audit.differences:
        place = shown(labels.joined(first.id, first.where))
        raise Refused(phrases.FAILS_AUDIT(run=run.id, place=place, difference=first.message))
    return Arrival(run, stored, audit)
