"""From the rules' verdict, the judge's reply and a person's decision to the verdict that counts."""

from collections.abc import Sequence
from typing import NamedTuple

from zxdesk.core.attempt import Tokens
from zxdesk.core.evidence import Reply
from zxdesk.core.messages import Message
from zxdesk.core.review import Decision, Entry, Judgement, Oversight
from zxdesk.core.text import excerpt
from zxdesk.core.verdict import PASS_MARK, Check, Outcome, Statement, Verdict
from zxdesk.judge import phrases
from zxdesk.judge.quotes import Verified, verify
from zxdesk.judge.rulings import Ruling, read_rulings
from zxdesk.kinds.checkpoints import MOST_FOR_SOME_CHECKPOINTS


class Examined(NamedTuple):
    statement: Statement
    ruling: Ruling
    verified: Verified


def open_statements(rules: Verdict) -> list[Statement]:
    """What a judge may rule on: nothing, unless every check that failed is a statement."""
    failed = [check for check in rules.checks if _is_failed(check)]
    statements = [check.statement for check in failed if check.statement]
    has_answer = rules.outcome in (Outcome.GRADED, Outcome.NEEDS_REVIEW)
    return statements if has_answer and len(statements) == len(failed) else []


def is_for_judge(rules: Verdict, reply: Reply | None) -> bool:
    return bool(reply and reply.final.strip() and open_statements(rules))


def settle(rules: Verdict, reply: Reply | None, judge: str | None, entries: Sequence[Entry]) -> Verdict:
    """`reply` is the attempt's last. The latest decision counts, then the latest ruling of this judge."""
    judgements = [e for e in entries if isinstance(e, Judgement) and e.judge == judge and not e.lapsed]
    decisions = [each for each in entries if isinstance(each, Decision)]
    spent = Tokens.of(each.reply for each in entries if isinstance(each, Judgement) and each.reply)
    verdict = rules.but(oversight=Oversight(rule_score=rules.score, judge_tokens=spent[:2]))
    if reply and judge is not None and is_for_judge(rules, reply):
        if judgements:
            verdict = _judged(verdict, reply, judgements[-1])
        else:
            verdict = _in_review(verdict, phrases.AWAITS(), awaits_judge=True)
    if decisions and (score := decisions[-1].score) is not None:
        decided = _noting(verdict, decided=True, score_before=decisions[-1].score_before)
        return _graded(decided, score, phrases.DECIDED(reason=decisions[-1].reason))
    return verdict


def examine(rules: Verdict, reply: Reply, answer: Reply) -> list[Examined] | Message:
    """The rulings in the judge's answer, each verified; or why there are none."""
    statements = open_statements(rules)
    rulings = read_rulings(answer, len(statements))
    if isinstance(rulings, Message):
        return rulings
    # Where rules gave a score, the statements are the report of a task, and not points of an essay.
    return [
        Examined(statement, ruling, verify(ruling, statement, reply, is_about_deeds=rules.score is not None))
        for statement, ruling in zip(statements, rulings, strict=True)
    ]


def _judged(rules: Verdict, reply: Reply, judgement: Judgement) -> Verdict:
    if judgement.reply is None:
        return _in_review(rules, phrases.SILENT(cause=judgement.failure), judge_was_silent=True)
    examined = examine(rules, reply, judgement.reply)
    if isinstance(examined, Message):
        return _in_review(rules, phrases.UNUSABLE(doubt=examined))
    missed = [each.statement for each in examined if not each.ruling.met]
    in_order = iter(examined)
    checks = tuple(_ruled(check, next(in_order)) if _is_failed(check) else check for check in rules.checks)
    verdict = _noting(rules.but(checks=checks), judge_passed=not missed)
    if doubt := next((each.verified.doubt for each in examined if each.verified.doubt), None):
        return _in_review(verdict, phrases.UNUSABLE(doubt=doubt))
    if rules.score is not None:
        if missed:
            return verdict.but(reason=phrases.RULES_UPHELD(reason=rules.reason))
        return _graded(verdict, 100, phrases.SAME_IN_OTHER_WORDS(quote=excerpt(examined[0].ruling.quote)))
    if not missed:
        return _graded(verdict, 100, phrases.ALL_MET())
    met, total = len(examined) - len(missed), len(examined)
    reason = phrases.SOME_MET(met=met, total=total, missed=excerpt(missed[0].meaning))
    return _graded(verdict, round(MOST_FOR_SOME_CHECKPOINTS * met / total, 2), reason)


def _is_failed(check: Check) -> bool:
    return not (check.passed or check.advisory)


def _ruled(check: Check, examined: Examined) -> Check:
    ruling, (span, doubt) = examined.ruling, examined.verified
    return check.but(
        passed=ruling.met and not doubt, got=excerpt(ruling.quote, 300) if span else "", span=span
    )


def _graded(verdict: Verdict, score: float, reason: Message) -> Verdict:
    content_correct = None if verdict.content_correct is None else score >= PASS_MARK
    return verdict.but(outcome=Outcome.GRADED, score=score, reason=reason, content_correct=content_correct)


def _in_review(verdict: Verdict, reason: Message, **notes: object) -> Verdict:
    return _noting(verdict, **notes).but(outcome=Outcome.NEEDS_REVIEW, score=None, reason=reason)


def _noting(verdict: Verdict, **notes: object) -> Verdict:
    return verdict.but(oversight=(verdict.oversight or Oversight()).but(**notes))
