"""The grader of a list of checkable constraints on one reply."""

from typing import Any, Literal, Self

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, field_validator, model_validator

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.hashing import fingerprint
from zxdesk.core.messages import Message
from zxdesk.core.patterns import deferred
from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt
from zxdesk.core.verdict import Check
from zxdesk.kinds.text.constraints import phrases
from zxdesk.kinds.text.constraints.any_constraint import AnyConstraint
from zxdesk.kinds.text.constraints.constraint import Constraint, Finding
from zxdesk.kinds.text.constraints.passage import normalised
from zxdesk.kinds.text.documents.phrases import NOT_OBSERVED
from zxdesk.kinds.text.graders.grader import Assessment, Grader, bounded
from zxdesk.kinds.text.reading.reader import Source

_NOT_TESTED = {"weight", "id", "needs", "label"}
_FENCED = deferred(r"(?s)```[\w-]*+ *+\n((?:(?!```).)*+)```")


class InstructionsGrader(Grader):
    type: Literal["instructions"]
    constraints: tuple[AnyConstraint, ...] = Field(min_length=1, max_length=100)
    all_or_nothing: bool = False
    """No partial credit, as in public sets."""
    allow_fence: bool = False
    """One code fence around the whole reply is no part of it."""

    @field_validator("constraints", mode="wrap")
    @classmethod
    def _are_known(cls, given: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        """Pydantic's own message would list all the types."""
        try:
            return validate(given)
        except ValidationError as error:
            first = error.errors()[0]
            if first["type"] != "union_tag_invalid":
                raise
            name = excerpt(first["ctx"]["tag"], 60)
            raise ValueError(str(phrases.UNKNOWN_CONSTRAINT(name=name))) from error

    @model_validator(mode="after")
    def _needs_come_first(self) -> Self:
        earlier: set[str | None] = set()
        for constraint in self.constraints:
            if unknown := [name for name in constraint.needs if name not in earlier]:
                raise ValueError(str(phrases.UNKNOWN_NEED(id=excerpt(unknown[0]))))
            if constraint.id and constraint.id in earlier:
                raise ValueError(str(phrases.REPEATED_ID(id=excerpt(constraint.id))))
            earlier.add(constraint.id)
        return self

    @property
    def expected(self) -> str:
        rules = ((constraint.name.text, constraint.expected) for constraint in self.constraints)
        return "\n".join(": ".join(filter(None, rule)) for rule in rules)

    def observe(self, source: Source) -> JsonObject | None:
        timed = [constraint for constraint in self.constraints if constraint.needs_time_limit]
        if not timed:
            return None
        reply = self._reply(source)
        return {
            _key(constraint): {
                "finding": list(constraint.find(reply, cut_short=source.cut_short)),
                "free": constraint.test("").passed,
            }
            for constraint in timed
        }

    def assess(self, source: Source, observation: JsonObject | None) -> Assessment:
        reply = self._reply(source)
        findings = [
            Finding(*_observed(constraint, observation)["finding"])
            if constraint.needs_time_limit
            else constraint.find(reply, cut_short=source.cut_short)
            for constraint in self.constraints
        ]
        # Silence keeps every prohibition, but follows no instruction.
        met, total = sum(finding.passed for finding in findings) if reply else 0, len(findings)
        whole = Check(name=phrases.ALL_INSTRUCTIONS(), passed=met == total, expected=str(total), got=str(met))
        checks = (whole, *map(_check, self.constraints, findings))
        if not reply:
            return Assessment(checks, phrases.NOTHING_VISIBLE(), answered=False)
        if whole.passed:
            return Assessment(checks, phrases.ALL_FOLLOWED())
        share = 0.0 if self.all_or_nothing else self._share_earned(findings, observation)
        return Assessment(checks, self._first_fault(findings, met), share_earned=share)

    def right_reply(self) -> None:
        return None

    def wrong_reply(self) -> str:
        """The one reply that fails whatever the constraints are."""
        return ""

    def _reply(self, source: Source) -> str:
        reply = normalised(source.text)
        fenced = _FENCED.fullmatch(reply) if self.allow_fence else None
        return normalised(fenced[1]) if fenced else reply

    def _share_earned(self, findings: list[Finding], observation: JsonObject | None) -> float:
        """What an empty reply would meet has no weight, though other constraints may need it."""
        held: set[str | None] = set()
        earned = possible = 0.0
        for constraint, finding in zip(self.constraints, findings, strict=True):
            weight = 0.0 if _is_free(constraint, observation) else constraint.weight
            possible += weight
            if finding.passed and held.issuperset(constraint.needs):
                held.add(constraint.id)
                earned += weight
        return earned / possible if possible else 0.0

    def _first_fault(self, findings: list[Finding], met: int) -> Message:
        failed = [pair for pair in zip(self.constraints, findings, strict=True) if not pair[1].passed]
        constraint, finding = min(failed, key=lambda pair: pair[1].unknown)
        if finding.unknown:
            return phrases.UNFINISHED(name=constraint.name)
        expected, got = excerpt(constraint.expected), excerpt(finding.got)
        phrase = phrases.BROKEN if expected else phrases.BROKEN_BY_PRESENCE
        return (phrase if got else phrases.BROKEN_BY_ABSENCE)(
            met=met, total=len(findings), name=constraint.name, expected=expected, got=got
        )


def _check(constraint: Constraint, finding: Finding) -> Check:
    name = phrases.UNKNOWN(name=constraint.name) if finding.unknown else constraint.name
    expected, got = bounded(constraint.expected), bounded(finding.got)
    return Check(name=name, passed=finding.passed, expected=expected, got=got)


def _is_free(constraint: Constraint, observation: JsonObject | None) -> bool:
    if constraint.needs_time_limit:
        return bool(_observed(constraint, observation)["free"])
    return constraint.test("").passed


def _observed(constraint: Constraint, observation: JsonObject | None) -> Any:
    seen = (observation or {}).get(_key(constraint))
    if seen is None:
        raise EnvironmentFault(NOT_OBSERVED())
    return seen


def _key(constraint: Constraint) -> str:
    """What was observed stays good through a change of weights, but not of the pattern."""
    return fingerprint(constraint.model_dump(mode="json", exclude=_NOT_TESTED))
