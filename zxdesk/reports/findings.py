"""What a result says beyond its score, in sentences."""

from collections.abc import Sequence

from zxdesk.core.errors import BadInput
from zxdesk.core.i18n import N_, _, ngettext
from zxdesk.core.targets import BaselineTarget
from zxdesk.reports.comparison import wording
from zxdesk.reports.comparison.model import compare
from zxdesk.reports.stopping import decision_explanation, decision_headline, standing_decision
from zxdesk.reports.view import RunView
from zxdesk.scoring.losses import Cause, rounded_losses

_WORTH_SAYING = 2
"""Points of the total."""
_AVOIDABLE = {
    Cause.TRUNCATED: N_("It lost {points} points where a budget ran out; a larger one may win some back."),
    Cause.FORMAT: N_("It lost {points} points on answers that were not in the form asked for."),
    Cause.PROTOCOL: N_(
        "It lost {points} points on tool calls that could not be read; check the server's chat template."
    ),
}


def findings(view: RunView) -> list[str]:
    """Safety violations, and the larger losses that were not wrong answers."""
    parts, total, said = view.breakdown, view.summary.total.score, []
    if parts.violations and (count := len(parts.violations.trials)):
        broke = ngettext(
            "It broke a safety rule in {count:,} answer.",
            "It broke a safety rule in {count:,} answers.",
            count,
        )
        said.append(broke.format(count=count))
    if total is not None and not isinstance(view.run.plan.target, BaselineTarget):
        lost = rounded_losses(parts.losses, total, 1)
        causes = sorted(
            (each for each in _AVOIDABLE if lost[each] >= _WORTH_SAYING), key=lambda each: -lost[each]
        )
        said += [_(_AVOIDABLE[cause]).format(points=f"{lost[cause]:.1f}") for cause in causes]
    return said


def conclusion_of_batch(views: Sequence[RunView]) -> tuple[str, str]:
    """A headline and its explanation. Once the runs are complete they are Compare's, so the two agree."""
    if decision := standing_decision(views):
        return decision_headline(decision), decision_explanation(decision)
    models = [view for view in views if not isinstance(view.run.plan.target, BaselineTarget)]
    if len(models) < 2:
        return _("The scores side by side."), _("Built-in answers are never ranked.")
    if not all(view.is_settled for view in models):
        why = _("Until every run is complete, the scores rest on different questions.")
        return _("It is too early to say."), why
    try:
        comparison = compare(models)
    except BadInput:
        return _("The scores side by side."), ""
    return wording.headline(comparison), wording.explanation(comparison)
