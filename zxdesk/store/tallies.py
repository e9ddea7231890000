"""Quick reads for what looks at every run at once. They skip the checksums, so callers cross-check them."""

import json
from collections.abc import Sequence

from zxdesk.core.attempt import Attempt, Trial
from zxdesk.core.verdict import Outcome
from zxdesk.store.database import Database

# Of a group's rows, SQLite takes the other columns from the one that has the max().
_SCORES = """
    SELECT a.position, a.repeat, a.number, a.follows, max(v.id),
           CASE WHEN json_valid(v.body) THEN json_extract(v.body, '$.outcome') END,
           CASE WHEN json_valid(v.body) THEN json_extract(v.body, '$.score') END
    FROM attempt a LEFT JOIN verdict v USING (run, position, repeat, number)
    WHERE a.run = ? GROUP BY a.position, a.repeat, a.number"""
_SANDBOXES = """
    SELECT DISTINCT CASE WHEN json_valid(body) THEN json_extract(body, '$.execution.sandbox') END FROM step
    WHERE run = ? AND position IN (SELECT value FROM json_each(?)) AND type = 'observation'"""
_OUTCOMES = {outcome.value: outcome for outcome in Outcome}


class Tallies:
    def __init__(self, database: Database) -> None:
        self._database = database

    def scores(self, run_id: str) -> list[Attempt]:
        """Every attempt, with no more than its outcome and score."""
        with self._database.reading() as db:
            return [
                Attempt(Trial(at, repeat), number, follows, 0, _OUTCOMES.get(outcome, Outcome.PENDING), score)
                for at, repeat, number, follows, _id, outcome, score in db.execute_sql(_SCORES, (run_id,))
            ]

    def stamp(self, run_id: str) -> tuple[int, int]:
        """It changes with each verdict that the run gets."""
        with self._database.reading() as db:
            query = "SELECT count(*), max(id) FROM verdict WHERE run = ?"
            count, newest = db.execute_sql(query, (run_id,)).fetchone()
            return count, newest or 0

    def sandboxes(self, run_id: str, positions: Sequence[int]) -> set[str]:
        """Those in which the answers to these instances were executed."""
        with self._database.reading() as db:
            return {name for (name,) in db.execute_sql(_SANDBOXES, (run_id, json.dumps(positions))) if name}
