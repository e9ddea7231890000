from typing import ClassVar

import pytest
from pygments.lexer import RegexLexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword

from tests.support import ROOT
from zxdesk.reports import syntax
from zxdesk.reports.syntax import LANGUAGES, colour_spans, coloured_pieces

MIXED = """#include <a.h>
// one
/* two */ # three
[part]
key = "four" -- five
+int main(void) { return f('x', 0x1F, 2.5e3); }
<a b="c">{"d": [true, null]}</a>
SELECT 名字 FROM t WHERE $HOME;\r
def g(): pass"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_time_limit_changes_no_colour(language, monkeypatch):
    timed = colour_spans(MIXED, language)
    assert timed
    assert "".join(text for text, _colour in coloured_pieces(MIXED, timed)) == MIXED
    monkeypatch.setattr(syntax, "_lexer", get_lexer_by_name)
    assert colour_spans(MIXED, language) == timed


def test_colours_are_roles():
    text = "def f(): return len('a') + 1  # why"
    assert [(text[start:end], colour) for start, end, colour in colour_spans(text, "py")] == [
        ("def", "keyword"),
        ("f", "name"),
        ("return", "keyword"),
        ("len", "builtin"),
        ("'a'", "string"),
        ("1", "number"),
        ("# why", "comment"),
    ]
    assert colour_spans(text, "no such language") == []


def test_a_match_that_would_never_end_is_interrupted(monkeypatch):
    class Backtracking(RegexLexer):
        tokens: ClassVar = {"root": [(r"#.*\n", Comment), (r"(a|aa)+$", Keyword)]}

    monkeypatch.setattr(syntax, "_lexer", lambda language: syntax._timed(Backtracking()))
    assert colour_spans("# first\n" + "a" * 100 + "!", "any") == [(0, 8, "comment")]


@pytest.mark.parametrize("suffix", [".py", ".js", ".java", ".go", ".rs", ".cpp"])
def test_the_time_limits_and_their_short_cut_change_no_colour(suffix, monkeypatch):
    path = min((ROOT / "resources" / "harnesses" / "named").glob(f"*{suffix}"))
    lines = path.read_text("utf-8")[:3000].splitlines(keepends=True)
    limited = syntax.colour_lines(lines, path=path.name)
    monkeypatch.setattr(syntax, "_timed", lambda lexer: lexer)
    monkeypatch.setattr(syntax, "_lexer", syntax._lexer.__wrapped__)
    assert any(limited) and limited == syntax.colour_lines(lines, path=path.name)
