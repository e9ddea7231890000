"""The words that say how a batch stands."""

from collections.abc import Sequence

from zxdesk.core.i18n import _, ngettext, sentences
from zxdesk.core.run import RunStatus
from zxdesk.core.summary import Mark, Summary
from zxdesk.reports import conclusion, labels
from zxdesk.reports.charts.lettering import elided
from zxdesk.reports.stopping import decision_headline, outdated_headline, stopping_caveats
from zxdesk.ui.run.state import RunState


def progress_text(status: RunStatus, summary: Summary) -> str:
    if status is not RunStatus.RUNNING:
        return labels.status(status)
    return f"{(summary.trials - summary.marks[Mark.PENDING]) * 100 // summary.trials}%"


def tab_text(state: RunState) -> str:
    name = elided(conclusion.model_name(state.run), 32, len)
    return labels.joined(name, progress_text(state.status, state.summary))


def subtitle(states: Sequence[RunState]) -> str:
    run = states[0].run
    models = ngettext("{count} model", "{count} models", len(states)).format(count=len(states))
    started = _("started {time}").format(time=labels.moment(run.created_at))
    return labels.joined(conclusion.paper_name(run), models, started)


def notice(state: RunState, *, decision_stands: bool) -> tuple[str, str]:
    """The sentence for the banner, and its tone. Empty while all is going well."""
    live, status = state.live, state.status
    if status.active and not state.is_ours:
        return _("This run is in progress in another window or command."), ""
    if live and status.active:
        if live.pausing:
            return _("Pausing: the replies in flight are finishing, and nothing new is asked."), ""
        if live.waiting:
            return labels.wait(
                live.waiting.cause, live.waiting.seconds
            ), "" if live.waiting.seconds is None else "warning"
        if status is RunStatus.WAITING:
            return _("Waiting for its turn, so that two models don't crowd each other out of memory."), ""
        return "", ""
    if state.pause_reason:
        return _("Paused. {reason}").format(reason=state.pause_reason), "warning"
    if status is RunStatus.INTERRUPTED:
        return _("This run was interrupted. Every finished answer is kept; Resume asks the rest."), "warning"
    if status is RunStatus.DECIDED and (decision := state.run.plan.decision):
        said = decision_headline(decision) if decision_stands else outdated_headline(decision)
        return sentences(said, *stopping_caveats(state.run)), ""
    if not status.is_over:
        return _("Stopped. Every finished answer is kept; Resume asks the rest."), ""
    return "", ""
