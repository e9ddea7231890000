"""A kind with two turns, an observation and a view of earlier parts.

`python -m tests.support.relay_kind ARGS` is the command line with this kind added.
"""

import json
import os
import secrets
import sys

import psutil

from zxdesk.cli.main import run_command
from zxdesk.core.evidence import Ask, ChatMessage
from zxdesk.core.messages import Message
from zxdesk.core.record import Record
from zxdesk.core.verdict import Outcome, Verdict
from zxdesk.kinds.kind import Examples, Kind
from zxdesk.kinds.registry import KINDS


class RelayTask(Record):
    name: str


class RelayKind(Kind):
    name, version, schema, interaction_fields = "relay", 1, RelayTask, frozenset({"name"})

    def prompt(self, task):
        return task.name

    def ask(self, task, turns, earlier):
        if len(turns) == 2:
            return None
        said = {
            "step": f"{task.name}.{len(turns) + 1}",
            "earlier": [turn.reply.final for part in earlier for turn in part.turns],
            "observed": [turn.observation for turn in turns],
        }
        return Ask(messages=(ChatMessage(role="user", content=json.dumps(said)),))

    def observe(self, task, turns, executor):
        if os.environ.get("RELAY_DIES_OBSERVING") == f"{task.name}.{len(turns)}":
            psutil.Process().kill()
        # The token shows whether a stored observation was used or made anew.
        return {"reply": turns[-1].reply.final, "token": secrets.token_hex(4)}

    def grade(self, task, turns):
        right = all(turn.observation["reply"].startswith("ok") for turn in turns)
        return Verdict(outcome=Outcome.GRADED, reason=Message(code="relay"), score=100 * right)

    def examples(self, task):
        return Examples(right=(("ok", "ok"),), wrong=(("ok", "no"),))


def write_relays(folder, chains="a", parts=2):
    """A family for each letter, with the chained questions a1, a2…"""
    folder.mkdir()
    common = {"kind": "relay", "difficulty": "easy", "locale": "en", "chain": "exam"}
    for chain in chains:
        names = [f"{chain}{part + 1}" for part in range(parts)]
        questions = [common | {"id": name, "title": name, "name": name} for name in names]
        family = {"family": chain, "dimension": "relay", "questions": questions}
        (folder / f"{chain}.yaml").write_text(json.dumps(family), encoding="utf-8")
    return folder


def said_in(request):
    return json.loads(request.prompt)


def relays(wire):
    """A model whose every reply is right, and unlike any other."""
    wire.reply(f"ok-{secrets.token_hex(4)}")


def assert_not_spliced(history, view):
    """Each request that counts was built on exactly the replies that count before it."""
    for trial in view.ledger.trials():
        replies = []
        for part in view.ledger.chain(trial)[: view.ledger.chain(trial).index(trial) + 1]:
            (counted,) = (each for each in history.evidence_json(view, part)["evidence"] if each["counts"])
            first, second = counted["turns"]
            asked = [json.loads(turn["ask"]["messages"][0]["content"]) for turn in (first, second)]
            assert asked[0]["earlier"] == asked[1]["earlier"] == replies
            assert asked[1]["observed"] == [first["observation"]]
            replies = [*replies, first["final"], second["final"]]


if __name__ == "__main__":
    KINDS["relay"] = RelayKind()
    sys.exit(run_command(sys.argv[1:]))
