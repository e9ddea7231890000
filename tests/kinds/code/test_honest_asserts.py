"""Assert statements mean what they would in one process, although the answer runs in another sandbox."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.support.code_questions import block, graded
from zxdesk.core.errors import EnvironmentFault
from zxdesk.kinds.code.imported import python_task

CASES = YAML(typ="safe").load(Path(__file__).parent / "cases" / "honest.yaml")


@pytest.mark.parametrize("case", CASES)
def test_the_right_answer_passes_and_the_wrong_one_fails(case, in_docker):
    tests, right, (old, new) = CASES[case].values()
    task = python_task("Write it.", tests)
    verdict = graded(task, block(right), in_docker)
    assert verdict.score == 100, verdict.reason.text
    assert old in right
    assert graded(task, block(right.replace(old, new)), in_docker).score == 0


def test_the_embedded_sandbox_carries_the_same_things_across(in_embedded):
    chosen = ["standard containers", "exact values", "mutation and identity", "callbacks with state"]
    chosen += ["a class of the tests", "exceptions", "files and printed text", "a coroutine"]
    tests, right = ("\n".join(CASES[case][part] for case in chosen) for part in ("tests", "right"))
    verdict = graded(python_task("Write it.", tests), block(right), in_embedded)
    assert verdict.score == 100, verdict.reason.text


@pytest.mark.parametrize(
    ("claim", "value", "holds"),
    [
        ("get() == 1", "True", True),
        ("get() is True", "1", False),
        ("get() == (1, 2)", "[1, 2]", False),
        ("get() == {1: {2.0}}", "{1.0: {2}}", True),
        ("get() == {'a': 1}", "__import__('collections').Counter('a')", True),
        ("get() == 5", "type('Five', (), {'__repr__': lambda self: '5'})()", False),
        ("get() == 1e999", "float('inf')", True),
        ("not get()", "[]", True),
        ("get() and get() is None", "'x'", False),
    ],
)
def test_plain_asserts_get_the_ruling_that_running_them_would(claim, value, holds, in_docker):
    for tests in (f"assert {claim}", f"for _ in range(1):\n    assert {claim}"):
        verdict = graded(python_task("Get it.", tests), block(f"def get():\n    return {value}"), in_docker)
        assert verdict.score == 100 * holds


def test_an_annotation_that_was_never_imported_fails_in_both_sandboxes(in_each):
    answer = block("def size(xs: List[int]):\n    return len(xs)")
    assert "NameError" in graded(python_task("Count.", "assert size([1]) == 1"), answer, in_each).reason.text


def test_a_failure_names_the_assertion_and_both_values(in_docker):
    task = python_task("Add.", "assert add(0, 0) == 0\nassert add(2, 3) == 5")
    verdict = graded(task, block("def add(a, b):\n    return a * b"), in_docker)
    assert verdict.reason.text == "“assert add(2, 3) == 5” expects 5, but got 6."
    assert (verdict.score, [check.passed for check in verdict.checks[:2]]) == (0, [True, False])


@pytest.mark.parametrize(
    ("tests", "cause"),
    [
        ("class Square(Shape):\n    pass\nassert Square().sides == 0", "code.cannot_cross"),
        ("import os\nassert Shape(os.urandom(8)).sides == 0", "code.never_settled"),
    ],
)
def test_tests_that_cannot_be_run_apart_cost_the_model_nothing(tests, cause, in_docker):
    with pytest.raises(EnvironmentFault) as fault:
        answer = "class Shape:\n    sides = 0\n    def __init__(self, name=None): pass"
        graded(python_task("Write it.", tests), block(answer), in_docker)
    assert fault.value.message.code == cause


@pytest.mark.parametrize(
    ("tests", "complaint"),
    [
        ("assert add(1, 2) ==", "Line 1 of the tests is not valid Python"),
        ("add(1, 2) == 3", "never reach an assertion"),
        ("assert True", "never reach an assertion"),
        ("assert (add(1, 2) == 3, 'why')", "never reach an assertion"),
        ("def check(candidate):\n    assert candidate(1) == 2", "never reach an assertion"),
        ("assert 1 + 1 == 2", "use nothing that the answer defines"),
        ("from unittest.mock import patch\nassert ask() == 1", "can't reach the answer"),
        ("assert " + "(" * 5000, "not valid Python"),
    ],
    ids=lambda text: text[:30],
)
def test_tests_that_cannot_tell_are_refused(tests, complaint):
    with pytest.raises(ValueError, match=complaint):
        python_task("Write it.", tests)
