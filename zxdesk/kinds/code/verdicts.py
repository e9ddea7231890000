"""From what was observed to a score and its reason."""

from collections.abc import Iterator

from zxdesk.core.evidence import Reply
from zxdesk.core.messages import Message
from zxdesk.core.verdict import Check, Outcome, Verdict
from zxdesk.kinds import endings
from zxdesk.kinds.checkpoints import Checkpoint, score_of
from zxdesk.kinds.code import phrases
from zxdesk.kinds.code.comparison import all_pass, is_undecided, passes
from zxdesk.kinds.code.explaining import expected_of, failure_of, got_of
from zxdesk.kinds.code.handed_in import HandedIn
from zxdesk.kinds.code.libraries import missing_library
from zxdesk.kinds.code.observation import Finding, Observation, Result
from zxdesk.kinds.code.task import CodeTask

_FINDINGS = {
    "api": phrases.API_KEPT,
    "signals": phrases.SIGNAL,
    "completeness": phrases.COMPLETE_OUTPUT,
    "scope": phrases.IN_SCOPE,
    "size": phrases.SMALL_CHANGE,
}


def needs_running(task: CodeTask, answer: HandedIn) -> bool:
    return bool(answer.files or answer.deleted or (answer.no_bug and task.no_bug))


def verdict_without_code(task: CodeTask, reply: Reply, answer: HandedIn) -> Verdict:
    reason = phrases.MISSED_THE_BUG() if answer.no_bug else endings.why_no_answer(reply)
    nothing = phrases.DID_NOT_SAY_NO_BUG if task.no_bug else phrases.NO_FILES if task.form == "long" else None
    check = Check(
        name=phrases.HANDS_IN_CODE(), passed=False, got="\n".join((*answer.gaps, *answer.refused)[:10])
    )
    checks = tuple(_verdict_check(task, answer)) or (check,)
    return _graded(reply, 0, reason or (nothing or phrases.NO_CODE)(), checks)


def verdict_of(task: CodeTask, reply: Reply, answer: HandedIn, seen: Observation) -> Verdict:
    results = seen.execution.results
    tests = [
        Check(
            name=phrases.TEST(name=each.name),
            passed=passes(task, each),
            expected=expected_of(task, each),
            got=got_of(each),
        )
        for each in results
    ]
    separate = [_finding_check(task, each) for each in seen.findings]
    checks = (*_verdict_check(task, answer), *tests, *separate)
    is_right = all_pass(task, results) and all(check.passed or check.advisory for check in checks)
    if is_right:
        reason = phrases.RIGHTLY_NO_BUG() if task.no_bug else phrases.ALL_PASS(count=len(results))
        return _graded(reply, 100, reason, checks)
    if doubt := _for_a_person(task, results):
        return Verdict(outcome=Outcome.NEEDS_REVIEW, reason=doubt, stop_reason=reply.ending, checks=checks)
    all_or_nothing = task.asserts or task.no_bug or answer.no_bug
    score = 0 if all_or_nothing else score_of(list(_checkpoints(task, seen)))
    reason = _why_not(task, answer, seen, checks)
    if reply.cut_short:
        reason = phrases.CUT_AND_WRONG(budget=endings.BUDGETS[reply.stop_reason](), reason=reason)
    return _graded(reply, score, reason, checks)


def _for_a_person(task: CodeTask, results: tuple[Result, ...]) -> Message | None:
    """Why the tests can't tell if the answer is right. Running them again would change nothing."""
    if module := missing_library(task, results):
        return phrases.NO_LIBRARY(module=module)
    if is_undecided(task, results):
        return phrases.OWN_EQUALITY(name=next(each.name for each in results if each.undecided))
    return None


def _graded(reply: Reply, score: float, reason: Message, checks: tuple[Check, ...]) -> Verdict:
    return Verdict(
        outcome=Outcome.GRADED,
        reason=reason,
        score=score,
        stop_reason=reply.ending,
        content_correct=score == 100,
        checks=checks,
    )


def _verdict_check(task: CodeTask, answer: HandedIn) -> Iterator[Check]:
    if task.no_bug:
        yield Check(name=phrases.SAYS_NO_BUG(), passed=answer.no_bug, expected="VERDICT: NO_BUG")
    elif answer.no_bug:
        yield Check(
            name=phrases.SEES_THE_BUG(), passed=False, expected="VERDICT: FIXED", got="VERDICT: NO_BUG"
        )


def _finding_check(task: CodeTask, finding: Finding) -> Check:
    name = _FINDINGS[finding.check](name=finding.name)
    return Check(
        name=name, passed=finding.passed, got=finding.got, advisory=finding.check not in task.demands
    )


def _checkpoints(task: CodeTask, seen: Observation) -> Iterator[Checkpoint]:
    held = {result.name for result in seen.original if passes(task, result)}
    weights = {test.name: test.weight for test in task.tests}
    for result in seen.execution.results:
        yield Checkpoint(
            result.name, passes(task, result), weights[result.name], held_at_start=result.name in held
        )
    for number, finding in enumerate(seen.findings):
        if finding.check in task.demands:
            # It stands after every test, so that it never lifts a failing answer.
            after, held_at_start = tuple(weights), finding.held_at_start
            yield Checkpoint(f"\n{number}", finding.passed, after=after, held_at_start=held_at_start)


def _why_not(task: CodeTask, answer: HandedIn, seen: Observation, checks: tuple[Check, ...]) -> Message:
    results = seen.execution.results
    failed = [result for result in results if not passes(task, result)]
    if answer.no_bug and not task.no_bug:
        return phrases.MISSED_THE_BUG()
    if failed:
        why = failure_of(task, failed[0])
        if task.asserts or failed[0].how == "not_built":
            return why
        return phrases.SOME_FAIL(failed=len(failed), count=len(results), first=why)
    if task.no_bug and not answer.no_bug:
        return phrases.DID_NOT_SAY_NO_BUG()
    unmet = next((check for check in checks if not (check.passed or check.advisory)), None)
    return phrases.DEMAND_UNMET(check=unmet.name) if unmet else phrases.NOTHING_RAN()
