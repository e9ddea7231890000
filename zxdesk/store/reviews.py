"""Judgements and decisions. Each is stored together with the verdict that follows from it."""

from collections.abc import Sequence
from typing import NamedTuple

from peewee import SqliteDatabase

from zxdesk.core.attempt import Attempt
from zxdesk.core.regrading import Regrading
from zxdesk.core.review import Entry
from zxdesk.core.run import Plan
from zxdesk.core.verdict import Verdict
from zxdesk.store import journal, phrases, tables
from zxdesk.store.database import Database
from zxdesk.store.errors import Damaged
from zxdesk.store.integrity import checksum
from zxdesk.store.parsing import parse_review, with_lapses
from zxdesk.store.rows import insert_review, insert_verdict, key_of, rows


class Amendment(NamedTuple):
    attempt: Attempt
    verdict: Verdict
    grader_version: int
    entry: Entry | None = None


class Reviews:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, run_id: str, amendments: Sequence[Amendment], plan: Plan | None = None) -> None:
        """All or nothing. `plan` replaces the run's, when its judge changes."""

        def write(db: SqliteDatabase) -> None:
            for attempt, verdict, grader_version, entry in amendments:
                insert_verdict(db, run_id, attempt, verdict, grader_version)
                if entry:
                    insert_review(db, run_id, attempt, entry)
            # The stored summary goes with them, so that a crash can't leave a stale one.
            tables.run.update(summary=None).where(tables.run.c.id == run_id).execute(db)
            if plan:
                journal.change_head(db, run_id, plan=plan.model_dump_json())

        self._database.writer.commit(write)

    def of(self, run_id: str, attempt: Attempt) -> list[Entry]:
        """Oldest first."""
        entries: list[Entry] = []
        with self._database.reading() as db:
            for kind, digest, body in rows(
                db, tables.review, key_of(run_id, attempt), "type", "sha256", "body"
            ):
                if checksum([kind, body]) != digest:
                    raise Damaged(
                        phrases.DAMAGED(path=self._database.path, detail=phrases.ALTERED(run=run_id))
                    )
                entries.append(parse_review(kind, body))
            where = key_of(run_id, attempt) | {"type": "regrading"}
            regradings = [Regrading.model_validate_json(b) for (b,) in rows(db, tables.step, where, "body")]
        return with_lapses(entries, regradings)
