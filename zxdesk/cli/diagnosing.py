"""doctor and self-test."""

from argparse import Namespace
from functools import partial

from zxdesk.cli.output import Exit, Result, finding_json, finding_line
from zxdesk.cli.progress import with_progress
from zxdesk.cli.signals import stop_signal
from zxdesk.core.paths import data_folder
from zxdesk.engine.preflight import Level
from zxdesk.workbench.doctor import diagnostics, examine
from zxdesk.workbench.self_test import self_test


def doctor(args: Namespace) -> Result:
    if args.diagnostics:
        lines = diagnostics(data_folder())
        return Result({"diagnostics": lines}, lines)
    with stop_signal() as cancelled:
        findings = examine(data_folder(), cancelled)
    ok = all(finding.level is not Level.BLOCKER for finding in findings)
    document = {"ok": ok, "findings": list(map(finding_json, findings))}
    return Result(document, list(map(finding_line, findings)), Exit.DONE if ok else Exit.INCOMPLETE)


def run_self_test(args: Namespace) -> Result:
    outcomes = with_progress(partial(self_test, skipped=args.skip, keep_in=args.output))
    ok = not any(each.problem for each in outcomes)
    parts = [{"part": each.part, "ok": not each.problem, "problem": each.problem} for each in outcomes]
    document = {"ok": ok, "parts": parts, "skipped": args.skip}
    return Result(document, "\n".join(map(str, outcomes)).splitlines(), Exit.DONE if ok else Exit.INCOMPLETE)
