"""What the wizard opens with."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from zxdesk.core.run import Run
from zxdesk.core.settings import Selection, Settings
from zxdesk.core.targets import JudgeTarget, Target
from zxdesk.ui.session import Session
from zxdesk.workbench.batch import default_name


@dataclass(frozen=True)
class Prefill:
    targets: Sequence[Target] = ()
    """With none, the model that was added last is ticked."""
    selection: Selection = field(default_factory=lambda: Selection(preset="quick"))
    settings: Settings = field(default_factory=Settings)
    name: str = ""
    earlier_paper: str | None = None
    """The hash of the paper that is being run again."""
    judge: JudgeTarget | None = None
    extends: Sequence[Run] = ()


def run_again(session: Session, run: Run) -> None:
    def open_wizard(batch: list[Run]) -> None:
        targets = [each.plan.target for each in batch]
        plan = run.plan
        # A name that ZxDesk made up says which models ran, and they may be changed now.
        name = "" if run.name == default_name(targets, plan.paper_name, plan.selection) else run.name
        session.wizard_wanted.emit(
            Prefill(targets, plan.selection, plan.settings, name, run.paper, plan.judge)
        )

    if run.plan.imported:
        _with_nothing_foreign(session, run, run.plan.selection)
    else:
        session.jobs.run(session, lambda: session.bench.history.batch(run.batch), open_wizard)


def extend(session: Session, run: Run, selection: Selection) -> None:
    def open_wizard(batch: list[Run]) -> None:
        targets = [each.plan.target for each in batch]
        prefill = Prefill(targets, selection, run.plan.settings, judge=run.plan.judge, extends=batch)
        session.wizard_wanted.emit(prefill)

    if run.plan.imported:
        _with_nothing_foreign(session, run, selection)
    else:
        session.jobs.run(session, lambda: session.bench.history.batch(run.batch), open_wizard)


def _with_nothing_foreign(session: Session, run: Run, selection: Selection) -> None:
    """An imported run's models, judge, files and answers are not the user's."""
    own = Prefill().selection if selection.files else selection
    session.wizard_wanted.emit(Prefill(selection=own, settings=run.plan.settings, earlier_paper=run.paper))
