"""Finding the words that a statement gives as its answer."""

import re
from typing import TypeAlias

from zxdesk.kinds.text.reading import cues
from zxdesk.kinds.text.reading.cues import cue
from zxdesk.kinds.text.reading.mentions import Mention, ValueParser
from zxdesk.kinds.text.reading.plain import Span

Wording: TypeAlias = tuple[str, ...]
"""One answer, from its fullest form to its barest: `It is the Nile`, `the Nile`, `Nile`."""

_LONGEST = 500
_OPENER = cue(
    r"[ :]*(?:(?:so|therefore|thus|hence|well|sure|actually|wait|no|sorry|but|however|correction|I (?:think|believe|mean)(?: that)?)\b[,:!]? (?=\w)"
    r"|(?:所以|因此|我认为|更正|不对|抱歉)[,:]?)*"
)
_EXPLANATION = cue(r",? \(?(?:because|since)\b|(?:, | \()(?:not|as|which)\b| — |[,(](?:因为|而?不是)")
_COPULA = cue(
    r"(?: (?:is|are|was|were|would be|should be)|(?<=\bit)'s|(?<=\bthat)'s)\b:?"
    r"(?: (?:called|named|known as|(?:[a-z]{2,12}ed|written|born|made|found|built|held) (?:by|in|on|at|as)))? "
    r"|(?<![不于但还或总可])(?:就?是|叫做|位于|(?<![因认以作行成])为):?"
)
_UNSURE = cue(
    rf"{cues.ALTERNATIVE.pattern}|\b(?:not|never|no|wrong|incorrect|might|could|may|if|unless|says?|claims?|thinks?)\b|n't|[不没错若]|如果|并非"
)
_DESCRIPTION = cue(r"^(?:the|an?|it|this|that|its|his|her|their|my)\b|'s |的|^[这它那他她]|答案")
_TENTATIVE = cue(
    r"(?:or|maybe|perhaps|possibly|alternatively|it (?:could|might|may) (?:also )?be)\b|或者|也?可能|也许"
)
_COURTESY = cue(
    r"(?:sure|certainly|of course|okay|ok|great question|好的|当然)\W*$|.*:$|(?:let me|let's|I need to)\b"
)
_ARTICLE = cue(r"(?:the|an?) (?=\w)")
_WORD = re.compile(rf"[{cues.HAN}]|[^\W_]+")


class WordingParser(ValueParser[Wording]):
    any_text = True

    def __init__(self, prompt: str) -> None:
        self._prompt_words = _words(prompt[-4000:])
        self._prompt = f" {' '.join(self._prompt_words)} "

    def mentions(self, text: str, *, announced: bool) -> list[Mention[Wording]]:
        whole = text.strip(" :")
        if not whole or (not announced and _COURTESY.match(text[-_LONGEST:])):
            return []
        opener = _OPENER.match(text)
        start = opener.end() if opener else 0
        if not announced and (offer := _TENTATIVE.match(text, start)) and text[offer.end() :].strip(" .!"):
            rest = text[offer.end() :].strip()
            return [Mention(len(text) - len(rest), len(text), (rest,))]
        explanation = _EXPLANATION.search(text, start + 1)
        end = explanation.start() if explanation else len(text.rstrip(" ?"))
        if explanation and cues.ALTERNATIVE.search(text, end):
            end = len(text)
        clause = text[start:end]
        left, right = self._stated(clause) if len(clause) <= _LONGEST else (0, len(clause))
        stated = clause[left:right].strip()
        if not stated:
            return []
        article = _ARTICLE.match(stated)
        forms = (whole, clause, stated, stated[article.end() :] if article else stated)
        span = (start, end) if announced else (start + left, start + right)
        return [Mention(*span, tuple(dict.fromkeys(forms)))]

    def same(self, first: Wording, second: Wording) -> bool:
        return _words(first[-1]) == _words(second[-1])

    def _stated(self, clause: str) -> Span:
        """In `X is Y`, the side that does not restate the question."""
        copulas = list(_COPULA.finditer(clause))
        if _UNSURE.search(clause) or len(copulas) > 1:
            return 0, len(clause)
        if not copulas:
            return self._beyond_question(clause)
        sides = [(copulas[0].end(), len(clause)), (0, copulas[0].start())]
        return min(sides, key=lambda side: self._restates(clause[side[0] : side[1]]))

    def _restates(self, side: str) -> tuple[bool, bool, int]:
        words = _words(side)
        familiar = [word for word in words if word in self._prompt_words and word not in ("the", "of", "a")]
        describes = bool(_DESCRIPTION.search(side))
        is_pronoun = bool(re.fullmatch(r"(?i)it|this|that|he|she|they|[这它那他她]|", side.strip()))
        return is_pronoun, describes and (bool(familiar) or len(words) > 3), len(familiar) * 2 > len(words)

    def _beyond_question(self, clause: str) -> Span:
        """`Shakespeare wrote Hamlet`, after `Who wrote Hamlet?`: drop an end that quotes the question."""
        words = list(_WORD.finditer(clause))
        shortest = 2 if clause.isascii() else 4
        for kept in range(1, min(len(words) - shortest, 12) + 1):
            if self._is_quoted(words[kept:]):
                return 0, words[kept - 1].end()
            if self._is_quoted(words[:-kept]):
                return words[-kept - 1].end(), len(clause)
        return 0, len(clause)

    def _is_quoted(self, words: list[re.Match[str]]) -> bool:
        return f" {' '.join(word[0].casefold() for word in words)} " in self._prompt


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())
