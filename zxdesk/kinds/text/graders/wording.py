"""Finding the words that a statement gives as its answer."""

import re
from typing import TypeAlias

from zxdesk.core.patterns import HAN, cue, deferred
from zxdesk.kinds.text.reading import cues
from zxdesk.kinds.text.reading.mentions import Mention, ValueParser
from zxdesk.kinds.text.reading.plain import Span, plain_prompt

Wording: TypeAlias = tuple[str, ...]
"""One answer, from its fullest form to its barest: `It is the Nile`, `the Nile`, `Nile`."""

_LONGEST_CLAUSE = 500
_MOST_WORDS_IN_A_NAME = 6
_OPENER = cue(
    r"[ :]*(?:(?:so|therefore|thus|hence|well|sure|actually|wait|sorry|but|however|correction"
    r"|I (?:think|believe|meant?)(?: that)?)\b[,:!]? (?=\w)|no, (?=it's [^n]|wait|sorry|actually)"
    r"|(?:所以|因此|我认为|更正|不对|抱歉)[,:]?(?=[^\W]|[^ -~])){0,4}"
)
_EXPLANATION = cue(
    r",? \(?(?:because|since)\b|(?:, | \()(?:not|as|which)\b| — |[,(](?:因为|而?不是)|,(?:它|其(?!次|实|他))"
    r"|(?:(?<=\byes)|(?<=\bno)), (?=\w)"
)
_COPULA = cue(
    r"(?: (?:is|are|was|were|would be|should be|falls on)|(?<=\bit)'s|(?<=\bthat)'s)\b:?"
    r"(?: (?:called|named|known as|(?:[a-z]{2,12}ed|written|born|made|found|built|held) (?:by|in|on|at)))? "
    r"|(?<![不于但还或总可])(?:就?是|叫做|位于|(?<![因认以作行成])为):?"
)
_UNSURE = cue(
    rf"{cues.ALTERNATIVE.pattern}|{cues.HEARSAY.pattern}|{cues.CONDITION.pattern}"
    r"|\b(?:not|never|no|wrong|incorrect|false|might|could|may|says?|claims?|thinks?)\b|n't|[不没错]|并非"
)
_DESCRIPTION = cue(r"^(?:the|an?|its|his|her|their|my)\b|'s |的|答案")
_PRONOUN = cue(r"it|this|that|he|she|they|[这它那他她]|")
_TENTATIVE = cue(
    r"(?:or|maybe|perhaps|possibly|alternatively|it (?:could|might|may) (?:also )?be)\b|或者|也?可能|也许"
)
_COURTESY = cue(r"(?:sure|certainly|of course|okay|great question|好的|当然)\W*$|.*:$|(?:let me|let's)\b")
_ARTICLE = cue(r"(?:the|an?) (?=\w)")
_FIRST_INITIAL = deferred(r"\b[A-Z]\. [A-Z]\.")
_LATER_INITIAL = deferred(r"(?:[A-Z][a-z]+|\b[A-Z]\.) [A-Z]\. [A-Z]$")
_WORD = deferred(rf"[{HAN}]|[^\W_{HAN}]+")


class WordingParser(ValueParser[Wording]):
    any_text = True

    def __init__(self, prompt: str) -> None:
        words = _words(plain_prompt(prompt))
        self._vocabulary = frozenset(words) - {"the", "of", "a"}
        self._prompt = f" {' '.join(words)} "

    def mentions(self, text: str, *, announced: bool) -> list[Mention[Wording]]:
        opener = _OPENER.match(text)
        start = opener.end() if opener else 0
        if not announced and (offer := _TENTATIVE.match(text, start)):
            rest = text[offer.end() :].lstrip(" ,是")
            return [Mention(len(text) - len(rest), len(text), (rest,))] if _words(rest) else []
        explanation = _EXPLANATION.search(text, start + 1)
        if explanation and cues.ALTERNATIVE.search(text, explanation.start()):
            explanation = None
        end = explanation.start() if explanation else len(text.rstrip(" ?"))
        clause = text[start:end]
        left, right = self._stated(clause) if len(clause) <= _LONGEST_CLAUSE else (0, len(clause))
        stated, rest = clause[left:right].strip(), clause[:left] + clause[right:]
        is_prose = not rest and len(_words(stated)) > _MOST_WORDS_IN_A_NAME * (1 if stated.isascii() else 2)
        if not stated or (not announced and (is_prose or _COURTESY.match(text[-_LONGEST_CLAUSE:]))):
            return []
        article = _ARTICLE.match(stated)
        forms = (text.strip(" :"), clause, stated, stated[article.end() :] if article else stated)
        # `It is large.` and `France has moved it before.` more often comment on an answer than give one.
        faint = (
            _has_pronoun_subject(clause) if rest else clause.endswith((".", "!")) and len(_words(clause)) > 3
        )
        span = (start, end) if announced else (start + left, start + right)
        return [Mention(*span, tuple(dict.fromkeys(forms)), faint=faint, asked=self._is_familiar(rest))]

    def holds_together(self, text: str, space: int) -> bool:
        is_first = _FIRST_INITIAL.match(text, max(0, space - 2))
        return bool(is_first or _LATER_INITIAL.search(text, max(0, space - 30), space + 2))

    def same(self, first: Wording, second: Wording) -> bool:
        return first[-1].rstrip(".!").casefold() == second[-1].rstrip(".!").casefold()

    def _stated(self, clause: str) -> Span:
        """In `X is Y`, the side that does not restate the question."""
        copulas = list(_COPULA.finditer(clause))
        if _UNSURE.search(clause) or len(copulas) > 1:
            return 0, len(clause)
        field, colon, _ = clause.partition(":")
        if colon and self._is_familiar(field) and field.replace(" ", "").isalpha():  # `Sentiment: positive`
            return len(field) + 1, len(clause)
        if not copulas:
            return self._beyond_question(clause)
        sides = [(copulas[0].end(), len(clause)), (0, copulas[0].start())]
        return min(sides, key=lambda side: self._restates(clause[side[0] : side[1]].strip()))

    def _restates(self, side: str) -> tuple[bool, bool, bool]:
        words = _words(side)
        is_more_than_a_name = len(words) > 3 or not self._vocabulary.isdisjoint(words)
        describes = bool(_DESCRIPTION.search(side)) and is_more_than_a_name
        return bool(_PRONOUN.fullmatch(side)), describes, self._is_familiar(side)

    def _is_familiar(self, text: str) -> bool:
        words = [word for word in _words(text) if word not in ("the", "of", "a")]
        return sum(word in self._vocabulary for word in words) * 2 > len(words)

    def _beyond_question(self, clause: str) -> Span:
        """`Shakespeare wrote Hamlet`, after `Who wrote Hamlet?`: drop an end that quotes the question."""
        words = list(_WORD.finditer(clause))
        shortest_quote = 2 if clause.isascii() else 4
        for kept in range(1, min(len(words) - shortest_quote, 2 * _MOST_WORDS_IN_A_NAME) + 1):
            if self._is_quoted(clause, words[kept:]):
                return 0, words[kept - 1].end()
            if self._is_quoted(clause, words[:-kept]):
                return words[-kept - 1].end(), len(clause)
        return 0, len(clause)

    def _is_quoted(self, clause: str, words: list[re.Match[str]]) -> bool:
        """Only next to a question word: otherwise a list or a code could be cut down to a part of it."""
        quote = re.escape(" ".join(word[0].casefold() for word in words))
        asking = rf" (?:who|what|which \w+|谁) {quote} | {quote} (?:whom?|what|谁|什 么) "
        return "," not in clause and bool(re.search(asking, self._prompt))


def _has_pronoun_subject(clause: str) -> bool:
    copula = _COPULA.search(clause)
    return copula is not None and bool(_PRONOUN.fullmatch(clause[: copula.start()]))


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())
