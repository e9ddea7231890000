"""audit, regrade, import, backup and restore. Each loads its part of the workbench when it is used."""

import sys
import unicodedata
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from zxdesk.cli import options, phrases
from zxdesk.cli.output import Exit, Result, table, tell
from zxdesk.cli.progress import with_progress
from zxdesk.core.errors import BadInput, ZxDeskError
from zxdesk.core.i18n import _, ngettext
from zxdesk.core.paths import data_folder
from zxdesk.core.text import excerpt
from zxdesk.reports import labels
from zxdesk.reports.as_json import message_json
from zxdesk.workbench.workbench import Workbench

if TYPE_CHECKING:
    from zxdesk.workbench.audit.findings import Audit
    from zxdesk.workbench.regrade.proposal import Proposal


def add_commands(command: Callable[[str, Callable[[Namespace], Result], str], ArgumentParser]) -> None:
    add = command("audit", audit, _("check runs against their evidence, changing nothing")).add_argument
    add("runs", nargs="*", metavar="RUN", help=_("a run's id, or `last`"))
    add("--all", action="store_true", help=_("every run"))
    add("--repair", action="store_true", help=_("mend a stale summary, after a backup"))
    add = command("regrade", regrade, _("grade saved replies by today's graders and questions")).add_argument
    add("run", metavar="RUN", help=_("a run's id, or `last`"))
    add("--batch", action="store_true", help=_("also the other runs of its batch"))
    add("--questions", action="append", metavar="PATH", help=_("where the questions are today"))
    add("--frozen", action="store_true", help=_("keep the run's own copy of the questions"))
    add("--execute", action="store_true", help=_("allow an imported run's replies to run in a sandbox"))
    add("--yes", action="store_true", help=_("confirm it"))
    command("import", import_bundle, _("check a bundle and add its runs")).add_argument(
        "path", metavar="FILE"
    )
    add = command("backup", backup, _("copy the data folder into one file")).add_argument
    add("--output", required=True, metavar="FILE")
    add = command("restore", restore, _("put a backup in place of the data folder's contents")).add_argument
    add("path", metavar="FILE")
    add("--yes", action="store_true", help=_("confirm it"))


def audit(args: Namespace) -> Result:
    from zxdesk.workbench.audit.auditing import audit_runs
    from zxdesk.workbench.audit.findings import limits

    if args.all and args.runs:
        raise BadInput(phrases.NOT_TOGETHER(option="RUN", other="--all"))
    if not (args.all or args.runs):
        raise BadInput(phrases.NEEDS_OPTION(option="audit", other="RUN, --all"))
    documents, lines = [], list[str]()
    kept: Path | None = None
    for found in list(audit_runs(data_folder(), args.runs or None)):
        lines += _audit_lines(found)
        document = found.as_json
        if args.repair:
            mended = _repair(found, kept, lines)
            kept = mended or kept
            document |= {"repaired": bool(mended), "backup": mended and str(mended)}
            document |= {"ok": True, "repairable": False} if mended else {}
        elif found.is_repairable:
            lines.append(
                _("Only the summary differs. To mend it: zxdesk audit {run} --repair").format(run=found.run)
            )
        documents.append(document)
        lines.append("")
    status = Exit.DONE if all(each["ok"] for each in documents) else Exit.INCOMPLETE
    return Result(documents[0] if len(args.runs) == 1 else documents, [*lines, limits()], status)


def _audit_lines(found: "Audit") -> Iterator[str]:
    yield f"{'✓' if found.is_clean else '✕'} {found.headline}"
    for each in found.differences:
        yield f"  {labels.joined(each.id, each.where)}: {each.message}"
    yield from (f"! {note}" for note in found.notes)
    yield found.extent
    yield _("Fingerprint: {fingerprint}").format(fingerprint=found.fingerprint)


def _repair(found: "Audit", backup: Path | None, lines: list[str]) -> Path | None:
    from zxdesk.workbench.audit.phrases import NOT_ONLY_SUMMARY

    kept = None
    if found.is_repairable:
        try:
            with closing(Workbench(data_folder())) as bench:
                kept = bench.upkeep.repair(found.run, backup)
        except ZxDeskError as error:
            lines.append(str(error))
    elif not found.is_clean:
        lines.append(str(NOT_ONLY_SUMMARY(run=found.run)))
    if kept:
        lines.append(_("The summary is mended. The database as it was is kept in {path}").format(path=kept))
    return kept


def regrade(args: Namespace) -> Result:
    from zxdesk.workbench.regrade.regrading import Terms

    if args.frozen and args.questions:
        raise BadInput(phrases.NOT_TOGETHER(option="--frozen", other="--questions"))
    files = tuple(map(options.question_path, args.questions or ()))
    terms = Terms(files, args.frozen, args.execute)
    with closing(Workbench(data_folder())) as bench:
        chosen = bench.history.run(args.run)
        batch = bench.history.batch(chosen.batch)
        proposals = [
            with_progress(partial(bench.upkeep.propose_regrade, run.id, terms))
            for run in (batch if args.batch else [chosen])
        ]
        lines = [line for each in proposals for line in _proposal_lines(each)]
        has_changes = not all(each.is_empty for each in proposals)
        applied = has_changes and _is_confirmed(args, lines, _("Apply this? [y/N] "))
        for proposal in proposals if applied else ():
            bench.upkeep.apply_regrade(proposal)
    if applied:
        lines.append(_("Applied. The earlier verdicts are kept in each answer's evidence."))
    elif has_changes:
        lines.append(_("Nothing was changed. To apply this, add --yes."))
    if any(each.ask_again for each in proposals) and not chosen.plan.imported:
        command = f"zxdesk run --extend {chosen.id} --seed {chosen.plan.selection.seed}"
        # Unless a regrade was applied, the run still knows only where its files were.
        command += "".join(f' --questions "{file}"' for file in files)
        lines.append(_("To ask the changed questions in a new run: {command}").format(command=command))
    if has_changes and len(batch) > len(proposals):
        lines.append(_("The other runs of its batch are left as they are; --batch regrades them all."))
    documents = [each.as_json(applied) for each in proposals]
    return Result(documents if args.batch else documents[0], lines)


def _proposal_lines(proposal: "Proposal") -> Iterator[str]:
    yield labels.joined(proposal.run.id, proposal.headline)
    rows = [
        (
            each.name,
            labels.points(each.before.score),
            "→",
            labels.points(each.after.score),
            excerpt(each.reason),
        )
        for each in proposal.moves
    ]
    yield from table(rows, "  ")
    yield from proposal.remarks()
    yield ""


def import_bundle(args: Namespace) -> Result:
    with closing(Workbench(data_folder())) as bench:
        found = bench.upkeep.import_bundle(Path(options.absolute(args.path)))
    lines = [line for each in found for line in (each.text, *(f"! {note}" for note in each.notes))]
    return Result({"runs": [each.as_json for each in found]}, lines)


def backup(args: Namespace) -> Result:
    from zxdesk.workbench.backup import write_backup

    path = Path(options.absolute(args.output))
    written = write_backup(data_folder(), path)
    document = {
        "output": str(path),
        "runs": written.runs,
        "warnings": list(map(message_json, written.warnings)),
    }
    return Result(document, [*map(str, written.warnings), _("Wrote {path}").format(path=path)])


def restore(args: Namespace) -> Result:
    from zxdesk.workbench.backup import prepare_restore

    with closing(prepare_restore(data_folder(), Path(options.absolute(args.path)))) as ready:
        sound = ngettext(
            "The backup is sound, and holds {count:,} run.",
            "The backup is sound, and holds {count:,} runs.",
            ready.runs,
        )
        lines = [sound.format(count=ready.runs)]
        question = _("Put it in place of the data in {path}? [y/N] ").format(path=ready.folder)
        if ready.replaces_anything and not _is_confirmed(args, lines, question):
            raise BadInput(phrases.RESTORE_UNCONFIRMED(path=ready.folder))
        kept = ready.carry_out()
    lines.append(_("It is restored."))
    if kept:
        lines.append(_("What it replaced is kept in {path}").format(path=kept))
    return Result({"runs": ready.runs, "replaced": kept and str(kept)}, lines)


def _is_confirmed(args: Namespace, lines: list[str], question: str) -> bool:
    """A person at a terminal is shown the lines and asked, and they are then not printed again."""
    if (
        args.yes
        or getattr(args, "json", False)
        or not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty())
    ):
        return bool(args.yes)
    tell("\n".join([*lines, question]), end="")
    lines.clear()
    answer = sys.stdin.readline()
    if not answer:
        tell("")
    # A Chinese input method types a full-width ｙ.
    return unicodedata.normalize("NFKC", answer).strip().lower() in ("y", "yes", "是")
