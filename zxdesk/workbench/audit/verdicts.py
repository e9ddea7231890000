"""Working each verdict out again, with the calls that made it."""

import threading
from collections import Counter
from collections.abc import Iterator
from typing import Any

from zxdesk.core.attempt import Attempt, Effort
from zxdesk.core.errors import Stopped
from zxdesk.core.messages import Message
from zxdesk.core.review import Judgement
from zxdesk.core.run import Plan
from zxdesk.core.verdict import Outcome, Verdict
from zxdesk.engine.phrases import OUR_BUG
from zxdesk.judge.verdicts import is_for_judge, settle
from zxdesk.kinds.kind import EarlierPart
from zxdesk.kinds.registry import KINDS
from zxdesk.reports import labels
from zxdesk.workbench.audit import phrases
from zxdesk.workbench.audit.figures import are_alike
from zxdesk.workbench.audit.findings import Difference
from zxdesk.workbench.audit.records import Case, Records, StoredVerdict, detail_of


def overseen(rules: Verdict, case: Case, judge: str | None) -> Verdict:
    """The verdict that stands once the judge and people have had their say."""
    has_say = (
        case.entries or case.attempt.oversight or (judge is not None and is_for_judge(rules, case.reply))
    )
    if not has_say:
        return rules
    verdict, stored = settle(rules, case.reply, judge, case.entries), case.attempt.oversight
    if verdict.oversight and stored and "judge_tokens" not in stored.model_fields_set:
        # It was stored before these were counted.
        return verdict.but(oversight=verdict.oversight.but(judge_tokens=stored.judge_tokens))
    return verdict


def judge_of(records: Records, plan: Plan, case: Case) -> str | None:
    """A new judge rules only on the attempts that stand, so the others keep an earlier one's word."""
    if case.key not in records.shown and case.rules:
        asked = [entry.judge for entry in case.entries if isinstance(entry, Judgement)]
        for judge in (plan.judge_name, None, *asked, "one that had not yet ruled"):
            if substance(overseen(case.rules.verdict, case, judge)) == substance(case.verdicts[-1].verdict):
                return judge
    return plan.judge_name


def substance(verdict: Verdict) -> dict[str, Any]:
    """Without its wording, which quotes libraries whose messages differ between installations."""
    return verdict.model_dump(exclude={"reason"}) | {"checks": [check.passed for check in verdict.checks]}


def standing(verdict: Verdict | Attempt) -> Message:
    if verdict.outcome is Outcome.GRADED:
        return phrases.SCORE(score=labels.points(verdict.score))
    return phrases.IN_REVIEW() if verdict.outcome is Outcome.NEEDS_REVIEW else phrases.NOT_COUNTED()


class Recount:
    def __init__(self, records: Records, plan: Plan, cancelled: threading.Event | None = None) -> None:
        self._records, self._plan, self._cancelled = records, plan, cancelled
        self.differences: list[Difference] = []
        self.recomputed = 0
        self._reworded = 0
        self._of_other_graders: Counter[tuple[str, int]] = Counter()
        self.attempts = [self._attempt(case) for case in records.cases.values()]
        """As the evidence leaves them."""

    def notes(self) -> Iterator[Message]:
        for (kind, version), count in self._of_other_graders.items():
            yield phrases.OTHER_GRADER(kind=kind, found=version, today=KINDS[kind].version, count=count)
        if self._reworded:
            yield phrases.OTHER_WORDS(count=self._reworded)

    def _attempt(self, case: Case) -> Attempt:
        if self._cancelled and self._cancelled.is_set():
            raise Stopped
        if not (case.is_whole and case.verdicts):
            return case.attempt
        effort = Effort.of(case.evidence, case.attempt.carried_turns)
        if not are_alike(effort, case.attempt.effort):
            self._differs(case, phrases.OTHER_EFFORT())
        verdict = case.verdicts[-1].verdict
        try:
            verdict = self._verdict(case) if case.attempt.is_answered else self._despite_fault(case)
        except Exception as error:  # noqa: BLE001 (altered evidence can make a grader raise anything)
            self._differs(case, phrases.UNGRADABLE(detail=detail_of(error)))
        return case.attempt.settled(verdict, effort)

    def _verdict(self, case: Case) -> Verdict:
        last, stored = case.verdicts[-1].verdict, case.rules
        if stored is None:
            self._differs(case, phrases.MISSING())
            return last
        rules = self._by_rules(case, stored)
        judge = judge_of(self._records, self._plan, case)
        if substance(rules) == substance(stored.verdict):
            self._compare(case, last, overseen(stored.verdict, case, judge))
        return overseen(rules, case, judge)

    def _by_rules(self, case: Case, stored: StoredVerdict) -> Verdict:
        position = case.attempt.trial.position
        kind = KINDS[self._records.instances[position].kind]
        if stored.version != (listed := self._plan.grader_versions.get(kind.name)):
            self._differs(case, phrases.MIXED_VERSIONS(found=stored.version, listed=listed))
        if stored.version != kind.version:
            self._of_other_graders[kind.name, stored.version] += 1
            return stored.verdict
        rules = kind.grade(self._records.opened(position)[1], case.evidence.turns)
        self.recomputed += 1
        self._compare(case, stored.verdict, rules)
        return rules

    def _despite_fault(self, case: Case) -> Verdict:
        """A fault can't be recomputed. But a whole answer that the rules can grade met none."""
        (stored, _effort, version), turns = case.verdicts[-1], case.evidence.turns
        if not (turns and case.current) or stored.reason.code == OUR_BUG.code:
            return stored
        records = self._records
        if version != KINDS[records.instances[case.attempt.trial.position].kind].version:
            return stored
        kind, task = records.opened(case.attempt.trial.position)
        if case.evidence.regradings or (turns[-1].observation is None and kind.need(task)):
            return stored
        earlier = [
            EarlierPart(records.opened(each.attempt.trial.position)[1], each.evidence.turns)
            for each in records.earlier(case)
        ]
        if kind.ask(kind.following(task, earlier), turns, earlier) is not None:
            return stored
        rules = kind.grade(task, turns)
        if rules.outcome is Outcome.ENVIRONMENT_ERROR:
            return stored
        self._compare(case, stored, rules)
        return rules

    def _compare(self, case: Case, stored: Verdict, fresh: Verdict) -> None:
        old, new = substance(stored), substance(fresh)
        if (stored.outcome, stored.score) != (fresh.outcome, fresh.score):
            self._differs(case, phrases.OTHER_VERDICT(stored=standing(stored), recomputed=standing(fresh)))
        elif names := [name for name in old | new if old.get(name) != new.get(name)]:
            self._differs(case, phrases.OTHER_DETAILS(names=", ".join(names)))
        else:
            self._reworded += stored.model_dump_json() != fresh.model_dump_json()

    def _differs(self, case: Case, message: Message) -> None:
        self.differences.append(self._records.at(case.key, "verdict", message))
