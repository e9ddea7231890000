"""Writing a bundle."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from zxdesk.core.errors import BadInput
from zxdesk.core.run import Run
from zxdesk.core.targets import ServerTarget
from zxdesk.providers.keys import key_for, without_key
from zxdesk.store.snapshot import Snapshot, snapshot_of
from zxdesk.store.stored import COLUMNS
from zxdesk.workbench import archive_phrases as phrases
from zxdesk.workbench.archive import packed
from zxdesk.workbench.audit.auditing import examine, require_none
from zxdesk.workbench.audit.records import Records
from zxdesk.workbench.bundles.layout import BUNDLE, LONGEST_ROW, MOST_ROWS, PaperHead, RunHead, disarmed
from zxdesk.workbench.writing import refuse_database, write_whole


def write_bundle(folder: Path, references: Sequence[str], path: Path) -> None:
    """A run that is going is taken as it stands. One that fails its audit is refused."""
    refuse_database(path)
    with snapshot_of(folder) as snapshot:
        ids = list(dict.fromkeys(map(snapshot.run_id, references)))
        write_whole(path, packed(BUNDLE, _files(snapshot, ids)))


def _files(snapshot: Snapshot, ids: Sequence[str]) -> Iterator[tuple[str, Iterable[bytes]]]:
    papers, written = set(), count(1)

    def encoded(lines: Iterable[str]) -> Iterator[bytes]:
        for line in lines:
            data = f"{line}\n".encode()
            if len(data) > LONGEST_ROW or next(written) > MOST_ROWS:
                limit = phrases.ROWS(rows=MOST_ROWS, megabytes=LONGEST_ROW // 2**20)
                raise BadInput(phrases.TOO_MUCH_TO_PACK(limit=limit))
            yield data

    for run_id in ids:
        records = Records(snapshot.run(run_id))
        # The summary stays behind, so a stale one does no harm.
        require_none(run_id, [each for each in examine(records).differences if each.place != "summary"])
        assert records.run
        _refuse_keys(records.run, records)
        stored, paper = records.stored, records.stored.paper
        if paper.hash not in papers:
            papers.add(paper.hash)
            head = PaperHead(weights=paper.weights, sha256=paper.sha256).model_dump_json()
            yield f"papers/{paper.hash}.jsonl", encoded([head, *paper.bodies.values()])
        head = RunHead(run=disarmed(records.run), fingerprint=stored.fingerprint).model_dump_json()
        rows = (
            json.dumps(
                {"table": row.table, "key": row.key, "values": [row.fields[n] for n in COLUMNS[row.table]]},
                ensure_ascii=False,
            )
            for row in stored.rows
        )
        yield f"runs/{run_id}.jsonl", encoded([head, *rows])


def _refuse_keys(run: Run, records: Records) -> None:
    """ZxDesk stores no key, but a user can paste one into a prompt, and evidence can't be edited."""
    for target in (run.plan.target, run.plan.judge):
        key = None
        if isinstance(target, ServerTarget) and not run.plan.is_foreign:
            with suppress(BadInput):
                key = key_for(target)
        if key:
            texts = [
                *((records.name(at), body) for at, body in records.stored.paper.bodies.items()),
                *((records.name(row.key[0]), row.fields.get("body", "")) for row in records.stored.rows),
                (run.name, disarmed(run).model_dump_json()),
            ]
            for place in (place for place, text in texts if without_key(text, key) != text):
                raise BadInput(phrases.HOLDS_KEY(run=run.id, place=without_key(place, key)))
