"""Finding questions of different families that are the same task with other names or numbers."""

import heapq
import json
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from zxdesk.core.paper import Instance
from zxdesk.core.patterns import HAN, deferred
from zxdesk.kinds.registry import KINDS

MOST_ALIKE = 0.6
"""Of the runs of three words in either question, the share that is in both."""
_FEWEST_RUNS = 20
_KEYS = 8
_WORD = deferred(rf"[{HAN}]|[^\W\d{HAN}]+|\d+")


def near_duplicates(instances: Sequence[Instance]) -> Iterator[tuple[Instance, Instance, float]]:
    """One pair for each question that resembles an earlier one."""
    firsts = list({each.question: each for each in reversed(instances)}.values())[::-1]
    runs = list(map(_runs_of_words, firsts))
    # Two sets that are this alike nearly always share one of their few smallest hashes.
    holders = defaultdict(list)
    for index, own in enumerate(runs):
        for key in heapq.nsmallest(_KEYS, own) if len(own) >= _FEWEST_RUNS else ():
            holders[key].append(index)
    reported = set()
    for first, second in sorted({pair for group in holders.values() for pair in combinations(group, 2)}):
        if second not in reported and firsts[first].family != firsts[second].family:
            shared = len(runs[first] & runs[second])
            if (share := shared / (len(runs[first]) + len(runs[second]) - shared)) >= MOST_ALIKE:
                reported.add(second)
                yield firsts[first], firsts[second], share


def texts_in(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)
    elif isinstance(value, str):
        yield value


def _runs_of_words(instance: Instance) -> set[int]:
    task, seen = json.loads(instance.task), sorted(KINDS[instance.kind].interaction_fields)
    text = " ".join(texts_in([task[name] for name in seen])).casefold()
    words = ["0" if word.isdigit() else word for word in _WORD.findall(text)]
    return {zlib.crc32(" ".join(words[at : at + 3]).encode()) for at in range(len(words) - 2)}
