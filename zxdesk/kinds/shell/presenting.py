"""A shell attempt as blocks."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress

from zxdesk.core.blocks import (
    Block,
    Change,
    CodeBlock,
    DiffBlock,
    Section,
    TableBlock,
    TextBlock,
    TraceBlock,
    TraceCheckpoint,
    TraceEvent,
    Version,
)
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.evidence import Turn
from zxdesk.core.i18n import _
from zxdesk.core.text import well_formed
from zxdesk.kinds.shell import investigations, scripts
from zxdesk.kinds.shell.describing import described_entry, described_rule, shortened
from zxdesk.kinds.shell.observations import CaseRun, Inspected, ScriptRun
from zxdesk.kinds.shell.snapshots import Snapshot, changed_paths, outside_git, shown_texts, unpack
from zxdesk.kinds.shell.task import Case, ShellTask

_MOST_PATHS = 50


def of_script(task: ShellTask, turns: Sequence[Turn]) -> Iterator[Section]:
    reference = scripts.reference_of(task)
    if turns and turns[-1].observation:
        seen = ScriptRun.model_validate(turns[-1].observation)
        script = CodeBlock(label=_("The script that was run"), text=seen.script, language="bash")
        against = (Version(label=_("Reference"), files={"script.sh": reference}),)
        diff = DiffBlock(label=_("Comparison"), files={"script.sh": seen.script}, against=against)
        yield Section(key="script", title=_("Script"), blocks=(script, diff, _image(seen.image)))
        runs = ((case, seen.cases.get(scripts.key_of(task, case))) for case in task.cases)
        blocks = tuple(block for case, run in runs if run for block in _of_case(case, run))
        yield Section(key="cases", title=_("Cases"), blocks=blocks)
    block = CodeBlock(label=_("Reference script"), text=reference, language="bash")
    yield Section(key="reference", title=_("Reference"), blocks=(block,))


def _of_case(case: Case, run: CaseRun) -> Iterator[Block]:
    start, ran = unpack({}, run.start), run.ran
    end = unpack(start, ran.changes)
    rows = [
        (_("Command"), shlex.join(["bash", "script.sh", *case.args])),
        (_("Exit status"), "—" if ran.exit_code is None else str(ran.exit_code)),
        (_("Files at the start"), shortened(well_formed(", ".join(outside_git(start))))),
        (_("Paths that changed"), shortened(well_formed(", ".join(outside_git(changed_paths(start, end)))))),
    ]
    yield TableBlock(label=case.name, rows=tuple(row for row in rows if row[1]))
    expected = described_rule(case.expect.stdout) if case.expect.stdout else ""
    for label, text in (
        (_("Standard input"), case.stdin),
        (_("Standard output"), ran.stdout),
        (_("Expected output"), expected if expected.rstrip("\n") != ran.stdout.rstrip("\n") else ""),
        (_("Standard error"), ran.stderr),
    ):
        if text:
            yield CodeBlock(label=f"{case.name} · {label}", text=text)
    yield from _diff(f"{case.name} · {_('Files')}", start, end)
    yield from _inspections(run.inspections, f"{case.name} · ")


def of_investigation(task: ShellTask, turns: Sequence[Turn]) -> Iterator[Section]:
    done = [turn for turn in turns if turn.observation is not None]
    if done:
        seen = investigations.recorded(done)
        image = next((turn.image for turn in reversed(seen) if turn.image), "")
        yield Section(key="trace", title=_("Commands"), blocks=(_trace(task, done), _image(image)))
        start, end = investigations.first_and_last(seen)
        if blocks := (*_diff(_("Files"), start, end), *_inspections(seen[-1].inspections)):
            yield Section(key="workspace", title=_("Workspace"), blocks=blocks)
    reference: list[Block] = [
        CodeBlock(label=_("Reference commands"), text="\n\n".join(task.reference.commands), language="bash")
    ]
    if task.grader:
        reference.append(TextBlock(label=_("Expected answer"), text=task.grader.expected))
    yield Section(key="reference", title=_("Reference"), blocks=tuple(reference))


def _trace(task: ShellTask, turns: Sequence[Turn]) -> TraceBlock:
    seen = investigations.recorded(turns)
    states = investigations.states(seen)
    before = next(states)
    events = [TraceEvent(actor="user", turn=0, text=task.prompt)]
    touched: dict[int, list[str]] = {}
    for number, (turn, observed) in enumerate(zip(turns, seen, strict=True), 1):
        if turn.reply.final:
            events.append(TraceEvent(actor="model", turn=number, text=turn.reply.final))
        for call, run in zip(turn.reply.tool_calls, observed.calls, strict=True):
            after = next(states)
            paths = touched[len(events)] = changed_paths(before, after)
            events.append(
                TraceEvent(
                    actor="tool",
                    turn=number,
                    tool=call.name,
                    text=run.command or call.arguments,
                    result=run.result,
                    failed=run.ran is None or run.ran.exit_code != 0,
                    changes=tuple(_change(path, before, after) for path in outside_git(paths)[:_MOST_PATHS]),
                )
            )
            before = after
    return TraceBlock(
        label=_("Commands"), events=tuple(events), checkpoints=_checkpoints(task, turns, touched)
    )


def _checkpoints(
    task: ShellTask, turns: Sequence[Turn], touched: dict[int, list[str]]
) -> tuple[TraceCheckpoint, ...]:
    if investigations.is_over(task, turns):
        with suppress(EnvironmentFault):
            return tuple(
                TraceCheckpoint(
                    name=finding.check.name.text,
                    passed=finding.check.passed,
                    events=tuple(at for at, paths in touched.items() if set(paths) & set(finding.paths)),
                )
                for finding in investigations.findings_of(task, turns)[0]
            )
    return ()


def _change(path: str, before: Snapshot, after: Snapshot) -> Change:
    old, new = before.get(path), after.get(path)
    texts = [entry and shortened(described_entry(entry)) for entry in (old, new)]
    if old and new and old.mode != new.mode:
        texts = [
            f"mode: {entry.mode or 0:03o}\n{text}" for entry, text in zip((old, new), texts, strict=True)
        ]
    return Change(place=well_formed(path), before=texts[0], after=texts[1])


def _diff(label: str, start: Snapshot, end: Snapshot) -> Iterator[Block]:
    paths = outside_git(changed_paths(start, end))[:_MOST_PATHS]
    before, after = dict(shown_texts(start, paths)), dict(shown_texts(end, paths))
    if before != after:
        yield DiffBlock(label=label, files=after, against=(Version(label=_("Original"), files=before),))


def _inspections(inspections: dict[str, Inspected], prefix: str = "") -> Iterator[Block]:
    if inspections:
        said = (
            f"$ {run.strip()}\n{each.at_end.stdout}{each.at_end.stderr}" for run, each in inspections.items()
        )
        yield CodeBlock(label=prefix + _("Inspection"), text="\n".join(said), language="console")


def _image(image: str) -> Block:
    return TableBlock(label=_("Sandbox"), rows=((_("Image"), image),))
