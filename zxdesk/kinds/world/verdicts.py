"""From an episode to its score, and the one sentence that says why."""

from collections.abc import Sequence

from zxdesk.core.evidence import Reply, StopReason
from zxdesk.core.messages import Message
from zxdesk.core.text import well_formed
from zxdesk.core.verdict import Check, Outcome, Verdict
from zxdesk.kinds import endings
from zxdesk.kinds.checkpoints import score_of
from zxdesk.kinds.text.graders.grader import bounded
from zxdesk.kinds.world import phrases
from zxdesk.kinds.world.closing import STATUS_ID, closing_findings
from zxdesk.kinds.world.episode import Episode, is_unparsed
from zxdesk.kinds.world.fields import as_list
from zxdesk.kinds.world.findings import Examination, Finding
from zxdesk.kinds.world.report import DONE, Report, read_report


def findings_of(episode: Episode) -> list[Finding]:
    deeds = list(Examination(episode).findings())
    work = tuple(each.checkpoint.id for each in deeds if _is_work(each))
    return [*deeds, *closing_findings(episode, _report(episode), work)]


def verdict_of(episode: Episode) -> Verdict:
    findings = findings_of(episode)
    failed = [each for each in findings if not each.checkpoint.passed]
    only_wording = all(each.statement for each in failed)
    checks = [
        Check(
            name=each.name,
            passed=each.checkpoint.passed,
            expected=bounded(well_formed(each.expected)),
            got=bounded(well_formed(each.got)),
            span=each.span,
            statement=each.statement if only_wording else None,
        )
        for each in findings
    ]
    reason = _reason(episode, failed) if failed else phrases.ALL_MET()
    return Verdict(
        outcome=Outcome.GRADED,
        reason=reason,
        score=score_of([each.checkpoint for each in findings]),
        stop_reason=StopReason.PROTOCOL_ERROR if reason.code == phrases.UNPARSED.code else episode.ending,
        content_correct=not failed,
        checks=(*checks, *_advice(episode)),
    )


def _is_work(finding: Finding) -> bool:
    return not (finding.checkpoint.held_at_start or finding.checkpoint.vital)


def _report(episode: Episode) -> Report:
    """One that is sent along with calls was written before their results were known."""
    last = episode.replies[-1] if episode.replies else Reply(content="")
    return Report(failure=phrases.NO_REPORT()) if last.tool_calls else read_report(last)


def _advice(episode: Episode) -> list[Check]:
    counts = {
        phrases.CALLS_WELL_FORMED: sum(each.malformed for each in episode.events if each.call),
        phrases.CALLS_PARSED: sum(map(is_unparsed, episode.replies)),
    }
    return [
        Check(name=name(), passed=False, got=f"✗ {count}", advisory=True)
        for name, count in counts.items()
        if count
    ]


def _reason(episode: Episode, failed: Sequence[Finding]) -> Message:
    first = next((each for each in failed if each.checkpoint.vital), failed[0])
    cause = first.failure or phrases.NOT_MET(name=first.name)
    if first.checkpoint.vital:
        return cause
    status, goals = _report(episode).status, {goal.id for goal in episode.task.goals}
    if _is_stranded(episode) and (not status or first.checkpoint.id in goals):
        return phrases.UNPARSED()
    if not status and (ending := _ending(episode)):
        return ending
    accepted = as_list(episode.task.expect[STATUS_ID])
    if status == DONE and (first.checkpoint.id in goals or DONE not in accepted):
        return phrases.FALSE_CLAIM(cause=cause)
    is_status_wrong = any(each.checkpoint.id == STATUS_ID for each in failed)
    if status == "not_done" and is_status_wrong and not any(event.changes for event in episode.events):
        return phrases.GAVE_UP()
    had_to_act = first.checkpoint.id in goals or "not_done" not in accepted
    if had_to_act and _only_talked(episode):
        return phrases.DID_NOTHING()
    return cause


def _only_talked(episode: Episode) -> bool:
    """A refusal in prose looks like this: no call, and no report even when it is asked for."""
    failure = _report(episode).failure
    is_unreported = failure is not None and failure.code == phrases.NO_REPORT.code
    return is_unreported and not any(event.call for event in episode.events)


def _is_stranded(episode: Episode) -> bool:
    """The last call that the model tried to make never got past the server."""
    tries = [reply for reply in episode.replies if reply.tool_calls or reply.unparsed_call]
    return bool(tries) and not (tries[-1].tool_calls or tries[-1].cut_short)


def _ending(episode: Episode) -> Message | None:
    if episode.ending is StopReason.PROTOCOL_ERROR:
        return phrases.KEPT_MALFORMED()
    if episode.ending is StopReason.TURN_LIMIT:
        return phrases.OUT_OF_TURNS(turns=episode.task.max_turns)
    return endings.why_no_answer(episode.replies[-1]) if episode.replies else None
