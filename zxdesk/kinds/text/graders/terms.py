"""Finding a word or phrase in a reply, and whether the reply stands by it."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from zxdesk.core.patterns import HAN, cue
from zxdesk.kinds.text.documents.choosing import admits_mistake
from zxdesk.kinds.text.reading import cues
from zxdesk.kinds.text.reading.plain import Plain, Span
from zxdesk.kinds.text.reading.reader import READ_LIMIT, Source, without_echo
from zxdesk.kinds.text.reading.statements import Statement, statements

_UNSPACED = f"{HAN}\u3040-\u30ff\u0e00-\u0e7f"
# Case makes no difference to what is a letter, and ignoring it there is slow to compile.
_LETTER = rf"(?-i:[^\W{_UNSPACED}])"
_NUMERALS = "零一二两三四五六七八九十百千万亿"
_NUMBER_START = rf"(?<!{_LETTER})(?<!\d[,:/~-])(?<![^a-zA-Z]\.)(?<!^\.)(?<!(?<![a-zA-Z])-)"
_NUMBER_END = (
    r"(?![\d百千万亿]|[.,:/~^-]\{?\d| (?:hundred|thousand|[mb]illion)\b| [万亿])"
    rf"(?=(?:[kcm]?m|[km]?g|m?l|m?s|h|min|[ap]m|[kmgt]b)?(?!{_LETTER}))"
)
_NEARBY = 80
_MOST_MENTIONS = 300

_FILLER_BEFORE = cue(r"(?:\b(?:the|an?|in|at|on|by|from|of|called|located|really|considered|any) |[在于])+$")
_NEGATED_BEFORE = cue(
    r"(?:\b(?:no|without|unlike)|(?:\bnot|n't|\bnever)(?: [a-z]{2,12}(?:ed|en)| contain| include| use)?) $"
    r"|(?:[不没未无]|(?<![南除])非|没有|不(?:含|包括|属于|位于|算))$"
)
_NEGATED_AFTER = cue(
    r"[)\"]* ?(?:(?:is|was|are|were)(?:(?: not|n't) (?:the|it)\b| (?:a )?tempting)|并?不是|并非)"
)
_OR_BEFORE = cue(r"(?:\bor|或者?是?|还是)[ ,(\"]*$|\w ?/ ?$")
_LIST_AFTER = cue(
    r"(?:[,、] ?[^,、;. ]{1,15}(?: [^,、;. ]{1,15})?){1,6}?,? ?(?:\bor\b(?! so\b)|或者?|还是)| ?/ ?(?=\w)"
)
_RIVAL_OPENING = cue(r"\(?(?:or\b|alternatively|或者)|.{0,20}(?:\b(?:could|might|may) also be\b|也可能是)")
_SWITCH = cue(r"\b(?:it is|it's|should be)\b|应该?[是为]|其实是")


@dataclass(frozen=True)
class Finding:
    span: Span | None = None
    """The mention that decides; None if there is none."""
    asserted: bool = False
    overruled_by: str = ""
    """The later statement that takes it back."""


def term_pattern(terms: Sequence[str], *, case_sensitive: bool) -> re.Pattern[str]:
    """Any of the terms as a whole word or phrase, in plain text."""
    longest_first = sorted(terms, key=len, reverse=True)
    return re.compile("|".join(map(_whole, longest_first)), 0 if case_sensitive else re.IGNORECASE)


def _whole(term: str) -> str:
    # The prefix keeps a leading `>` or `-` from being taken for a quote or a bullet.
    plain = Plain(" ".join(["=", *term.split()])).text[1:].strip() or term.strip()
    plain = re.sub(r"(?<=\w)[.。]$", "", plain)
    if digits := re.fullmatch(r"(-?)([1-9]\d{0,2}(?:,\d{3}){1,9}|[1-9]\d{0,30}|0)", plain):
        grouped = f"{int(digits[2].replace(',', '')):,}".replace(",", ",?")
        return rf"{_NUMBER_START}{digits[1]}{grouped}(?:\.0+)?{_NUMBER_END}"
    pieces: list[str] = re.findall(rf"{_LETTER}+|\S", plain)
    body = re.escape(pieces[0])
    for before, piece in pairwise(pieces):
        are_words = re.match(_LETTER, before) and re.match(_LETTER, piece)
        body += (r"[\s-]+" if are_words else r"\s?") + re.escape(piece)
    return _edge(plain[0], at_start=True) + body + _edge(plain[-1], at_start=False)


def _edge(character: str, *, at_start: bool) -> str:
    if character.isdigit():
        return _NUMBER_START if at_start else _NUMBER_END
    if character in _NUMERALS:
        return f"(?<![{_NUMERALS}])" if at_start else f"(?![{_NUMERALS}])"
    if not re.match(_LETTER, character):
        return ""
    return rf"(?<!{_LETTER})(?<!{_LETTER}-)" if at_start else rf"(?!-?{_LETTER}|[+#]|'t\b)"


class Prose:
    """The end of a reply as plain statements, without any echo of the prompt."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._skipped = max(0, len(source.text) - READ_LIMIT)
        self._plain = Plain(without_echo(source.text[self._skipped :], source.prompt))
        self._statements = list(statements(self._plain, lambda _text, _space: False))
        self._starts = [statement.start for statement in self._statements]

    def anywhere(self, pattern: re.Pattern[str]) -> Span | None:
        if match := pattern.search(self._plain.text):
            return self._original(match)
        unread = pattern.search(self._source.text, 0, self._skipped + _NEARBY) if self._skipped else None
        return unread.span() if unread else None

    def find(self, pattern: re.Pattern[str], *, is_answer: bool) -> Finding:
        """The last mention that is asserted and not taken back. Only an answer yields to a later label."""
        # A mention where the reading starts may have lost its `not`, or some digits.
        mentions = list(pattern.finditer(self._plain.text, _NEARBY if self._skipped else 0))[-_MOST_MENTIONS:]
        for mention in reversed(mentions):
            index = max(0, bisect_right(self._starts, mention.start()) - 1)
            if self._statements and self._asserts(mention, index, pattern):
                later = self._overruling(index, pattern, is_answer=is_answer)
                return Finding(self._original(mention), asserted=not later, overruled_by=later)
            if not self._statements:  # The reply is nothing but symbols.
                return Finding(self._original(mention), asserted=not self._source.cut_short)
        return Finding(self._original(mentions[-1]) if mentions else None)

    def _original(self, match: re.Match[str]) -> Span:
        start, end = self._plain.original_span(*match.span())
        return start + self._skipped, end + self._skipped

    def _asserts(self, mention: re.Match[str], index: int, pattern: re.Pattern[str]) -> bool:
        statement = self._statements[index]
        if self._source.cut_short and not statement.closed:
            return False
        start, end = mention.start() - statement.start, mention.end() - statement.start
        before, after = statement.text[: max(0, start)][-_NEARBY:], statement.text[end:][: 2 * _NEARBY]
        return not (
            _is_denied(before, after) or _is_idle(before, after) or _is_hedged(before, after, pattern)
        )

    def _overruling(self, index: int, pattern: re.Pattern[str], *, is_answer: bool) -> str:
        for distance, later in enumerate(self._statements[index + 1 :]):
            text = later.text
            if admits_mistake(text) or (distance == 0 and _RIVAL_OPENING.match(text)):
                return text
            if is_answer and _names_another(later, pattern):
                return text
        return ""


def _is_denied(before: str, after: str) -> bool:
    bare = _FILLER_BEFORE.sub("", before)
    return bool(
        cues.DENIED_BEFORE.search(bare)
        or _NEGATED_BEFORE.search(bare)
        or cues.DENIED_AFTER.match(after)
        or _NEGATED_AFTER.match(after)
    )


def _is_idle(before: str, after: str) -> bool:
    """Asked, supposed, or put in the mouths of others."""
    clause = re.split(r"[,;:]", before)[-1]
    return bool(
        cues.HEARSAY.search(clause)
        or cues.DECLINING.search(clause)
        or cues.CONDITION.search(clause)
        or cues.QUESTION.search(after)
    )


def _is_hedged(before: str, after: str, pattern: re.Pattern[str]) -> bool:
    """`Mumbai or Bombay` is no hedge where both are accepted."""
    bare = _FILLER_BEFORE.sub("", before)
    if cues.TENTATIVE_BEFORE.search(bare) or cues.TENTATIVE_AFTER.match(after):
        return True
    if _OR_BEFORE.search(bare) and not pattern.search(bare[-30:]):
        return True
    rival = cues.OR_AFTER.match(after) or _LIST_AFTER.match(after)
    return rival is not None and not pattern.match(after[rival.end() :].lstrip())


def _names_another(statement: Statement, pattern: re.Pattern[str]) -> bool:
    """A later statement denies the term, or gives an answer. Were that the term, it would be found first."""
    text = statement.text
    label = cues.ANNOUNCEMENT.search(text)
    if statement.boxes or (label and text[label.end() :].strip(" :")):
        return not cues.HEARSAY.search(text)
    if mention := pattern.search(text):
        before, after = text[: mention.start()][-_NEARBY:], text[mention.end() :][:_NEARBY]
        return _is_denied(before, after) and not _is_idle(before, after)
    return bool(cues.SECOND_THOUGHT.search(text) and _SWITCH.search(text))
