"""The code that a task starts from, worked out from the evidence of the tasks before it."""

from collections.abc import Sequence

from zxdesk.core.evidence import Turn
from zxdesk.kinds.kind import EarlierPart
from zxdesk.kinds.web.task import Opening, PlacedTask, WebTask
from zxdesk.kinds.web.tries import tries_in
from zxdesk.web.files import Files


def placed(task: WebTask, earlier: Sequence[EarlierPart[WebTask]] = ()) -> PlacedTask | None:
    """None for a later task that is looked at without its chain, as in a preview."""
    if isinstance(task, PlacedTask):
        return task
    first = earlier[0].task if earlier else task
    if first.opening is None:
        return None
    here = _with(first, first.opening, _opening_code(first, first.opening), None)
    for part, following in zip(earlier, [*(each.task for each in earlier), task][1:], strict=True):
        stopped_at = here.stopped_at
        if stopped_at is None and not (here.is_init or here.go_on or has_passed(part.turns)):
            stopped_at = here.number
        here = _with(following, first.opening, left_by(here, part.turns), stopped_at)
    return here


def has_passed(turns: Sequence[Turn]) -> bool:
    return any(each.passed for each in tries_in(turns[-1:]))


def code_after(task: PlacedTask, turns: Sequence[Turn]) -> Files:
    """Each try builds on the one before."""
    code = dict(task.code)
    for each in tries_in(turns):
        code |= each.delivery.files
    return code


def left_by(task: PlacedTask, turns: Sequence[Turn]) -> Files:
    """What the next task gets."""
    return dict(task.project.start) if task.is_init and not has_passed(turns) else code_after(task, turns)


def _opening_code(task: WebTask, opening: Opening) -> Files:
    if opening.origin == "start":
        return {} if task.is_init else opening.project.start
    return opening.project.reference if opening.saved is None else opening.saved


def _with(task: WebTask, opening: Opening, code: Files, stopped_at: int | None) -> PlacedTask:
    # Nothing here is new, and validating a project again for each of its tasks would be slow.
    return PlacedTask.model_construct(**dict(task), project=opening.project, code=code, stopped_at=stopped_at)
