"""Which claim stands, as a reply goes on."""

from dataclasses import replace
from typing import Generic

from zxdesk.kinds.text.reading import cues
from zxdesk.kinds.text.reading.claims import Claim, Rank, Stance
from zxdesk.kinds.text.reading.mentions import ValueParser, ValueT
from zxdesk.kinds.text.reading.statements import Statement


class Standing(Generic[ValueT]):
    """A later claim replaces an earlier one, unless it is weaker or is only a remark upon it."""

    def __init__(self, parser: ValueParser[ValueT], text: str, *, cut_short: bool) -> None:
        self._parser, self._text, self._cut_short = parser, text, cut_short
        self._held: Claim[ValueT] | None = None
        self._contradiction: Claim[ValueT] | None = None
        """A later claim that can neither replace the held one nor be ignored."""
        self._heard = 0
        self._held_since = 0
        self._digressing = False
        self._doubting = False
        self._contrasting = False
        """A `but` has been heard, in this statement or in a valueless one just before it."""
        self._held_is_step = False

    @property
    def is_firm(self) -> bool:
        return self._held is not None and self._held.rank is Rank.FIRM

    def result(self) -> Claim[ValueT] | None:
        if self._held and self._contradiction:
            return _wavering(self._held, self._contradiction)
        return self._held

    def hear(self, statement: Statement, claim: Claim[ValueT] | None, *, announced: bool) -> None:
        self._heard += 1
        if self._held and self._withdraws(self._held, statement, claim, announced=announced):
            self._hold(None)
        self._follow_tone(statement, announced=announced)
        turns = bool(cues.CONTRAST.match(statement.text)) and not self._is_remark(statement)
        self._contrasting = self._contrasting or turns
        if claim is None:
            self._contrasting = turns
            return
        if claim.stance in (Stance.ASSERTS, Stance.WAVERS):
            self._weigh(claim, statement)
        elif self._held:
            self._weigh_aside(self._held, claim, statement)
        self._contrasting = False
        if self._held_since == self._heard:
            self._held_is_step = bool(cues.STEP.match(statement.text))

    @property
    def _just_held(self) -> bool:
        return self._held_since == self._heard - 1

    def _hold(self, claim: Claim[ValueT] | None) -> None:
        self._held, self._held_since, self._contradiction = claim, self._heard, None
        if claim is None or claim.rank is Rank.FIRM:
            self._digressing = self._doubting = False

    def _withdraws(
        self, held: Claim[ValueT], statement: Statement, claim: Claim[ValueT] | None, *, announced: bool
    ) -> bool:
        text = statement.text
        if claim is None and (statement.boxes or cues.FINAL_LABEL.match(text)):
            # The last word is something other than a value.
            return not (cues.HEARSAY.search(text) or cues.REMARK.search(text))
        if claim is None and held.rank <= Rank.PLAIN and cues.PLANNING.search(text):
            return not cues.DIGRESSION.search(text)  # That was a step on the way.
        if cues.DECLINING.search(text):
            turns = cues.CONTRAST.match(text) or cues.SECOND_THOUGHT.search(text)
            if announced or turns or held.rank <= Rank.PLAIN:
                return True
        # In `A is tempting, but that is wrong`, the admission is about what was just said.
        about_held = self._just_held or self._doubting or not (self._digressing or cues.CONTRAST.match(text))
        admission = cues.ADMISSION.search(text)
        if not admission or (claim and claim.stance is Stance.DENIES):
            return False
        return about_held or bool(cues.FIRST_PERSON.search(text, 0, admission.end()))

    def _follow_tone(self, statement: Statement, *, announced: bool) -> None:
        text, held = statement.text, self._held
        # Under a headline, `so` is part of the explanation; in the working, it takes up the thread again.
        is_explained = held is not None and held.rank >= Rank.HEADLINE and not self._doubting
        resumption = cues.STRONG_CONCLUSION if is_explained else cues.RESUMPTION
        if held and cues.DIGRESSION.search(text):
            self._digressing = True
        elif announced or (statement.opens_line and resumption.search(text)):
            self._digressing = False
        if held and cues.SECOND_THOUGHT.search(text):
            self._held, self._doubting = replace(held, rank=min(held.rank, Rank.HEADLINE)), True

    def _weigh_aside(self, held: Claim[ValueT], claim: Claim[ValueT], statement: Statement) -> None:
        """A denial, a suggestion or a supposition is no answer, but can unsettle one."""
        agrees = self._agree(held, claim)
        if claim.stance is Stance.DENIES:
            # After a firm `B`, `B is wrong` answers a question that asked for the wrong one.
            if agrees and (claim.rank is Rank.FIRM or held.rank < Rank.FIRM):
                self._hold(None)
        elif claim.stance is Stance.SUGGESTS:
            if not agrees:
                self._hold(_wavering(held, claim))
        elif held.calculated and held.rank is Rank.PLAIN and not (agrees or self._is_remark(statement)):
            # In the middle of a calculation, `if` only introduces the next step.
            self._hold(replace(claim, stance=Stance.ASSERTS) if claim.calculated else None)

    def _weigh(self, claim: Claim[ValueT], statement: Statement) -> None:
        held = self._held
        if held is None:
            self._hold(self._as_opening(claim, statement) if self._heard == 1 else claim)
        elif self._agree(held, claim):
            self._contradiction = None
            if claim.rank > held.rank or (claim.rank == held.rank and claim.finished):
                self._hold(claim)
        elif claim.rank < Rank.FIRM and self._is_remark(statement):
            if held.calculated and self._digressing and not (claim.calculated or claim.mention.given):
                self._contradiction = claim if not cues.REMARK.search(statement.text) else None
        elif self._is_listed_with(held, claim, statement):
            self._hold(self._joined(held, claim))
        elif self._replaces(held, claim, statement):
            self._hold(claim)
        elif self._contradicts(held, claim, statement):
            self._contradiction = claim

    def _as_opening(self, claim: Claim[ValueT], statement: Statement) -> Claim[ValueT]:
        is_bold = claim.rank is Rank.STRESSED and not cues.CONCLUSION.search(statement.text)
        if self._parser.any_text and (claim.mention.faint or not claim.alone):
            return claim
        return replace(claim, rank=max(claim.rank, Rank.HEADLINE)) if claim.alone or is_bold else claim

    def _is_remark(self, statement: Statement) -> bool:
        revises = self._doubting and cues.CONCLUSION.search(statement.text)
        return bool(cues.REMARK.search(statement.text)) or (self._digressing and not revises)

    def _is_listed_with(self, held: Claim[ValueT], claim: Claim[ValueT], statement: Statement) -> bool:
        """Values given one after another, with no word of correction, are parts or rivals."""
        if self._doubting or (cues.CONCLUSION.search(statement.text) and not claim.mention.partial):
            return False
        if held.mention.partial and claim.mention.partial and claim.rank < Rank.FIRM:
            return held.rank < Rank.FIRM or self._just_held
        if not self._just_held:
            return False
        if claim.rank is Rank.FIRM:
            return held.rank is Rank.FIRM and not self._is_cut_repeat(held, claim)
        if held.alone:
            return claim.alone and held.mention.faint == claim.mention.faint
        is_sentence = statement.text.endswith((".", "!")) or statement.text.count(" ") > 2
        is_comment = claim.mention.faint or (self._parser.any_text and is_sentence)
        return claim.alone and held.rank is Rank.FIRM and not is_comment

    def _joined(self, held: Claim[ValueT], claim: Claim[ValueT]) -> Claim[ValueT]:
        both_assert = held.stance is claim.stance is Stance.ASSERTS
        is_recital = held.alone and held.rank < Rank.FIRM and not held.mention.partial
        whole = self._parser.join(held.mention.value, claim.mention.value) if both_assert else None
        if whole is None or is_recital:
            return _wavering(held, claim)
        mention = replace(held.mention, end=claim.mention.end, value=whole)
        return replace(held, mention=mention, finished=claim.finished)

    def _replaces(self, held: Claim[ValueT], claim: Claim[ValueT], statement: Statement) -> bool:
        if claim.rank is Rank.FIRM:
            return not self._is_cut_repeat(held, claim)
        if held.rank is Rank.FIRM:
            # `Answer: 3 × 4 = 12`, followed by more sums, was the start of the working.
            return held.calculated and claim.calculated and self._just_held
        if claim.rank is Rank.FAINT:
            return held.rank is Rank.FAINT
        if self._doubting and (not claim.calculated or cues.SECOND_THOUGHT.search(statement.text)):
            return True
        # Any two sentences of prose differ as answers, so coming later is not enough there.
        is_as_strong = claim.rank > held.rank or (claim.rank == held.rank and not self._is_prose(held))
        if is_as_strong or cues.CONCLUSION.search(statement.text):
            return True
        if held.rank is Rank.HEADLINE:
            return held.calculated and claim.calculated
        if claim.mention.asked != held.mention.asked:
            return claim.mention.asked
        return claim.calculated

    def _contradicts(self, held: Claim[ValueT], claim: Claim[ValueT], statement: Statement) -> bool:
        if claim.rank in (Rank.FAINT, Rank.FIRM):
            return False
        if self._overrules(claim, statement):
            return True
        if held.rank is Rank.FIRM or claim.calculated or claim.mention.given:
            return False
        if held.rank is Rank.HEADLINE:
            return claim.rank is Rank.STRESSED and not self._parser.any_text
        return claim.mention.asked or not held.mention.asked

    def _overrules(self, claim: Claim[ValueT], statement: Statement) -> bool:
        """An objection, a contrast, a conclusion or a further step unsettles even a firm answer."""
        text = statement.text
        if self._parser.any_text or claim.stance is not Stance.ASSERTS:
            return False
        if cues.OBJECTION.match(text):
            return True
        works_on = self._held_is_step and cues.STEP.match(text)
        return bool(self._contrasting or works_on or cues.CONCLUSION.search(text)) and not claim.mention.given

    def _is_prose(self, held: Claim[ValueT]) -> bool:
        return self._parser.any_text and held.stance is Stance.ASSERTS and not held.mention.faint

    def _is_cut_repeat(self, held: Claim[ValueT], claim: Claim[ValueT]) -> bool:
        """A model that repeats `ANSWER: 18` until it is cut off at `ANSWER: 1` has not changed its mind."""
        before, now = (self._text[c.mention.start : c.mention.end] for c in (held, claim))
        return self._cut_short and not claim.finished and before.startswith(now)

    def _agree(self, held: Claim[ValueT], claim: Claim[ValueT]) -> bool:
        wavers = Stance.WAVERS in (held.stance, claim.stance)
        return not wavers and self._parser.same(held.mention.value, claim.mention.value)


def _wavering(held: Claim[ValueT], claim: Claim[ValueT]) -> Claim[ValueT]:
    """A recital of the options is easily replaced by a later choice; a firm hedge is not."""
    rank = Rank.PLAIN if held.alone and held.rank < Rank.FIRM else held.rank
    mention = replace(held.mention, end=claim.mention.end, partial=False)
    return Claim(Stance.WAVERS, rank, mention, alone=held.alone, finished=claim.finished)
