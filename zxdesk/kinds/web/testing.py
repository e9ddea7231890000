"""Laying a reply on the code and running the tests."""

from collections.abc import Sequence

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.evidence import Turn
from zxdesk.kinds.endings import why_no_answer
from zxdesk.kinds.web.state import code_after
from zxdesk.kinds.web.task import PlacedTask
from zxdesk.kinds.web.tries import Shot, Try, delivery_of
from zxdesk.web.files import Files
from zxdesk.web.results import Judged, SpecRun, SpecTest
from zxdesk.web.tester import Tester

MOST_SHOTS = 4
_MOST_SHOT_CHARACTERS = 1_500_000


def tested(task: PlacedTask, turns: Sequence[Turn], tester: Tester) -> Try:
    project, turn = task.project, turns[-1]
    own_spec = project.specs.get(task.number, "")
    before, order = code_after(task, turns[:-1]), turn.exchange.ask.order
    delivery = delivery_of(turn.reply, order.files if order else {}, project.laid(before))
    # Words without files may rightly say that the code does it already. Silence says nothing.
    if not delivery.files and (why_no_answer(turn.reply) or not before):
        return Try(delivery=delivery, own_spec=own_spec)
    code = before | delivery.files
    judged = tester.judge(project, code, task.number)
    plain = tuple(test.but(screenshot="") for test in judged.result.tests)
    shots = _shots(task, code, judged, tester)
    return Try(delivery=delivery, result=judged.result.but(tests=plain), own_spec=own_spec, shots=shots)


def _shots(task: PlacedTask, code: Files, judged: Judged, tester: Tester) -> tuple[Shot, ...]:
    """Of the tests that failed, or else of the task's own; a page that looks the same is shown once."""
    result, own_spec = judged.result, task.project.specs.get(task.number)
    telling = [test for test in result.failures if test.screenshot] or [
        test for test in result.tests if test.spec == own_spec and test.screenshot
    ]
    distinct: dict[str, SpecTest] = {}
    for test in sorted(telling, key=lambda test: test.spec != own_spec):
        distinct.setdefault(test.screenshot, test)
    chosen = list(distinct.values())[:MOST_SHOTS]
    known = result if code == task.project.reference else judged.control
    of_reference = {test.name: test.screenshot for test in known.tests} if known else {}
    if specs := tuple(dict.fromkeys(test.spec for test in chosen if not of_reference.get(test.name))):
        of_reference |= _reference_shots(task, specs[:1], tester)
    shots, room = list[Shot](), _MOST_SHOT_CHARACTERS
    for test in chosen:
        theirs = of_reference.get(test.name, "")
        is_same = theirs == test.screenshot
        shot = Shot(
            test=f"{test.spec.removeprefix('test/')} › {test.title}",
            passed=test.status == "passed",
            answer=test.screenshot,
            reference="" if is_same else theirs,
            is_as_reference=is_same,
        )
        room -= len(shot.answer) + len(shot.reference)
        if room >= 0 or not shots:
            shots.append(shot)
    return tuple(shots)


def _reference_shots(task: PlacedTask, specs: tuple[str, ...], tester: Tester) -> dict[tuple[str, str], str]:
    try:
        result = tester.run_specs(SpecRun(task.project, task.project.reference, specs))
    except EnvironmentFault:
        # The verdict stands without the pictures.
        return {}
    return {test.name: test.screenshot for test in result.tests if test.screenshot}
