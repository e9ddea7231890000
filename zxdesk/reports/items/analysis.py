"""Questions that no model passes, that all pass, or that better models fail more often."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

from zxdesk.core.hashing import fingerprint
from zxdesk.core.paper import Instance
from zxdesk.core.run import Run
from zxdesk.core.targets import AnswersTarget, BaselineTarget
from zxdesk.core.verdict import PASS_MARK
from zxdesk.reports.items.inversion import FEWEST_MODELS, Inversion, Inversions
from zxdesk.reports.scoresheets import Scoresheets
from zxdesk.store.errors import Damaged


class Flag(StrEnum):
    NONE_PASS = "none_pass"
    ALL_PASS = "all_pass"
    INVERTED = "inverted"


class Answered(NamedTuple):
    run: Run
    score: float


@dataclass
class Item:
    """One question, exactly as it was asked and graded, over all the papers that hold it."""

    heading: Instance
    answers: dict[int, list[Answered]] = field(default_factory=dict)
    """By model."""
    inversion: Inversion | None = None

    @property
    def scores(self) -> dict[int, float]:
        """Each model's mean over its runs."""
        return {
            model: own[0].score if len(own) == 1 else fmean(each.score for each in own)
            for model, own in self.answers.items()
        }

    @property
    def runs(self) -> list[Answered]:
        return [answered for own in self.answers.values() for answered in own]

    @property
    def passing(self) -> int:
        return sum(score >= PASS_MARK for score in self.scores.values())


@dataclass(frozen=True)
class Analysis:
    models: int
    runs: int
    questions: int
    """Those that at least two models answered. Nothing is said of the others."""
    testable: int
    """Those that enough models answered for an inversion to show."""
    flagged: dict[Flag, list[Item]]
    damaged: tuple[str, ...]
    """Runs that were left out because they can't be read."""


def analyse(
    sheets: Scoresheets, runs: Iterable[Run], between: Callable[[], object] = lambda: None
) -> Analysis:
    """`between` is called before each run is read, and may raise to give up."""
    real = [run for run in runs if not isinstance(run.plan.target, BaselineTarget)]
    models = model_numbers(real)
    known: dict[str, Item] = {}
    by_paper: dict[str, dict[str, Item]] = {}
    used, damaged = [], []
    # Paper by paper, so that each is read once.
    for run in sorted(real, key=lambda run: run.paper):
        between()
        try:
            scores = sheets.of(run).scores
            if run.paper not in by_paper:
                by_paper[run.paper] = _items_of(sheets.outline(run.paper).questions, known)
        except Damaged:
            damaged.append(run.id)
            continue
        items, model = by_paper[run.paper], models[run.id]
        for question, score in scores.items():
            items[question].answers.setdefault(model, []).append(Answered(run, score))
        used += [run] if scores else []
    shared = [item for item in known.values() if len(item.answers) > 1]
    return Analysis(
        models=len({models[run.id] for run in used}),
        runs=len(used),
        questions=len(shared),
        testable=sum(len(item.answers) >= FEWEST_MODELS for item in shared),
        flagged=_flagged(shared),
        damaged=tuple(damaged),
    )


def model_numbers(runs: Sequence[Run]) -> dict[str, int]:
    """By run. Runs that share a name or a file are of one model, whatever their server and settings."""
    models: list[set[str]] = []
    for run in runs:
        own = _signs(run)
        same = [signs for signs in models if signs & own]
        models = [signs for signs in models if not signs & own] + [own.union(*same)]
    number_of = {sign: number for number, signs in enumerate(models) for sign in signs}
    return {run.id: number_of[_signs(run).pop()] for run in runs}


def _signs(run: Run) -> set[str]:
    target, file = run.plan.target, run.facts and run.facts.file
    name = target.path if isinstance(target, AnswersTarget) else target.label.casefold()
    return {name.removesuffix(":latest").removesuffix(".gguf"), *([file.sha256] if file else [])}


def _items_of(questions: Mapping[str, Sequence[Instance]], known: dict[str, Item]) -> dict[str, Item]:
    def item(instances: Sequence[Instance]) -> Item:
        content = fingerprint(sorted([each.id, each.interaction, each.verifier] for each in instances))
        return known.setdefault(content, Item(instances[0]))

    return {question: item(instances) for question, instances in questions.items()}


def _flagged(items: Sequence[Item]) -> dict[Flag, list[Item]]:
    flagged: dict[Flag, list[Item]] = {flag: [] for flag in Flag}
    inversions = Inversions([(item.heading.family, item.scores) for item in items])
    for index, item in enumerate(items):
        passes = {answered.score >= PASS_MARK for answered in item.runs}
        if len(passes) == 1:
            flagged[Flag.ALL_PASS if passes.pop() else Flag.NONE_PASS].append(item)
        elif found := inversions.at(index):
            item.inversion = found
            flagged[Flag.INVERTED].append(item)
    for own in flagged.values():
        own.sort(key=lambda item: (item.inversion.chance if item.inversion else 0, -len(item.answers)))
    return flagged
