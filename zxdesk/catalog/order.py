"""The order in which questions go out, such that any start of it is a fair sample of the whole."""

import hashlib
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from zxdesk.core.paper import Instance, Paper

T = TypeVar("T")


def stratified_groups(instances: Sequence[Instance], seed: int) -> list[list[int]]:
    """Positions in the paper, in groups that stay together: a question's instances, or a chain's questions.

    Dimensions take turns in proportion to their size, each starting at once, because a dimension with no
    answer is missing from the total. Within a dimension, the difficulties do the same.
    """
    chance = partial(_chance, seed)

    def head(group: list[int]) -> Instance:
        return instances[group[0]]

    def together(position: int) -> Hashable:
        instance = instances[position]
        return ("family", instance.family) if instance.chain else ("question", instance.question)

    groups = sorted(_split(range(len(instances)), together), key=lambda group: chance(head(group).question))
    dimensions = [
        _interleave(
            _split(dimension, lambda group: head(group).difficulty),
            lambda group: chance(head(group).dimension, head(group).difficulty),
        )
        for dimension in _split(groups, lambda group: head(group).dimension)
    ]
    return _interleave(dimensions, lambda group: 0.0)


def family_order(paper: Paper, seed: int) -> list[list[int]]:
    """Each family's positions, in the order of a batch that stops when decided.

    Within a dimension the order is plainly random, as the test assumes. Every dimension starts with two
    families. After that they get questions in proportion to their weight, not their size, which pins the
    total down sooner.
    """
    instances = paper.instances
    families = _split(range(len(instances)), lambda position: instances[position].family)
    families.sort(key=lambda family: _chance(seed, "family", instances[family[0]].family))
    placed = []
    for own in _split(families, lambda family: instances[family[0]].dimension):
        questions = len({instances[position].question for family in own for position in family})
        pace = questions / len(own) / paper.dimension_weights[instances[own[0][0]].dimension]
        placed += [((min(rank, 2), (rank + 0.5) * pace), family) for rank, family in enumerate(own)]
    return [family for _, family in sorted(placed, key=lambda pair: pair[0])]


def _chance(seed: int, *names: object) -> float:
    # A hash and not `random`, whose sequences may change between Python releases.
    digest = hashlib.blake2b(repr((seed, names)).encode(), digest_size=6).digest()
    return int.from_bytes(digest) / 2**48


def _split(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    parts: dict[Hashable, list[T]] = {}
    for item in items:
        parts.setdefault(key(item), []).append(item)
    return list(parts.values())


def _interleave(strata: Sequence[Sequence[T]], offset: Callable[[T], float]) -> list[T]:
    """Spread each stratum evenly over the whole length. `offset` is given each stratum's first item."""
    placed = []
    for stratum in strata:
        start = offset(stratum[0])
        placed += [((rank + start) / len(stratum), item) for rank, item in enumerate(stratum)]
    return [item for _, item in sorted(placed, key=lambda pair: pair[0])]
