"""What else an answer's files can be compared with: its other attempts, and other runs' answers."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from zxdesk.core.attempt import Attempt, Trial
from zxdesk.core.blocks import DiffBlock, Section, Version
from zxdesk.core.errors import BadInput
from zxdesk.core.i18n import _
from zxdesk.core.paper import Instance
from zxdesk.core.run import Run
from zxdesk.core.summary import Mark
from zxdesk.kinds.registry import open_instance
from zxdesk.reports import labels
from zxdesk.reports.conclusion import model_name
from zxdesk.reports.evidence import AttemptView
from zxdesk.reports.view import RunView
from zxdesk.scoring.ledger import Ledger
from zxdesk.store.store import Store
from zxdesk.workbench import phrases

MOST_RUNS = 20
_MOST_PAPERS = 6

Place = tuple[str, str, int]
"""A diff among an attempt's sections: the section's key, its label, and how many like it come before."""


@dataclass(frozen=True)
class Answer:
    name: str
    """What `--against` calls it."""
    label: str
    diffs: dict[Place, DiffBlock]


def diffs_in(sections: Sequence[Section]) -> dict[Place, DiffBlock]:
    found: dict[Place, DiffBlock] = {}
    for section in sections:
        for block in section.blocks:
            if isinstance(block, DiffBlock):
                before = sum(place[:2] == (section.key, block.label) for place in found)
                found[section.key, block.label, before] = block
    return found


def versions_at(place: Place, answers: Sequence[Answer]) -> list[Version]:
    return [
        Version(label=each.label, files=each.diffs[place].files) for each in answers if place in each.diffs
    ]


class Versions:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._paper = lru_cache(maxsize=_MOST_PAPERS)(store.runs.paper)

    def others(
        self, view: RunView, trial: Trial, number: int | None, cancelled: threading.Event | None = None
    ) -> list[Answer]:
        """Beside attempt `number`. Runs of the same batch come first, then the newest."""
        answers = list(self._of_own_run(view, trial, number))
        runs = [run for run in self._store.runs.all() if run.id != view.run.id]
        papers, most = {view.run.paper}, len(answers) + MOST_RUNS
        for run in sorted(runs, key=lambda run: (run.batch != view.run.batch, run.paper != view.run.paper)):
            if len(answers) >= most or (cancelled and cancelled.is_set()):
                break
            if run.paper in papers or len(papers) < _MOST_PAPERS:
                papers.add(run.paper)
                answers += self._of_run(run, view, trial)
        return answers

    def against(self, wanted: str, view: RunView, trial: Trial, attempt: AttemptView) -> list[DiffBlock]:
        """The attempt's diffs, each with only the version that `wanted` names.

        That is one of a diff's own, `attempt:N`, `repeat:N`, a run, or a model, which means its newest run.
        """
        diffs, instance = diffs_in(attempt.sections), view.instance(trial)
        if not diffs:
            raise BadInput(phrases.NOTHING_TO_COMPARE(id=instance.id))
        spellings = {wanted.casefold(), _(wanted.capitalize()).casefold()}
        answers = [each for each in self._of_own_run(view, trial, attempt.number) if each.name in spellings]
        if spellings & {f"attempt:{attempt.number}", f"repeat:{trial.repeat + 1}"}:
            answers.append(Answer(wanted, attempt.label, diffs))
        for age, run in enumerate(self._store.runs.all()):
            is_named = wanted in (run.id, run.plan.label, None if age else "last")
            if is_named and not answers and run.id != view.run.id:
                answers += self._of_run(run, view, trial)
        found = []
        for place, block in diffs.items():
            own = [version for version in block.against if version.label.casefold() in spellings]
            found += [block.but(against=(version,)) for version in [*own, *versions_at(place, answers)][:1]]
        if not found:
            names = [version.label.lower() for block in diffs.values() for version in block.against]
            names += [each.name for each in self.others(view, trial, attempt.number)]
            listed = ", ".join(dict.fromkeys(names)) or labels.UNKNOWN
            raise BadInput(phrases.NO_SUCH_VERSION(id=instance.id, wanted=wanted, names=listed))
        return found

    def _of_own_run(self, view: RunView, trial: Trial, number: int | None) -> Iterator[Answer]:
        run, instance = view.run, view.instance(trial)
        for attempt in self._store.attempts.of_trial(run.id, trial):
            if attempt.number != number:
                name = _("Attempt {number}").format(number=attempt.number)
                yield from self._answer(f"attempt:{attempt.number}", (name,), run, instance, attempt)
        for repeat in range(run.plan.settings.repeats):
            other = Trial(trial.position, repeat)
            if other != trial and (shown := self._shown(run, view.paper.instances, other)):
                name = _("repeat {number}").format(number=repeat + 1)
                yield from self._answer(f"repeat:{repeat + 1}", (name,), run, instance, shown)

    def _of_run(self, run: Run, view: RunView, trial: Trial) -> Iterator[Answer]:
        """Only where it was given just the same to work on."""
        asked = view.instance(trial)
        instances = (view.paper if run.paper == view.run.paper else self._paper(run.paper)).instances
        for position, instance in enumerate(instances):
            if (instance.id, instance.interaction) == (asked.id, asked.interaction):
                theirs = Trial(position, min(trial.repeat, run.plan.settings.repeats - 1))
                if attempt := self._shown(run, instances, theirs):
                    when = None if run.batch == view.run.batch else labels.moment(run.created_at)
                    yield from self._answer(run.id, (model_name(run), when), run, instance, attempt)

    def _shown(self, run: Run, instances: Sequence[Instance], trial: Trial) -> Attempt | None:
        ledger = Ledger(instances, run.plan.settings.repeats)
        attempts = (
            each for part in ledger.chain(trial) for each in self._store.attempts.of_trial(run.id, part)
        )
        return ledger.with_only(attempts).shown(trial)

    def _answer(
        self, name: str, words: Sequence[str | None], run: Run, instance: Instance, attempt: Attempt
    ) -> Iterator[Answer]:
        kind, task = open_instance(instance)
        turns = self._store.attempts.evidence(run.id, attempt).turns
        if turns and (diffs := diffs_in(kind.present(task, turns))):
            yield Answer(name, labels.joined(*words, labels.mark(Mark.of(attempt))), diffs)
