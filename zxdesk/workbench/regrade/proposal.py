"""What a regrade would change, in words and as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zxdesk.core.attempt import Attempt
from zxdesk.core.i18n import _, ngettext
from zxdesk.core.paper import Paper
from zxdesk.core.record import JsonObject
from zxdesk.core.run import Run
from zxdesk.core.summary import Summary
from zxdesk.core.text import excerpt
from zxdesk.reports import conclusion, labels
from zxdesk.store.regrades import NewVerdicts
from zxdesk.workbench.audit.findings import rounded

_IDS_NAMED = 8


class Move(NamedTuple):
    """A trial whose score or outcome would change."""

    id: str
    before: Attempt
    after: Attempt

    @property
    def name(self) -> str:
        repeat = self.before.trial.repeat
        return labels.joined(self.id, _("repeat {number}").format(number=repeat + 1) if repeat else None)

    @property
    def reason(self) -> str:
        return self.after.reason.text if self.after.reason else _("The model must be asked again.")

    @property
    def as_json(self) -> JsonObject:
        sides = {"before": self.before, "after": self.after}
        return {"id": self.id, "repeat": self.before.trial.repeat + 1, "reason": self.reason} | {
            side: {"outcome": each.outcome, "score": rounded(each.score)} for side, each in sides.items()
        }


@dataclass(frozen=True)
class Proposal:
    run: Run
    summary: Summary
    new_run: Run
    new_summary: Summary
    new_paper: Paper
    changes: Sequence[NewVerdicts]
    opened: Sequence[Attempt]
    """In place of answers that are void."""
    seal: str
    moves: Sequence[Move]
    adopted: Sequence[str]
    """Instances of which today's version differs, and takes the frozen one's place."""
    ask_again: Sequence[str]
    withdrawn: Sequence[str]
    kept_frozen: bool

    @property
    def is_empty(self) -> bool:
        return not self.changes and self.run.comparability_key == self.new_run.comparability_key

    @property
    def executed(self) -> int:
        return sum(change.regrading.observations is not None for change in self.changes)

    @property
    def headline(self) -> str:
        before, after = (labels.score(each.total.score) for each in (self.summary, self.new_summary))
        if self.is_empty:
            text = _("{model}: no verdict changes.")
        elif before == after:
            text = _("{model}: the total stays at {before}.")
        else:
            text = _("{model}: the total goes from {before} to {after}.")
        return text.format(model=conclusion.model_name(self.run), before=before, after=after)

    def remarks(self) -> Iterator[str]:
        old, new = self.run.plan.grader_versions, self.new_run.plan.grader_versions
        for kind in (kind for kind in new if old.get(kind) != new[kind]):
            text = _("The {kind} grader goes from version {old} to {new}.")
            yield text.format(kind=kind, old=old.get(kind), new=new[kind])
        if self.kept_frozen:
            yield _("The run's own copy of the questions is used.")
        if self.adopted:
            yield _("Graded or weighted otherwise today: {ids}.").format(ids=_named(self.adopted))
        if count := self.executed:
            yield ngettext(
                "{count:,} saved reply was executed again.",
                "{count:,} saved replies were executed again.",
                count,
            ).format(count=count)
        if self.ask_again:
            yield _(
                "The model must be asked again, because it would now see something else: {ids}. "
                "This run keeps those questions as they were."
            ).format(ids=_named(self.ask_again))
        if self.withdrawn:
            text = _("No longer among the questions, and kept as they were: {ids}.")
            yield text.format(ids=_named(self.withdrawn))
        if not self.is_empty:
            yield from self._consequences()

    def _consequences(self) -> Iterator[str]:
        if self.opened:
            yield _("Some answers can't be graded any more. They stop counting until the run is resumed.")
        if self.new_summary.oversight.awaiting_judge > self.summary.oversight.awaiting_judge:
            yield _("Some answers need a new ruling, and don't count until they are put to the judge.")
        if self.new_summary.oversight.decided:
            yield _("Verdicts that a person gave still stand.")
        if self.run.plan.decision:
            yield _("Its batch was stopped on the earlier verdicts. Compare the runs again.")
        if self.run.comparability_key != self.new_run.comparability_key:
            yield _(
                "From then on it is ranked with runs of these questions and graders, not the earlier ones."
            )

    def as_json(self, applied: bool) -> JsonObject:
        return {
            "run": self.run.id,
            "model": self.run.plan.label,
            "changed": not self.is_empty,
            "applied": applied and not self.is_empty,
            "before": _side_json(self.run, self.summary),
            "after": _side_json(self.new_run, self.new_summary),
            "changes": [move.as_json for move in self.moves],
            "regraded": sum(bool(change.verdicts) for change in self.changes),
            "executed_again": self.executed,
            "changed_questions": list(self.adopted),
            "ask_again": list(self.ask_again),
            "withdrawn": list(self.withdrawn),
            "remarks": list(self.remarks()),
        }


def _side_json(run: Run, summary: Summary) -> JsonObject:
    return {
        "score": rounded(summary.total.score),
        "scoring_complete": summary.scoring_complete,
        "dimensions": {name: {"score": rounded(each.score)} for name, each in summary.dimensions.items()},
        "grader_versions": run.plan.grader_versions,
        "comparability_key": run.comparability_key,
    }


def _named(ids: Sequence[str]) -> str:
    more = _("and {count:,} more").format(count=len(ids) - _IDS_NAMED) if len(ids) > _IDS_NAMED else ""
    return " ".join(filter(None, (", ".join(map(excerpt, ids[:_IDS_NAMED])), more)))
