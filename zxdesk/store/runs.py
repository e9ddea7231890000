"""Runs and their papers."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from peewee import SqliteDatabase
from pydantic import TypeAdapter, ValidationError

from zxdesk.core.errors import BadInput
from zxdesk.core.evidence import ServerFacts
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance, Paper
from zxdesk.core.record import Record
from zxdesk.core.run import Plan, Run, RunStatus
from zxdesk.core.summary import Summary
from zxdesk.store import journal, phrases, tables
from zxdesk.store.database import Database
from zxdesk.store.errors import Damaged
from zxdesk.store.integrity import checksum
from zxdesk.store.reuse import Reuse, copy_attempts
from zxdesk.store.stored import StoredPaper, StoredRun

_run = tables.run.c


class Runs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, paper: Paper, runs: Sequence[Run], reused: Mapping[str, Reuse] | None = None) -> None:
        """`reused` says, by a run's id, which earlier attempts it starts with."""

        def write(db: SqliteDatabase) -> None:
            insert_paper(db, paper)
            for run in runs:
                _insert_run(db, run)
            for run_id, reuse in (reused or {}).items():
                copy_attempts(db, run_id, reuse)

        self._database.writer.commit(write)

    def add_whole(self, runs: Sequence[tuple[Run, StoredRun]]) -> None:
        """Runs from elsewhere, each with its paper and rows to the letter. All or nothing."""

        def write(db: SqliteDatabase) -> None:
            for run, stored in runs:
                _insert_stored_paper(db, stored.paper)
                _insert_run(db, run)
                for row in stored.rows:
                    journal.insert(db, run.id, row)

        self._database.writer.commit(write)

    def all(self) -> list[Run]:
        """Newest first."""
        return self._select(_query().order_by(_run.sequence.desc()))

    def batch(self, batch_id: str) -> list[Run]:
        return self._select(_query().where(_run.batch == batch_id).order_by(_run.sequence))

    def get(self, reference: str) -> Run:
        """A run by its id, or the newest for `last`."""
        if reference == "last":
            found = self._select(_query().order_by(_run.sequence.desc()).limit(1))
        else:
            found = self._select(_query().where(_run.id == reference))
        if not found:
            raise BadInput(phrases.NO_RUNS() if reference == "last" else phrases.NO_SUCH_RUN(run=reference))
        return found[0]

    def paper(self, paper_hash: str) -> Paper:
        paper, instance = tables.paper.c, tables.instance.c
        with self._database.reading() as db:
            head = tables.paper.select(paper.dimension_weights, paper.sha256).where(paper.hash == paper_hash)
            weights, digest = head.tuples().first(db) or ("", "")
            rows = tables.instance.select(instance.body).where(instance.paper == paper_hash)
            bodies = [body for (body,) in rows.order_by(instance.position).tuples().iterator(db)]
            if checksum(chain([weights], bodies)) != digest:
                raise Damaged(phrases.DAMAGED(path=self._database.path, detail=phrases.PAPER_ALTERED()))
            return Paper(
                hash=paper_hash,
                instances=tuple(Instance.model_validate_json(body) for body in bodies),
                dimension_weights=TypeAdapter(dict[str, float]).validate_json(weights),
            )

    def set_status(
        self, run_id: str, status: RunStatus, reason: Message | None = None, summary: Summary | None = None
    ) -> None:
        """An active run has no stored summary, so that a crash can't leave a stale one."""
        self._update(_run.id == run_id, status=status, pause_reason=_json(reason), summary=_json(summary))

    def set_facts(self, run_id: str, facts: ServerFacts | None) -> None:
        self._change_head(run_id, facts=_json(facts))

    def set_plan(self, run_id: str, plan: Plan) -> None:
        self._change_head(run_id, plan=plan.model_dump_json())

    def set_summary(self, run_id: str, summary: Summary) -> None:
        self._update(_run.id == run_id, summary=_json(summary))

    def rename(self, batch_id: str, name: str) -> None:
        self._update(_run.batch == batch_id, name=name)

    def delete(self, run_id: str) -> None:
        def write(db: SqliteDatabase) -> None:
            tables.run.delete().where(_run.id == run_id).execute(db)
            in_use = tables.run.select(_run.paper)
            tables.paper.delete().where(tables.paper.c.hash.not_in(in_use)).execute(db)

        self._database.writer.commit(write)

    def _change_head(self, run_id: str, **columns: object) -> None:
        self._database.writer.commit(lambda db: journal.change_head(db, run_id, **columns))

    def _update(self, condition: Any, **columns: object) -> None:
        self._database.writer.commit(tables.run.update(**columns).where(condition).execute)

    def _select(self, query: Any) -> list[Run]:
        with self._database.reading() as db:
            return [to_run(row) for row in query.dicts().execute(db)]


_JSON_COLUMNS: dict[str, type[Record]] = {
    "plan": Plan,
    "pause_reason": Message,
    "facts": ServerFacts,
    "summary": Summary,
}


def _query() -> Any:
    return tables.run.select(*(getattr(_run, name) for name in Run.model_fields))


def to_run(row: dict[str, Any]) -> Run:
    records: dict[str, Record | None] = {}
    for name, kind in _JSON_COLUMNS.items():
        try:
            records[name] = _parsed(kind, row[name]) if row[name] else None
        except ValidationError:
            # A summary can be computed again, so a spoiled one must not keep every run out of reach.
            if kind is not Summary:
                raise
            records[name] = None
    return Run.model_validate(row | records)


@lru_cache(maxsize=2048)
def _parsed(kind: type[Record], text: str) -> Record:
    """The window reads all runs every few seconds, and few of them change."""
    return kind.model_validate_json(text)


def _json(record: Record | None) -> str | None:
    return record.model_dump_json() if record else None


def _insert_run(db: SqliteDatabase, run: Run) -> None:
    plain = run.model_dump(include={"id", "batch", "name", "paper", "created_at", "status"})
    tables.run.insert(**plain, **{name: _json(getattr(run, name)) for name in _JSON_COLUMNS}).execute(db)
    journal.enter_head(db, run.id)


def insert_paper(db: SqliteDatabase, paper: Paper) -> None:
    """Unless it is there."""
    if not _has_paper(db, paper.hash):
        # The bodies are made twice, so that a large paper's are never all in memory.
        weights = json.dumps(paper.dimension_weights)
        digest = checksum(chain([weights], map(Instance.model_dump_json, paper.instances)))
        _insert_rows(
            db, paper.hash, weights, digest, enumerate(map(Instance.model_dump_json, paper.instances))
        )


def _has_paper(db: SqliteDatabase, paper_hash: str) -> bool:
    return bool(tables.paper.select(tables.paper.c.hash).where(tables.paper.c.hash == paper_hash).exists(db))


def _insert_stored_paper(db: SqliteDatabase, paper: StoredPaper) -> None:
    if not _has_paper(db, paper.hash):
        _insert_rows(db, paper.hash, paper.weights, paper.sha256, paper.bodies.items())


def _insert_rows(
    db: SqliteDatabase, paper_hash: str, weights: str, digest: str, bodies: Iterable[tuple[int, str]]
) -> None:
    tables.paper.insert(hash=paper_hash, dimension_weights=weights, sha256=digest).execute(db)
    rows = ((paper_hash, *numbered) for numbered in bodies)
    db.connection().executemany("INSERT INTO instance (paper, position, body) VALUES (?, ?, ?)", rows)
