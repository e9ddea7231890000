"""Which of a run's attempts count."""

import copy
from collections.abc import Iterable, Iterator, Sequence

from zxdesk.core.attempt import Attempt, Trial
from zxdesk.core.paper import Instance
from zxdesk.core.verdict import Outcome


class Ledger:
    """The latest graded attempt counts, never the best. While a later one is in review, none does.

    In a chain, an attempt is current only while it follows the attempt that counts for the part before.
    So regrading one part leaves the later parts unanswered, and two attempts are never spliced.
    """

    def __init__(self, instances: Sequence[Instance], repeats: int, attempts: Iterable[Attempt] = ()) -> None:
        self.instances = instances
        self.repeats = repeats
        self._attempts: dict[Trial, tuple[Attempt, ...]] = {}
        self._chains: dict[str, list[int]] = {}
        for position, instance in enumerate(instances):
            if instance.chain is not None:
                self._chains.setdefault(instance.chain, []).append(position)
        for attempt in attempts:
            self.record(attempt)

    def record(self, attempt: Attempt) -> None:
        """Add an attempt, or replace its earlier state. A reader on another thread sees one or the other."""
        others = (known for known in self.attempts(attempt.trial) if known.number != attempt.number)
        self._attempts[attempt.trial] = tuple(sorted((*others, attempt), key=lambda each: each.number))

    def with_only(self, attempts: Iterable[Attempt]) -> "Ledger":
        """A ledger of the same paper, made without going over the paper again."""
        other = copy.copy(self)
        other._attempts = {}
        for attempt in attempts:
            other.record(attempt)
        return other

    def trials(self) -> Iterator[Trial]:
        return (Trial(p, repeat) for p in range(len(self.instances)) for repeat in range(self.repeats))

    def attempts(self, trial: Trial) -> tuple[Attempt, ...]:
        return self._attempts.get(trial, ())

    def chain(self, trial: Trial) -> tuple[Trial, ...]:
        """The trial's whole chain, in order. A lone instance is a chain of one."""
        name = self.instances[trial.position].chain
        if name is None:
            return (trial,)
        return tuple(Trial(position, trial.repeat) for position in self._chains[name])

    def earlier(self, trial: Trial) -> list[Attempt] | None:
        """The answers to the parts before this one; None while one has none. Review holds no part up."""
        counted: list[Attempt] = []
        for part in self.chain(trial):
            if part == trial:
                break
            attempt = _latest_answered(self._following(part, counted))
            if attempt is None:
                return None
            counted.append(attempt)
        return counted

    def counted(self, trial: Trial) -> Attempt | None:
        attempt = _latest_answered(self._current(trial))
        return attempt if attempt and attempt.outcome is Outcome.GRADED else None

    def latest(self, trial: Trial) -> Attempt | None:
        current = self._current(trial)
        return current[-1] if current else None

    def shown(self, trial: Trial) -> Attempt | None:
        """The attempt that stands for the trial: the one that counts, or else the latest."""
        current = self._current(trial)
        return _latest_answered(current) or (current[-1] if current else None)

    def all_shown(self) -> dict[Trial, Attempt | None]:
        return {trial: self.shown(trial) for trial in self.trials()}

    def was_retried(self, trial: Trial) -> bool:
        """Whether it was asked again after it had an answer."""
        attempts = self.attempts(trial)
        return len(attempts) > 1 and any(
            attempt.is_answered and attempt.tries != 0 for attempt in attempts[:-1]
        )

    def is_due(self, trial: Trial) -> bool:
        """Whether the engine has work to do on this trial now."""
        if self.earlier(trial) is None:
            return False
        latest = self.latest(trial)
        return latest is None or latest.outcome is Outcome.PENDING

    def has_work(self) -> bool:
        return any(map(self.is_due, self.trials()))

    def next_attempt(self, trial: Trial) -> Attempt:
        earlier = self.earlier(trial)
        return Attempt(trial, len(self.attempts(trial)) + 1, earlier[-1].number if earlier else None)

    def _current(self, trial: Trial) -> Sequence[Attempt]:
        if self.instances[trial.position].chain is None:
            return self.attempts(trial)
        earlier = self.earlier(trial)
        return () if earlier is None else self._following(trial, earlier)

    def _following(self, trial: Trial, earlier: Sequence[Attempt]) -> list[Attempt]:
        follows = earlier[-1].number if earlier else None
        return [attempt for attempt in self.attempts(trial) if attempt.follows == follows]


def _latest_answered(attempts: Sequence[Attempt]) -> Attempt | None:
    for attempt in reversed(attempts):
        if attempt.is_answered:
            return attempt
    return None
