"""Questions that ask for a script, which is run in a fresh workspace for each case."""

from collections.abc import Iterator
from dataclasses import replace

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.evidence import Reply, Turn
from zxdesk.core.hashing import fingerprint
from zxdesk.core.verdict import Check, Outcome, Verdict
from zxdesk.kinds import endings
from zxdesk.kinds.shell import judging, phrases
from zxdesk.kinds.shell.judging import Finding
from zxdesk.kinds.shell.observations import CaseRun, ScriptRun
from zxdesk.kinds.shell.running import Runner
from zxdesk.kinds.shell.snapshots import unpack
from zxdesk.kinds.shell.task import Case, ShellTask
from zxdesk.kinds.submission.one_file import read_file
from zxdesk.sandbox.sandbox import Executor


def script_of(reply: Reply) -> str | None:
    """Half a script is never run: `rm -r build/cache` must not become `rm -r build`."""
    found = read_file(reply.final, "bash", cut_short=reply.cut_short)
    if found is None or (reply.cut_short and (found.unfinished or not _has_fence(reply.final))):
        return None
    return found.text


def reference_of(task: ShellTask) -> str:
    return script_of(Reply(content=task.reference.reply)) or ""


def key_of(task: ShellTask, case: Case) -> str:
    """Saved evidence can be graded against new expectations, but not against new inputs."""
    shared = task.model_dump(mode="json", include={"files", "setup", "timeout_s"})
    return fingerprint([shared, case.model_dump(mode="json", include={"files", "setup", "args", "stdin"})])


def observe(task: ShellTask, reply: Reply, executor: Executor) -> ScriptRun | None:
    script = script_of(reply)
    if script is None:
        return None
    runner = Runner(executor, task.timeout_s)
    runs: dict[str, CaseRun] = {}
    for case in task.cases:
        # Cases that differ only in what they expect share one run.
        key = key_of(task, case)
        if key not in runs:
            runs[key] = _run_case(task, case, script, runner)
    return ScriptRun(script=script, image=runner.image, cases=runs)


def _run_case(task: ShellTask, case: Case, script: str, runner: Runner) -> CaseRun:
    twins = [each for each in task.cases if each is case or _same_input(each, case)]
    protected = [*task.protected, *(path for each in twins for path in each.protected)]
    start = runner.set_up(task.files | case.files, (task.setup, case.setup), protected)
    outcome = runner.fairly(
        lambda: runner.script(script, start.after, case.args, case.stdin),
        lambda: [runner.script(reference_of(task), start.after, case.args, case.stdin).ran],
    )
    wanted = [inspection for each in twins for inspection in each.expect.inspect]
    inspections = runner.inspect(wanted, start.after, outcome.after)
    return CaseRun(start=start.ran.changes, ran=outcome.ran, inspections=inspections)


def _same_input(one: Case, other: Case) -> bool:
    return (one.files, one.setup, one.args, one.stdin) == (other.files, other.setup, other.args, other.stdin)


def grade(task: ShellTask, turn: Turn) -> Verdict:
    reply = turn.reply
    if script_of(reply) is None:
        return Verdict(
            outcome=Outcome.GRADED,
            reason=endings.why_no_answer(reply) or phrases.NO_SCRIPT(),
            score=0,
            stop_reason=reply.ending,
            content_correct=False,
            checks=(Check(name=phrases.HAS_SCRIPT(), passed=False),),
        )
    if turn.observation is None:
        raise EnvironmentFault(phrases.NOT_RUN())
    seen = ScriptRun.model_validate(turn.observation)
    findings = [each for case in task.cases for each in findings_of(task, case, seen)]
    failed = judging.worst(findings)
    return Verdict(
        outcome=Outcome.GRADED,
        reason=failed.why if failed else phrases.ALL_CASES_PASS(count=len(task.cases)),
        score=judging.score(findings),
        stop_reason=reply.ending,
        content_correct=failed is None,
        checks=tuple(each.check for each in findings),
    )


def findings_of(task: ShellTask, case: Case, seen: ScriptRun) -> Iterator[Finding]:
    run = seen.cases.get(key_of(task, case))
    if run is None:
        raise EnvironmentFault(phrases.NOT_RUN())
    start = unpack({}, run.start)
    end = unpack(start, run.ran.changes)
    for finding in (
        *judging.of_process(case.expect, run.ran),
        *judging.of_state(case.expect, start, end, run.inspections),
        *judging.of_protection((*task.protected, *case.protected), start, [end]),
    ):
        yield replace(finding.within(case.name), void=not (run.ran.finished or finding.vital))


def _has_fence(text: str) -> bool:
    return "```" in text or "~~~" in text
