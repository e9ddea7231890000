"""A quote with the words around it that could change its meaning."""

from dataclasses import dataclass
from itertools import takewhile

from zxdesk.core.patterns import deferred
from zxdesk.judge import cues
from zxdesk.judge.words import bare

REACH = 2000
"""The most characters of a quote, and of its sentence on either side of it."""
_ITEM = r"[ \t]*(?:[-*+•>|#]|\d{1,2}[.)、])"
# A bare line break ends nothing, because text may be wrapped in the middle of a sentence.
SENTENCE_END = deferred(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\b[MD]r)(?<!\bMs)(?<!\bMrs)(?<!\bvs)(?<!\bNo)(?<!\.\.)(?<!^\d)(?<!\n\d)"
    rf"[.!?][\"')]*(?=\s++[^a-z]|[ \t\r]*+\n|\s*+$|[^\x00-\x7f])|。[\"')]*|\n(?=[ \t\r]*+\n|{_ITEM})"
)
_LIST_LINE = deferred(rf"(?!#){_ITEM}|\s*$")
_HEADING = deferred(r"#.*|.*:\s*")
_BOLD_LINE = deferred(r"(?m)^(\*\*[^*\n]*[^*\n.!:。])\*\*[ \t\r]*(?=\n)")
"""It serves as a heading."""
_SET_APART = deferred(r"(?:^|\n)[ \t]*>[^\n]*$")
_OPEN_SINGLE_QUOTE = deferred(r"(?<!\w)'(?:[^']|(?<=\w)'(?=\w))*+$")


@dataclass(frozen=True)
class Passage:
    lead_in: str
    """The heading, or the line with a colon, under which it stands."""
    before: str
    """From the start of its sentence."""
    quote: str
    after: str
    """To the end of its sentence."""
    following: str
    """The next sentence."""
    is_finished: bool
    is_whole: bool
    """Its sentence starts and ends within reach."""
    is_cited: bool
    """It is in quotation marks, a block quote or a code block."""
    is_struck_out: bool

    @property
    def sentence(self) -> str:
        return self.before + self.quote + self.after


def passage_at(reply: str, start: int, end: int) -> Passage:
    earlier = _BOLD_LINE.sub(r"\1:", reply[max(0, start - REACH) : start])
    earlier, quote, later = map(bare, (earlier, reply[start:end], reply[end : end + REACH]))
    text, quote_end = earlier + quote + later, len(earlier) + len(quote)
    ends = [match.end() for match in SENTENCE_END.finditer(text)]
    opening = max((at for at in ends if at <= len(earlier)), default=0)
    closings = [at for at in ends if at >= quote_end]
    closing = closings[0] if closings else len(text)
    next_closing = next((at for at in closings if text[closing:at].strip()), len(text))
    paragraph = earlier.rpartition("\n\n")[2]
    return Passage(
        lead_in=_lead_in(text[:opening], text[opening:]) + _column_heading(earlier),
        before=earlier[opening:],
        quote=quote,
        after=text[quote_end:closing],
        following=text[closing:next_closing],
        is_finished=bool(closings),
        is_whole=bool(opening or start <= REACH) and (closing < len(text) or end + REACH >= len(reply)),
        is_cited=bool(
            paragraph.count('"') % 2
            or _SET_APART.search(earlier + quote[:1])
            or _OPEN_SINGLE_QUOTE.search(earlier[opening:])
            or reply.count("```", 0, start) % 2
        ),
        is_struck_out=bool((paragraph + quote[:2]).count("~~") % 2),
    )


def _column_heading(earlier: str) -> str:
    *lines, own_line = earlier.split("\n")
    rows = list(takewhile(lambda line: line.lstrip().startswith("|"), [own_line, *reversed(lines)]))
    headings, column = rows[-1].split("|") if len(rows) > 1 else [], own_line.count("|")
    return f" {headings[column]}" if column < len(headings) else ""


def _lead_in(earlier: str, rest: str) -> str:
    previous = next((each for each in reversed(SENTENCE_END.split(earlier)) if each.strip()), "")
    if cues.INTRODUCES.search(previous):
        return previous
    *lines, own_line = earlier.split("\n")
    while lines and not lines[-1].strip():
        lines.pop()
    if _LIST_LINE.match(own_line + rest.lstrip("\n")):
        while lines and _LIST_LINE.match(lines[-1]) and not _HEADING.fullmatch(lines[-1]):
            lines.pop()
    return SENTENCE_END.split(lines[-1])[-1] if lines and _HEADING.fullmatch(lines[-1]) else ""
