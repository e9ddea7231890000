"""The evidence of a web task, try by try."""

from collections.abc import Iterator, Sequence

from zxdesk.core.blocks import (
    Block,
    CodeBlock,
    DiffBlock,
    ImageBlock,
    Picture,
    Section,
    TableBlock,
    TextBlock,
    Version,
)
from zxdesk.core.evidence import Turn
from zxdesk.core.i18n import N_, _
from zxdesk.kinds.web.task import WebTask
from zxdesk.kinds.web.tries import Try, tries_in
from zxdesk.kinds.web.verdicts import cause_of
from zxdesk.web.results import SpecResult, SpecTest

_STATUSES = {
    "passed": ("✓", N_("passed")),
    "failed": ("✕", N_("failed")),
    "timed_out": ("✕", N_("timed out")),
    "skipped": ("✕", N_("skipped")),
    "not_run": ("·", N_("not run")),
}


def sections_of(task: WebTask, turns: Sequence[Turn]) -> Iterator[Section]:
    """The last try comes first, since it is the one that decides."""
    if not turns:
        return
    numbered = list(enumerate(zip(turns, tries_in(turns), strict=False), 1))[::-1]
    yield Section(key="task", title=_("Task"), blocks=(TextBlock(text=task.description.strip()),))
    diffs = (_diff(number, turn, seen, turns[0]) for number, (turn, seen) in numbered if seen.delivery.files)
    yield Section(key="changes", title=_("Changes"), blocks=tuple(diffs))
    results = (block for number, (turn, seen) in numbered for block in _results(number, turn, seen))
    yield Section(key="tests", title=_("Tests"), blocks=tuple(results))
    pictures = (block for number, (_turn, seen) in numbered for block in pictures_of(number, seen))
    yield Section(key="screenshots", title=_("Screenshots"), blocks=tuple(pictures))


def shown_in(turn: Turn) -> dict[str, str]:
    order = turn.exchange.ask.order
    return order.files if order else {}


def pictures_of(number: int, seen: Try) -> Iterator[ImageBlock]:
    for shot in seen.shots:
        own = (
            _("This answer, which looks just like the reference")
            if shot.is_as_reference
            else _("This answer")
        )
        pictures = [Picture(label=own, data=shot.answer)]
        if shot.reference:
            pictures.append(Picture(label=_("The finished reference"), data=shot.reference))
        label = f"{_name(number)} · {'✓' if shot.passed else '✕'} {shot.test}"
        yield ImageBlock(label=label, pictures=tuple(pictures))


def _name(number: int) -> str:
    return _("Try {number}").format(number=number)


def _diff(number: int, turn: Turn, seen: Try, first: Turn) -> DiffBlock:
    against = [Version(label=_("Before"), files=shown_in(turn))]
    if number > 1:
        against.append(Version(label=_("Original"), files=shown_in(first)))
    return DiffBlock(label=_name(number), files=shown_in(turn) | seen.delivery.files, against=tuple(against))


def _results(number: int, turn: Turn, seen: Try) -> Iterator[Block]:
    outcome = _("Every test passed.") if seen.passed else cause_of(seen, turn.reply).text
    yield TextBlock(label=_name(number), text=outcome)
    if (result := seen.result) is None:
        return
    if result.failed_stage and result.output:
        yield CodeBlock(label=_("Output"), text=result.output)
    for test in result.failures:
        yield CodeBlock(label=f"✕ {_title(test)}", text=test.error or _(_STATUSES[test.status][1]))
    rows = [
        (f"{sign} {_(word)}", _title(test))
        for test in result.tests
        for sign, word in [_STATUSES[test.status]]
    ]
    yield TableBlock(rows=(*rows, (_("Run in"), _place(result))))


def _title(test: SpecTest) -> str:
    return f"{test.spec.removeprefix('test/')} › {test.title}"


def _place(result: SpecResult) -> str:
    place = "Docker" if result.place == "docker" else _("this computer, with no sandbox")
    return " · ".join(filter(None, (place, result.runtime)))
