"""What can be said of a batch's power before it starts."""

from zxdesk.catalog.order import family_order
from zxdesk.core.messages import Message
from zxdesk.core.paper import Paper
from zxdesk.engine.preflight import Finding, Level
from zxdesk.scoring.estimate import critical_value
from zxdesk.scoring.paired import pairs_among
from zxdesk.scoring.resolution import RELATED, UNRELATED, smallest_gap
from zxdesk.scoring.sequential import plan_looks
from zxdesk.workbench import phrases


def why_not_stoppable(paper: Paper, models: int) -> Message | None:
    if models < 2:
        return phrases.STOPPING_NEEDS_TWO()
    return None if all(each.in_total for each in paper.instances) else phrases.STOPPING_NEEDS_TOTAL()


def resolving_power(paper: Paper, models: int, seed: int, margin: float | None = None) -> list[Finding]:
    """The smallest gap that the paper can resolve, and with a margin, what stopping can be expected to do."""
    if not any(instance.in_total for instance in paper.instances):
        return []
    looks = plan_looks(paper, family_order(paper, seed), models) if margin else []
    critical = looks[-1].critical if looks else critical_value(pairs_among(models))
    usual, related = (smallest_gap(paper, disagreement, critical) for disagreement in (UNRELATED, RELATED))
    if usual is None or related is None:
        return [Finding(Level.WARNING if margin else Level.OK, phrases.RESOLVES_NOTHING())]
    resolves = (
        phrases.RESOLVES_EITHER(gap=usual, related=related)
        if related < usual
        else phrases.RESOLVES(gap=usual)
    )
    findings = [Finding(Level.OK, resolves)]
    if len(looks) == 1:
        findings.append(Finding(Level.WARNING, phrases.TOO_SHORT_TO_STOP()))
    elif margin and margin < related:
        findings.append(Finding(Level.WARNING, phrases.MARGIN_TOO_FINE(margin=margin, gap=related)))
    return findings
