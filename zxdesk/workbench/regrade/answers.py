"""New verdicts for the attempts at one chain: from the saved observations, or else from new ones."""

import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from zxdesk.core.errors import BadInput, EnvironmentFault
from zxdesk.core.evidence import Ask, Turn
from zxdesk.core.paper import Instance
from zxdesk.core.regrading import Regrading
from zxdesk.core.run import Run
from zxdesk.core.verdict import Outcome, Verdict
from zxdesk.judge.verdicts import open_statements
from zxdesk.kinds.kind import EarlierPart, Kind
from zxdesk.kinds.registry import KINDS, open_instance
from zxdesk.sandbox.sandbox import Executor
from zxdesk.store.parsing import with_lapses
from zxdesk.store.regrades import NewVerdicts
from zxdesk.workbench.audit.records import Case, Records, detail_of
from zxdesk.workbench.audit.verdicts import judge_of, overseen, substance
from zxdesk.workbench.regrade import phrases
from zxdesk.workbench.regrade.today import Match, Standing


class Part(NamedTuple):
    """One instance."""

    match: Match
    changes: list[NewVerdicts]


class _NotTheSame(Exception):
    """The model would have been told something else."""


class _Setting(NamedTuple):
    """A task as one attempt met it."""

    kind: Kind[Any]
    task: Any
    earlier: Sequence[EarlierPart[Any]]

    def asks(self, turns: Sequence[Turn]) -> list[Ask | None]:
        """Before each turn, and after the last."""
        task = self.kind.following(self.task, self.earlier)
        return [self.kind.ask(task, turns[:count], self.earlier) for count in range(len(turns) + 1)]


class Regrader:
    def __init__(self, records: Records, run: Run, executor: Executor | None) -> None:
        """With no executor, whatever needs one is refused."""
        self._records, self._run, self._executor = records, run, executor
        self._at = time.time()
        self._cases: dict[int, list[Case]] = defaultdict(list)
        for key in sorted(records.cases):
            self._cases[key[0]].append(records.cases[key])

    def chain(self, matches: dict[int, Match]) -> dict[int, Part]:
        """By position, in order."""
        done: dict[int, Part] = {}
        tasks: dict[int, Any] = {}
        is_broken = False
        for position, match in matches.items():
            frozen = self._records.instances[position]
            if match.instance.verifier != frozen.verifier and not is_broken:
                tasks[position] = _task_of(match.instance)
                with suppress(_NotTheSame):
                    cases = (self._case(case, match.instance, tasks) for case in self._cases[position])
                    done[position] = Part(match, list(filter(None, cases)))
                    continue
            is_broken |= match.instance.verifier != frozen.verifier
            kept = Match(Standing.ASK_AGAIN, frozen) if is_broken else match
            tasks[position] = _task_of(frozen)
            done[position] = Part(kept, self._by_frozen(position, tasks))
        return done

    def _by_frozen(self, position: int, tasks: dict[int, Any]) -> list[NewVerdicts]:
        changes, void = [], set()
        # Newest first: once an answer is void, an older one must not come to count in its place.
        for case in reversed(self._cases[position]):
            with suppress(_NotTheSame):
                if case.attempt.trial not in void or not case.attempt.is_answered:
                    changes.append(self._case(case, self._records.instances[position], tasks))
                    continue
            void.add(case.attempt.trial)
            verdict = Verdict(outcome=Outcome.ENVIRONMENT_ERROR, reason=phrases.VOID())
            changes.append(
                NewVerdicts(case.attempt, Regrading(at=self._at, verdicts=len(case.verdicts)), [verdict])
            )
        return list(filter(None, reversed(changes)))

    def _case(self, case: Case, instance: Instance, tasks: dict[int, Any]) -> NewVerdicts | None:
        """None where the attempt needs no new row."""
        position, kind = case.attempt.trial.position, KINDS[instance.kind]
        frozen, turns = self._records.instances[position], case.evidence.turns
        replaced = frozen if frozen.verifier != instance.verifier else None
        regrading = Regrading(at=self._at, verdicts=len(case.verdicts), replaced=replaced)
        if not case.attempt.is_answered:
            return NewVerdicts(case.attempt, regrading, ()) if replaced and case.verdicts else None
        earlier = [(each.attempt.trial.position, each.evidence.turns) for each in self._records.earlier(case)]
        now = _Setting(kind, tasks[position], [EarlierPart(tasks[at], seen) for at, seen in earlier])
        if replaced:
            self._require_same_asks(now, position, earlier, turns)
        rules = _from_saved(now, turns)
        if rules is None:
            turns, rules = self._executed_again(now, turns, instance)
            regrading = regrading.but(observations=tuple(turn.observation for turn in turns))
        old = case.rules
        if old is None or open_statements(old.verdict) != open_statements(rules):
            regrading = regrading.but(lapsed_reviews=len(case.entries))
        with_rulings = replace(case, entries=with_lapses(case.entries, [regrading]))
        final = overseen(rules, with_rulings, judge_of(self._records, self._run.plan, case))
        is_as_before = old and (old.version, substance(old.verdict)) == (kind.version, substance(rules))
        has_news = replaced or regrading.observations or regrading.lapsed_reviews
        if is_as_before and not has_news and substance(final) == substance(case.verdicts[-1].verdict):
            return None
        return NewVerdicts(case.attempt, regrading, [rules] if final is rules else [rules, final])

    def _require_same_asks(
        self,
        now: _Setting,
        position: int,
        earlier: Sequence[tuple[int, Sequence[Turn]]],
        turns: Sequence[Turn],
    ) -> None:
        """A fingerprint covers the fields that a kind declares, and this all else that shapes a request."""
        opened = self._records.opened
        try:
            then = _Setting(*opened(position), [EarlierPart(opened(at)[1], seen) for at, seen in earlier])
        except ValueError:
            return
        if then.asks(turns) != now.asks(turns):
            raise _NotTheSame

    def _executed_again(
        self, setting: _Setting, turns: Sequence[Turn], instance: Instance
    ) -> tuple[tuple[Turn, ...], Verdict]:
        """The last turn alone if that will do, because the model never read what came of it."""
        if self._executor is None:
            raise BadInput(phrases.NEEDS_CONSENT(run=self._run.id, id=instance.id))
        kind, placed = setting.kind, setting.kind.following(setting.task, setting.earlier)
        cause = phrases.VOID()
        for start in dict.fromkeys((max(0, len(turns) - 1), 0)):
            fresh = list(turns[:start])
            try:
                for turn in turns[start:]:
                    bare = turn.but(observation=None)
                    fresh.append(bare.but(observation=kind.observe(placed, [*fresh, bare], self._executor)))
            except EnvironmentFault as fault:
                cause = fault.message
                break
            if setting.asks(fresh) != [*setting.asks(turns)[:-1], None]:
                raise _NotTheSame
            verdict = kind.grade(setting.task, fresh)
            if verdict.outcome is not Outcome.ENVIRONMENT_ERROR:
                return tuple(fresh), verdict
            cause = verdict.reason
        raise EnvironmentFault(phrases.CANNOT_EXECUTE(id=instance.id, cause=cause, remedy=cause.remedy))


def _from_saved(setting: _Setting, turns: Sequence[Turn]) -> Verdict | None:
    """None where the saved observations were made for other checks, or are of a form that is read no more."""
    with suppress(ValueError, LookupError):
        verdict = setting.kind.grade(setting.task, turns)
        return None if verdict.outcome is Outcome.ENVIRONMENT_ERROR else verdict
    return None


def _task_of(instance: Instance) -> Any:
    try:
        return open_instance(instance)[1]
    except (KeyError, ValueError) as error:
        raise BadInput(phrases.UNKNOWN_FORM(id=instance.id, detail=detail_of(error))) from error
