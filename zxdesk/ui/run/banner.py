"""The one thing that a run's page most needs to say, with what to do about it."""

from collections.abc import Callable, Sequence

from zxdesk.core.i18n import _
from zxdesk.core.run import RunStatus
from zxdesk.core.summary import Mark
from zxdesk.reports import conclusion
from zxdesk.reports.oversight import review_caveat
from zxdesk.ui.run import status
from zxdesk.ui.run.state import RunState
from zxdesk.ui.widgets.notices import Banner


class RunBanner(Banner):
    def __init__(
        self,
        review: Callable[[], object],
        retry_faults: Callable[[RunState], object],
        show_result: Callable[[], object],
    ) -> None:
        super().__init__()
        self._review, self._retry_faults, self._show_result = review, retry_faults, show_result

    def show_runs(
        self, lanes: Sequence[RunState], *, decision_stands: bool, over_result: bool, over_faults: bool
    ) -> None:
        """It stands over the result, over a grid of the environment's errors alone, or over neither."""
        state = lanes[0]
        concerned = (each for each in lanes if len(lanes) == 1 or each.pause_reason)
        notices = (status.notice(each, decision_stands=decision_stands) for each in concerned)
        text, tone = next((each for each in notices if each[0]), ("", ""))
        faults = state.summary.marks[Mark.ENVIRONMENT]
        in_review = sum(each.summary.marks[Mark.REVIEW] for each in lanes if not each.status.active)
        if in_review and not (text or faults):
            self.say(review_caveat(in_review), "warning", (_("Review them"), self._review))
        elif text or len(lanes) > 1:
            self.say(text, tone)
        elif faults and (not state.status.active or (over_faults and not over_result)):
            retry = (_("Retry them all"), lambda: self._retry_faults(state))
            self.say(conclusion.faults_caveat(faults), "warning", retry)
        elif state.status is RunStatus.FINISHED and not over_result:
            headline = conclusion.headline(state.run, state.summary)
            self.say(headline, action=(_("See the result"), self._show_result))
        else:
            self.say("")
