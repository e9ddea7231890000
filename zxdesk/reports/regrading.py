"""That a run was imported or regraded, in words, and an attempt's earlier verdicts as evidence."""

from collections.abc import Iterator, Sequence

from zxdesk.core.attempt import Attempt
from zxdesk.core.blocks import Block, CodeBlock, Section, TableBlock
from zxdesk.core.evidence import Evidence
from zxdesk.core.i18n import _
from zxdesk.core.record import JsonObject
from zxdesk.core.regrading import Regrading
from zxdesk.core.run import Run
from zxdesk.core.verdict import Check, Verdict
from zxdesk.reports import labels
from zxdesk.reports.trace import readable
from zxdesk.store.store import Store


def history_caveats(run: Run) -> Iterator[str]:
    if origin := run.plan.imported:
        text = _("Imported from a bundle on {moment}. Only its sender can vouch for who wrote the replies.")
        yield text.format(moment=labels.moment(origin.at))
    for each in run.plan.regradings[-1:]:
        text = _("Regraded on {moment}; the total before was {score}.")
        yield text.format(moment=labels.moment(each.at), score=labels.score(each.score_before))


def regrading_section(store: Store, run_id: str, attempt: Attempt, evidence: Evidence) -> Section:
    """Newest first."""
    earlier = _earlier(store, run_id, attempt, evidence)[::-1]
    blocks = (block for regrading, verdict in earlier for block in _blocks(regrading, verdict))
    return Section(key="regraded", title=_("Earlier verdicts"), blocks=tuple(blocks))


def regrading_json(store: Store, run_id: str, attempt: Attempt, evidence: Evidence) -> JsonObject:
    earlier = [
        {
            "regraded_at": regrading.at,
            "verdict": verdict.model_dump(mode="json"),
            "instance": regrading.replaced and regrading.replaced.model_dump(mode="json"),
            "executed_again": regrading.observations is not None,
        }
        for regrading, verdict in _earlier(store, run_id, attempt, evidence)
    ]
    return {"earlier_verdicts": earlier} if earlier else {}


def _earlier(
    store: Store, run_id: str, attempt: Attempt, evidence: Evidence
) -> Sequence[tuple[Regrading, Verdict]]:
    """Each regrade, with the verdict that stood until then."""
    verdicts = store.attempts.verdicts(run_id, attempt) if evidence.regradings else []
    return [(each, verdict) for each in evidence.regradings for verdict in verdicts[: each.verdicts][-1:]]


def _blocks(regrading: Regrading, verdict: Verdict) -> Iterator[Block]:
    cause = _("The question's checks changed.") if regrading.replaced else _("The grader changed.")
    how = (
        _("From the saved evidence") if regrading.observations is None else _("The reply was executed again")
    )
    rows = [
        (_("Score"), labels.points(verdict.score)),
        (_("Why"), verdict.reason.text),
        *(
            (
                f"{labels.check_sign(check)} {labels.check_name(check)}",
                _compared(check),
            )
            for check in verdict.checks
        ),
        (_("Regrade"), labels.joined(how, cause)),
    ]
    yield TableBlock(label=_("Until {moment}").format(moment=labels.moment(regrading.at)), rows=tuple(rows))
    if regrading.replaced:
        yield CodeBlock(
            label=_("The question as it was"), text=readable(regrading.replaced.task), language="json"
        )


def _compared(check: Check) -> str:
    sides = ((_("Expected"), check.expected), (_("Got"), check.got))
    return labels.joined(*(f"{name}: {text}" for name, text in sides if text))
