"""A stored run as records, as far as its rows can be read. What can't be is a difference, never a crash."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from zxdesk.core.attempt import Attempt, Effort, Trial
from zxdesk.core.evidence import Evidence, Reply
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance, Paper
from zxdesk.core.review import Entry
from zxdesk.core.run import Run
from zxdesk.core.text import excerpt, well_formed
from zxdesk.core.verdict import Verdict
from zxdesk.kinds.kind import Kind
from zxdesk.kinds.registry import open_instance
from zxdesk.scoring.ledger import Ledger
from zxdesk.store.parsing import evidence_of, parse_review, parse_step, with_lapses
from zxdesk.store.rows import efforts
from zxdesk.store.runs import to_run
from zxdesk.store.stored import Key, Row, StoredRun
from zxdesk.workbench.audit import phrases
from zxdesk.workbench.audit.findings import Difference, place_of

T = TypeVar("T")

_Weights = dict[str, Annotated[float, Field(ge=0, allow_inf_nan=False)]]


class StoredVerdict(NamedTuple):
    verdict: Verdict
    effort: Effort
    version: int


@dataclass(frozen=True)
class Case:
    """One attempt, with all that is stored of it."""

    attempt: Attempt
    evidence: Evidence
    verdicts: Sequence[StoredVerdict]
    entries: Sequence[Entry]
    is_whole: bool

    @property
    def key(self) -> Key:
        return (*self.attempt.trial, self.attempt.number)

    @property
    def reply(self) -> Reply | None:
        return self.evidence.turns[-1].reply if self.evidence.turns else None

    @property
    def current(self) -> Sequence[StoredVerdict]:
        """The verdicts since its last regrade."""
        return self.verdicts[self.evidence.regradings[-1].verdicts if self.evidence.regradings else 0 :]

    @property
    def rules(self) -> StoredVerdict | None:
        return next((each for each in reversed(self.current) if each.verdict.oversight is None), None)


class Records:
    def __init__(self, stored: StoredRun) -> None:
        self.stored = stored
        self.problems: list[Difference] = []
        self.instances: dict[int, Instance] = {}
        self._opened: dict[int, tuple[Kind[Any], Any]] = {}
        head = {name: stored.head.get(name) for name in Run.model_fields} | {"summary": None}
        self.run = self._read(Difference("run", phrases.MISSING()), to_run, head)
        self.paper = self._read_paper()
        self.rows: dict[Key, list[Row]] = defaultdict(list)
        for row in stored.rows:
            self.rows[row.key].append(row)
        self.cases = {key: case for key, rows in self.rows.items() if (case := self._read_case(key, rows))}
        self.problems += self._gaps()

    def at(self, key: Key, place: str, message: Message, ordinal: int | None = None) -> Difference:
        position, repeat, number = (each if isinstance(each, int) else None for each in key)
        return Difference(
            place, message, self.name(position), None if repeat is None else repeat + 1, number, ordinal
        )

    def at_row(self, row: Row, message: Message) -> Difference:
        alike = [each for each in self.rows[row.key] if each.part == row.part]
        ordinal = next(number for number, each in enumerate(alike, 1) if each is row)
        return self.at(row.key, place_of(row.part), message, ordinal if len(alike) > 1 else None)

    def name(self, position: object) -> str:
        if not isinstance(position, int):
            return "?"
        return self.instances[position].id if position in self.instances else f"#{position + 1}"

    def ledger(self, attempts: Iterable[Attempt]) -> Ledger | None:
        if not (self.run and self.paper):
            return None
        return Ledger(self.paper.instances, self.run.plan.settings.repeats, attempts)

    @cached_property
    def shown(self) -> set[Key]:
        """The attempts that stand for their trials."""
        ledger = self.ledger(case.attempt for case in self.cases.values())
        attempts = map(ledger.shown, ledger.trials()) if ledger else ()
        return {(*each.trial, each.number) for each in attempts if each}

    def opened(self, position: int) -> tuple[Kind[Any], Any]:
        if position not in self._opened:
            self._opened[position] = open_instance(self.instances[position])
        return self._opened[position]

    def earlier(self, case: Case) -> list[Case]:
        """The attempts at its chain's earlier parts that it saw. Raises KeyError where one is missing."""
        (position, repeat), seen = case.attempt.trial, list[Case]()
        if (chain := self.instances[position].chain) is None:
            return seen
        for before in reversed(range(position)):
            if self.instances[before].chain == chain:
                case = self.cases[before, repeat, case.attempt.follows or 0]
                seen.insert(0, case)
        return seen

    def _read(self, place: Difference, parse: Callable[..., T], *values: Any) -> T | None:
        try:
            return parse(*values)
        except (ValueError, TypeError, RecursionError) as error:
            self.problems.append(place._replace(message=phrases.UNPARSABLE(detail=detail_of(error))))
            return None

    def _read_paper(self) -> Paper | None:
        paper, count = self.stored.paper, len(self.stored.paper.bodies)
        for position, body in paper.bodies.items():
            place = Difference("question", phrases.MISSING(), self.name(position))
            if instance := self._read(place, Instance.model_validate_json, body):
                self.instances[position] = instance
        asked = {line.key[0] for line in self.stored.journal or () if line.part == "attempt"}
        for position in sorted({*range(count), *asked} - paper.bodies.keys(), key=str):
            self.problems.append(Difference("question", phrases.MISSING(), self.name(position)))
        place = Difference("paper", phrases.MISSING())
        if not (paper.sha256 and count):
            self.problems.append(place)
            return None
        weights = self._read(place, TypeAdapter(_Weights).validate_json, paper.weights)
        if weights is None or list(self.instances) != list(range(count)):
            return None
        return Paper(hash=paper.hash, instances=tuple(self.instances.values()), dimension_weights=weights)

    def _read_case(self, key: Key, rows: Sequence[Row]) -> Case | None:
        repeats = self.run.plan.settings.repeats if self.run else None
        if not all(type(each) is int and each >= 0 for each in key) or key[1] >= (repeats or key[1] + 1):
            self.problems.append(self.at(key, "attempt", phrases.STRAY()))
            return None
        if key[0] not in self.instances:
            self.problems += [self.at(key, "attempt", phrases.STRAY())] * (self.paper is not None)
            return None
        known = len(self.problems)
        read: dict[str, list[Any]] = defaultdict(list)
        for row in rows:
            try:
                read[row.table].append(_parse(row))
            except (ValueError, TypeError, RecursionError) as error:
                self.problems.append(self.at_row(row, phrases.UNPARSABLE(detail=detail_of(error))))
        if not any(row.table == "attempt" for row in rows):
            self.problems.append(self.at(key, "attempt", phrases.MISSING()))
        evidence = None
        if len(self.problems) == known:
            evidence = self._read(self.at(key, "step", phrases.MISSING()), evidence_of, read["step"])
        evidence = evidence or Evidence()
        attempt = read["attempt"][0] if read["attempt"] else Attempt(Trial(*key[:2]), key[2])
        attempt = attempt._replace(effort=Effort.of(evidence, attempt.carried_turns))
        for verdict, effort, _version in read["verdict"]:
            attempt = attempt.settled(verdict, effort)
        entries = with_lapses(read["review"], evidence.regradings)
        return Case(attempt, evidence, read["verdict"], entries, len(self.problems) == known)

    def _gaps(self) -> Iterator[Difference]:
        for position, repeat, number in self.cases:
            if number != 1 and (before := (position, repeat, number - 1)) not in self.rows:
                yield self.at(before, "attempt", phrases.MISSING())


def _parse(row: Row) -> object:
    fields = row.fields
    if row.table == "step":
        return parse_step(fields["type"], fields["body"])
    if row.table == "review":
        return parse_review(fields["type"], fields["body"])
    if row.table == "attempt":
        follows = None if fields["follows"] is None else _count(fields["follows"])
        return Attempt(Trial(*row.key[:2]), row.key[2], follows, _count(fields["carried_turns"]))
    verdict = Verdict.model_validate_json(fields["body"])
    if not 0 <= (verdict.score or 0) <= 100:
        raise ValueError(f"score: {verdict.score}")
    return StoredVerdict(verdict, efforts().validate_json(fields["effort"]), _count(fields["grader_version"]))


def _count(value: object) -> int:
    if type(value) is not int or value < 0:
        raise ValueError(repr(value))
    return value


def detail_of(error: BaseException) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        text = ": ".join(filter(None, (".".join(map(str, first["loc"])), first["msg"])))
    else:
        text = f"{type(error).__name__}: {error}"
    return excerpt(well_formed(text), 100)
