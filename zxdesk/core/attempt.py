"""An attempt without its evidence: the light row that lists, grids and the aggregation work from."""

from collections.abc import Iterable
from typing import NamedTuple

from zxdesk.core.evidence import Evidence, Reply, StopReason
from zxdesk.core.failing import Failing
from zxdesk.core.messages import Message
from zxdesk.core.review import Oversight
from zxdesk.core.verdict import Outcome, Verdict


class Trial(NamedTuple):
    """One repeat of one instance: a cell of the grid. It may take several attempts."""

    position: int
    """The instance's place in the paper."""
    repeat: int = 0


class Tokens(NamedTuple):
    prompt: int = 0
    completion: int = 0
    reported: int = 0
    """Replies whose server reported usage."""
    unreported: int = 0
    """Replies whose usage is unknown, wholly or in part, and so missing from the sums."""

    @classmethod
    def of(cls, replies: Iterable[Reply]) -> "Tokens":
        usages = [reply.usage for reply in replies]
        return cls(
            prompt=sum(usage.prompt_tokens or 0 for usage in usages),
            completion=sum(usage.completion_tokens or 0 for usage in usages),
            reported=sum(usage.completion_tokens is not None for usage in usages),
            unreported=sum(None in (usage.prompt_tokens, usage.completion_tokens) for usage in usages),
        )

    @classmethod
    def total(cls, parts: Iterable["Tokens"]) -> "Tokens":
        return cls(*map(sum, zip(*parts, strict=True)))


class Effort(NamedTuple):
    adopted: Tokens = Tokens()
    """The replies that the attempt stands on."""
    spent: Tokens = Tokens()
    """All that this attempt asked for, failed requests included."""
    timed_tokens: int = 0
    writing_s: float = 0.0
    """The time that `timed_tokens` took, which gives the speed."""
    first_token_s: float | None = None
    total_s: float = 0.0
    notes: tuple[Message, ...] = ()

    @classmethod
    def of(cls, evidence: Evidence, carried_turns: int = 0) -> "Effort":
        replies = [turn.reply for turn in evidence.turns]
        partial = [failure.partial for failure in evidence.failures if failure.partial]
        timings = [reply.timings for reply in replies if reply.timings]
        # The first token starts the clock, so it isn't counted towards the speed.
        timed = [
            (reply.usage.completion_tokens - 1, reply.timings.writing_s)
            for reply in replies
            if reply.usage.completion_tokens and reply.timings and reply.timings.writing_s > 0
        ]
        adopted = Tokens.of(replies)
        return cls(
            adopted=adopted,
            spent=Tokens.of(replies[carried_turns:] + partial) if carried_turns or partial else adopted,
            timed_tokens=sum(tokens for tokens, _ in timed),
            writing_s=sum(seconds for _, seconds in timed),
            first_token_s=timings[0].first_token_s if timings else None,
            total_s=sum(timing.total_s for timing in timings),
            notes=tuple(note for reply in replies for note in reply.notes),
        )


class Attempt(NamedTuple):
    trial: Trial
    number: int
    """From 1, within its trial."""
    follows: int | None = None
    """In a chain, the number of the previous part's attempt that this one saw."""
    carried_turns: int = 0
    """Turns taken over from an attempt that the environment ended, so that they aren't asked again."""
    outcome: Outcome = Outcome.PENDING
    score: float | None = None
    stop_reason: StopReason | None = None
    content_correct: bool | None = None
    reason: Message | None = None
    effort: Effort = Effort()
    oversight: Oversight | None = None
    failing: Failing | None = None
    tries: int | None = None

    @property
    def is_answered(self) -> bool:
        """The model had its turn, whether or not the score is settled."""
        return self.outcome in (Outcome.GRADED, Outcome.NEEDS_REVIEW)

    @property
    def has_replies(self) -> bool:
        adopted = self.effort.adopted
        return bool(self.carried_turns or adopted.reported or adopted.unreported)

    def settled(self, verdict: Verdict, effort: Effort) -> "Attempt":
        return self._replace(
            outcome=verdict.outcome,
            score=verdict.score,
            stop_reason=verdict.stop_reason,
            content_correct=verdict.content_correct,
            reason=verdict.reason,
            effort=effort,
            oversight=verdict.oversight,
            failing=verdict.failing,
            tries=verdict.tries,
        )
