"""Text without markdown, LaTeX decoration or width variants, with a way back to the original."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from zxdesk.core.patterns import deferred

Span: TypeAlias = tuple[int, int]
_Edit: TypeAlias = tuple[int, int, str]

_ONE_FOR_ONE = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "−–‐‑﹣\u3000\xa0\u2009\u202f\t\r\u2028“”‘’⁄∶【】⩽⩾",
    "-----     \n\n\"\"''/:[]≤≥",
)
_SYMBOLS = {
    "times": "×", "cdot": "×", "div": "÷", "approx": "≈", "ne": "≠", "neq": "≠", "pm": "±",
    "le": "≤", "leq": "≤", "leqslant": "≤", "ge": "≥", "geq": "≥", "geqslant": "≥", "lt": "<", "gt": ">",
    "pi": "π", "infty": "∞", "cup": "∪", "in": "∈", "emptyset": "∅", "varnothing": "∅", "degree": "°",
    "dfrac": r"\frac", "tfrac": r"\frac", "cfrac": r"\frac", "dbinom": r"\binom", "therefore": "∴",
    "Rightarrow": "⇒", "implies": "⇒", "rightarrow": "→", "lbrace": r"\{", "rbrace": r"\}",
    "left": "", "right": "", "big": "", "Big": "", "displaystyle": "", "quad": " ", "qquad": " ",
}  # fmt: skip
_STYLE = r"\\(?:text(?:bf|it|rm|tt|sf|normal)?|math(?:rm|bf|it|sf)|mbox|operatorname|boldsymbol|underline)"
_REWRITES: list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]] = [
    (deferred(r"[\u200b-\u200d\ufeff\ufe0f]+|<<[^<>\n]{0,100}=[^<>\n]{0,40}>>"), ""),
    (deferred(r"~~[^~\n]{1,200}~~|```[a-z]*(?=\n)|`+|</?(?:b|i|u|em|strong|p|code)>|</answer>"), ""),
    (deferred(r"<answer>|\\boxed (?=[\w-])", re.IGNORECASE), "\nAnswer: "),
    (deferred(r"<(-?[\d.,/]{1,40}|[A-Z])>"), lambda m: m[1]),
    (deferred(r"(?<=[0-9a-z)])\*\*(?=-?\d)"), "^"),
    (deferred(r"(?<=[A-Z])\$(?=\d)"), " "),  # US$12
    (deferred(r"(?<=\d)!(?=\$|\\\))"), "!{}"),  # Inside a formula it is a factorial.
    (deferred(r"(?m)^ {0,8}(?:[-*+•>] +|#{1,6} +(?=[^\d\s$\\.-]|\d\. ))+"), ""),
    (deferred(r"\*{2,}|__|(?<![0-9A-Za-z)}])\*(?=\S)|(?<=\S)\*(?![0-9A-Za-z(\\$]| \d)"), ""),
    (deferred(r"(?<!\w)_(?=\w+_(?!\w))|(?<=[^\W_])_(?![\w{\\(])"), ""),
    (deferred(r"(?<=\d)(?:\{,\}|,\\!|\\[, ])(?=\d{3}(?!\d))"), ","),
    (deferred(r"\\(?:begin|end)\{(?:align|equation|gather)[a-z*]{0,2}\}|&(?= ?=)"), ""),
    (deferred(r"\\\\|\\?\$|\\[()\[\]!]"), lambda m: m[0] if m[0] == "\\\\" else ""),
    (deferred(r"(?<!\\)\\[,;: ]"), " "),
    (deferred(r"\^ ?(?:\{\\circ\}|\\circ)"), "°"),
    (deferred(r"\\([%_&#])"), lambda m: m[1]),
    (deferred(r"\\([A-Za-z]+)"), lambda m: _SYMBOLS.get(m[1], m[0])),
    (deferred(r"[⁻⁰¹²³⁴-⁹]+"), lambda m: f"^{{{_compatible(m[0])}}}"),
    (deferred(r"[₀-₉]+"), lambda m: f"_{_compatible(m[0])}"),
    (deferred(r"(?<=\d)[¼-¾⅐-⅞]"), lambda m: f" {_compatible(m[0])}"),
    (deferred(r"[¼-¾⅐-⅞Ⓐ-Ⓩ℃℉\U0001d400-\U0001d7ff]"), lambda m: _compatible(m[0])),
]
_BRACE = deferred(
    rf"(?P<box>(?:(?<![\w)}}-])-)?\\(?:boxed|fbox) ?\{{)|(?P<style>{_STYLE} ?\{{)|\\[{{}}]|[{{}}]"
)
_FACTOR = deferred(r"\\sqrt\{\w{1,9}\}|\\pi\b|(?:\$|\\\))? ?(?:\\?%|万亿|[万亿]|[mb]illion\b)")
"""A sign before a box, or one of these after it, is part of the value that the box holds."""
_BOLD = deferred(r"(?<![0-9A-Za-z)])\*\*(?=\S)[^\n]{1,200}?\*\*")
_LIST_NUMBER = deferred(r"(?m)^ {0,8}\(?(\d{1,2})(?:[.)] +|、)(?=\S)")
_MONEY = deferred(r"\$[\d,.]++(?!\$)")
_SPACES = deferred(r" {2,}")


class Plain:
    def __init__(self, original: str) -> None:
        self.text = original.replace("\r\n", " \n").translate(_ONE_FOR_ONE)
        self._original = original
        self._origins = list(range(len(original) + 1))
        self._bold = [match.span() for match in _BOLD.finditer(self.text)]
        self._boxes: list[Span] = []
        self._edit(self._unwrap_braces())
        for pattern, new in _REWRITES:
            if matches := list(pattern.finditer(self.text)):
                self._edit((*m.span(), new if isinstance(new, str) else new(m)) for m in matches)
        self._edit(self._list_numbers())
        self._edit((*match.span(), " ") for match in _SPACES.finditer(self.text))
        self.boxes = [(self._position(start), self._position(end)) for start, end in self._boxes]
        """The contents of each closed `\\boxed{…}`, in order."""

    def original_span(self, start: int, end: int) -> Span:
        return self._origins[start], self._origins[max(start, end - 1)] + (end > start)

    def is_bold(self, position: int) -> bool:
        origin = self._origins[position]
        index = bisect_right(self._bold, origin, key=lambda span: span[0])
        return index > 0 and origin < self._bold[index - 1][1]

    def is_money(self, position: int) -> bool:
        origin = self._origins[position]
        return origin > 0 and bool(_MONEY.match(self._original, origin - 1))

    def _position(self, origin: int) -> int:
        return bisect_right(self._origins, origin - 1)

    def _edit(self, edits: Iterable[_Edit]) -> None:
        pieces: list[str] = []
        origins: list[int] = []
        done = 0
        for start, end, new in edits:
            if new == self.text[start:end]:
                continue
            pieces += [self.text[done:start], new]
            origins += self._origins[done:start]
            if new:
                origins += [self._origins[start]] * (len(new) - 1) + [self._origins[end - 1]]
            done = end
        if pieces:
            self.text = "".join(pieces) + self.text[done:]
            self._origins = origins + self._origins[done:]

    def _unwrap_braces(self) -> list[_Edit]:
        """Drop boxes and font commands, keep their contents, and note where the boxes were."""
        edits: list[_Edit] = []
        open_braces: list[re.Match[str]] = []
        for brace in _BRACE.finditer(self.text):
            if brace[0] in (r"\{", r"\}"):
                continue
            if brace[0] != "}":
                open_braces.append(brace)
            elif open_braces and (opening := open_braces.pop()).lastgroup:
                is_factorial = self.text[brace.start() - 1] == "!" and self.text[brace.start() - 2].isdigit()
                sign = "-" if opening[0].startswith("-") else ""
                edits += [(*opening.span(), f" {sign}"), (*brace.span(), "{}" if is_factorial else "")]
                if opening["box"]:
                    while self._boxes and self._boxes[-1][0] > opening.start():
                        self._boxes.pop()
                    last = _FACTOR.match(self.text, brace.end()) or brace
                    self._boxes.append((opening.end() - len(sign), last.end()))
        return sorted(edits)

    def _list_numbers(self) -> Iterator[_Edit]:
        """Only numbers that count upward are a list's: `18. That is…` is an answer."""
        found = list(_LIST_NUMBER.finditer(self.text))
        numbers = [-9, *(int(match[1]) for match in found), -9]
        for before, match, after in zip(numbers, found, numbers[2:], strict=False):
            if int(match[1]) in (before + 1, after - 1):
                yield *match.span(), ""


@lru_cache(maxsize=64)
def plain_prompt(prompt: str) -> str:
    """The end of a prompt, which is where its question and options are."""
    return Plain(prompt[-20_000:]).text


def _compatible(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_ONE_FOR_ONE)
