"""Today's version of each question of a paper, and whether the saved replies are answers to it."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from zxdesk.core.paper import Heading, Instance
from zxdesk.kinds.registry import freeze_instance


class Standing(StrEnum):
    ADOPTED = "adopted"
    """The model would see the same, so today's version takes the frozen one's place."""
    ASK_AGAIN = "ask_again"
    WITHDRAWN = "withdrawn"


class Match(NamedTuple):
    standing: Standing
    instance: Instance
    """The one to grade by."""


def matches(frozen: Sequence[Instance], today: Sequence[Instance]) -> list[Match]:
    by_id = {each.id: each for each in today}
    old_before, new_before = _parts_before(frozen), _parts_before(today)
    found, broken_chains = [], set()
    for old in frozen:
        new = by_id.get(old.id)
        if new is None:
            found.append(Match(Standing.WITHDRAWN, old))
        elif old.chain in broken_chains or old_before[old.id] != new_before[old.id] or _is_other(old, new):
            found.append(Match(Standing.ASK_AGAIN, old))
        else:
            found.append(Match(Standing.ADOPTED, new))
        if old.chain is not None and found[-1].standing is not Standing.ADOPTED:
            broken_chains.add(old.chain)
    return found


def chains_of(instances: Sequence[Instance]) -> Iterable[list[int]]:
    """Positions. A lone instance is a chain of one."""
    chains: dict[object, list[int]] = defaultdict(list)
    for position, instance in enumerate(instances):
        chains[position if instance.chain is None else instance.chain].append(position)
    return chains.values()


def _parts_before(instances: Sequence[Instance]) -> dict[str, list[str]]:
    return {
        instances[position].id: [instances[each].id for each in chain[:index]]
        for chain in chains_of(instances)
        for index, position in enumerate(chain)
    }


def _is_other(old: Instance, new: Instance) -> bool:
    if old.interaction == new.interaction:
        return False
    # A kind that has gained a field since fingerprints the same question otherwise.
    try:
        heading = Heading(**old.model_dump(include=set(Heading.model_fields)))
        return freeze_instance(heading, old.kind, json.loads(old.task)).interaction != new.interaction
    except (KeyError, ValueError):
        return True
