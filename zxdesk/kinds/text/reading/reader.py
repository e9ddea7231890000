"""Reading the final answer of a reply."""

from collections import deque
from dataclasses import dataclass
from typing import Generic

from zxdesk.kinds.text.reading import cues
from zxdesk.kinds.text.reading.claims import Claim, ClaimFinder, Rank, Stance
from zxdesk.kinds.text.reading.mentions import ValueParser, ValueT
from zxdesk.kinds.text.reading.plain import Plain, Span, plain_prompt
from zxdesk.kinds.text.reading.standing import Standing
from zxdesk.kinds.text.reading.statements import Statement, statements

READ_LIMIT = 100_000
"""Only this many characters, at the end of a reply, are searched for the answer."""
_MOST_STATEMENTS = 4000
"""Prose of that length has fewer; a model that loops on `1` and a newline has ten times as many."""
_SHORTEST_ECHO = 15
_LONGEST_LABEL = len("The final answer is")


@dataclass(frozen=True)
class Source:
    """A final reply, and the prompt that it answers."""

    text: str
    prompt: str = ""
    cut_short: bool = False


@dataclass(frozen=True)
class Reading(Generic[ValueT]):
    value: ValueT | None = None
    span: Span | None = None
    """With no value, a span marks rival values between which the reply did not choose."""


def read_answer(source: Source, parser: ValueParser[ValueT]) -> Reading[ValueT]:
    skipped = max(0, len(source.text) - READ_LIMIT)
    text = source.text[skipped:]
    if skipped:  # The first line may have lost its start, and with it a `not` or some digits.
        text = text.partition("\n")[2].rjust(len(text), "\n") if "\n" in text.rstrip() else text
    plain = Plain(without_echo(text, source.prompt))
    takes_bounds = bool(cues.ASKS_FOR_BOUND.search(plain_prompt(source.prompt)))
    claim = _last_claim(ClaimFinder(plain, parser, takes_bounds), source)
    if claim is None or (source.cut_short and not (claim.rank is Rank.FIRM and claim.finished)):
        return Reading()
    start, end = plain.original_span(claim.mention.start, claim.mention.end)
    value = claim.mention.value if claim.stance is Stance.ASSERTS else None
    return Reading(value, (start + skipped, end + skipped))


def _last_claim(finder: ClaimFinder[ValueT], source: Source) -> Claim[ValueT] | None:
    standing = Standing(finder.parser, finder.plain.text, cut_short=source.cut_short)
    label_pending = False
    for statement in deque(statements(finder.plain, finder.parser.holds_together), _MOST_STATEMENTS):
        text = statement.text
        if standing.is_firm and statement.opens_line and cues.NEW_QUESTION.match(text):
            break  # The model has gone on to questions of its own.
        body_start = finder.body_start(statement)
        if body_start is not None and not statement.boxes and cues.PLACEHOLDER.match(text, body_start):
            label_pending = not text[body_start:].strip(" :")
            continue
        if body_start is None and label_pending:
            body_start = 0
        claim = finder.claim(statement, body_start)
        if claim and not claim.alone and _is_echo(statement, body_start, source.prompt):
            claim = None
        standing.hear(statement, claim, announced=body_start is not None or bool(statement.boxes))
        label_pending = label_pending and claim is None and text.endswith(":")
    return standing.result()


def without_echo(text: str, prompt: str) -> str:
    """An echo of the whole prompt is blanked, not cut out, so that positions still hold."""
    prompt = prompt.strip()
    return text.replace(prompt, "\n" * len(prompt)) if len(prompt) >= _SHORTEST_ECHO else text


def _is_echo(statement: Statement, body_start: int | None, prompt: str) -> bool:
    """A sentence of the question, repeated. A quotation that is labelled as the answer is not one."""
    is_labelled = body_start is not None and body_start <= _LONGEST_LABEL
    return (
        not is_labelled and len(statement.text) >= _SHORTEST_ECHO and statement.text in plain_prompt(prompt)
    )
