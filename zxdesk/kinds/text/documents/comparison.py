"""Comparing a document with the expected one, field by field."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from zxdesk.kinds.text.documents.values import Value, identity

_MOST_NEAR_MISSES = 40
_ROOT = "$"


class Absent(Enum):
    """Not the same as null."""

    ABSENT = "absent"


ABSENT = Absent.ABSENT
Slot: TypeAlias = "Value | Absent"


@dataclass(frozen=True)
class Field:
    path: str
    expected: Slot
    got: Slot
    passed: bool

    @property
    def is_guessable(self) -> bool:
        """A blank form, or the toss of a coin, would have it right."""
        return self.expected is True or not self.expected


@dataclass(frozen=True)
class Comparison:
    unordered: bool | tuple[str, ...] = False
    """Every list, or those at paths such as `orders[*].tags`."""
    allow_extra: bool = False

    def fields(self, expected: Value, got: Value) -> list[Field]:
        return list(self._walk(expected, got, "", ""))

    def _walk(self, expected: Slot, got: Slot, path: str, general: str) -> Iterator[Field]:
        """`general` is the path with `[*]` for each position."""
        if isinstance(expected, dict) and (isinstance(got, dict) or (expected and got is ABSENT)):
            given = got if isinstance(got, dict) else {}
            extra = [] if self.allow_extra else [name for name in given if name not in expected]
            if not (expected or extra):
                yield Field(path or _ROOT, expected, got, passed=True)
            for name in (*expected, *extra):
                pair = expected.get(name, ABSENT), given.get(name, ABSENT)
                yield from self._walk(*pair, _child(path, name), _child(general, name))
        elif isinstance(expected, list) and expected and (isinstance(got, list) or got is ABSENT):
            items = got if isinstance(got, list) else []
            for index, pair in enumerate(self._pairs(expected, items, general)):
                yield from self._walk(*pair, f"{path}[{index}]", f"{general}[*]")
        else:
            same = expected is not ABSENT and got is not ABSENT and identity(expected) == identity(got)
            yield Field(path or _ROOT, expected, got, same)

    def _is_unordered(self, general: str) -> bool:
        return self.unordered if isinstance(self.unordered, bool) else (general or _ROOT) in self.unordered

    def _pairs(self, expected: list[Value], got: list[Value], general: str) -> list[tuple[Slot, Slot]]:
        if self._is_unordered(general):
            match = self._match_loosely if self.allow_extra else self._match_exactly
            partners = match(expected, got, f"{general}[*]")
            self._add_near_misses(partners, expected, got, f"{general}[*]")
        else:
            partners = {index: index for index in range(min(len(expected), len(got)))}
        taken = set(partners.values())
        pairs: list[tuple[Slot, Slot]] = [
            (item, got[partners[index]] if index in partners else ABSENT)
            for index, item in enumerate(expected)
        ]
        return pairs + [(ABSENT, item) for index, item in enumerate(got) if index not in taken]

    def _key(self, value: Value, general: str) -> Hashable:
        if isinstance(value, dict):
            return frozenset((name, self._key(item, _child(general, name))) for name, item in value.items())
        if isinstance(value, list):
            keys = tuple(self._key(item, f"{general}[*]") for item in value)
            return (ABSENT, frozenset(Counter(keys).items())) if self._is_unordered(general) else keys
        return identity(value)

    def _match_exactly(self, expected: list[Value], got: list[Value], general: str) -> dict[int, int]:
        places: dict[Hashable, list[int]] = defaultdict(list)
        for index, item in enumerate(got):
            places[self._key(item, general)].append(index)
        found = ((index, places[self._key(item, general)]) for index, item in enumerate(expected))
        return {index: free.pop() for index, free in found if free}

    def _match_loosely(self, expected: list[Value], got: list[Value], general: str) -> dict[int, int]:
        """With extra fields allowed, one item may fit several, so an earlier pairing may have to give way."""
        offered = got[: len(expected) + _MOST_NEAR_MISSES]
        fits = [
            [
                at
                for at, item in enumerate(offered)
                if all(field.passed for field in self._walk(wanted, item, "", general))
            ]
            for wanted in expected
        ]
        owners: dict[int, int] = {}

        def place(index: int, tried: set[int]) -> bool:
            untried = sorted(set(fits[index]) - tried, key=owners.__contains__)
            tried.update(untried)
            for at in untried:
                if at not in owners or place(owners[at], tried):
                    owners[at] = index
                    return True
            return False

        for index in range(len(expected)):
            place(index, set())
        return {index: at for at, index in owners.items()}

    def _add_near_misses(
        self, partners: dict[int, int], expected: list[Value], got: list[Value], general: str
    ) -> None:
        """Pair the records that are most alike, so that one wrong field is reported as one."""
        taken = set(partners.values())
        wanted = [index for index in range(len(expected)) if index not in partners][:_MOST_NEAR_MISSES]
        spare = [at for at in range(len(got)) if at not in taken][:_MOST_NEAR_MISSES]
        likeness = sorted(
            (-sum(field.passed for field in self._walk(expected[index], got[at], "", general)), index, at)
            for index in wanted
            for at in spare
        )
        for unlikeness, index, at in likeness:
            if unlikeness and index not in partners and at not in taken:
                partners[index] = at
                taken.add(at)


def fields_earned(fields: Sequence[Field]) -> int:
    """Guessable fields count only beside one that had to be read from the material."""
    passed = [field for field in fields if field.passed]
    return 0 if all(field.is_guessable for field in passed) else len(passed)


def list_paths(value: Value, general: str = "") -> Iterator[str]:
    """The paths that `unordered` may name."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from list_paths(item, _child(general, name))
    elif isinstance(value, list):
        yield general or _ROOT
        for item in value:
            yield from list_paths(item, f"{general}[*]")


def _child(path: str, name: str) -> str:
    return f"{path}.{name}" if path else name
