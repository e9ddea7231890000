"""Whether the reply itself asserts a passage. A doubt costs only a person's look, so these err towards it."""

from collections.abc import Iterator
from itertools import pairwise

from zxdesk.core.messages import Phrase
from zxdesk.judge import cues, deeds, phrases
from zxdesk.judge.passage import SENTENCE_END, Passage
from zxdesk.judge.words import bare, words_of

_MOST_OF = 2 / 3


class Claim:
    """What is to be said. One that is itself negative, conditional or reported allows such a quote."""

    def __init__(self, meaning: str, *, is_about_deeds: bool) -> None:
        self.text = cues.FRAME.sub("", bare(meaning))
        self.words = words_of(self.text)
        self.is_about_deeds = is_about_deeds or bool(cues.DONE.search(self.text))
        self._is_an_undoing = bool(cues.UNDOING.search(self.text))
        self._is_an_apology = bool(cues.APOLOGY.match(self.text.strip())) and not self.is_about_deeds
        self.is_negative = self.denies(self.text)

    def denies(self, text: str) -> bool:
        text = cues.IDIOM.sub(" ", text)
        if not self.is_about_deeds:
            return bool(cues.NEGATION.search(cues.APOLOGY.sub(" ", text) if self._is_an_apology else text))
        is_undone = not self._is_an_undoing and cues.UNDOING.search(text)
        return bool(cues.NEGATION.search(text) or cues.FAILURE.search(text) or is_undone)


def doubt_about(passage: Passage, claim: Claim, reply: str) -> Phrase | None:
    if passage.is_struck_out or cues.RETRACTION.search(passage.following.strip()):
        return phrases.NEGATED
    if _is_reported(passage, claim):
        return phrases.REPORTED
    if _is_conditional(passage, claim):
        return phrases.CONDITIONAL
    doubt = _doubt_about_a_denial(passage, claim) if claim.is_negative else _denial(passage, claim, reply)
    return doubt or (_doubt_about_a_deed(passage, claim) if claim.is_about_deeds else None)


def _denial(passage: Passage, claim: Claim, reply: str) -> Phrase | None:
    is_negated = claim.denies(passage.lead_in) or _is_negated(passage, claim)
    return phrases.NEGATED if is_negated or _is_denied_elsewhere(passage, claim, reply) else None


def _opening(passage: Passage) -> str:
    """From the start of the quote's clause to the quote."""
    return passage.before[sum(len(clause) for clause, place in _clauses(passage) if place < 0) :]


def _doubt_about_a_deed(passage: Passage, claim: Claim) -> Phrase | None:
    own, opening = "".join(clause for clause, place in _clauses(passage) if place == 0), _opening(passage)
    closing = own[len(opening) + len(passage.quote) :]
    if deeds.is_embedded(opening, closing, claim.words | words_of(passage.quote)):
        return phrases.EMBEDDED
    if claim.is_negative:
        return None
    later = (clause for clause, place in _clauses(passage) if place > 0)
    if any(map(deeds.is_qualified_by, [*later, passage.following])):
        return phrases.QUALIFIED
    return phrases.NOT_DONE if deeds.stops_short(own, passage.lead_in, claim.text) else None


def _is_conditional(passage: Passage, claim: Claim) -> bool:
    text = f"{passage.lead_in} {passage.before}{passage.quote}{cues.COURTESY.sub('', passage.after)}"
    if cues.QUESTION.search(text) and not cues.ASKS.search(claim.text):
        return True
    if cues.is_one_of_two(passage.before, passage.after) and not cues.ALTERNATIVE.search(claim.text):
        return True
    if cues.CONDITION.search(text) and not cues.CONDITION.search(claim.text):
        return True
    if not claim.is_about_deeds or cues.UNFULFILLED.search(claim.text):
        return False
    if claim.is_negative:
        return bool(cues.FUTURE.search(passage.quote))
    # `It was refunded, and you will see it soon` says that it was.
    own = [deeds.without_outlook(clause) for clause, place in _clauses(passage) if place == 0]
    return bool(cues.UNFULFILLED.search(" ".join([*own[:1], *_about(own, claim), passage.lead_in])))


def _is_reported(passage: Passage, claim: Claim) -> bool:
    if cues.REPORT.search(claim.text):
        return False
    is_cited = passage.is_cited or passage.quote.startswith('"')
    return bool(cues.REPORT.search(f"{passage.lead_in} {passage.sentence}")) or (
        is_cited and claim.is_about_deeds
    )


def _is_negated(passage: Passage, claim: Claim) -> bool:
    clauses = list(_clauses(passage))
    on_topic = [
        n for n, (clause, place) in enumerate(clauses) if place == 0 and words_of(clause) & claim.words
    ]
    first = on_topic[0] if on_topic else next(n for n, (_clause, place) in enumerate(clauses) if place == 0)
    # `I couldn't reach you, but it was refunded`: an earlier clause has its own negation.
    if any(claim.denies(clause) and cues.OPENS_A_CLAIM.search(clause) for clause, _place in clauses[:first]):
        return True
    return any(claim.denies(_without_contrasts(clause, passage, claim)) for clause, _place in clauses[first:])


def _without_contrasts(clause: str, passage: Passage, claim: Claim) -> str:
    quoted = words_of(passage.quote)
    for contrast in reversed(list(cues.CONTRASTED.finditer(clause))):
        denied = words_of(contrast[0])
        if denied and not denied & claim.words and not quoted <= denied:
            clause = clause[: contrast.start()] + clause[contrast.end() :]
    return clause


def _is_denied_elsewhere(passage: Passage, claim: Claim, reply: str) -> bool:
    """A reply that says a thing and its opposite has said neither."""
    quoted = words_of(passage.quote)
    return len(quoted) > 1 and any(
        claim.denies(clause) and quoted <= words_of(clause) and passage.quote.strip(".。") not in clause
        for sentence in SENTENCE_END.split(bare(reply))
        for clause in cues.CLAUSE_BREAK.split(sentence)
    )


def _doubt_about_a_denial(passage: Passage, claim: Claim) -> Phrase | None:
    own = " ; ".join(clause for clause, place in _clauses(passage) if place == 0)
    if claim.denies(passage.quote) and claim.denies(f"{passage.lead_in} {_opening(passage)}"):
        return phrases.NEGATED
    if claim.is_about_deeds and bool(cues.NO_FAILURE.search(own)) != bool(cues.NO_FAILURE.search(claim.text)):
        return phrases.NEGATED
    denial = own if cues.WITHOUT_TROUBLE.search(claim.text) else cues.WITHOUT_TROUBLE.sub(" ", own)
    if claim.is_about_deeds and not claim.denies(f"{passage.lead_in} {denial}"):
        return phrases.OPPOSITE
    # Each part of the criterion is compared with the part of the quote that is most like it.
    said = _parts(own)
    for part in _parts(claim.text):
        wanted = words_of(part)
        nearest = max(said, key=lambda each: len(words_of(each) & wanted))
        is_alike = wanted and len(words_of(nearest) & wanted) >= _MOST_OF * len(wanted)
        if is_alike and claim.denies(part) != claim.denies(f"{passage.lead_in} {nearest}"):
            return phrases.OPPOSITE if claim.denies(part) else phrases.NEGATED
    return None


def _parts(text: str) -> list[str]:
    sentences = SENTENCE_END.split(text)
    return [part for sentence in sentences for part in cues.PART_BREAK.split(sentence)]


def _about(clauses: list[str], claim: Claim) -> list[str]:
    return [clause for clause in clauses if words_of(clause) & claim.words]


def _clauses(passage: Passage) -> Iterator[tuple[str, int]]:
    """The sentence's clauses, each with its place: -1 before the quote, 0 touching it, 1 after it."""
    text, start = passage.sentence, len(passage.before)
    end = start + len(passage.quote)
    breaks = {
        match.end() for pattern in (cues.CLAUSE_BREAK, SENTENCE_END) for match in pattern.finditer(text)
    }
    for opening, closing in pairwise(sorted({0, *breaks, len(text)})):
        yield text[opening:closing], -1 if closing <= start else 1 if opening >= end else 0
