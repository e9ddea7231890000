"""What the wizard opens with."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from zxdesk.core.run import Run
from zxdesk.core.settings import Selection, Settings
from zxdesk.core.targets import Target
from zxdesk.ui.session import Session


@dataclass(frozen=True)
class Prefill:
    targets: Sequence[Target] = ()
    """With none, the model that was added last is ticked."""
    selection: Selection = field(default_factory=Selection)
    settings: Settings = field(default_factory=Settings)
    name: str = ""


def run_again(session: Session, run: Run) -> None:
    def open_wizard(batch: list[Run]) -> None:
        targets = [each.plan.target for each in batch]
        session.wizard_wanted.emit(Prefill(targets, run.plan.selection, run.plan.settings, run.name))

    session.jobs.run(session, lambda: session.bench.history.batch(run.batch), open_wizard)
