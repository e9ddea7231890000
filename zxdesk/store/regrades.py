"""Storing a regrade: new verdicts beside the old, and the run's new paper and grader versions."""

from collections.abc import Sequence
from typing import NamedTuple

from peewee import SqliteDatabase

from zxdesk.core.attempt import Attempt
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.paper import Paper
from zxdesk.core.regrading import Regrading
from zxdesk.core.run import Run
from zxdesk.core.verdict import Verdict
from zxdesk.store import journal, phrases, tables
from zxdesk.store.database import Database
from zxdesk.store.rows import insert_attempt, insert_step, insert_verdict
from zxdesk.store.runs import insert_paper


class NewVerdicts(NamedTuple):
    attempt: Attempt
    regrading: Regrading
    verdicts: Sequence[Verdict]
    """The rules' first. None for an attempt that the environment ended."""


class Regrades:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self, run: Run, paper: Paper, changes: Sequence[NewVerdicts], opened: Sequence[Attempt], seal: str
    ) -> None:
        """All or nothing. `run` is as it shall be, and `seal` is the one it had when it was read."""

        def write(db: SqliteDatabase) -> None:
            column = tables.run.c
            if not tables.run.select(column.id).where(column.id == run.id, column.seal == seal).exists(db):
                raise EnvironmentFault(phrases.MOVED_ON(run=run.id))
            insert_paper(db, paper)
            for attempt, regrading, verdicts in changes:
                insert_step(db, run.id, attempt, "regrading", regrading.model_dump_json())
                version = run.plan.grader_versions[paper.instances[attempt.trial.position].kind]
                for verdict in verdicts:
                    insert_verdict(db, run.id, attempt, verdict, version)
            for attempt in opened:
                insert_attempt(db, run.id, attempt)
            summary = run.summary.model_dump_json() if run.summary else None
            plan = run.plan.model_dump_json()
            journal.change_head(db, run.id, paper=paper.hash, plan=plan, status=run.status, summary=summary)

        self._database.writer.commit(write)
