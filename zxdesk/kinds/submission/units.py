"""A file as its top-level imports, definitions and statements, found by their look and not by parsing.

Wrong code must be read too, and ten languages with it.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from zxdesk.core.patterns import deferred
from zxdesk.kinds.submission.languages import family
from zxdesk.kinds.submission.literals import inside_literals

_SEEN = 300
_WORD = deferred(r"[^\W\d]\w*+")
_TYPED = r"(?!(?:return|else|new|throw|if|for|while|switch|do|case)\b)(?:[\w:<>,\[\]?]++[ *&]++){1,8}"
_DEFINITIONS = {
    "python": r"(?:async +)?(?:def|class) +(\w+)|(?P<variable>\w+) *(?::[^=]+)?=(?!=)",
    "javascript": r"(?:(?:export|default|declare|abstract|async) +)*(?:(?:function[ *]+|(?:class"
    r"|interface|enum|type) +)"
    r"(\w+)|(?:const|let|var) +(?:(\w+)[^=]*= *(?:async\b|function\b|\(.*=>|\w+ *=>|\($)|(?P<variable>\w+)))",
    "go": r"func +\((?:\w+ +)?\*?(\w+)[^)]*\) *(\w+)|(?:func|type) +(\w+)|(?:var|const) +(?P<variable>\w+)",
    "rust": r"(?:(?:pub(?:\(\w+\))?|async|unsafe|const(?= fn)) +)*(?:(?:fn|struct|enum|trait|type|mod) +(\w+)"
    r"|(?:const|static) +(?P<variable>\w+))",
    "java": rf"(?:\w+ +)*?(?:class|interface|enum|record) +(\w+)|{_TYPED}(\w+) *\((?!.*;$)",
    "c": r"(?:typedef +)?(?:struct|class|enum|union) +(\w+)[^;(*=]*$|# *define +(\w+)"
    rf"|{_TYPED}([\w:]+) *\((?!.*\);$)|{_TYPED}(?P<variable>\w+)(?:\[\w*\])* *=",
    "bash": r"function +([\w-]+)|([\w-]+) *\(\)",
}
_DEFINITION = {language: deferred(pattern) for language, pattern in _DEFINITIONS.items()}
_HEADER = deferred(
    r"(?:import|package|use|using|extern crate)\b(?! *[=.])|from +\S+ +import\b|# *include\b|#!/"
    r"|(?:const|let|var) [^=]+= *require\(|['\"]use strict"
)
EXPORTS = "module exports"
_EXPORTS = deferred(r"module\.exports *=|export (?:\{|default \w++;?$)")
_IMPL = deferred(r"impl\b(?:.* for |(?:<.*?>)? ++)(\w++)")
_GOES_ON = deferred(r"[\s)\]{}]|(?:else|elif|except|finally|where|public:|private:|protected:)(?!\w)")
_ATTACHED = deferred(r"@|#(?!!| *include| *define)|//|/\*|template\b")


@dataclass(frozen=True)
class Unit:
    text: str
    name: str = ""
    """Of what it defines. That of a Go method or a Rust `impl` is `Type.method`."""
    variable: bool = False
    header: bool = False

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(_WORD.findall(self.text))


def units_of(text: str, language: str) -> list[Unit]:
    """Joined by line breaks, they are the text again."""
    lines = text.split("\n")
    groups: list[tuple[str, list[str]]] = []
    waiting: list[str] = []
    for line, inside in zip(lines, inside_literals(lines, language), strict=True):
        goes_on = inside or not line or _GOES_ON.match(line)
        if (waiting and goes_on) or (not goes_on and _ATTACHED.match(line)):
            waiting.append(line)
        elif goes_on and groups:
            groups[-1][1].append(line)
        else:
            groups.append((line, [*waiting, line]))
            waiting = []
    if waiting:
        groups.append(("", waiting))
    return [_unit(first[:_SEEN].rstrip(), "\n".join(group), language) for first, group in groups]


def names_at_any_depth(text: str, language: str) -> set[str]:
    """With methods and inner functions, but without variables."""
    found = (_unit(line.strip()[:_SEEN], "", language) for line in text.split("\n"))
    return {unit.name.rpartition(".")[2] for unit in found if unit.name and not unit.variable}


def _unit(first: str, text: str, language: str) -> Unit:
    if _HEADER.match(first):
        return Unit(text, header=True)
    if _EXPORTS.match(first):
        return Unit(text, EXPORTS)
    if language == "rust" and (owner := _IMPL.match(first)):
        method = re.search(r"\bfn (\w++)", text)
        return Unit(text, f"{owner[1]}.{method[1] if method else 'impl'}")
    pattern = _DEFINITION.get(family(language))
    found = pattern.match(first) if pattern else None
    if found is None:
        return Unit(text)
    return Unit(text, ".".join(filter(None, found.groups())), variable=found.lastgroup == "variable")
