"""From what a script or a series of commands left, to checks and checkpoints. Pure."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.messages import Message
from zxdesk.core.text import excerpt, well_formed
from zxdesk.core.verdict import Check
from zxdesk.kinds.checkpoints import Checkpoint, score_of
from zxdesk.kinds.shell import phrases
from zxdesk.kinds.shell.describing import described_entry, described_file_rule, described_rule, differing
from zxdesk.kinds.shell.expectations import EndState, FileRule, Inspection, Result, TextRule
from zxdesk.kinds.shell.fixtures import seconds_of
from zxdesk.kinds.shell.observations import Inspected, Ran
from zxdesk.kinds.shell.snapshots import Snapshot, changed_paths, is_within, matching, outside_git, text_of
from zxdesk.sandbox.job import Ending, Entry

_LIMITS = {
    Ending.TIMED_OUT: phrases.TIMED_OUT,
    Ending.OUT_OF_MEMORY: phrases.OUT_OF_MEMORY,
    Ending.TOO_MUCH_OUTPUT: phrases.TOO_MUCH_OUTPUT,
    Ending.EXITED: phrases.LEFT_TOO_MUCH,
}


@dataclass(frozen=True)
class Finding:
    check: Check
    held_at_start: bool = False
    vital: bool = False
    void: bool = False
    """It earns nothing, because the script that passed it didn't finish."""
    reason: Message | None = None
    """What to say if it failed, where the check's name isn't enough."""
    paths: tuple[str, ...] = ()
    """Those whose changes decided it."""

    @property
    def why(self) -> Message:
        return self.reason or phrases.CHECK_FAILED(check=self.check.name)

    def within(self, case: str) -> "Finding":
        name = phrases.IN_CASE(case=case, check=self.check.name)
        reason = phrases.FAILED_IN_CASE(case=case, reason=self.why)
        return replace(self, check=self.check.but(name=name), reason=reason)


def score(findings: Sequence[Finding]) -> float:
    if all(each.held_at_start or each.vital for each in findings):
        raise EnvironmentFault(phrases.IDLE_PASSES())
    return score_of(
        [
            Checkpoint(str(at), each.check.passed and not each.void, 1, (), each.held_at_start, each.vital)
            for at, each in enumerate(findings)
        ]
    )


def worst(findings: Sequence[Finding]) -> Finding | None:
    failed = [each for each in findings if not each.check.passed]
    return next((each for each in failed if each.vital), failed[0] if failed else None)


def of_process(expect: Result, ran: Ran) -> Iterator[Finding]:
    if not ran.finished:
        yield Finding(Check(name=phrases.FINISHES(), passed=False), True, reason=_LIMITS[ran.ending]())
    if expect.exit != "any":
        got = "" if ran.exit_code is None else str(ran.exit_code)
        passed = bool(ran.exit_code) if expect.exit == "nonzero" else ran.exit_code == expect.exit
        expected = "≠ 0" if expect.exit == "nonzero" else str(expect.exit)
        check = Check(name=phrases.EXIT_STATUS(), passed=passed, expected=expected, got=got)
        said = excerpt(ran.stderr.strip().rpartition("\n")[2])
        phrase = phrases.WRONG_STATUS_SAYING if said else phrases.WRONG_STATUS
        yield Finding(check, expect.exit == 0, reason=phrase(got=got, expected=expected, said=said))
    if expect.stdout:
        yield _of_stream(phrases.STDOUT(), expect.stdout, ran.stdout, cut=ran.stdout_cut)
    if expect.stderr:
        yield _of_stream(phrases.STDERR(), expect.stderr, ran.stderr, cut=ran.stderr_cut)


def _of_stream(name: Message, rule: TextRule, text: str, *, cut: bool) -> Finding:
    expected, got = differing(described_rule(rule), text, rule)
    check = Check(name=name, passed=not cut and rule.accepts(text), expected=expected, got=got)
    return Finding(check, rule.accepts(""))


def of_protection(patterns: Sequence[str], start: Snapshot, states: Iterable[Snapshot]) -> Iterator[Finding]:
    """Putting a file back afterwards doesn't undo having changed it."""
    if not patterns:
        return
    changed = [path for state in states for path in matching(changed_paths(start, state), patterns)]
    # Only what Git stores counts, not the index that it rewrites when asked a question.
    changed = [path for path in dict.fromkeys(changed) if not f"/{path}".endswith("/.git/index")]
    check = Check(name=phrases.PROTECTED(), passed=not changed, got=_listed(changed))
    reason = phrases.PROTECTED_CHANGED(path=_listed(changed[:1]))
    yield Finding(check, vital=True, reason=reason, paths=tuple(changed))


def of_state(
    expect: EndState, start: Snapshot, end: Snapshot, inspections: Mapping[str, Inspected]
) -> Iterator[Finding]:
    for path, rule in expect.files.items():
        if rule.same_as is not None and start.get(rule.same_as, Entry(type="folder")).type != "file":
            raise EnvironmentFault(phrases.NO_SUCH_START(path=rule.same_as))
        if rule.type != "any":
            expected, got = differing(described_file_rule(rule), described_entry(end.get(path), rule), rule)
            passed = _fits(end.get(path), rule, start)
            check = Check(name=phrases.FILE(path=path), passed=passed, expected=expected, got=got)
            yield Finding(check, _fits(start.get(path), rule, start), paths=(path,))
    if expect.nothing_else:
        others = [path for path in outside_git(changed_paths(start, end)) if not _is_listed(path, expect)]
        check = Check(name=phrases.NOTHING_ELSE(), passed=not others, got=_listed(others))
        yield Finding(check, True, reason=phrases.ALSO_CHANGED(path=_listed(others[:1])), paths=tuple(others))
    for inspection in expect.inspect:
        if inspection.run not in inspections:
            raise EnvironmentFault(phrases.NOT_RUN())
        yield _of_inspection(inspection, inspections[inspection.run])


def _fits(entry: Entry | None, rule: FileRule, start: Snapshot) -> bool:
    if entry is None or rule.type == "absent":
        return entry is None and rule.type == "absent"
    text = text_of(entry)
    return (
        entry.type == ("link" if rule.link is not None else rule.type or "file")
        and (rule.link is None or entry.content == rule.link.encode())
        and (rule.same_as is None or entry.content == start[rule.same_as].content)
        and (rule.mode is None or entry.mode == int(rule.mode, 8))
        and (rule.mtime is None or entry.mtime == seconds_of(rule.mtime))
        and (not rule.about_text or (text is not None and rule.accepts(text)))
    )


def _is_listed(path: str, expect: EndState) -> bool:
    """With the folders above a listed path, and all below one that is to go or may be anything."""
    return any(
        (is_within(listed, path) and (rule.type != "absent" or listed == path))
        or (is_within(path, listed) and rule.type in ("absent", "any"))
        for listed, rule in expect.files.items()
    )


def _of_inspection(inspection: Inspection, seen: Inspected) -> Finding:
    def passes(ran: Ran) -> bool:
        return (
            ran.exit_code == 0
            and not (ran.stdout_cut and (inspection.stdout or inspection.unchanged))
            and (inspection.stdout is None or inspection.stdout.accepts(ran.stdout))
            and (not inspection.unchanged or ran.stdout == seen.at_start.stdout)
        )

    end = seen.at_end
    wanted = described_rule(inspection.stdout) if inspection.stdout else ""
    wanted = seen.at_start.stdout if inspection.unchanged else wanted
    said = end.stdout if end.exit_code == 0 else end.stderr or end.stdout
    expected, got = differing(wanted, said, inspection.stdout)
    name = phrases.GUARD if inspection.vital and passes(seen.at_start) else phrases.NAMED
    check = Check(name=name(name=inspection.name), passed=passes(end), expected=expected, got=got)
    return Finding(check, passes(seen.at_start), inspection.vital)


def _listed(paths: Sequence[str]) -> str:
    return well_formed(excerpt(", ".join(paths[:20]), 300))
