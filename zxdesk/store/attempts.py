"""Attempts, their evidence and their verdicts. All of it is added to, never edited."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from peewee import SqliteDatabase

from zxdesk.core.attempt import Attempt, Effort, Trial
from zxdesk.core.evidence import Evidence, Exchange, FailedRequest, Turn
from zxdesk.core.record import JsonObject
from zxdesk.core.verdict import Outcome, Verdict
from zxdesk.store import phrases, tables
from zxdesk.store.database import Database
from zxdesk.store.errors import Damaged, StorageFault
from zxdesk.store.integrity import checksum
from zxdesk.store.parsing import evidence_of, parse_step
from zxdesk.store.rescue import Rescue, Rescued
from zxdesk.store.rows import KEY, efforts, insert_attempt, insert_step, insert_verdict, key_of, rows


class Attempts:
    """Each write returns once it is on disk. An attempt's own row is written with its first step."""

    def __init__(self, database: Database, rescue: Rescue) -> None:
        self._database = database
        self._rescue = rescue

    def open(self, run_id: str, attempts: Sequence[tuple[Attempt, Sequence[Turn]]]) -> None:
        """Record attempts that are yet to be made, each with the turns that it carries over."""

        def write(db: SqliteDatabase) -> None:
            for attempt, turns in attempts:
                insert_attempt(db, run_id, attempt)
                for turn in turns:
                    insert_step(db, run_id, attempt, "exchange", turn.exchange.model_dump_json())
                    if turn.observation is not None:
                        insert_step(db, run_id, attempt, "observation", json.dumps(turn.observation))

        self._database.writer.commit(write)

    def add_exchange(self, run_id: str, attempt: Attempt, turn: int, exchange: Exchange) -> None:
        """Where it raises a StorageFault, the reply is kept for `store_rescued`."""
        try:
            self._add_step(run_id, attempt, "exchange", exchange.model_dump_json())
        except StorageFault:
            self._rescue.keep(Rescued.of(run_id, attempt, turn, exchange))
            raise

    def store_rescued(self) -> None:
        for reply in self._rescue.waiting():
            self._database.writer.commit(partial(_insert_rescued, reply=reply))
            self._rescue.forget(reply)

    def add_observation(self, run_id: str, attempt: Attempt, observation: JsonObject) -> None:
        self._add_step(run_id, attempt, "observation", json.dumps(observation))

    def add_failure(self, run_id: str, attempt: Attempt, failure: FailedRequest) -> None:
        self._add_step(run_id, attempt, "failure", failure.model_dump_json())

    def add_verdicts(self, run_id: str, attempt: Attempt, verdicts: Sequence[Verdict], version: int) -> None:
        """The last of them is the one that stands. `version` is the grader's."""

        def write(db: SqliteDatabase) -> None:
            insert_attempt(db, run_id, attempt)
            for verdict in verdicts:
                insert_verdict(db, run_id, attempt, verdict, version)

        self._database.writer.commit(write)

    def of_run(self, run_id: str) -> list[Attempt]:
        """Every attempt, as its newest verdict leaves it."""
        return self._attempts({"run": run_id})

    def of_trial(self, run_id: str, trial: Trial) -> list[Attempt]:
        return self._attempts({"run": run_id, "position": trial.position, "repeat": trial.repeat})

    def evidence(self, run_id: str, attempt: Attempt) -> Evidence:
        with self._database.reading() as db:
            return self._evidence(db, run_id, attempt)

    def verdict(self, run_id: str, attempt: Attempt) -> Verdict | None:
        return next(reversed(self.verdicts(run_id, attempt)), None)

    def verdicts(self, run_id: str, attempt: Attempt) -> list[Verdict]:
        """All that it has had, oldest first."""
        with self._database.reading() as db:
            return [verdict for _, verdict, _ in self._verdicts(db, key_of(run_id, attempt))]

    def rule_verdict(self, run_id: str, attempt: Attempt) -> Verdict:
        """What the rules alone made of an attempt that has ended."""
        with self._database.reading() as db:
            verdicts = [v for _, v, _ in self._verdicts(db, key_of(run_id, attempt)) if v.oversight is None]
            self._require(bool(verdicts), run_id)
            return verdicts[-1]

    def _add_step(self, run_id: str, attempt: Attempt, kind: str, body: str) -> None:
        def write(db: SqliteDatabase) -> None:
            insert_attempt(db, run_id, attempt)
            insert_step(db, run_id, attempt, kind, body)

        self._database.writer.commit(write)

    def _attempts(self, where: dict[str, Any]) -> list[Attempt]:
        with self._database.reading() as db:
            attempts = {}
            for *key, follows, carried in rows(
                db, tables.attempt, where, *KEY[1:], "follows", "carried_turns"
            ):
                attempts[*key] = Attempt(Trial(*key[:2]), key[2], follows, carried)
            for key, verdict, effort in self._verdicts(db, where):
                self._require(key in attempts, where["run"])
                attempts[key] = attempts[key].settled(verdict, effort)
            for key, attempt in attempts.items():
                if attempt.outcome is Outcome.PENDING:
                    evidence = self._evidence(db, where["run"], attempt)
                    attempts[key] = attempt._replace(effort=Effort.of(evidence, attempt.carried_turns))
            return list(attempts.values())

    def _verdicts(self, db: SqliteDatabase, where: dict[str, Any]) -> Iterator[tuple[Any, Verdict, Effort]]:
        for *key, digest, effort, body in rows(
            db, tables.verdict, where, *KEY[1:], "sha256", "effort", "body"
        ):
            self._require(checksum([effort, body]) == digest, where["run"])
            yield tuple(key), Verdict.model_validate_json(body), efforts().validate_json(effort)

    def _require(self, is_whole: bool, run_id: str) -> None:
        if not is_whole:
            raise self._altered(run_id)

    def _altered(self, run_id: str) -> Damaged:
        return Damaged(phrases.DAMAGED(path=self._database.path, detail=phrases.ALTERED(run=run_id)))

    def _evidence(self, db: SqliteDatabase, run_id: str, attempt: Attempt) -> Evidence:
        steps = list(rows(db, tables.step, key_of(run_id, attempt), "type", "sha256", "body"))
        self._require(all(checksum([kind, body]) == digest for kind, digest, body in steps), run_id)
        try:
            return evidence_of(parse_step(kind, body) for kind, _digest, body in steps)
        except ValueError as error:
            raise self._altered(run_id) from error


def _insert_rescued(db: SqliteDatabase, reply: Rescued) -> None:
    """Unless its run was deleted, or went on without it in another process."""
    key = key_of(reply.run, reply.attempt)
    turns = sum(kind == "exchange" for (kind,) in rows(db, tables.step, key, "type"))
    is_open = turns == reply.turn and not list(rows(db, tables.verdict, key, "id"))
    if is_open and tables.run.select(tables.run.c.id).where(tables.run.c.id == reply.run).exists(db):
        insert_attempt(db, reply.run, reply.attempt)
        insert_step(db, reply.run, reply.attempt, "exchange", reply.exchange.model_dump_json())
        # Its tokens are not in the stored summary.
        tables.run.update(summary=None).where(tables.run.c.id == reply.run).execute(db)
