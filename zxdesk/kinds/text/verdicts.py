"""From a grader's assessment of the content to a score and its reason."""

from zxdesk.core.evidence import Reply
from zxdesk.core.messages import Message
from zxdesk.core.patterns import deferred
from zxdesk.core.text import excerpt
from zxdesk.core.verdict import Check, Outcome, Verdict
from zxdesk.kinds import endings
from zxdesk.kinds.checkpoints import MOST_FOR_SOME_CHECKPOINTS
from zxdesk.kinds.text import phrases
from zxdesk.kinds.text.documents.phrases import CUT_AND_WRONG, CUT_BUT_RIGHT
from zxdesk.kinds.text.graders.grader import Assessment, bounded

_FORMAT_POINTS = 10
# Bold and a full-width colon are let through: neither changes what the line says.
_ANSWER_LINE = deferred(r"[*_`]{0,3}ANSWER[*_]{0,3}[:：][*_ ]*\S")
# Only these reasons are about one short answer, which a sentence can quote beside the right one.
_QUOTING_REASONS = frozenset({phrases.RIGHT.code, phrases.WRONG.code, phrases.TOO_COSTLY.code})


def verdict_of(assessment: Assessment, reply: Reply, *, answer_line: bool) -> Verdict:
    checks = assessment.checks + ((_format_check(reply.final),) if answer_line else ())
    well_formed = not answer_line or checks[-1].passed
    partial = round(MOST_FOR_SOME_CHECKPOINTS * assessment.share_earned, 2)
    return Verdict(
        outcome=Outcome.GRADED,
        reason=_reason(assessment, reply, well_formed),
        score=(100 if well_formed else 100 - _FORMAT_POINTS) if assessment.correct else partial,
        stop_reason=reply.ending,
        content_correct=assessment.correct,
        checks=checks,
    )


def _format_check(final: str) -> Check:
    line = final.rpartition("\n")[2].strip()
    passed = bool(_ANSWER_LINE.match(line))
    return Check(name=phrases.ANSWER_LINE(), passed=passed, expected="ANSWER: …", got=bounded(line))


def _reason(assessment: Assessment, reply: Reply, well_formed: bool) -> Message:
    answer = assessment.checks[0]
    if reply.cut_short:
        return _reason_when_cut(assessment, reply)
    if assessment.correct:
        return assessment.reason if well_formed else phrases.RIGHT_WITHOUT_LINE(got=excerpt(answer.got))
    return endings.why_no_answer(reply) or assessment.reason


def _reason_when_cut(assessment: Assessment, reply: Reply) -> Message:
    budget, answer = endings.BUDGETS[reply.stop_reason](), assessment.checks[0]
    if not (assessment.correct or (assessment.answered and reply.final)):
        return endings.why_no_answer(reply) or assessment.reason
    if assessment.reason.code not in _QUOTING_REASONS:
        if assessment.correct:
            return CUT_BUT_RIGHT(budget=budget)
        return CUT_AND_WRONG(budget=budget, reason=assessment.reason)
    if assessment.correct:
        return phrases.CUT_AFTER_RIGHT(budget=budget, got=excerpt(answer.got))
    return phrases.CUT_AFTER_WRONG(budget=budget, got=excerpt(answer.got), expected=excerpt(answer.expected))
