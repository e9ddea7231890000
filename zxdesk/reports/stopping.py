"""What a batch that stops when decided has found, in words and as JSON."""

from collections.abc import Sequence

from zxdesk.core.decision import Decision, Lead, Ruling
from zxdesk.core.i18n import _, sentences
from zxdesk.core.record import JsonObject
from zxdesk.core.run import Run
from zxdesk.reports.view import RunView, load_view
from zxdesk.scoring.common import common_questions
from zxdesk.scoring.paired import operands
from zxdesk.store.errors import Damaged
from zxdesk.store.store import Store


def standing_decision(views: Sequence[RunView]) -> Decision | None:
    """Where these runs are a whole batch whose scores are still those that it stopped on."""
    runs = [view.run for view in views]
    decision = runs[0].plan.decision
    if decision is None or not all(run.stopping_critical and run.plan.decision == decision for run in runs):
        return None
    gaps = {decision.leader: 0.0} | {lead.over: lead.difference for lead in decision.leads}
    questions = common_questions([view.ledger for view in views]).questions
    if sorted(run.plan.label for run in runs) != sorted(gaps) or len(questions) != decision.questions:
        return None
    sides = operands(questions, views[0].paper.dimension_weights, decision.critical)
    leading = [side.score + gaps[run.plan.label] for run, side in zip(runs, sides, strict=True)]
    return decision if max(leading) - min(leading) < 1e-6 else None


def decision_stands(store: Store, run: Run) -> bool | None:
    """Whether its batch still has the runs and scores that were decided on. None without a decision."""
    if run.plan.decision is None:
        return None
    try:
        views = [load_view(store, each, store.runs.paper(each.paper)) for each in store.runs.batch(run.batch)]
    except Damaged:
        return False
    return standing_decision(views) is not None


def outdated_headline(decision: Decision) -> str:
    text = _("When the batch stopped: {conclusion} Its runs have changed since, so compare them again.")
    return text.format(conclusion=decision_headline(decision))


def decision_headline(decision: Decision) -> str:
    rulings = {lead.ruling for lead in decision.leads}
    is_pair = len(decision.leads) == 1
    if Ruling.UNDECIDED in rulings:
        text = _("Undecided: the whole paper was not enough to settle it.")
    elif rulings == {Ruling.WORSE}:
        text = (
            _("{leader} is better than {other}.") if is_pair else _("{leader} is better than all the others.")
        )
    elif is_pair:
        text = _("{leader} and {other} are within the {margin:g}-point margin.")
    else:
        text = _("{leader} leads. Each other model is worse, or within the {margin:g}-point margin.")
    return text.format(leader=decision.leader, other=decision.leads[0].over, margin=decision.margin)


def decision_explanation(decision: Decision) -> str:
    basis = _(
        "This rests on {count:,} of the {questions:,} questions. The 95% intervals allow for every look."
    )
    return sentences(
        *(_lead_sentence(lead) for lead in decision.leads),
        basis.format(count=decision.questions, questions=decision.out_of),
    )


def stopping_caveats(run: Run) -> list[str]:
    decision = run.plan.decision
    if decision is None or not run.stopped_early:
        return []
    text = _("Stopped when decided, after {count:,} of the {questions:,} questions. The run is not ranked.")
    return [text.format(count=decision.questions, questions=decision.out_of)]


def decision_json(decision: Decision) -> JsonObject:
    return {
        "decided": decision.is_reached,
        "conclusion": decision_headline(decision),
        "leader": decision.leader,
        "margin": decision.margin,
        "questions": decision.questions,
        "out_of": decision.out_of,
        "leads": [
            {
                "over": lead.over,
                "difference": round(lead.difference, 2),
                "interval": [round(bound, 2) for bound in lead.interval],
                "ruling": lead.ruling,
            }
            for lead in decision.leads
        ],
    }


def _lead_sentence(lead: Lead) -> str:
    text = {
        Ruling.WORSE: _("{other} is {gap:.1f} points behind ({low:.1f} to {high:.1f})."),
        Ruling.WITHIN_MARGIN: _(
            "{other} is {gap:.1f} points behind ({low:.1f} to {high:.1f}), within the margin."
        ),
        Ruling.UNDECIDED: _(
            "{other} is {gap:.1f} points behind ({low:.1f} to {high:.1f}), which may be chance."
        ),
    }[lead.ruling]
    return text.format(other=lead.over, gap=lead.difference, low=lead.interval[0], high=lead.interval[1])
