"""What the text kind needs from a grader."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any

from zxdesk.core.messages import Message
from zxdesk.core.record import JsonObject, Record
from zxdesk.core.text import excerpt
from zxdesk.core.verdict import Check
from zxdesk.kinds.text import phrases
from zxdesk.kinds.text.reading.reader import Reading, Source

_CHECK_LENGTH = 200


@dataclass(frozen=True)
class Assessment:
    """A judgement of content alone. The first check is that of the answer as a whole."""

    checks: tuple[Check, ...]
    reason: Message
    answered: bool = True
    share_earned: float = 0.0
    """For a list of checkpoints that is not all met: the share of their weight that was earned, 0 to 1."""

    @property
    def correct(self) -> bool:
        return all(check.passed for check in self.checks)


class Grader(Record):
    """A grader's fields are its part of the question file. It refuses there a gold that it can't read."""

    @property
    @abstractmethod
    def expected(self) -> str:
        """The right answer, as it is shown to a person."""

    def observe(self, source: Source) -> JsonObject | None:
        """Run the checks that need a time limit. May raise `EnvironmentFault`."""
        return None

    @abstractmethod
    def assess(self, source: Source, observation: JsonObject | None) -> Assessment:
        """Pure. Raises `EnvironmentFault` if the observation that it needs is missing."""

    @abstractmethod
    def right_reply(self) -> str | None:
        """None where none can be made up."""

    @abstractmethod
    def wrong_reply(self) -> str: ...

    def _assessment(self, source: Source, reading: Reading[Any], *, right: bool) -> Assessment:
        """The usual outcome for a grader that compares one answer."""
        got = bounded(source.text[slice(*reading.span)]) if reading.span else ""
        check = Check(
            name=phrases.ANSWER(), passed=right, expected=bounded(self.expected), got=got, span=reading.span
        )
        if right:
            reason = phrases.RIGHT(got=excerpt(got))
        elif reading.value is not None:
            reason = phrases.WRONG(got=excerpt(got), expected=excerpt(self.expected))
        elif reading.span:
            reason = phrases.UNDECIDED(got=excerpt(got))
        else:
            reason = phrases.NO_ANSWER(expected=excerpt(self.expected))
        return Assessment((check,), reason, answered=reading.value is not None)


def bounded(text: str) -> str:
    return excerpt(text, _CHECK_LENGTH)
