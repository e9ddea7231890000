"""The fenced blocks of a reply, read as models write them, which is looser than Markdown."""

import re
from dataclasses import dataclass, replace

from zxdesk.core.patterns import deferred
from zxdesk.kinds.submission.languages import is_language, language_of, language_of_path
from zxdesk.kinds.submission.literals import Literals

_OPENING = deferred(
    r"(?P<margin>[ \t>]*+(?:(?:[-*+]|\d{1,3}[.)]) ++)?)(?P<mark>`{3,}+|~{3,}+)(?P<info>[^`]*+)"
)
_OPENING_AFTER_WORDS = deferred(
    r"(?P<words>[^`]++(?:`[^`]++`[^`]++)*+)(?P<mark>`{3,}+)(?P<info>[\w+:./-]*+)\s*+"
)
_ONE_LINE = deferred(r"[^`]*+```(?:(?P<info>\w++) )?(?P<code>(?:[^`]|`(?!``))++)```[\s.。]*+")
_FENCE_INSIDE = deferred(r"(?P<margin>[ \t]*+)(?P<mark>`{3,}+|~{3,}+)(?P<info>.*)")
_LABEL = deferred(r"[{.\s]*+([\w+#-]*+)")
_INFO = deferred(r"[\w+#./-]++(?:[:{].*| ++\S*[.=/]\S.*)?")
_FREE_TEXT = ("markdown", "text", "yaml", "html", "diff", "output")
_UNFENCED_LITERAL = deferred(
    r"""(?: *+(?:return )?|\s*+\w++ = )[rf]?(?:"{3}|'{3})|\s*+(?:cat|tee) [^<]*+<<"""
)
_LOOK_AHEAD = 100


@dataclass(frozen=True)
class Block:
    text: str
    language: str = ""
    info: str = ""
    """All that follows the opening fence."""
    lead: str = ""
    """The words between the block before and this one."""
    trail: str = ""
    """The words after it, up to the next block."""
    closed: bool = True


def lines_of(reply: str) -> list[str]:
    # str.splitlines would also split at a form feed or U+2028 in a string literal.
    return reply.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")


def fenced(lines: list[str]) -> list[Block]:
    blocks: list[Block] = []
    words: list[str] = []
    at, literals = 0, Literals("")
    while at < len(lines):
        line = lines[at]
        at += 1
        if ("```" not in line and "~~~" not in line) or _awaited_soon(literals, lines, at):
            words.append(line)
            if literals.awaited or _UNFENCED_LITERAL.match(line):
                literals.feed(line)
            continue
        if opening := _OPENING.fullmatch(line):
            margin = opening["margin"]
        elif (opening := _OPENING_AFTER_WORDS.fullmatch(line)) and _introduces(opening):
            margin = ""
            words.append(opening["words"])
        elif short := _ONE_LINE.fullmatch(line):
            blocks.append(_one_line(short, "\n".join([*words, line.partition("```")[0]])))
            words = []
            continue
        else:
            words.append(line)
            continue
        body = _Body(opening["mark"], opening["info"].strip(), margin, "\n".join(words))
        at, words = body.read(lines, at)
        blocks.append(body.block())
        literals = Literals("")
    return with_trails(blocks, "\n".join(words))


def with_trails(blocks: list[Block], last_words: str) -> list[Block]:
    trails = [*(block.lead for block in blocks[1:]), last_words]
    return [replace(block, trail=trail) for block, trail in zip(blocks, trails, strict=False)]


def margin_of(line: str) -> int:
    return len(line) - len(line.lstrip(" \t"))


def _awaited_soon(literals: Literals, lines: list[str], at: int) -> bool:
    """A quote in a regular expression or in wrong code looks like a literal too, but is never closed."""
    awaited = literals.awaited
    return len(awaited) > 1 and any(awaited in line for line in lines[at : at + _LOOK_AHEAD])


def _introduces(opening: re.Match[str]) -> bool:
    return bool(opening["info"]) or opening["words"].rstrip(" *").endswith((":", "："))


def _one_line(found: re.Match[str], lead: str) -> Block:
    label = found["info"] or ""
    if is_language(label):
        return Block(found["code"].strip(), language_of(label), label, lead)
    return Block(f"{label} {found['code']}".strip(), lead=lead)


class _Body:
    """One block while it is being read."""

    def __init__(self, mark: str, info: str, margin: str, lead: str) -> None:
        label = _LABEL.match(info)
        named_by_path = language_of_path(info.split()[0]) if info else ""
        label_text = label[1] if label and not info[label.end() :].startswith((".", "/", "\\")) else ""
        self._language = language_of(label_text) or named_by_path
        self._mark, self._info, self._margin, self._lead = mark, info, margin, lead
        self._markdown = self._language == "markdown" or (not info and ".md" in lead.rstrip()[-40:])
        self._literals = Literals(self._language)
        self._lines: list[str] = []
        self._depth = 0
        self._closed = False

    def read(self, lines: list[str], start: int) -> tuple[int, list[str]]:
        """Where reading goes on, and any words that followed the closing fence on its line."""
        quoted = self._margin.count(">")
        for at in range(start, len(lines)):
            line = re.sub(r"^ *> ?", "", lines[at]) if quoted else lines[at]
            fence = _FENCE_INSIDE.fullmatch(line)
            if fence and self._ends_at(fence, lines, at):
                self._closed, rest = True, fence["info"].strip()
                # A model that forgets to close one block opens the next all the same.
                return (at, []) if self._opens(rest) else (at + 1, [rest])
            if not fence and self._ends_after(line):
                self._lines.append(line.rstrip().rstrip("`"))
                self._closed = True
                return at + 1, []
            self._lines.append(line)
            self._literals.feed(line)
        return len(lines), []

    def block(self) -> Block:
        lines = self._lines
        if not self._closed:
            stray = [at for at, line in enumerate(lines) if line.strip() in ("``", "```", "~~~")]
            if stray and (len(stray) % 2 or self._depth == 0) and not self._markdown:
                lines, self._closed = lines[: stray[-1]], True
        fence_margin = 0 if ">" in self._margin else len(self._margin)
        margin = min([fence_margin, *(margin_of(line) for line in lines if line.strip())])
        text = "\n".join(line[margin:] for line in lines)
        return Block(text, self._language, self._info, self._lead, closed=self._closed)

    def _opens(self, info: str) -> bool:
        label = _LABEL.match(info)
        return bool(_INFO.fullmatch(info) and label and (is_language(label[1]) or language_of_path(info)))

    def _ends_after(self, line: str) -> bool:
        """The fence is glued to the last line of code."""
        code = line.rstrip().removesuffix(self._mark)
        if self._language in _FREE_TEXT or len(self._literals.awaited) > 1 or code == line.rstrip():
            return False
        return "```" not in code and not re.search(r"#|//|--|^\s*+/?\*", code) and not code.endswith(" ")

    def _ends_at(self, fence: re.Match[str], lines: list[str], at: int) -> bool:
        if not fence["mark"].startswith(self._mark):
            return False
        if self._language in _FREE_TEXT and len(fence["margin"]) > len(self._margin) + 1 and not self._depth:
            return False
        if self._markdown:
            return self._ends_markdown(fence, lines, at)
        return not _awaited_soon(self._literals, lines, at + 1)

    def _ends_markdown(self, fence: re.Match[str], lines: list[str], at: int) -> bool:
        before = next((line for line in reversed(self._lines[-2:]) if line.strip()), "").rstrip()
        follows = at + 1 < len(lines) and bool(lines[at + 1].strip())
        announced = follows and (before.endswith((":", "：")) or before.startswith("#"))
        if not self._depth and (fence["info"].strip() or announced):
            self._depth = 1
        elif self._depth:
            self._depth = 0
        else:
            return True
        return False


def unwrapped(blocks: list[Block]) -> list[Block]:
    """Some models put their whole reply in a Markdown block."""
    if len(blocks) == 1 and blocks[0].info.lower() in ("markdown", "md") and ".md" not in blocks[0].lead:
        return fenced(blocks[0].text.split("\n")) or blocks
    return blocks
