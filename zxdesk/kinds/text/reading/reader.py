"""Following a reply's claims to the one that stands at the end."""

from dataclasses import dataclass, replace
from typing import Generic

from zxdesk.kinds.text.reading import cues
from zxdesk.kinds.text.reading.claims import Claim, ClaimFinder, Rank, Stance
from zxdesk.kinds.text.reading.mentions import ValueParser, ValueT
from zxdesk.kinds.text.reading.plain import Plain, Span
from zxdesk.kinds.text.reading.statements import Statement, statements

READ_LIMIT = 100_000
"""Only this many characters, at the end of a reply, are searched for the answer."""
_SHORTEST_ECHO = 15


@dataclass(frozen=True)
class Source:
    """A final reply, and the prompt that it answers."""

    text: str
    prompt: str = ""
    cut_short: bool = False


@dataclass(frozen=True)
class Reading(Generic[ValueT]):
    value: ValueT | None = None
    span: Span | None = None
    """With no value, a span marks rival values between which the reply did not choose."""


def read_answer(source: Source, parser: ValueParser[ValueT]) -> Reading[ValueT]:
    skipped = max(0, len(source.text) - READ_LIMIT)
    plain = Plain(_without_echo(source.text[skipped:], source.prompt))
    walk = _Walk(ClaimFinder(plain, parser), Plain(source.prompt[-READ_LIMIT:]).text)
    for statement in statements(plain):
        if walk.is_settled and statement.opens_line and cues.NEW_QUESTION.match(statement.text):
            break  # The model has gone on to questions of its own.
        walk.hear(statement)
    claim = walk.result()
    if claim is None or (source.cut_short and not (claim.rank is Rank.FIRM and claim.finished)):
        return Reading()
    start, end = plain.original_span(claim.mention.start, claim.mention.end)
    value = claim.mention.value if claim.stance is Stance.ASSERTS else None
    return Reading(value, (start + skipped, end + skipped))


def _without_echo(text: str, prompt: str) -> str:
    prompt = prompt.strip()
    return text.replace(prompt, "\n" * len(prompt)) if len(prompt) >= _SHORTEST_ECHO else text


class _Walk(Generic[ValueT]):
    """A later claim replaces an earlier one unless it is weaker, or is only a remark upon it."""

    def __init__(self, finder: ClaimFinder[ValueT], prompt: str) -> None:
        self._finder, self._parser, self._prompt = finder, finder.parser, prompt
        self._held: Claim[ValueT] | None = None
        self._contradiction: Claim[ValueT] | None = None
        self._just_held = False
        self._label_pending = False
        self._digressing = False
        self._doubting = False
        self._opening = True

    @property
    def is_settled(self) -> bool:
        return self._held is not None and self._held.rank is Rank.FIRM

    def result(self) -> Claim[ValueT] | None:
        if self._held and self._contradiction:
            return self._wavering(self._held, self._contradiction)
        return self._held

    def hear(self, statement: Statement) -> None:
        text = statement.text
        body_start = self._finder.body_start(statement)
        if body_start is not None and not statement.boxes and cues.PLACEHOLDER.match(text, body_start):
            self._label_pending = not text[body_start:].strip(" :")
            return
        if body_start is None and self._label_pending:
            body_start = 0
        claim = self._finder.claim(statement, body_start)
        if claim and self._is_echo(statement, claim, body_start):
            claim = None
        self._change_mood(statement, claim, announced=body_start is not None or bool(statement.boxes))
        before = self._held
        if claim:
            self._weigh(claim, statement)
        self._just_held = self._held is not before
        self._opening = False
        self._label_pending = self._label_pending and claim is None and text.endswith(":")

    def _is_echo(self, statement: Statement, claim: Claim[ValueT], body_start: int | None) -> bool:
        """A sentence of the question, repeated. An option or a quotation that is given as the answer is not."""
        if claim.alone or body_start == 0 or len(statement.text) < _SHORTEST_ECHO:
            return False
        is_label_line = body_start is not None and body_start <= len("The final answer is")
        return not is_label_line and statement.text in self._prompt

    def _change_mood(self, statement: Statement, claim: Claim[ValueT] | None, *, announced: bool) -> None:
        text, held = statement.text, self._held
        self._contradiction = None if claim else self._contradiction
        if cues.DIGRESSION.search(text):
            self._digressing = held is not None
        elif announced or (statement.opens_line and cues.CONCLUSION.search(text)):
            self._digressing = False
        if held is None:
            return
        about_another = claim is not None and claim.stance is Stance.DENIES and not self._agree(held, claim)
        gives_up = cues.DECLINING.search(text) and (
            announced or held.rank < Rank.FIRM or cues.CONTRAST.match(text)
        )
        says_otherwise = claim is None and (
            statement.boxes or (announced and cues.FINALITY.search(text[:20]) and ":" in text[:20])
        )
        admits = (
            cues.ADMISSION.search(text)
            and not about_another
            and (self._just_held or not self._digressing or self._doubting)
        )
        if gives_up or says_otherwise or admits:
            self._held, self._digressing = None, False
        elif cues.SECOND_THOUGHT.search(text):
            self._held, self._doubting = replace(held, rank=min(held.rank, Rank.STATED)), True

    def _weigh(self, claim: Claim[ValueT], statement: Statement) -> None:
        held = self._held
        if claim.stance is Stance.DENIES:
            meant = claim.rank is Rank.FIRM or self._doubting or not self.is_settled
            if held and meant and self._agree(held, claim):
                self._held = None
        elif claim.stance is Stance.SUGGESTS:
            if held and not self._agree(held, claim):
                self._held = self._wavering(held, claim)
        elif held is None:
            leads = self._opening and (claim.alone or self._parser.any_text)
            self._held = replace(claim, rank=max(claim.rank, Rank.STATED)) if leads else claim
        elif self._agree(held, claim):
            if claim.rank >= held.rank and (claim.finished or not held.finished or claim.rank > held.rank):
                self._held, self._doubting = claim, False
        else:
            self._weigh_rival(held, claim, statement)

    def _weigh_rival(self, held: Claim[ValueT], claim: Claim[ValueT], statement: Statement) -> None:
        text = statement.text
        concludes = bool(cues.CONCLUSION.search(text) or cues.FINALITY.search(text))
        corrects = bool(cues.SECOND_THOUGHT.search(text) or (self._doubting and not claim.calculated))
        if not (concludes or corrects) and self._is_listed_with(held, claim):
            self._held = self._joined(held, claim)
        elif claim.rank is Rank.FIRM:
            if claim.finished or not self._repeats_so_far(held, claim):
                self._held, self._doubting = claim, False
        elif cues.REMARK.search(text) or (self._digressing and not (self._doubting and concludes)):
            return
        elif held.rank is Rank.FIRM:
            if (
                claim.stance is Stance.ASSERTS
                and not claim.calculated
                and cues.STRONG_CONCLUSION.search(text)
            ):
                self._contradiction = None if self._parser.any_text else claim
        elif (
            corrects
            or concludes
            or (claim.rank >= held.rank and not self._parser.any_text)
            or self._goes_on(held, claim)
        ):
            self._held = claim

    def _goes_on(self, held: Claim[ValueT], claim: Claim[ValueT]) -> bool:
        """`Answer: First, 3 × 4 = 12.` opens the working, and the next step replaces it."""
        return held.calculated and claim.calculated

    def _is_listed_with(self, held: Claim[ValueT], claim: Claim[ValueT]) -> bool:
        if held.mention.partial and claim.mention.partial and claim.rank < Rank.FIRM:
            return held.rank < Rank.FIRM or self._just_held
        if not self._just_held or (self._parser.any_text and claim.rank < Rank.FIRM):
            return False
        return (
            claim.alone and (held.alone or held.rank is Rank.FIRM or held.stance is Stance.WAVERS)
        ) or claim.rank is held.rank is Rank.FIRM

    def _joined(self, held: Claim[ValueT], claim: Claim[ValueT]) -> Claim[ValueT]:
        both_assert = held.stance is claim.stance is Stance.ASSERTS
        whole = self._parser.join(held.mention.value, claim.mention.value) if both_assert else None
        if whole is None or (held.alone and not held.mention.partial):
            return self._wavering(held, claim)
        mention = replace(held.mention, end=claim.mention.end, value=whole)
        return replace(held, mention=mention, finished=claim.finished)

    def _repeats_so_far(self, held: Claim[ValueT], claim: Claim[ValueT]) -> bool:
        return False

    def _agree(self, held: Claim[ValueT], claim: Claim[ValueT]) -> bool:
        wavers = Stance.WAVERS in (held.stance, claim.stance)
        return not wavers and self._parser.same(held.mention.value, claim.mention.value)

    def _wavering(self, held: Claim[ValueT], claim: Claim[ValueT]) -> Claim[ValueT]:
        rank = Rank.PLAIN if held.alone else held.rank
        return Claim(Stance.WAVERS, rank, replace(held.mention, end=claim.mention.end))
