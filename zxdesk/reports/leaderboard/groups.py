"""Which runs are ranked together. It takes only their summaries, so it is quick."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zxdesk.core.i18n import ngettext
from zxdesk.core.messages import Message
from zxdesk.core.run import Run
from zxdesk.core.settings import RELEASED_SEED
from zxdesk.core.summary import Mark, Summary
from zxdesk.core.targets import BaselineTarget
from zxdesk.reports import conclusion, labels, web
from zxdesk.reports.comparison.conditions import Condition, ranking_conditions
from zxdesk.reports.leaderboard import phrases


class Absent(NamedTuple):
    run: Run
    summary: Summary
    reasons: tuple[Message, ...]


@dataclass(frozen=True)
class Group:
    """The complete runs of one comparability key, newest first."""

    key: str
    runs: tuple[tuple[Run, Summary], ...]
    distinction: str = ""
    """What sets it apart from other groups whose questions go by the same name."""

    @property
    def dimensions(self) -> list[str]:
        return list(self.runs[0][1].dimensions)

    @property
    def conditions(self) -> dict[str, Condition]:
        return ranking_conditions(self.runs[0][0])

    @property
    def paper_name(self) -> str:
        run, summary = self.runs[0]
        count, seed = summary.total.questions, run.plan.selection.seed
        questions = ngettext("{count:,} question", "{count:,} questions", count).format(count=count)
        if projects := web.only_web(summary):
            count = projects.total.tasks // run.plan.settings.repeats
            tasks = ngettext("{count:,} task", "{count:,} tasks", count).format(count=count)
            questions = labels.joined(tasks, web.leading(projects.total)[0])
        return labels.joined(
            conclusion.paper_name(run), questions, None if seed == RELEASED_SEED else f"seed {seed}"
        )

    @property
    def name(self) -> str:
        return labels.joined(self.paper_name, self.distinction)


class Groups(NamedTuple):
    groups: list[Group]
    """The one with the most runs first."""
    absent: list[Absent]


def group_runs(runs: Iterable[tuple[Run, Summary]]) -> Groups:
    keyed: dict[str, list[tuple[Run, Summary]]] = {}
    absent = []
    for run, summary in runs:
        if reasons := why_absent(run, summary):
            absent.append(Absent(run, summary, reasons))
        else:
            keyed.setdefault(run.comparability_key, []).append((run, summary))
    namesakes: dict[str, list[Group]] = {}
    for key, own in keyed.items():
        group = Group(key, tuple(own))
        namesakes.setdefault(group.paper_name, []).append(group)
    groups = [group for each in namesakes.values() for group in _told_apart(each)]
    return Groups(sorted(groups, key=lambda group: -len(group.runs)), absent)


def why_absent(run: Run, summary: Summary) -> tuple[Message, ...]:
    if isinstance(run.plan.target, BaselineTarget):
        return (phrases.BASELINE(),)
    if (projects := web.only_web(summary)) and not projects.total.is_scored:
        return (phrases.NOT_SCORED(),)
    if run.stopped_early:
        return (phrases.STOPPED_EARLY(),)
    if run.status.active:
        return (phrases.UNDER_WAY(),)
    lacking = (
        (phrases.UNANSWERED, Mark.PENDING),
        (phrases.FAULTS, Mark.ENVIRONMENT),
        (phrases.IN_REVIEW, Mark.REVIEW),
    )
    return tuple(
        phrase(count=summary.marks[mark], trials=summary.trials)
        for phrase, mark in lacking
        if summary.marks[mark]
    )


def _told_apart(groups: Sequence[Group]) -> list[Group]:
    conditions = [group.conditions for group in groups]
    differing = [name for name in conditions[0] if len({own[name].value for own in conditions}) > 1]
    words = [labels.joined(*(own[name].stated for name in differing)) for own in conditions]
    # What is left is a paper that changed and kept its name.
    return [
        Group(group.key, group.runs, labels.joined(own, group.key[:6] if words.count(own) > 1 else None))
        for group, own in zip(groups, words, strict=True)
    ]
