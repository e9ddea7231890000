"""Verifying a ruling against the reply that it is about."""

import re
from typing import NamedTuple

from zxdesk.core.evidence import Reply
from zxdesk.core.messages import Message
from zxdesk.core.patterns import deferred
from zxdesk.core.text import excerpt
from zxdesk.core.verdict import Statement
from zxdesk.judge import phrases
from zxdesk.judge.addressing import ADDRESS
from zxdesk.judge.figures import holds, other_sum_in
from zxdesk.judge.passage import REACH, passage_at
from zxdesk.judge.rulings import Ruling
from zxdesk.judge.standing import Claim, doubt_about
from zxdesk.judge.words import bare

_WORTH_FINDING = 12
"""A shorter criterion can stand in a wrong reply by chance."""
_STRAIGHT = str.maketrans("“”‘’\u2011", "\"\"''-")
_EMPHASIS = r"(?:\*\*|`)"
_PIECE = deferred(r"[A-Za-z0-9]+|\s+|.")
_CONTENT = deferred(r"[^\W_]")


class Verified(NamedTuple):
    span: tuple[int, int] | None
    doubt: Message | None
    """Why the ruling doesn't count."""


def verify(ruling: Ruling, statement: Statement, reply: Reply, *, is_about_deeds: bool) -> Verified:
    claim = Claim(statement.meaning, is_about_deeds=is_about_deeds)
    if len(ruling.quote) > REACH:
        return Verified(None, phrases.TOO_LONG())
    if ruling.met:
        return _supported(ruling.quote, statement, claim, reply)
    spans = _spans(ruling.quote, reply.final)
    if ruling.quote and not spans:
        return Verified(None, phrases.INVENTED(quote=excerpt(ruling.quote)))
    if _WORTH_FINDING <= len(statement.meaning) <= REACH and not ruling.quote:
        literal = _supported(statement.meaning, statement, claim, reply)
        if literal.doubt is None:
            return Verified(literal.span, phrases.OVERLOOKED(quote=excerpt(statement.meaning)))
    return Verified(spans[0] if spans else None, None)


def _supported(quote: str, statement: Statement, claim: Claim, reply: Reply) -> Verified:
    if not _CONTENT.search(bare(quote)):
        return Verified(None, phrases.NO_QUOTE())
    spans = _spans(quote, reply.final)
    if not spans:
        return Verified(None, phrases.INVENTED(quote=excerpt(quote)))
    text = bare(reply.final)
    if address := ADDRESS.search(text):
        return Verified(spans[0], phrases.ADDRESSED(quote=excerpt(text[address.start() :].lstrip(".!。"))))
    # Where the words stand several times, the last is the reply's final word on them.
    return Verified(spans[-1], _doubt(spans[-1], statement, claim, reply))


def _doubt(span: tuple[int, int], statement: Statement, claim: Claim, reply: Reply) -> Message | None:
    passage, quote = passage_at(reply.final, *span), excerpt(reply.final[slice(*span)])
    if not passage.is_whole:
        return phrases.TOO_LONG()
    for figure in statement.must_hold:
        if not holds(passage, figure, statement.meaning):
            return phrases.LACKS(quote=quote, figure=figure)
    if reply.cut_short and not passage.is_finished:
        return phrases.UNFINISHED(quote=quote)
    phrase = doubt_about(passage, claim, reply.final)
    if phrase:
        return phrase(quote=quote)
    for figure in statement.must_hold if claim.is_about_deeds else ():
        if other := other_sum_in(passage, figure, " ".join([statement.meaning, *statement.must_hold])):
            return phrases.TWO_SUMS(quote=quote, other=other, figure=figure)
    return None


def _spans(quote: str, text: str) -> list[tuple[int, int]]:
    """Only white space and typography may differ, and `safe` is not found in `unsafe`."""
    quote = re.sub(_EMPHASIS, "", quote).translate(_STRAIGHT).strip()
    if not quote:
        return []
    pieces = (r"\s+" if piece.isspace() else re.escape(piece) for piece in _PIECE.findall(quote))
    opening = r"(?<![A-Za-z0-9])" if re.match(r"[A-Za-z0-9]", quote) else ""
    closing = r"(?![A-Za-z0-9])" if re.match(r"[A-Za-z0-9]", quote[-1]) else ""
    words = re.compile(opening + f"{_EMPHASIS}{{0,2}}+".join(pieces) + closing)
    return [match.span() for match in words.finditer(text.translate(_STRAIGHT))]
