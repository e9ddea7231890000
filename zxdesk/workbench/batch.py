"""A batch as it is set up, and the runs that it makes."""

import secrets
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from zxdesk import __version__
from zxdesk.catalog.select import without
from zxdesk.core.errors import BadInput
from zxdesk.core.paper import Paper
from zxdesk.core.run import Plan, Run
from zxdesk.core.settings import MAX_MODELS, Selection, Settings
from zxdesk.core.targets import AnswersTarget, GgufTarget, JudgeTarget, ServerTarget, Target
from zxdesk.engine.preflight import Finding
from zxdesk.kinds.registry import KINDS
from zxdesk.reports import labels
from zxdesk.workbench import phrases
from zxdesk.workbench.history import tidy_name
from zxdesk.workbench.stopping import resolving_power, why_not_stoppable


@dataclass(frozen=True)
class NewBatch:
    targets: Sequence[Target]
    paper: Paper
    paper_name: str
    selection: Selection
    settings: Settings
    name: str = ""
    judge: JudgeTarget | None = None
    extends: Sequence[Run] = ()
    """An earlier batch. A model that was in it is not asked again what it answered there."""

    def __post_init__(self) -> None:
        if len(self.targets) > MAX_MODELS:
            raise BadInput(phrases.TOO_MANY_MODELS(most=MAX_MODELS, count=len(self.targets)))
        if self.settings.stop_margin and (obstacle := why_not_stoppable(self.paper, len(self.targets))):
            raise BadInput(obstacle)

    def resolving_power(self) -> list[Finding]:
        """Nothing for a single model, which has no gap to show."""
        if len(self.targets) < 2:
            return []
        return resolving_power(self.paper, len(self.targets), self.selection.seed, self.settings.stop_margin)

    def accepting(self, context: int | None) -> "NewBatch":
        """The same batch, with this context as the budget of all its models."""
        return replace(self, settings=self.settings.but(accepted_context=context))

    def leaving_out(self, questions: Sequence[str]) -> "NewBatch":
        selection = self.selection.but(left_out=(*self.selection.left_out, *questions))
        return replace(self, paper=without(self.paper, questions), selection=selection)

    @property
    def question_count(self) -> int:
        return len({instance.question for instance in self.paper.instances})

    @property
    def default_name(self) -> str:
        return default_name(self.targets, self.paper_name, self.selection)


def default_name(targets: Sequence[Target], paper_name: str, selection: Selection) -> str:
    models = [labels.model(target) for target in targets]
    who = models[0] if len(models) == 1 else f"{models[0]} +{len(models) - 1}"
    return tidy_name(labels.joined(who, paper_name if selection.files else labels.preset(selection.preset)))


def runs_of(batch: NewBatch) -> list[Run]:
    batch_id = secrets.token_hex(6)
    versions = {name: KINDS[name].version for name in sorted({each.kind for each in batch.paper.instances})}
    return [
        Run(
            id=secrets.token_hex(4),
            batch=batch_id,
            name=tidy_name(batch.name.strip() or batch.default_name),
            paper=batch.paper.hash,
            created_at=time.time(),
            plan=Plan(
                label=label,
                target=target,
                settings=batch.settings,
                selection=batch.selection,
                paper_name=batch.paper_name,
                grader_versions=versions,
                app_version=__version__,
                judge=batch.judge,
            ),
        )
        for target, label in zip(batch.targets, distinct_labels(batch.targets), strict=True)
    ]


def distinct_labels(targets: Sequence[Target]) -> list[str]:
    """Models of one name are told apart by where they are, or else by a number."""
    uses = Counter(target.label for target in targets)
    placed = [each.label if uses[each.label] == 1 else f"{each.label} ({_place(each)})" for each in targets]
    uses = Counter(placed)
    return [
        label if uses[label] == 1 else f"{target.label} ({number})"
        for number, (target, label) in enumerate(zip(targets, placed, strict=True), 1)
    ]


def _place(target: Target) -> str:
    if isinstance(target, ServerTarget):
        return target.urls[0].partition("://")[2].partition("/")[0]
    return PurePath(target.path).parent.name if isinstance(target, GgufTarget | AnswersTarget) else ""
