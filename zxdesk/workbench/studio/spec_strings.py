"""The string literals of a spec, each with the call that it is an argument of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

HOLE = "\0"
"""Stands where a template literal has `${…}`."""


@dataclass(frozen=True)
class Call:
    name: str = ""
    receiver: str = ""


@dataclass(frozen=True)
class Literal:
    text: str
    line: int
    call: Call
    position: int
    """Among the call's arguments, from 0."""
    after: str
    """The word or sign before it, and the one before that: `name:`, `className=`."""
    is_pattern: bool = False


@dataclass
class _Bracket:
    call: Call
    position: int = 0
    is_nested: bool = False
    """A list or an object among the arguments, whose commas don't part them."""


def literals(source: str) -> Iterator[Literal]:
    brackets, recent = [_Bracket(Call())], ["", "", ""]
    for kind, text, line in _tokens(source):
        inner = brackets[-1]
        if kind != "code":
            yield Literal(text, line, inner.call, inner.position, "".join(recent[-2:]), kind == "pattern")
        elif text == "(":
            brackets.append(_Bracket(Call(recent[-1], recent[-3] if recent[-2] == "." else "")))
        elif text == "{" and recent[-1] in (")", "=>"):
            brackets.append(_Bracket(Call()))
        elif text in ("[", "{"):
            brackets.append(_Bracket(inner.call, inner.position, is_nested=True))
        elif text in (")", "]", "}") and len(brackets) > 1:
            brackets.pop()
        elif text == "," and not inner.is_nested:
            inner.position += 1
        recent = [*recent[1:], text if kind == "code" else '"']


def _tokens(source: str) -> Iterator[tuple[str, str, int]]:
    from pygments.lexers.javascript import JavascriptLexer
    from pygments.token import Comment, String
    from pygments.token import is_token_subtype as is_a

    line, depth, template = 1, 0, ""
    for _offset, kind, text in JavascriptLexer().get_tokens_unprocessed(source):
        if is_a(kind, String.Backtick) and text == "`" and depth <= 1:
            if depth:
                yield "string", template, line
            depth, template = 1 - depth, ""
        elif is_a(kind, String.Interpol):
            depth += 1 if text == "${" else -1
            template += HOLE * (text == "${")
        elif depth:
            template += text * (depth == 1)
        elif is_a(kind, String.Regex):
            yield "pattern", text[1 : text.rindex("/")], line
        elif is_a(kind, String):
            yield "string", re.sub(r"\\([\\'\"])", r"\1", text[1:-1]), line
        elif not is_a(kind, Comment) and text.strip():
            yield "code", text.strip(), line
        line += text.count("\n")
