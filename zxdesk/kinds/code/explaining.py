"""A test's result in words."""

import json

from zxdesk.core.messages import Message
from zxdesk.core.text import excerpt, well_formed
from zxdesk.kinds.code import phrases
from zxdesk.kinds.code.observation import Result
from zxdesk.kinds.code.task import CodeTask

_LONGEST_SHOWN = 2000
_WITHOUT_A_VALUE = {
    "not_built": phrases.NOT_BUILT,
    "no_result": phrases.NO_RESULT,
    "timed_out": phrases.TIMED_OUT,
    "out_of_memory": phrases.OUT_OF_MEMORY,
    "too_much_output": phrases.TOO_MUCH_OUTPUT,
    "raised": phrases.RAISED,
}


def expected_of(task: CodeTask, result: Result) -> str:
    test = next((test for test in task.tests if test.name == result.name), None)
    if test is None:
        return result.expected
    return test.raises or _shown(test.expect) + (f" ± {test.tolerance:g}" if test.tolerance else "")


def got_of(result: Result) -> str:
    """Empty where there is no value and no error, so that stored checks hold no wording."""
    if result.how == "returned":
        return _shown(json.loads(result.got))
    return result.got if result.how in ("asserted", "raised", "not_built") else ""


def failure_of(task: CodeTask, result: Result) -> Message:
    name, expected, got = (
        excerpt(result.name),
        excerpt(expected_of(task, result)),
        excerpt(got_of(result), 160),
    )
    if phrase := _WITHOUT_A_VALUE.get(result.how):
        return phrase(name=name, got=got, status=result.got[:10] or "?", seconds=f"{task.test_seconds:g}")
    return phrases.WRONG_VALUE(name=name, expected=expected, got=got) if got else phrases.UNTRUE(name=name)


def _shown(value: object) -> str:
    text = well_formed(json.dumps(value, ensure_ascii=False))
    return text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "…"
