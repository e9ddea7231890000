"""A reply, or a part of one, and the pieces that a reader would count in it. Every pattern is linear."""

import re
import unicodedata
from collections.abc import Callable
from typing import Literal, TypeAlias

from zxdesk.core.patterns import deferred

HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
UNSPACED = f"{HAN}\u3041-\u30fa"
"""Scripts without spaces between words, in which each character counts as one."""

Part: TypeAlias = Literal["paragraph", "line", "sentence", "bullet"]
Unit: TypeAlias = Literal[
    "characters",
    "characters_with_spaces",
    "chinese_characters",
    "words",
    "sentences",
    "paragraphs",
    "lines",
    "bullets",
]

_INVISIBLE = deferred("[\u200b\u2060\ufeff\u00ad]")
_PLAIN_FORMS = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\u3000\u00a0\u202f‘’“”\u2011", "   ''\"\"-"
)
_RULE = deferred(r"^ {0,3}(?:-[ ]?-[ ]?-[- ]*+|\*[ ]?\*[ ]?\*[* ]*+|_{3,}+)$", re.MULTILINE)
_MARKER = (
    rf"^[^\S\n]*+(?:[-*+–][^\S\n]|[-–](?=[{HAN}])|[•·●▪]|\d{{1,3}}[.)](?:[^\S\n]|(?=[{HAN}]))"
    r"|\d{1,3}[、）]|\d{1,3}．(?!\d)|[(（]\d{1,3}[)）]|[一二三四五六七八九十]{1,3}、|[①-⑳])[^\S\n]*+"
)
_LIST_MARKER = deferred(_MARKER, re.MULTILINE)
_BULLET = deferred(rf"{_MARKER}(.+)", re.MULTILINE)
_WORD = deferred(rf"[{UNSPACED}]|[^\W_][^\s{UNSPACED}—…，。、；：！？（）]*+")
CHINESE = deferred(f"[{HAN}]")
_ALPHANUMERIC = deferred(r"[^\W_]")

_CLOSERS = "\"'”’)）\\]】」』》*_"
_TITLES = ("mr", "mrs", "ms", "dr", "prof", "vs", r"e\.g", r"i\.e", r"p\.s", "cf")
# These also end sentences, which only the next word's capital letter shows.
_SHORTENED = ("etc", "inc", "ltd", "co", "jr", "sr", "st", "approx", r"[a-z]\.[a-z]", r"ph\.d")
_LETTERED = ("plan", "room", "gate", "hall", "block", "option", "vitamin", "type", "grade", "part", "zone")


def _after(words: tuple[str, ...], then: str = r"\.") -> str:
    return "(?i:" + "|".join(rf"(?<=\b{word}{then})" for word in words) + ")"


_FALSE_STOP = "|".join(
    (
        _after(_TITLES),
        rf"{_after(_SHORTENED)}(?=\s++[^A-Z])",
        rf"{_after(('no', 'fig', 'vol'))}(?= \d)",
        rf"(?<=(?<![\w°'’.])[A-HJ-Z]\.)(?!{_after(_LETTERED, ' [a-z][.]')})(?= [A-Z])",  # An initial.
    )
)
_STOP = (
    rf"[。！？][。！？!?]*+[{_CLOSERS}]*+"
    rf"|[!?](?<![!?]{{2}})[!?]*+(?:[{_CLOSERS}]++(?! [a-z]))?(?=\s|$|[{HAN}])"
    rf"|\.(?<!\.\.)(?:\.++(?!\s++[a-z])|(?!{_FALSE_STOP}))[{_CLOSERS}]*+(?=\s|$|[{HAN}])"
    rf"|…(?<!……)…*+(?= [A-Z])"
)
_STOP_ALONE = deferred(f"({_STOP})")
# A line that goes on in lower case was only wrapped.
_STOP_OR_LINE_END = deferred(rf"({_STOP}|\n\n|(?<![,，、])\n(?![a-z]))")


def normalised(text: str) -> str:
    """One kind of line break, and nothing at a line's end, so that lines that look blank are blank."""
    lines = _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).splitlines()
    return "\n".join(map(str.rstrip, lines)).strip()


def plain_forms(text: str) -> str:
    """Full-width letters, digits and punctuation, and curly quotes, as their ASCII forms."""
    return text if text.isascii() else text.translate(_PLAIN_FORMS)


def without_list_markers(text: str) -> str:
    return _LIST_MARKER.sub("", text)


def sentences(text: str, *, end_with_lines: bool = True) -> list[str]:
    """`end_with_lines` makes a heading or a list item a sentence even without a full stop."""
    if end_with_lines:
        pieces = _STOP_OR_LINE_END.split(_LIST_MARKER.sub("\n\n", text))
    else:
        pieces = _STOP_ALONE.split(without_list_markers(text))
    stopped = zip(pieces[::2], [*pieces[1::2], ""], strict=True)
    return [(body + stop).strip() for body, stop in stopped if _ALPHANUMERIC.search(body)]


def _lines(text: str) -> list[str]:
    return list(filter(None, map(str.strip, text.split("\n"))))


def _paragraphs(text: str) -> list[str]:
    return list(filter(None, map(str.strip, _RULE.sub("", text).split("\n\n"))))


def _bullets(text: str) -> list[str]:
    return _BULLET.findall(_RULE.sub("", text))


PARTS: dict[Part, Callable[[str], list[str]]] = {
    "paragraph": _paragraphs,
    "line": _lines,
    "sentence": sentences,
    "bullet": _bullets,
}
COUNTERS: dict[Unit, Callable[[str], int]] = {
    "characters": lambda text: sum(map(len, text.split())),
    "characters_with_spaces": lambda text: len(text) - text.count("\n"),
    "chinese_characters": lambda text: matches_in(CHINESE, text),
    "words": lambda text: matches_in(_WORD, without_list_markers(text)),
    "sentences": lambda text: len(sentences(text)),
    "paragraphs": lambda text: len(_paragraphs(text)),
    "lines": lambda text: len(_lines(text)),
    "bullets": lambda text: len(_bullets(text)),
}


def matches_in(pattern: re.Pattern[str], text: str) -> int:
    """Without a list of the matches, which for a long reply would be many times its size."""
    return pattern.subn("", text)[1]
