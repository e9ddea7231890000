"""Which lines of code lie inside a string, a comment or a here-document that began on an earlier line."""

import re

from zxdesk.core.patterns import deferred
from zxdesk.kinds.submission.languages import family

_SHORT_STRING = r""""(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?"""
_TRIPLE = "(?P<same>\"\"\"|''')"
_COMMENT = r"(?P<comment>/\*)|//.*"
_HEREDOC = r"""(?<!<)<<-?[ \t]*+['"\\]?(?P<heredoc>[A-Za-z_]\w*+)['"]?"""
_TOKENS = {
    language: deferred(f"{opening}|{_SHORT_STRING}")
    for language, opening in {
        "python": f"{_TRIPLE}|#.*",
        "toml": f"{_TRIPLE}|#.*",
        "java": f"{_TRIPLE}|{_COMMENT}",
        "javascript": rf"\\.|(?P<same>`)|{_COMMENT}|(?<=[(=,:]) ?/(?![/*])(?:[^/\\]|\\.){{1,200}}+/",
        "go": f"(?P<same>`)|{_COMMENT}",
        "rust": rf'(?P<raw>r#")|{_COMMENT}',
        "c": rf'(?P<bracketed>R"\()|{_COMMENT}',
        "bash": rf"""{_HEREDOC}|(?<!\S)#.*|\\.|(?P<same>['"])""",
        "": f"{_TRIPLE}|{_HEREDOC}|#.*",
    }.items()
}
_ENDS = {"comment": "*/", "raw": '"#', "bracketed": ')"'}
_ESCAPABLE = ('"""', "'''", "`", '"')
_CLOSERS = {
    end: deferred(rf"\\.|({re.escape(end)})" if end in _ESCAPABLE else f"({re.escape(end)})")
    for end in (*_ESCAPABLE, "'", *_ENDS.values())
}


class Literals:
    """Fed one line after another."""

    def __init__(self, language: str) -> None:
        self._tokens = _TOKENS.get(family(language))
        self.awaited = ""
        """What will end the literal that is open."""

    def feed(self, line: str) -> None:
        at = 0
        while self._tokens:
            if self.awaited and self.awaited not in _CLOSERS:
                if at == 0 and line.strip() == self.awaited:
                    self.awaited = ""
                return
            if self.awaited:
                end = next((each for each in _CLOSERS[self.awaited].finditer(line, at) if each[1]), None)
                if end is None:
                    return
                at, self.awaited = end.end(), ""
            opening = next((each for each in self._tokens.finditer(line, at) if each.lastgroup), None)
            if opening is None or opening.lastgroup is None:
                return
            at, self.awaited = opening.end(), _ENDS.get(opening.lastgroup, opening[opening.lastgroup])


def inside_literals(lines: list[str], language: str) -> list[bool]:
    literals, inside = Literals(language), []
    for line in lines:
        inside.append(bool(literals.awaited))
        literals.feed(line)
    return inside
