"""Syntax colours, with a real time limit. A colour is a role, to which each face and theme gives a hue."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any, NamedTuple

from zxdesk.core.patterns import deferred

if TYPE_CHECKING:
    from pygments.lexer import Lexer

MOST_COLOURED = 200_000

_SECONDS = 2.0
_SECONDS_FOR_A_MATCH = 0.25
_REPETITION = deferred(r"[*+]|,}")
# The first that fits counts.
_ROLES = {
    "Token.Comment.Preproc": "keyword",
    "Token.Comment": "comment",
    "Token.Keyword.Constant": "number",
    "Token.Keyword.Type": "builtin",
    "Token.Keyword": "keyword",
    "Token.Operator.Word": "keyword",
    "Token.Literal.String": "string",
    "Token.Literal.Number": "number",
    "Token.Name.Function": "name",
    "Token.Name.Class": "name",
    "Token.Name.Decorator": "name",
    "Token.Name.Tag": "name",
    "Token.Name.Builtin": "builtin",
    "Token.Name.Exception": "builtin",
    "Token.Name.Variable": "builtin",
    "Token.Generic.Inserted": "string",
    "Token.Generic.Deleted": "keyword",
    "Token.Generic.Heading": "name",
    "Token.Generic.Subheading": "name",
}
# Only lexers that hand no text to another, which would be outside the time limit.
LANGUAGES = {
    "bash": ".sh .bash",
    "c": ".c",
    "cpp": ".cpp .cc .cxx .h .hh .hpp",
    "csharp": ".cs",
    "css": ".css",
    "diff": ".diff .patch",
    "go": ".go",
    "ini": ".ini .cfg",
    "java": ".java",
    "javascript": ".js .mjs .cjs .jsx",
    "json": ".json .jsonl",
    "python": ".py .pyi",
    "rust": ".rs",
    "sql": ".sql",
    "toml": ".toml",
    "typescript": ".ts .mts .cts .tsx",
    "xml": ".xml .html .svg",
    "yaml": ".yaml .yml",
}
_BY_SUFFIX = {suffix: name for name, suffixes in LANGUAGES.items() for suffix in suffixes.split()}


class Span(NamedTuple):
    start: int
    end: int
    colour: str


def colour_spans(text: str, language: str) -> list[Span]:
    """In order. They stop where the text gets too long or too slow, and an unknown language has none."""
    lexer = _lexer(language) if text and language else None
    if lexer is None:
        return []
    spans: list[Span] = []
    deadline, done = time.thread_time() + _SECONDS, 0
    # The thread's own clock is slow to read, and can't be ahead of the wall's.
    earliest = time.monotonic() + _SECONDS
    # Colours are a nicety, so a lexer that trips over odd text only ends them.
    with suppress(Exception):
        # Many patterns need a line break after the last line.
        for _start, token, value in lexer.get_tokens_unprocessed(text[:MOST_COLOURED] + "\n"):
            start, done = done, min(done + len(value), len(text))
            if (colour := _role(token)) and done > start:
                if spans and spans[-1][1:] == (start, colour):
                    start = spans.pop().start
                spans.append(Span(start, done, colour))
            if time.monotonic() > earliest and time.thread_time() > deadline:
                break
    return spans


def colour_lines(lines: Sequence[str], *, path: str) -> list[list[Span]]:
    """The file is read whole, so that a string or a comment keeps its colour over several lines."""
    coloured: list[list[Span]] = []
    line_start = line_end = 0
    language = _BY_SUFFIX.get(PurePosixPath(path).suffix.lower(), "")
    for start, end, colour in colour_spans("".join(lines), language):
        at = start
        while at < end:
            while at >= line_end:
                line_start, line_end = line_end, line_end + len(lines[len(coloured)])
                coloured.append([])
            coloured[-1].append(Span(at - line_start, min(end, line_end) - line_start, colour))
            at = min(end, line_end)
    return coloured


def coloured_pieces(text: str, spans: Sequence[Span]) -> Iterator[tuple[str, str]]:
    """The whole text in order, each piece with its colour or none."""
    done = 0
    for start, end, colour in spans:
        yield text[done:start], ""
        yield text[start:end], colour
        done = end
    yield text[done:], ""


@lru_cache(maxsize=256)
def _role(token: object) -> str:
    return next((role for name, role in _ROLES.items() if str(token).startswith(name)), "")


@lru_cache(maxsize=256)
def _lexer(language: str) -> "Lexer | None":
    from pygments.lexers import find_lexer_class_by_name
    from pygments.util import ClassNotFound

    with suppress(ClassNotFound):
        found = find_lexer_class_by_name(language)
        return _timed(found()) if LANGUAGES.keys() & found.aliases else None
    return None


def _timed(lexer: Any) -> "Lexer":
    """Pygments matches with `re`, which nothing can interrupt, and some of its patterns can take minutes."""
    if states := getattr(lexer, "_tokens", None):
        lexer._tokens = {state: _Rules(rules) for state, rules in states.items()}
    return lexer  # type: ignore[no-any-return]


class _Rules:
    """A state's rules, of which Pygments is offered only those that could match where it stands."""

    def __init__(self, rules: Sequence[tuple[Any, ...]]) -> None:
        self._rules = [(_pattern_of(match), (_timed_match(match), *rest)) for match, *rest in rules]
        self._by_pair: dict[str, list[tuple[Any, ...]]] = {"": [rule for _, rule in self._rules]}

    def __iter__(self) -> Iterator[tuple[Any, ...]]:
        # The first never matches. It only learns the characters before and at the position.
        pairs: list[str] = []
        yield (lambda text, position, *_: pairs.append(text[position - 1 : position + 1])), None, None
        pair = pairs[0] if len(pairs[0]) == 2 and pairs[0].isascii() else ""
        if pair not in self._by_pair:
            self._by_pair[pair] = [rule for pattern, rule in self._rules if _may_start(pattern, pair)]
        yield from self._by_pair[pair]


def _pattern_of(match: object) -> re.Pattern[str] | None:
    pattern = getattr(match, "__self__", None)
    return pattern if isinstance(pattern, re.Pattern) and _REPETITION.search(pattern.pattern) else None


def _may_start(pattern: re.Pattern[str] | None, pair: str) -> bool:
    if pattern is None or "(?<" in pattern.pattern:
        return True
    return bool(_compiled(pattern).match(pair, 1, partial=True))


def _timed_match(match: Callable[..., object]) -> Callable[..., object]:
    if (pattern := _pattern_of(match)) is None:
        return match
    return lambda *place: _compiled(pattern).match(*place, timeout=_SECONDS_FOR_A_MATCH, concurrent=False)


@lru_cache(maxsize=4096)
def _compiled(pattern: re.Pattern[str]) -> Any:
    import regex

    names = ("IGNORECASE", "MULTILINE", "DOTALL", "VERBOSE", "ASCII")
    flags = sum(getattr(regex, name) for name in names if pattern.flags & getattr(re, name))
    return regex.compile(pattern.pattern, flags)
