"""What one statement claims the answer to be, and how firmly."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Generic

from zxdesk.kinds.text.reading import cues
from zxdesk.kinds.text.reading.mentions import Mention, ValueParser, ValueT
from zxdesk.kinds.text.reading.plain import Plain, Span
from zxdesk.kinds.text.reading.selection import Selection
from zxdesk.kinds.text.reading.statements import Statement


class Rank(IntEnum):
    FAINT = auto()
    """A number word in passing."""
    PLAIN = auto()
    """Any sentence that states a value."""
    STATED = auto()
    """A value in bold, alone at the top, or in a sentence under a label."""
    FIRM = auto()
    """A box, or a value right after `Answer:` or `the answer is`."""


class Stance(Enum):
    ASSERTS = auto()
    WAVERS = auto()
    """It offers different values."""
    SUGGESTS = auto()
    """`Maybe 12`: no answer by itself, but a rival to an earlier one."""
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

    def body_start(self, statement: Statement) -> int | None:
        """Where the text after a label starts; None if the statement has no label."""
        terse = self.parser.reads_working and statement.opens_line and cues.TERSE_LABEL.match(statement.text)
        label = terse or cues.ANNOUNCEMENT.search(statement.text)
        if not label:
            return None
        again = cues.ANNOUNCEMENT.search(statement.text, label.end(), label.end() + 40)
        if again and not any(c.isdigit() or c in ",;" for c in statement.text[label.end() : again.start()]):
            return again.end()  # `Final answer: the answer is 5`
        return label.end()

    def claim(self, statement: Statement, body_start: int | None) -> Claim[ValueT] | None:
        text, boxes = statement.text, statement.boxes
        announced = bool(boxes) or body_start is not None
        body = (boxes[0][0], boxes[-1][1]) if boxes else (body_start or 0, len(text))
        found = self._mentions(text, body, announced=announced)
        boxed = [m for m in found if any(m.start < end and start < m.end for start, end in boxes[-20:])]
        found = boxed or found
        if not found or self._is_idle(statement, found, announced):
            return None

        selection = Selection(text, self.parser, lambda at: self.plain.is_bold(statement.start + at))
        live = [m for m in found if not self._is_denied(m, text)]
        if not live:
            return self._made(Stance.DENIES, Rank.FIRM if announced else Rank.PLAIN, statement, found[:1])
        lead_in = cues.LEAD_IN.match(text, body[0])
        led = lead_in is not None and live[0].start <= lead_in.end()
        rivals = selection.rivals(live + self._offered_after(text, body[1]))
        chosen = rivals or selection.asserted(live, led=led and announced)
        mention = chosen[0] if led and chosen[0] is live[0] else chosen[-1]
        direct = led and chosen[0] is live[0]
        alone = direct and len(found) == 1 and not any(c.isalnum() for c in text[mention.end :])
        rank = self._rank(statement, mention, announced, direct, selection)
        if rivals or not selection.agree(chosen):
            return self._made(Stance.WAVERS, Rank.FIRM if rivals and announced else rank, statement, chosen)
        if mention.follows(cues.TENTATIVE_BEFORE, text) or mention.precedes(cues.TENTATIVE_AFTER, text):
            return self._made(Stance.SUGGESTS, rank, statement, [mention])
        if cues.QUESTION.search(text, mention.end):
            return None
        return Claim(
            Stance.ASSERTS,
            Rank.PLAIN if alone and rank is Rank.FAINT else rank,
            mention.moved(statement.start),
            alone=alone and not announced and not selection.is_result(mention),
            calculated=selection.is_result(mention) and len(found) > 1,
            finished=self._is_finished(statement, mention),
        )

    def _mentions(self, text: str, span: Span, *, announced: bool) -> list[Mention[ValueT]]:
        return [m.moved(span[0]) for m in self.parser.mentions(text[span[0] : span[1]], announced=announced)]

    def _offered_after(self, text: str, box_end: int) -> list[Mention[ValueT]]:
        """The 12 of `\\boxed{10} or 12`."""
        alternative = cues.OR_AFTER.match(text, box_end)
        return self._mentions(text, (alternative.end(), len(text)), announced=True)[:1] if alternative else []

    def _is_idle(self, statement: Statement, found: list[Mention[ValueT]], announced: bool) -> bool:
        """Hearsay and conditionals claim nothing, but an `if` may restate the question's own facts."""
        text = statement.text
        if cues.HEARSAY.search(text[: found[0].start]):
            return True
        reason = cues.REASON.search(text, found[0].end)
        condition = cues.CONDITION.search(text, 0, reason.start() if reason else len(text))
        if not condition or any(m.start <= condition.start() < m.end for m in found):
            return False
        comma = text.find(",", condition.end())
        facts = self._mentions(text, (condition.end(), comma if comma > 0 else len(text)), announced=False)
        return not (facts and facts[0].given)

    def _is_denied(self, mention: Mention[ValueT], text: str) -> bool:
        return mention.follows(cues.DENIED_BEFORE, text) or mention.precedes(cues.DENIED_AFTER, text)

    def _rank(
        self,
        statement: Statement,
        mention: Mention[ValueT],
        announced: bool,
        direct: bool,
        selection: Selection[ValueT],
    ) -> Rank:
        text = statement.text
        if statement.boxes or (announced and direct) or mention.precedes(cues.NAMED_ANSWER_AFTER, text):
            return Rank.FIRM
        if announced and selection.is_result(mention) and cues.FINALITY.search(text):
            return Rank.FIRM
        if mention.faint and not cues.CONCLUSION.search(text):
            return Rank.FAINT
        stands_out = selection.is_bold(mention.start) and not selection.is_result(mention)
        return Rank.STATED if announced or stands_out else Rank.PLAIN

    def _is_finished(self, statement: Statement, mention: Mention[ValueT]) -> bool:
        if statement.closed or cues.REASON.search(statement.text, mention.end):
            return True
        enclosed = statement.boxes or self.plain.is_bold(statement.start + mention.start)
        return bool(enclosed) and not cues.ALTERNATIVE.search(statement.text, mention.end)

    def _made(
        self, stance: Stance, rank: Rank, statement: Statement, mentions: list[Mention[ValueT]]
    ) -> Claim[ValueT]:
        covering = Mention(mentions[0].start, mentions[-1].end, mentions[-1].value)
        return Claim(stance, rank, covering.moved(statement.start))
