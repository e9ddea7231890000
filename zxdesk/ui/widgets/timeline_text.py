"""Writing a trace's steps into a document, through a cursor, so that nothing in them is read as markup."""

from collections.abc import Container, Sequence

from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor

from zxdesk.core.i18n import _
from zxdesk.core.patterns import deferred
from zxdesk.reports.trace import Goal, Step, Timeline, brief, change_sign, change_value, readable
from zxdesk.ui.theme import Colours
from zxdesk.ui.widgets.lettering import cut_in_the_middle, lettering

MOST_STEPS = 1000
INDENT = 36
PADDING = 6
MORE = "more"
"""The link that unfolds a step. Any other is a checkpoint's number."""

_CHANGES_WHEN_FOLDED = 4
_MOST_CHANGES = 200
_LONGEST_VALUE = 20_000
_JSON_KEY = deferred(r'("\w{1,60}":)')


def write_timeline(
    cursor: QTextCursor, timeline: Timeline, unfolded: Container[int], colours: Colours
) -> list[int]:
    """Returns where each step starts."""
    starts = []
    cursor.beginEditBlock()
    for step in timeline.steps[:MOST_STEPS]:
        _paragraph(cursor, 2 * PADDING + 3, is_first=not step.index)
        starts.append(cursor.position())
        _write_step(cursor, step, timeline.goals, colours, step.index in unfolded)
    if left := len(timeline.steps) - len(starts):
        _paragraph(cursor, 2 * PADDING)
        more = _("… and {count:,} more steps. An export has them all.").format(count=left)
        cursor.insertText(more, lettering(colours.quiet))
    cursor.endEditBlock()
    return starts


def _write_step(
    cursor: QTextCursor, step: Step, goals: Sequence[Goal], colours: Colours, is_open: bool
) -> None:
    event = step.event
    changes = event.changes[: _MOST_CHANGES if is_open else _CHANGES_WHEN_FOLDED]
    has_more = False

    def write(text: str, style: QTextCharFormat, *, whole: bool = False) -> None:
        nonlocal has_more
        text = readable(text, 2 if is_open else 0) if style.fontFixedPitch() else text
        has_more |= not whole and brief(text) != text
        text = cut_in_the_middle(text, _LONGEST_VALUE) if is_open or whole else brief(text)
        # Breaks within one paragraph, so that its margins aren't repeated for each line.
        text = "\u2028".join(text.rstrip().splitlines())
        for number, piece in enumerate(_JSON_KEY.split(text) if style.fontFixedPitch() else [text]):
            cursor.insertText(piece, lettering(colours.quiet, fixed=True) if number % 2 else style)

    cursor.insertText(brief(step.title), lettering(colours.text, bold=True))
    cursor.insertText(f"   {step.place}", lettering(colours.quiet))
    if step.text:
        _paragraph(cursor, 3)
        # Once there is a verdict, the task's words would only push the calls out of view.
        is_folded = step.is_call or (bool(goals) and event.turn == 0)
        write(step.text, lettering(colours.text, fixed=step.is_call), whole=not is_folded)
    if event.result or event.failed:
        _paragraph(cursor, 3)
        cursor.insertText(
            f"{step.result_sign} ", lettering(colours.failed if event.failed else colours.quiet)
        )
        write(event.result, lettering(colours.failed if event.failed else colours.text, fixed=True))
    if step.fault:
        _paragraph(cursor, 4)
        write(step.fault, lettering(colours.text, ground=colours.found), whole=True)
    for change in changes:
        _paragraph(cursor, 3)
        place = f"{change_sign(change)} {brief(change.place)}  "
        cursor.insertText(place, lettering(colours.accent, fixed=True))
        write(change_value(change), lettering(colours.text, fixed=True))
    if has_more or len(event.changes) > _CHANGES_WHEN_FOLDED:
        _paragraph(cursor, 3)
        left = len(event.changes) - len(changes)
        more = _("… and {count:,} more changes").format(count=left) + "  " if left else ""
        cursor.insertText(more, lettering(colours.quiet))
        cursor.insertText(_("Show less") if is_open else _("Show all"), lettering(colours.accent, link=MORE))
    for number in step.goals:
        goal = goals[number]
        _paragraph(cursor, 4)
        colour = colours.passed if goal.passed else colours.failed
        cursor.insertText(brief(goal.effect), lettering(colour, link=str(number)))


def _paragraph(cursor: QTextCursor, space_above: int, *, is_first: bool = False) -> None:
    shape = QTextBlockFormat()
    shape.setLeftMargin(INDENT - PADDING)
    if is_first:
        cursor.setBlockFormat(shape)
    else:
        shape.setTopMargin(space_above)
        cursor.insertBlock(shape, QTextCharFormat())
