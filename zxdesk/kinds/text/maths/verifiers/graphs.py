"""Verifiers of colourings, paths and orders. Vertices, colours and tasks are numbered from 1."""

from collections.abc import Iterable
from itertools import pairwise
from typing import ClassVar, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from zxdesk.core.messages import Message
from zxdesk.kinds.text.maths.verifiers import phrases
from zxdesk.kinds.text.maths.verifiers.verifier import (
    MOST_NUMBERS,
    Verifier,
    Witness,
    miscount,
    out_of_range,
    repeat,
)

_Pairs: TypeAlias = tuple[tuple[int, int], ...]
_ARROWS = "→->—"


class _Graph(Verifier):
    vertices: int = Field(ge=2, le=MOST_NUMBERS)
    edges: _Pairs = Field(min_length=1)

    @model_validator(mode="after")
    def _edges_join_vertices(self) -> Self:
        _require_pairs(self.edges, self.vertices)
        return self


class Colouring(_Graph):
    name: Literal["colouring"]
    colours: int = Field(ge=2)

    def fault(self, witness: Witness) -> Message | None:
        if fault := miscount(witness, self.vertices) or out_of_range(witness, self.colours):
            return fault
        clashes = ((a, b) for a, b in self.edges if witness[a - 1] == witness[b - 1])
        return next((phrases.SAME_COLOUR(first=a, second=b) for a, b in clashes), None)


class HamiltonianPath(_Graph):
    joiners: ClassVar[str] = _ARROWS

    name: Literal["hamiltonian_path"]
    directed: bool = False
    closed: bool = False
    """The path must lead back to its start, which may then be written again at the end."""
    start: int | None = None
    end: int | None = None

    def fault(self, witness: Witness) -> Message | None:
        path = witness[:-1] if self.closed and witness[:1] == witness[-1:] else witness
        if fault := _not_a_permutation(path, self.vertices):
            return fault
        if self.start not in (None, path[0]):
            return phrases.START(vertex=self.start)
        if self.end not in (None, path[-1]):
            return phrases.END(vertex=self.end)
        ways = {*self.edges, *(() if self.directed else ((b, a) for a, b in self.edges))}
        steps = pairwise(map(int, (*path, path[0]) if self.closed else path))
        return next((phrases.NO_EDGE(first=a, second=b) for a, b in steps if (a, b) not in ways), None)


class Ordering(Verifier):
    joiners: ClassVar[str] = _ARROWS

    name: Literal["ordering"]
    tasks: int = Field(ge=2, le=MOST_NUMBERS)
    before: _Pairs = Field(min_length=1)
    apart: _Pairs = ()
    """Pairs that may not be neighbours."""

    @model_validator(mode="after")
    def _pairs_name_tasks(self) -> Self:
        _require_pairs((*self.before, *self.apart), self.tasks)
        return self

    def fault(self, witness: Witness) -> Message | None:
        if fault := _not_a_permutation(witness, self.tasks):
            return fault
        place = {int(task): index for index, task in enumerate(witness)}
        faults = [phrases.TOO_LATE(first=a, second=b) for a, b in self.before if place[a] > place[b]]
        faults += [
            phrases.ADJACENT(first=a, second=b) for a, b in self.apart if abs(place[a] - place[b]) == 1
        ]
        return faults[0] if faults else None


def _not_a_permutation(witness: Witness, last: int) -> Message | None:
    return out_of_range(witness, last) or repeat(witness) or miscount(witness, last)


def _require_pairs(pairs: Iterable[tuple[int, int]], last: int) -> None:
    for first, second in pairs:
        if first == second or not (1 <= first <= last and 1 <= second <= last):
            raise ValueError(str(phrases.BAD_PAIR(first=first, second=second, last=last)))
