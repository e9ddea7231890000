"""Finding where formulas start and end in a sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from zxdesk.core.patterns import deferred
from zxdesk.kinds.text.maths.number_words import NUMBER_WORDS
from zxdesk.kinds.text.maths.numbers import DECIMAL, SCALE, UNGROUPED
from zxdesk.kinds.text.maths.units import unit_at

FUNCTIONS = "arcsin|arccos|arctan|sqrt|sin|cos|tan|cot|ln|log|exp|pi"
_OPERANDS = frozenset({"number", "symbol", "letter", "word", "close", "factorial"})


def _tokenizer(decimal: str) -> re.Pattern[str]:
    return deferred(
        rf"(?P<words>{NUMBER_WORDS})"
        rf"|(?P<number>(?:\d+(?:(?: and | |又)\d+/\d+| and a half)"
        rf"|\d+\.(?=\\(?:overline|bar|dot))|{decimal}){SCALE}?)"
        r"|(?P<open>\\\{|[(\[{]|\\begin\{\w+\})|(?P<close>\\\}|[)\]}]|\\end\{\w+\})"
        rf"|(?P<symbol>\\[A-Za-z]+|[π√∞∅|α-ω]|根号|(?:{FUNCTIONS}|inf(?:inity)?)(?![A-Za-z]))"
        r"|(?P<word>[A-Za-z]+'[a-z]+|[A-Za-z]{2,})|(?P<letter>[A-Za-z])"
        r"|(?P<operator><=|>=|[-+*×·÷/^_±<>≤≥∪]|(?<=\d):(?=\d)|(?<=\d ):(?= \d))"
        r"|(?P<separator>[,;&]|\\\\)|(?P<equals>=)|(?P<factorial>!)|(?P<currency>[¥€£])|(?P<other>\S)",
        re.ASCII,
    )


_TOKEN = _tokenizer(DECIMAL)
_LIST_TOKEN = _tokenizer(UNGROUPED)


@dataclass(frozen=True)
class Formula:
    start: int
    end: int
    in_words: bool = False


def formulas(text: str, *, whole_equations: bool = False, commas_separate: bool = False) -> Iterator[Formula]:
    """Each longest run of mathematics. An `=` ends one, unless whole equations are wanted."""
    tokens = list((_LIST_TOKEN if commas_separate else _TOKEN).finditer(text))
    prose_brackets = _prose_brackets(tokens)
    run: list[re.Match[str]] = []
    depth = 0
    for index, token in enumerate(tokens):
        kind = token.lastgroup
        fits = index not in prose_brackets and (depth > 0 or _is_mathematical(token, run, whole_equations))
        if run and not (fits and (depth > 0 or _continues(run[-1], token))):
            yield from _trimmed(run)
            run = []
        if kind == "words":
            yield Formula(*token.span(), in_words=True)
        elif fits and (run or _can_start(token)):
            run.append(token)
            depth += (kind == "open") - (kind == "close")
    yield from _trimmed(run)


def _prose_brackets(tokens: list[re.Match[str]]) -> set[int]:
    """The brackets that are unmatched or hold words, and so belong to the sentence."""
    prose: set[int] = set()
    opened: list[int] = []
    for index, token in enumerate(tokens):
        kind = token.lastgroup
        if kind == "open":
            opened.append(index)
        elif kind == "close":
            if opened:
                opened.pop()
            else:
                prose.add(index)
        elif kind in ("words", "other", "equals") or (kind == "word" and not _is_product(token)):
            prose.update(opened)
            opened.clear()
    return prose.union(opened)


def _is_product(word: re.Match[str]) -> bool:
    """`xy` in `2xy` or `x^2 + xy`, as against a unit, an ordinal's ending or a short word."""
    text, start = word.string, word.start()
    if len(word[0]) > 3 or word[0] in ("st", "nd", "rd", "th", "am", "pm") or unit_at(text, start):
        return False
    in_alphabetical_order = word[0].islower() and list(word[0]) == sorted(set(word[0]))
    touches = re.search(r"(?:[\d{^]|\+ ?|[a-z\d}] - )$", text[max(0, start - 4) : start])
    return in_alphabetical_order and bool(touches or text[word.end() : word.end() + 1] == "^")


def _is_mathematical(token: re.Match[str], run: list[re.Match[str]], whole_equations: bool) -> bool:
    kind, text = token.lastgroup, token.string
    if kind == "word":
        return _is_product(token)
    if kind == "factorial":  # At the end of a sentence it is an exclamation.
        return bool(run) and bool(re.match(r" ?[-+*×/={(\d]", text[token.end() : token.end() + 2]))
    if token[0] == "|":  # A table's rule stands apart; the bars of an absolute value touch what they hold.
        return text[max(0, token.start() - 1) : token.end() + 1].strip() != "|"
    if kind == "equals":
        return whole_equations
    return kind not in ("words", "other", "separator")


def _can_start(token: re.Match[str]) -> bool:
    if token.lastgroup != "operator":
        return token.lastgroup != "factorial"
    if token[0] not in "-+±<>≤≥":
        return False
    before = token.string[max(0, token.start() - 2) : token.start()]
    if token.string[token.end() : token.end() + 1] == " ":  # A spaced dash after a word is punctuation.
        return not before.strip()[-1:].isalnum()
    return not (before[-1:].isascii() and before[-1:].isalpha())


def _continues(last: re.Match[str], token: re.Match[str]) -> bool:
    kinds = (last.lastgroup, token.lastgroup)
    if last.end() == token.start() or "operator" in kinds or "equals" in kinds or kinds[0] == "symbol":
        return True
    if kinds[1] == "letter":
        return token[0].islower() and token[0] != "a" and not unit_at(token.string, token.start())
    return kinds[1] == "symbol" or (last[0], kinds[1]) == ("x", "number") or (last[0], token[0]) == ("}", "{")


def _trimmed(run: list[re.Match[str]]) -> Iterator[Formula]:
    """A formula ends with an operand; a dash or colon after that is punctuation."""
    last = next((token for token in reversed(run) if token.lastgroup in _OPERANDS), None)
    if last:
        yield Formula(run[0].start(), last.end())
