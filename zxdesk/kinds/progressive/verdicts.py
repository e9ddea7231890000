"""From the items that a part committed to its score and reason."""

from collections.abc import Mapping

from zxdesk.core.evidence import Reply, StopReason
from zxdesk.core.record import JsonObject
from zxdesk.core.verdict import Check, Outcome, Verdict
from zxdesk.kinds.progressive import phrases
from zxdesk.kinds.progressive.answers import source_of
from zxdesk.kinds.progressive.records import Commitment, as_json, committed
from zxdesk.kinds.progressive.task import Item, ProgressiveTask
from zxdesk.kinds.text.graders.grader import bounded

_ENDINGS = {
    StopReason.COMPLETE: phrases.FINISHED,
    StopReason.EMPTY: phrases.EMPTY,
    StopReason.TOKEN_LIMIT: phrases.OUT_OF_TOKENS,
    StopReason.THINKING_LIMIT: phrases.OUT_OF_THINKING,
    StopReason.TIME_LIMIT: phrases.OUT_OF_TIME,
    StopReason.CONTEXT_FULL: phrases.OUT_OF_CONTEXT,
    StopReason.TURN_LIMIT: phrases.OUT_OF_TURNS,
    StopReason.PROTOCOL_ERROR: phrases.BROKE_PROTOCOL,
    StopReason.REFUSAL: phrases.REFUSED,
}


def verdict_of(task: ProgressiveTask, reply: Reply, observations: Mapping[str, JsonObject]) -> Verdict:
    """Raises `EnvironmentFault` if an item lacks the observation that it needs."""
    given = committed(reply.final, task.names)
    checks = tuple(_check(item, given.get(item.name), observations.get(item.name)) for item in task.items)
    right = [item for item, check in zip(task.items, checks, strict=True) if check.passed]
    earned, points = (sum(item.points for item in items) for items in (right, task.items))
    only_thought = reply.ending is StopReason.EMPTY and reply.thinking
    return Verdict(
        outcome=Outcome.GRADED,
        reason=phrases.RESULT(
            ending=(phrases.ONLY_THINKING if only_thought else _ENDINGS[reply.ending])(),
            committed=len(given),
            items=len(task.items),
            right=len(right),
            earned=earned,
            points=points,
        ),
        score=round(100 * earned / points, 2),
        stop_reason=reply.ending,
        content_correct=earned == points,
        checks=checks,
    )


def _check(item: Item, commitment: Commitment | None, observation: JsonObject | None) -> Check:
    name, expected = phrases.ITEM(name=item.name, points=item.points), bounded(item.grader.expected)
    if commitment is None:
        return Check(name=name, passed=False, expected=expected)
    right = item.grader.assess(source_of(item, commitment.answer), observation).correct
    got = bounded(as_json(commitment.answer))
    return Check(name=name, passed=right, expected=expected, got=got, span=commitment.span)
