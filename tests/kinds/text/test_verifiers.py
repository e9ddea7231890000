"""Questions with many valid answers."""

import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from tests.kinds.text.grading import KIND, grade, task_of
from zxdesk.core.evidence import StopReason
from zxdesk.core.verdict import Outcome
from zxdesk.kinds.text.task import TextTask

# Every scalar is text, as it is when it comes from a pack.
SQUARE = {"vertices": "4", "edges": [["1", "2"], ["2", "3"], ["3", "4"], ["4", "1"]]}
LINE = {"name": "equations", "variables": ["x", "y"], "conditions": ["3*x + 5*y = 47", "0 < x <= 14"]}
CIRCLE = LINE | {"conditions": ["x^2 + y^2 = 1", "x / y > 0.1"], "domain": "rational"}
SUBSET = {"name": "subset_sum", "values": ["3", "5", "5", "8", "0.1", "12.9", "13"], "total": "13"}
FACTORS = {"name": "factorisation", "number": "360"}
UNITS = {"name": "unit_fractions", "total": "2/3", "largest_denominator": "20"}
PATH = {"name": "hamiltonian_path", **SQUARE}
ORDER = {"name": "ordering", "tasks": "4", "before": [["1", "2"], ["3", "4"]], "apart": [["1", "4"]]}

CASES = {
    "integers": (
        LINE,
        ["x=4, y=7", "y = 4, x = 9", "(14, 1)", "\nx = 9\ny = 4"],
        ["x=19, y=-2", "(7, 4)", "x = 4", "(1/3, 46/5)", "4, 7, 1", "(4, 7) or (1, 1)", "x=4 or 5, y=7"],
    ),
    "rationals": (CIRCLE, ["3/5, 4/5", "x=0.28, y=0.96"], ["1, 0", "0.6, 0.80000000000000001", "-0.6, 0.8"]),
    "subset": (
        SUBSET,
        ["5, 8", "{3, 5, 5}", "0.1 + 12.9 = 13", "13", "5 和 8", "\\boxed{8,5}"],
        ["5 or 8", "3 or 5, 5", "5, 8 or 3, 8", "6, 7", "3, 5", "{}", "not 5, 8"],
    ),
    "subset of a size": (SUBSET | {"size": "3"}, ["5, 3, 5"], ["5, 8"]),
    "used too often": (SUBSET | {"total": "16"}, ["3, 13"], ["8, 8"]),
    "factors": (
        FACTORS,
        ["18, 20", "360 = 8 × 45", "8*45 = 360", "$2^3 \\times 3^2 \\times 5$", "4 x 90"],
        ["360", "1 × 360", "-18, -20", "2.5, 144", "18, 21", "18 + 20", "360 = 7 × 45"],
    ),
    "unit fractions": (
        UNITS,
        ["1/2 + 1/6", "\\frac{1}{3}+\\frac{1}{4}+\\frac{1}{12}", "2/3 = 1/2 + 1/6", "1/2, 1/10, 1/15"],
        ["1/3 + 1/3", "2/3", "1/2 + 1/7 + 1/42", "1/2 + 1/5", "1, -1/3", "2, 6"],
    ),
    "colouring": (
        {"name": "colouring", "colours": "2", **SQUARE},
        ["1, 2, 1, 2", "[2,1,2,1]"],
        ["1, 2, 2, 1", "1, 2, 1, 3", "1, 2, 1", "0, 1, 0, 1", "1, 2, 1, 2, 1"],
    ),
    "path": (
        PATH | {"start": "1"},
        ["1, 2, 3, 4", "1 → 4 → 3 → 2", "1-4-3-2", "1 -> 2 -> 3 -> 4", "1 2 3 4"],
        ["2, 3, 4, 1", "1, 3, 2, 4", "1, 2, 3", "1, 2, 1, 4", "1, 2, 3, 4, 1"],
    ),
    "one way": (PATH | {"directed": "true", "end": "1"}, ["2, 3, 4, 1"], ["4, 3, 2, 1", "1, 2, 3, 4"]),
    "cycle": (
        PATH | {"closed": "true", "edges": [*SQUARE["edges"], ["1", "3"]]},
        ["1, 2, 3, 4", "2, 1, 4, 3, 2"],
        ["2, 1, 3, 4", "1"],
    ),
    "order": (ORDER, ["1, 2, 3, 4", "3、1、2、4"], ["2, 1, 3, 4", "3, 4, 1, 2", "1, 2, 3", "1, 2, 3, 4.5"]),
}
TASKS = {name: task_of("math", right[0], verifier=verifier) for name, (verifier, right, _) in CASES.items()}


@pytest.mark.parametrize("name", CASES)
def test_every_valid_witness_passes_and_no_other(name):
    _, right, wrong = CASES[name]
    task = TextTask.model_validate_json(TASKS[name].model_dump_json())
    scores = {answer: grade(task, f"ANSWER: {answer}").score for answer in right + wrong}
    assert scores == dict.fromkeys(right, 100) | dict.fromkeys(wrong, 0)
    examples = KIND.examples(task)
    assert [grade(task, script[0]).score for script in (*examples.right, *examples.wrong)] == [100, 0]


def test_the_final_witness_is_judged_and_the_reason_names_its_fault():
    verdict = grade(TASKS["path"], "I tried 1, 2, 3, 4 first.\nANSWER: 1, 3, 2, 4")
    assert verdict.reason.text == "The model answered 1, 3, 2, 4, but there is no way from 1 to 3."


def test_a_witness_that_a_budget_cut_fails():
    assert grade(TASKS["subset"], "ANSWER: 5, 8", StopReason.TOKEN_LIMIT).score == 0


@pytest.mark.parametrize(
    ("answer", "fields", "complaint"),
    [
        ("18, 20", {"verifier": {"name": "eval"}}, "does not match any of the expected tags"),
        ("18, 21", {"verifier": FACTORS}, "the product is 378"),
        ("some", {"verifier": FACTORS}, "not a list"),
        ("18, 20", {"verifier": FACTORS | {"prime": "true"}}, "Extra inputs"),
        ("18, 20", {"verifier": FACTORS, "tolerance": {"absolute": "1"}}, "tolerance"),
        ("13", {"verifier": SUBSET | {"total": "lots"}}, "not a number"),
        ("1, 2, 3, 4", {"verifier": PATH | {"vertices": "3"}}, "two different numbers"),
        ("4, 7", {"verifier": LINE | {"variables": ["x", "x"]}}, "name of its own"),
    ],
)
def test_an_unsound_question_is_refused(answer, fields, complaint):
    with pytest.raises(ValidationError, match=complaint):
        task_of("math", answer, **fields)


@pytest.mark.parametrize(
    "condition",
    [
        "x + y",
        "z = 1",
        "3x = 12",
        "x^y > 0",
        "x^9^9 > 0",
        "(x^99)^99 > 0",
        "abs(x) > 0",
        "x.real = 4",
        "x is y",
    ],
)
def test_a_condition_is_arithmetic_or_refused(condition):
    with pytest.raises(ValidationError, match="can't be read"):
        task_of("math", "4, 7", verifier=LINE | {"conditions": [condition]})


FLOODS = ["9" * 5_000_000, "2, " * 3000, "9^9^9^9, 2", "1e2000, 1e2000", "(" * 10_000, "9" * 99 + ", 2^99"]
FLOODS += [", ".join(f"1/{10**98 + n}" for n in range(30)), ", ".join(["9" * 99] * 60)]


@pytest.mark.parametrize("name", ["rationals", "factors", "unit fractions"])
def test_hostile_answers_fail_quickly(name):
    task = (
        TASKS[name]
        if name != "unit fractions"
        else task_of("math", "1/2, 1/6", verifier=UNITS | {"largest_denominator": None})
    )
    started = time.process_time()
    for flood in FLOODS:
        verdict = grade(task, f"ANSWER: {flood}")
        assert (verdict.outcome, verdict.score) == (Outcome.GRADED, 0)
        assert len(verdict.model_dump_json()) < 1500
    assert time.process_time() - started < 15


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    name=st.sampled_from(list(CASES)),
    text=st.lists(st.sampled_from([*"0124 ,/^=+-×→(){}xy\n", " or ", "ANSWER: "]), max_size=14).map("".join),
)
def test_any_text_is_graded(name, text):
    assert grade(TASKS[name], f"ANSWER: {text}").outcome is Outcome.GRADED
