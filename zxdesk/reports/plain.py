"""Diffs and traces as plain blocks, for wherever only text can be shown."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from zxdesk.core.blocks import Block, CodeBlock, DiffBlock, ImageBlock, TableBlock, TextBlock, TraceBlock
from zxdesk.core.i18n import _
from zxdesk.reports import labels
from zxdesk.reports.diff.files import FileDiff, Status, compare, summary_of, versions_of
from zxdesk.reports.diff.pieces import split_ending, visible
from zxdesk.reports.diff.rows import Fold, Row, rows_of, unified
from zxdesk.reports.trace import Step, Timeline, change_sign, change_value, readable, timeline_of


def plain_blocks(blocks: Iterable[Block]) -> Iterator[TextBlock | CodeBlock | TableBlock]:
    for block in blocks:
        if isinstance(block, DiffBlock):
            yield CodeBlock(label=block.label, text="\n".join(diff_lines(block)))
        elif isinstance(block, TraceBlock):
            yield CodeBlock(label=block.label, text="\n".join(trace_lines(block)))
        elif isinstance(block, ImageBlock):
            names = ", ".join(picture.label for picture in block.pictures)
            said = _("Pictures, which the window and the HTML report show: {names}")
            yield TextBlock(label=block.label, text=said.format(names=names))
        else:
            yield block


def diff_lines(block: DiffBlock) -> Iterator[str]:
    """Against its first version."""
    version = versions_of(block)[0]
    files = compare(version.files, block.files)
    yield labels.joined(_("Against: {version}").format(version=version.label), summary_of(files))
    for file in files:
        if file.status is not Status.SAME:
            yield from (
                "",
                f"{file.sign} {labels.joined(visible(file.path), file.status_word, file.counts, file.note)}",
            )
            yield from map(_with_signs, patch_lines(file))


def patch_lines(file: FileDiff) -> Iterator[str]:
    """A unified diff that `patch` and Git can apply. Each line has its ending."""
    if not (file.added or file.removed):
        return
    yield f"--- {'/dev/null' if file.status is Status.ADDED else _patch_name('a/' + file.path)}\n"
    yield f"+++ {'/dev/null' if file.status is Status.REMOVED else _patch_name('b/' + file.path)}\n"
    for is_fold, group in groupby(rows_of(file), key=lambda row: isinstance(row, Fold)):
        if is_fold:
            continue
        rows = [row for row in group if isinstance(row, Row)]
        yield f"@@ -{_extent([row.old for row in rows])} +{_extent([row.new for row in rows])} @@\n"
        for entry in unified(rows):
            if not isinstance(entry, Fold) and entry.line is not None:
                line = entry.sign + (file.old if entry.is_old else file.new)[entry.line]
                yield from [line] if line.endswith("\n") else [line + "\n", "\\ No newline at end of file\n"]


def _patch_name(path: str) -> str:
    return visible(path) + "\t" * (" " in path)


def _extent(indexes: Sequence[int | None]) -> str:
    present = [index for index in indexes if index is not None]
    return f"{present[0] + 1 if present else 0},{len(present)}"


def _with_signs(line: str) -> str:
    text, ending = split_ending(line)
    if not line.startswith(("+", "-")) or line.startswith(("+++ b/", "--- a/")):
        return visible(text)
    body = text.rstrip(" \t")
    return (
        visible(body)
        + text[len(body) :].replace(" ", "·").replace("\t", "→")
        + " ‹CRLF›" * (ending == "\r\n")
    )


def trace_lines(block: TraceBlock) -> Iterator[str]:
    timeline = timeline_of(block)
    for step in timeline.steps:
        yield f"{step.place}  {visible(step.title)}"
        yield from (f"    {line}" for line in _step_lines(step, timeline))
    if timeline.goals:
        yield from ("", _("Checkpoints"))
        yield from (f"{goal.sign} {goal.name} ({goal.where})" for goal in timeline.goals)


def _step_lines(step: Step, timeline: Timeline) -> Iterator[str]:
    event = step.event
    yield from _quoted("│", readable(step.text) if step.is_call else step.text) if step.text else ()
    yield from _quoted(step.result_sign, readable(event.result)) if event.result or event.failed else ()
    yield from filter(None, [step.fault])
    for change in event.changes:
        yield from _quoted(change_sign(change), f"{change.place}  {change_value(change)}")
    yield from (timeline.goals[number].effect for number in step.goals)


def _quoted(sign: str, text: str) -> Iterator[str]:
    """The bar keeps what a model or a tool wrote from passing for a step or a checkpoint."""
    for number, line in enumerate(text.splitlines() or [""]):
        yield f"{'│' if number else sign} {line}"
