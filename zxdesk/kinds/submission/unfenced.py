"""Telling code from the words around it, where no fence does."""

import re

from zxdesk.core.patterns import deferred
from zxdesk.kinds.submission.fences import Block, with_trails
from zxdesk.kinds.submission.languages import family, is_language
from zxdesk.kinds.submission.literals import Literals

_SEEN = 400
_SQL = (
    r"(?i:select|with|insert|update|delete|create|alter|drop|from|where|group|order|having|join|left|inner"
    r"|on|and|or|union|limit|set|values|case|when|else|end|begin|commit|pragma|replace)\b"
)
_SQL_STATEMENT = deferred(rf"{_SQL}(?!.*[.:。：!]$)")
_MARKUP = deferred(
    r"```|~~~|\*\*\S.*\*\*|[-*_=]{3,}$|\d{1,2}[.)、] ?[^\d\s]|[-*•] +[A-Z*`\u4e00-\u9fff]|#{2,6} .*[:：]$"
    r"|</?(?:code|pre|answer|solution|file)\b[^>]*>$|\[/?[A-Z]+\]$|(?:ANSWER|VERDICT|NO[_ ]BUGS?)\b(?! *=)"
)
_SENTENCE = deferred(
    r"[(（]?[\u4e00-\u9fff](?![\w.]*+ *+[=(])"
    r"|\(?(?:[A-Z][a-z]*+(?:['’][a-z]++)?|OK)(?:[,.!]?$|:$|[,.!:] (?![\w.\[\], |]*+=)| (?![=+*/<>|&(-]))"
    r"(?!.*[;{]$)"
    r"|`[^`]++` ?[a-z\u4e00-\u9fff]|\w++ ?[\u4e00-\u9fff][^\"'#]*[。：]$"
)
_CODE = deferred(
    r"[=;{}|$]|\w[(\[]|^\s*+(?:return|import|from|def|class|pass|raise|package|#include|#define)\b|^#!"
    r"| --?[a-zA-Z]"
    rf"|^\s*+{_SQL} \S|^[a-z][\w.-]*+ \S",
    re.MULTILINE,
)
_SIGNATURE = deferred(r"\w++[ *&]++\w++ ?\(.*[,)]$")
_INLINE = deferred(r"(?P<lead>[^`]*[:：] *+)?`(?P<code>[^`]++)`[.。]?")


def looks_like_code(text: str) -> bool:
    return any(_CODE.search(line[:_SEEN]) for line in text.split("\n", 200)[:200])


def unfenced(lines: list[str], language: str) -> list[Block]:
    """The stretches of code between the sentences. A line that could be either stays in the code."""
    blocks: list[Block] = []
    words: list[str] = []
    code: list[str] = []

    def finish() -> None:
        text = "\n".join(code)
        if looks_like_code(text):
            blocks.append(Block(text, lead="\n".join(words)))
            words.clear()
        code.clear()

    literals, depth = Literals(language), 0
    for line in lines:
        continued = bool(code) and (literals.awaited or depth > 0 or code[-1].endswith("\\"))
        if (
            not continued
            and (inline := _INLINE.fullmatch(line[:_SEEN].rstrip()))
            and _is_quoted(line, language)
        ):
            finish()
            words.append(inline["lead"] or "")
            code.append(inline["code"])
            finish()
        elif not continued and _is_words(line, language, after_code=bool(code)):
            finish()
            words.append(line)
        elif code or line.strip():
            code.append(line)
            literals.feed(line)
            depth = max(0, depth + _opened(line))
    finish()
    return with_trails(blocks, "\n".join(words))


def _is_quoted(line: str, language: str) -> bool:
    return line.startswith("`") or _is_words(line, language, after_code=True)


def _opened(line: str) -> int:
    return line.rstrip().endswith(("(", "[", "{")) - line.lstrip().startswith((")", "]", "}"))


def _is_words(line: str, language: str, *, after_code: bool) -> bool:
    start = (line if after_code else line.lstrip())[:_SEEN].rstrip()
    if language == "sql" and _SQL_STATEMENT.match(start):
        return False
    if family(language) in ("c", "java") and _SIGNATURE.match(start):
        return False
    if not after_code and is_language(start):
        return True
    heading = start.startswith(("# ", "##")) and family(language) not in ("python", "bash", "c", "")
    return heading or bool(_MARKUP.match(start) or _SENTENCE.match(start))
