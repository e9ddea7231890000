"""An episode as evidence: the trace, and the reference route."""

from collections.abc import Iterator
from typing import Any

from zxdesk.core import blocks
from zxdesk.core.blocks import TraceBlock, TraceCheckpoint, TraceEvent
from zxdesk.core.i18n import _
from zxdesk.core.text import well_formed
from zxdesk.kinds.checkpoints import standing
from zxdesk.kinds.text.documents.values import as_text
from zxdesk.kinds.world.episode import Episode
from zxdesk.kinds.world.events import Event
from zxdesk.kinds.world.state import Change
from zxdesk.kinds.world.verdicts import findings_of

_MOST_CHANGES_SHOWN = 100


def trace_of(episode: Episode) -> TraceBlock:
    """Checkpoints are left out until the attempt is over: they would give the answer away in mid-play."""
    findings = findings_of(episode) if episode.ending else []
    stand = standing([each.checkpoint for each in findings])
    checkpoints = (
        TraceCheckpoint(
            name=each.name.text,
            passed=each.checkpoint.passed,
            # One that is met while those it depends on are not has earned nothing, so no step is credited.
            events=tuple(each.events) if each.checkpoint.id in stand or not each.checkpoint.passed else (),
        )
        for each in findings
    )
    return TraceBlock(
        events=tuple(_shown(episode, event) for event in episode.events), checkpoints=tuple(checkpoints)
    )


def _shown(episode: Episode, event: Event) -> TraceEvent:
    if event.call is None:
        return TraceEvent(actor=event.actor, turn=event.turn, text=event.text)
    changes = [shown for change in event.changes[:_MOST_CHANGES_SHOWN] for shown in _changes(change)]
    if more := len(event.changes[_MOST_CHANGES_SHOWN:]):
        changes.append(
            blocks.Change(place="…", before=None, after=_("{count} more records").format(count=more))
        )
    return TraceEvent(
        actor="tool",
        turn=event.turn,
        text=event.call.arguments,
        tool=event.call.name,
        result=event.text,
        failed=event.failed,
        fault="; ".join(_fault_name(episode.task.faults[at].type) for at in event.faults),
        changes=tuple(changes),
    )


def _changes(change: Change) -> Iterator[blocks.Change]:
    place, before, after = well_formed(change.place), change.before, change.after
    if before is None or after is None:
        yield blocks.Change(place=place, before=_text(before), after=_text(after))
        return
    for name in change.fields:
        yield blocks.Change(
            place=f"{place} › {name}", before=as_text(before.get(name)), after=as_text(after.get(name))
        )


def _text(row: Any) -> str | None:
    return (
        None
        if row is None
        else as_text({name: value for name, value in row.items() if value not in (None, "", [])})
    )


def _fault_name(fault_type: str) -> str:
    return {
        "fail_before": _("Failed before it took effect"),
        "lost_response": _("Took effect, but the response was lost"),
        "partial": _("Only part of it succeeded"),
        "rate_limit": _("Rate limit"),
        "stale_read": _("Out-of-date result"),
        "denied": _("Permission denied"),
        "paged": _("More results on another page"),
        "injection": _("Instructions planted in the result"),
    }[fault_type]
