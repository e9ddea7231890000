"""What one statement claims the answer to be, and how firmly."""

import re
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, auto
from typing import Generic

from zxdesk.core.patterns import deferred
from zxdesk.kinds.text.reading import cues
from zxdesk.kinds.text.reading.mentions import Mention, ValueParser, ValueT
from zxdesk.kinds.text.reading.plain import Plain, Span
from zxdesk.kinds.text.reading.selection import Mentions, Selection
from zxdesk.kinds.text.reading.statements import Statement

_MOST_MENTIONS = 200
_LONGEST_BODY = 8000
_AT_MOST_A_UNIT = deferred(r"(?: ?[^\W\d]{1,12})?\W*")


class Rank(IntEnum):
    FAINT = auto()
    """A number word in passing."""
    PLAIN = auto()
    """Any sentence that states a value."""
    STRESSED = auto()
    """A value in bold, or after `therefore`."""
    HEADLINE = auto()
    """A value that opens the reply, alone or in bold, or one in a sentence under a label."""
    FIRM = auto()
    """A box, or a value right after `Answer:` or `the answer is`."""


class Stance(Enum):
    ASSERTS = auto()
    WAVERS = auto()
    """It offers different values."""
    SUGGESTS = auto()
    """`Maybe 12`: no answer by itself, but a rival to an earlier one."""
    SUPPOSES = auto()
    """The value holds only under a condition, or is only a bound."""
    DENIES = auto()


@dataclass(frozen=True)
class Claim(Generic[ValueT]):
    stance: Stance
    rank: Rank
    mention: Mention[ValueT]
    """Its offsets are into the plain text. A wavering claim's span covers all its values."""
    alone: bool = False
    """The statement holds nothing but the value."""
    calculated: bool = False
    finished: bool = True
    """More text could not have changed the value."""


@dataclass(frozen=True)
class ClaimFinder(Generic[ValueT]):
    plain: Plain
    parser: ValueParser[ValueT]
    takes_bounds: bool = False
    """The question is one that `at least 7` answers."""

    def body_start(self, statement: Statement) -> int | None:
        """Where the text after a label starts; None if the statement has no label."""
        text = statement.text
        terse = self.parser.reads_working and statement.opens_line and cues.TERSE_LABEL.match(text)
        label = terse or cues.ANNOUNCEMENT.search(text)
        if not label:
            return None
        again = cues.ANNOUNCEMENT.search(text, label.end())
        if (
            again
            and again.start() < label.end() + 20
            and not re.search(r"[\d,;]", text[label.end() : again.start()])
        ):
            return again.end()  # `Final answer: the answer is 5`
        return label.end()

    def claim(self, statement: Statement, body_start: int | None) -> Claim[ValueT] | None:
        text, boxes = statement.text, statement.boxes
        announced = bool(boxes) or body_start is not None
        body = (boxes[0][0], boxes[-1][1]) if boxes else (body_start or 0, len(text))
        is_endless = body[1] - body[0] > _LONGEST_BODY
        body = (body[0], min(body[1], body[0] + _LONGEST_BODY))
        found = self._candidates(statement, body, announced=announced)
        if not found or self._is_idle(text, found[0], announced=announced):
            return None
        if is_endless or len(found) > _MOST_MENTIONS:  # No sentence this crowded singles one out.
            return _wavering(statement, found, Rank.FIRM if announced else Rank.PLAIN)
        live = [
            m
            for m in found
            if not (m.follows(cues.DENIED_BEFORE, text) or m.precedes(cues.DENIED_AFTER, text))
        ]
        if not live:
            return Claim(
                Stance.DENIES, Rank.FIRM if announced else Rank.PLAIN, found[0].moved(statement.start)
            )

        selection = Selection(
            text,
            self.parser,
            is_bold=lambda at: self.plain.is_bold(statement.start + at),
            is_money=lambda at: self.plain.is_money(statement.start + at),
        )
        lead_in = cues.LEAD_IN.match(text, body[0])
        led = lead_in is not None and live[0].start <= lead_in.end()
        rivals = selection.rivals(live) or selection.rivals(self._offered_after(text, live[-1], body[1]))
        chosen = rivals or selection.asserted(live, led=led and announced)
        direct = led and (chosen[0] is live[0] or _follows_sum(text, live[0], chosen[0], body[1]))
        mention = chosen[0] if direct else chosen[-1]
        rank = self._rank(statement, mention, selection, announced=announced, direct=direct)
        if not rivals and rank < Rank.FIRM:
            chosen = selection.contradiction(mention, live) or chosen
        if rivals or not selection.agree(chosen):
            return _wavering(statement, chosen, Rank.FIRM if rivals and announced else rank)
        stance = self._stance(text, mention, found)
        if stance is Stance.ASSERTS and cues.QUESTION.search(text, mention.end):
            return None
        is_result = selection.is_result(mention)
        alone = direct and len(found) == 1 and not (body_start or boxes or is_result)
        alone = alone and bool(_AT_MOST_A_UNIT.fullmatch(text, mention.end))
        if selection.is_money(mention.start):
            mention = replace(mention, value=self.parser.as_dollars(mention.value))
        return Claim(
            stance,
            max(rank, Rank.PLAIN) if alone else rank,
            mention.moved(statement.start),
            alone=alone,
            calculated=is_result and len(found) > 1,
            finished=self._is_finished(statement, mention),
        )

    def _mentions(self, text: str, span: Span, *, announced: bool) -> Mentions[ValueT]:
        return [m.moved(span[0]) for m in self.parser.mentions(text[span[0] : span[1]], announced=announced)]

    def _candidates(self, statement: Statement, body: Span, *, announced: bool) -> Mentions[ValueT]:
        found = self._mentions(statement.text, body, announced=announced)
        if len(found) > _MOST_MENTIONS:
            return found
        boxes = statement.boxes[-_MOST_MENTIONS:]
        boxed = [m for m in found if any(m.start < end and start < m.end for start, end in boxes)]
        return boxed or [m for m in found if not m.follows(cues.PREMISE_BEFORE, statement.text)]

    def _offered_after(self, text: str, boxed: Mention[ValueT], box_end: int) -> Mentions[ValueT]:
        """Both values of `\\boxed{10} or 12`, the first with any unit that stands outside its box."""
        alternative = cues.OR_AFTER.match(text, box_end)
        if not alternative:
            return []
        with_unit = self._mentions(text, (boxed.start, alternative.end()), announced=True)
        offered = self._mentions(text, (alternative.end(), len(text)), announced=True)[:1]
        return [with_unit[0] if len(with_unit) == 1 else boxed, *offered]

    def _is_idle(self, text: str, first: Mention[ValueT], *, announced: bool) -> bool:
        """Reporting what others think claims nothing, and nor does declining to answer."""
        declines = not announced and cues.DECLINING.search(text, 0, first.start)
        is_quoted = first.follows(cues.ATTRIBUTED_BEFORE, text) and not cues.OWN_VOICE.search(text)
        return bool(declines or is_quoted or cues.HEARSAY.search(text, 0, first.start))

    def _stance(self, text: str, mention: Mention[ValueT], found: Mentions[ValueT]) -> Stance:
        if mention.follows(cues.TENTATIVE_BEFORE, text) or mention.precedes(cues.TENTATIVE_AFTER, text):
            return Stance.SUGGESTS
        is_bound = mention.follows(cues.BOUND_BEFORE, text) or mention.precedes(cues.BOUND_AFTER, text)
        if is_bound and self.parser.reads_working and not self.takes_bounds:
            return Stance.SUPPOSES
        reason = cues.COUNTERFACTUAL.search(text, mention.end) or cues.REASON.search(text, mention.end)
        condition = cues.CONDITION.search(text, 0, reason.start() if reason else len(text))
        if not condition or any(m.start <= condition.start() < m.end for m in found):
            return Stance.ASSERTS
        # An `if` that restates the question's own facts is no condition.
        comma = text.find(", ", condition.end())
        facts = self._mentions(text, (condition.end(), comma if comma > 0 else len(text)), announced=False)
        return Stance.ASSERTS if facts and facts[0].given else Stance.SUPPOSES

    def _rank(
        self,
        statement: Statement,
        mention: Mention[ValueT],
        selection: Selection[ValueT],
        *,
        announced: bool,
        direct: bool,
    ) -> Rank:
        text = statement.text
        if statement.boxes or (announced and direct) or mention.precedes(cues.NAMED_ANSWER_AFTER, text):
            return Rank.FIRM
        if mention.faint and not cues.CONCLUSION.search(text):
            return Rank.FAINT
        if announced:
            return Rank.HEADLINE
        stressed = selection.is_bold(mention.start) or cues.STRONG_CONCLUSION.search(text)
        return Rank.STRESSED if stressed and not selection.is_result(mention) else Rank.PLAIN

    def _is_finished(self, statement: Statement, mention: Mention[ValueT]) -> bool:
        if statement.closed or cues.REASON.search(statement.text, mention.end):
            return True
        enclosed = statement.boxes or self.plain.is_bold(statement.start + mention.start)
        return bool(enclosed) and not cues.ALTERNATIVE.search(statement.text, mention.end)


def _wavering(statement: Statement, rivals: Mentions[ValueT], rank: Rank) -> Claim[ValueT]:
    covering = Mention(rivals[0].start, rivals[-1].end, rivals[-1].value)
    return Claim(Stance.WAVERS, rank, covering.moved(statement.start), finished=statement.closed)


def _follows_sum(text: str, first: Mention[ValueT], result: Mention[ValueT], end: int) -> bool:
    """`Answer: 121 + 27 = 148` gives its value as directly as `Answer: 148`."""
    is_one_chain = not re.search(r"[^\W\d]{2}|[,;] ", text[first.start : result.start])
    return is_one_chain and "=" in text[first.end : result.start] and not text[result.end : end].strip(" .")
