"""What the pages and menus offer. The dialogs, and all that they need, are loaded on first use."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.run import Plan, Run
from zxdesk.reports import labels
from zxdesk.ui.audit.waiting import wait_for
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.dialogs import choose_files, confirm, message_dialog, show_problem
from zxdesk.workbench.export import BUNDLE_SUFFIX

if TYPE_CHECKING:
    from zxdesk.workbench.bundles.importing import Imported

_MOST_LISTED, _MOST_NOTES = 8, 3


def audit(session: Session, parent: QWidget, runs: Sequence[Run] | None = None) -> None:
    """With None, every run."""
    from zxdesk.ui.audit.audit_dialog import AuditDialog

    AuditDialog(session, parent, None if runs is None else [run.id for run in runs]).open()


def regrade(session: Session, parent: QWidget, runs: Sequence[Run]) -> None:
    from zxdesk.ui.audit.regrade_dialog import RegradeDialog

    RegradeDialog(session, parent, runs).open()


def back_up(session: Session, parent: QWidget) -> None:
    from zxdesk.ui.audit.backups import choose_place

    choose_place(session, parent)


def restore(session: Session, parent: QWidget, path: Path | None = None) -> None:
    from zxdesk.ui.audit.backups import check_and_confirm, choose_backup

    if path:
        check_and_confirm(session, parent, path)
    else:
        choose_backup(session, parent)


def choose_bundles(session: Session, parent: QWidget) -> None:
    choose_files(
        parent,
        _("Import runs"),
        session.preferences.last_folder,
        _("Bundles of runs"),
        (BUNDLE_SUFFIX, ".zip"),
        lambda paths: import_bundles(session, parent, paths),
    )


def import_bundles(session: Session, parent: QWidget, paths: Sequence[Path]) -> None:
    """One after the other, each with its own outcome."""

    def show(found: list["Imported"]) -> None:
        lines = [each.text for each in found[:_MOST_LISTED]]
        if len(found) > _MOST_LISTED:
            lines.append(_("and {count:,} more").format(count=len(found) - _MOST_LISTED))
        lines += [*dict.fromkeys(str(note) for each in found for note in each.notes)][:_MOST_NOTES]
        heading = _("The bundle passed its audit.")
        dialog = message_dialog(parent, heading, "\n".join(lines), _("Open"), _("Close"))
        dialog.accepted.connect(lambda: session.run_wanted.emit(found[0].run.id))
        dialog.finished.connect(go_on)
        dialog.open()

    def refuse(problem: Message) -> None:
        show_problem(parent, problem).finished.connect(go_on)

    def go_on() -> None:
        import_bundles(session, parent, paths[1:])

    if paths:
        work = partial(session.bench.upkeep.import_bundle, paths[0])
        wait_for(session, parent, _("Checking the bundle…"), paths[0], work, show, refuse)


def with_consent(session: Session, parent: QWidget, runs: Sequence[Run], go_on: Callable[[], object]) -> None:
    """An imported run goes on only once the user has agreed to their own models being asked."""
    foreign, upkeep = [run for run in runs if run.plan.is_foreign], session.bench.upkeep
    if not foreign:
        go_on()
        return

    def adopt() -> None:
        for run in foreign:
            upkeep.adopt(run.id)

    def adopted(result: None) -> None:
        session.verdicts_changed.emit()
        go_on()

    def ask(plans: list[Plan]) -> None:
        targets = (target for plan in plans for target in (plan.target, plan.judge) if target)
        names = dict.fromkeys(labels.joined(each.label, labels.whereabouts(each)) for each in targets)
        consequence = _(
            "These saved models are sent the bundle's questions, with your keys and at your cost, "
            "and the questions' code runs in a sandbox:"
        )
        confirm(
            parent,
            _("This run was imported. Go on with your own models?"),
            "\n".join([consequence, "", *names]),
            _("Use my models"),
            lambda: session.jobs.run(parent, adopt, adopted),
        )

    session.jobs.run(parent, lambda: list(map(upkeep.with_own_models, foreign)), ask)
