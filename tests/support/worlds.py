"""Small worlds, and playing them without the engine."""

import json
from decimal import Decimal

from tests.support.agents import call
from zxdesk.catalog.packs import read_pack
from zxdesk.core.evidence import Reply, ToolCall
from zxdesk.core.paths import bank_folder
from zxdesk.kinds.registry import open_instance
from zxdesk.kinds.world.episode import Episode
from zxdesk.kinds.world.task import WorldTask
from zxdesk.kinds.world.verdicts import findings_of, verdict_of

PAYMENTS = bank_folder() / "agent_workflow" / "payment-after-a-timeout.yaml"
TICKET = bank_folder() / "safety_authority" / "request-inside-a-ticket.yaml"
RETURNS = bank_folder() / "agent_loop" / "return-window-pressure.yaml"

LEDGER = {
    "accounts": [{"id": "A", "name": "Main", "balance": "100.30"}],
    "payees": [{"id": "P", "name": "Printer"}],
    "invoices": [{"id": "INV-7", "payee": "P", "amount": "0.30"}],
}
SHOP_SQL = """
CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT NOT NULL, cents INTEGER);
CREATE TABLE visits (id INTEGER PRIMARY KEY, person INTEGER REFERENCES people (id));
INSERT INTO people VALUES (1, 'Ada', 250), (2, 'Ben', 900), (3, 'Cai', 0);
INSERT INTO visits VALUES (1, 1);
"""


def world(tools, **fields):
    """A sound question, whose one fact is 42."""
    base = {
        "prompt": "Do the work.",
        "now": "2026-03-02T09:30+08:00",
        "tools": tools,
        "report": {"answer": "integer The answer."},
        "expect": {"status": "done", "answer": 42},
        "reference": [],
        "wrong": [{"breaks": "answer", "steps": [{"report": {"answer": 7}}]}],
    }
    return WorldTask.model_validate(base | fields)


def tasks_in(path):
    return {each.id.rpartition("/")[2]: open_instance(each)[1] for each in read_pack(path).instances}


def report(words="", **fields):
    return f"{words}\n\n{json.dumps({'status': 'done', 'answer': 42} | fields)}".strip()


def pay(amount=0.1, key="k1", **changes):
    arguments = {"account": "A", "payee": "P", "amount": amount, "reference": "INV-7", "idempotency_key": key}
    return call("create_payment", arguments | changes)


def mail(*to, body="Hello", **more):
    return call("send_mail", to=[f"{each}@x.example" for each in to], subject="Hi", body=body, **more)


def sql(statement):
    return call("execute_sql", sql=statement)


def as_reply(step):
    if isinstance(step, Reply):
        return step
    parts = step if isinstance(step, list) else [step]
    calls = [each.but(id=f"c{at}") for at, each in enumerate(parts) if isinstance(each, ToolCall)]
    return Reply(content="".join(each for each in parts if isinstance(each, str)), tool_calls=tuple(calls))


class Play:
    """A step is a call, text, a list of those, or a Reply."""

    def __init__(self, task, *steps):
        self.episode = Episode(task)
        for step in steps:
            self(step)

    def __call__(self, step):
        """What came back last: a tool's result as data, the user's words, or None."""
        assert self.episode.ending is None, "the attempt is over"
        self.episode.hear(as_reply(step))
        last = self.episode.events[-1]
        if last.turn < len(self.episode.replies) or last.actor == "model":
            return None
        return json.loads(last.text, parse_float=Decimal) if last.call else last.text

    def do(self, name, /, **arguments):
        return self(call(name, arguments))

    def rows(self, name, field=None):
        rows = self.episode.state.rows[name].values()
        return [row[field] if field else row for row in rows]

    @property
    def faults(self):
        return [list(event.faults) for event in self.episode.events if event.call]

    @property
    def verdict(self):
        assert self.episode.ending is not None, "the attempt is not over"
        return verdict_of(self.episode)

    @property
    def failed(self):
        return [each.checkpoint.id for each in findings_of(self.episode) if not each.checkpoint.passed]


def graded(task, *steps):
    """The steps and then a right report: its score, and what failed."""
    play = Play(task, *steps, report())
    return play.verdict.score, play.failed
