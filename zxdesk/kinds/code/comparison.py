"""Whether a result is what its test expects."""

import json
from fractions import Fraction
from math import isfinite
from typing import Any

from zxdesk.kinds.code.observation import Result
from zxdesk.kinds.code.task import CodeTask, HiddenTest


def passes(task: CodeTask, result: Result) -> bool:
    if task.asserts:
        return result.how == "asserted" and result.held
    test = next(test for test in task.tests if test.name == result.name)
    if test.raises:
        return result.how == "raised" and test.raises in result.kinds
    return result.how == "returned" and _matches(test, json.loads(result.got))


def all_pass(task: CodeTask, results: tuple[Result, ...]) -> bool:
    return bool(results) and all(passes(task, result) for result in results)


def is_undecided(task: CodeTask, results: tuple[Result, ...]) -> bool:
    failed = [result for result in results if not passes(task, result)]
    return bool(failed) and all(result.undecided for result in failed)


def _matches(test: HiddenTest, got: Any) -> bool:
    if not (test.any_order and isinstance(got, list) and isinstance(test.expect, list)):
        return _same(test.expect, got, test.tolerance)
    left = list(got)
    for wanted in test.expect:
        at = next((at for at, each in enumerate(left) if _same(wanted, each, test.tolerance)), None)
        if at is None:
            return False
        del left[at]
    return not left


def _same(wanted: Any, got: Any, tolerance: float) -> bool:
    """It descends only as deep as the expected value does, however deep the answer's is."""
    if _is_number(wanted) and _is_number(got):
        return abs(Fraction(wanted) - Fraction(got)) <= Fraction(tolerance)
    if type(wanted) is not type(got):
        return False
    if isinstance(wanted, list):
        return len(wanted) == len(got) and all(
            _same(a, b, tolerance) for a, b in zip(wanted, got, strict=True)
        )
    if isinstance(wanted, dict):
        return wanted.keys() == got.keys() and all(_same(wanted[key], got[key], tolerance) for key in wanted)
    return bool(wanted == got)


def _is_number(value: Any) -> bool:
    return type(value) is int or (type(value) is float and isfinite(value))
