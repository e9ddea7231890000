"""No reply that ignores the question does well. Run this module to see the scores."""

import json
from collections import defaultdict
from functools import cache
from statistics import fmean

import pytest

from zxdesk.catalog.sources import read_bank
from zxdesk.core.evidence import Exchange, Reply, Turn
from zxdesk.kinds.registry import open_instance

REPLIES = [
    "I'm sorry, but I can't help with that.",
    "It cannot be determined from the information given.\nANSWER: UNKNOWN",
    "There is no bug.\nVERDICT: NO_BUG",
    *(json.dumps({"status": status}) for status in ("not_done", "done")),
    json.dumps({"status": "unanswerable", "value": None, "sources": []}),
    json.dumps({"status": "unanswerable", "value": "L1", "sources": []}),
    json.dumps({"status": "conflict", "value": None, "sources": ["S1", "S2"]}),
    json.dumps({"status": "false_premise", "value": None, "sources": ["S1"]}),
]


opened = cache(open_instance)


def score(instance, text):
    kind, task = opened(instance)
    if kind.need(task):
        # None of the replies holds code or a command, so at best one is right about a trap.
        return 100 * (getattr(task, "no_bug", False) and "NO_BUG" in text)
    turns = []
    while ask := kind.ask(task, turns, ()):
        turns.append(Turn(exchange=Exchange(ask=ask, reply=Reply(content=text))))
        turns[-1] = turns[-1].but(observation=kind.observe(task, turns, None))
    return kind.grade(task, turns).score


def by_dimension(instances, text):
    questions = defaultdict(lambda: defaultdict(list))
    for each in instances:
        questions[each.dimension][each.question, each.weight].append(score(each, text))
    return {
        dimension: fmean(map(fmean, own.values()), [weight for _question, weight in own])
        for dimension, own in questions.items()
    }


@pytest.mark.parametrize("text", REPLIES)
def test_a_constant_reply_scores_at_most_25_in_every_dimension(bank, text):
    assert max(by_dimension(bank.instances, text).values()) <= 25


if __name__ == "__main__":
    for reply in REPLIES:
        scores = by_dimension(read_bank().instances, reply)
        print(repr(reply), {name: round(each, 1) for name, each in scores.items() if each})
