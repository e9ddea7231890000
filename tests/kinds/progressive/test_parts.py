"""One part: its schema, its prompt and its verdict."""

import json

import pytest
from pydantic import ValidationError

from tests.kinds.progressive.parts import KIND, grade, item, part, record
from tests.kinds.text.grading import turn_of
from zxdesk.core.evidence import StopReason
from zxdesk.core.paper import Heading
from zxdesk.core.verdict import Outcome
from zxdesk.kinds.registry import freeze_instance, open_instance

TASK = part(item("a", "12"), item("b", "B", "choice", points=2), item("c", "Oslo", "exact", points=5))
A, B, C = record("a", 12), record("b", "B"), record("c", "oslo")
FACTORS = {"verifier": {"name": "factorisation", "number": "30"}}
SOLUTION = {"verifier": {"name": "equations", "variables": ["x", "y"], "conditions": ["x + 2*y = 7"]}}


def test_a_part_scores_its_share_of_points_with_a_check_for_each_item():
    reply = f"First {record('a', 13)}, then\n{C}"
    verdict = grade(TASK, reply)
    assert (verdict.score, verdict.content_correct) == (62.5, False)
    seen = [(c.passed, c.got, c.span and reply[slice(*c.span)]) for c in verdict.checks]
    assert seen == [(False, "13", record("a", 13)), (False, "", None), (True, '"oslo"', C)]
    assert verdict.reason.text == (
        "The model ended the part itself, with 2 of 3 items committed and 1 right: 5 of 8 points."
    )


def test_committed_items_survive_any_ending_and_the_reason_names_it():
    verdicts = {stop: grade(TASK, f"{A}\n{B}\n{C[:-1]}", stop) for stop in StopReason}
    assert {(v.score, v.stop_reason) for v in verdicts.values()} == {(37.5, stop) for stop in StopReason}
    assert len({verdict.reason.text for verdict in verdicts.values()}) == len(StopReason)
    assert "time budget" in verdicts[StopReason.TIME_LIMIT].reason.text


@pytest.mark.parametrize(
    ("content", "reasoning"),
    [(f"<think>{A}</think>", ""), (f"{A}</think>", ""), (f"<think>{A}", ""), ("", A)],
)
def test_records_in_thinking_never_count(content, reasoning):
    verdict = grade(TASK, content, reasoning=reasoning)
    assert (verdict.score, verdict.stop_reason) == (0, StopReason.EMPTY)
    assert "thinking" in verdict.reason.text


@pytest.mark.parametrize(("prompt", "word"), [("Work these out.", "Commit"), ("请计算下列各题。", "记录")])
def test_the_sheet_is_in_the_prompts_language_and_its_echo_commits_nothing(prompt, word):
    task = part(item("a", "12"), prompt=prompt)
    assert word in KIND.prompt(task)
    assert grade(task, KIND.prompt(task)).checks[0].span is None
    assert grade(task, f"{A}\n{KIND.prompt(task)}").score == 100


ANSWERS = [
    (item("x", "9007199254740993"), ["9007199254740993"], ["9007199254740992", "9.007199254740992e15"]),
    (item("x", "0.3"), ["0.30", "3e-1", '"30%"', "[0.3]"], ["0.30000000000000001", "true", "null", '""']),
    (item("x", "12"), ['"$12"', '"12 个"'], ['"12 or 13"', '"12\\n13"', '"12; 13"', "[12, 13]", '{"a": 12}']),
    (item("x", "1/2"), [r'"\\frac{1}{2}"', r'"\frac{1}{2}"'], ['"1/3"']),
    (item("x", "{2, 3}"), ["[3, 2]", '["2", "3"]', '"{3, 2}"'], ["[2]", "[2, 3, 4]", "[]"]),
    (item("x", "1, 234, 5"), ["[1, 234, 5]"], ["[5, 234, 1]", "[1234, 5]"]),
    (item("x", "{(1, 2), (3, 4)}"), ["[[3, 4], [1, 2]]"], ["[[2, 1], [3, 4]]"]),
    (item("x", "[1, 5]"), ["[1, 5]"], ['"(1, 5)"']),
    (item("x", "(1, 5)", question="Which interval?"), ['"(1, 5)"'], ["[1, 5]"]),
    (item("x", "[1, 5)"), ['"[1, 5)"'], ["[1, 5]"]),
    (item("x", "p=3, q=4"), ['{"q": 4, "p": 3}', "[3, 4]"], ['{"p": 4, "q": 3}', '{"p": 3}']),
    (item("x", "5, 6", **FACTORS), ["[2, 15]", '"3 × 10"'], ["[1, 30]", "30", "[[2, 15], [3, 10]]"]),
    (item("x", "x=1, y=3", **SOLUTION), ['{"y": 2, "x": 3}', "[5, 1]"], ['{"x": 2, "y": 3}']),
    (item("x", "A,C", "choice"), ['["C", "A"]', '"AC"'], ['"A"', '["A", "B", "C"]', '"A or C"']),
    (item("x", "Oslo", "exact"), ['"oslo."', '["Oslo"]'], ['["Oslo", "Bergen"]', '"Oslo or Bergen"']),
    (item("x", "Oslo", "exact"), ['"Oslo\\n"'], ['"Oslo\\nBergen"', '"not Oslo"']),
    (item("x", "null", "exact"), ["null"], ["0", '""']),
]


@pytest.mark.parametrize(("fields", "right", "wrong"), ANSWERS, ids=lambda each: str(each)[:12])
def test_answers_follow_the_graders_rules(fields, right, wrong):
    task = part(fields)
    scores = {each: grade(task, f'{{"item": "x", "answer": {each}}}').score for each in right + wrong}
    assert scores == dict.fromkeys(right, 100) | dict.fromkeys(wrong, 0)
    examples = KIND.examples(task)
    assert [grade(task, script[0]).score for script in (*examples.right, *examples.wrong)] == [100, 0]


def test_one_items_wording_does_not_loosen_another():
    task = part(item("a", "1, 2", question="Give the roots."), item("b", "1, 2", question="Who came when?"))
    verdict = grade(task, record("a", [2, 1]) + record("b", [2, 1]))
    assert [check.passed for check in verdict.checks] == [True, False]


def test_formulas_are_compared_in_observe_and_never_cost_a_point_unobserved():
    task, reply = part(item("a", "\\sqrt{8}"), item("b", "3")), record("a", "2√2") + record("b", 3)
    assert grade(task, reply).score == 100
    assert KIND.grade(task, [turn_of(reply)]).outcome is Outcome.ENVIRONMENT_ERROR


def frozen(*items, **fields):
    names = dict.fromkeys(("id", "question", "family", "dimension", "title"), "p")
    heading = Heading(**names, locale="en", weight=1)
    return freeze_instance(heading, "progressive", {"prompt": "Go.", "items": list(items), **fields})


def test_the_interaction_fingerprint_covers_what_the_model_sees_and_no_gold():
    base = frozen(item("a", "1"))
    for regraded in (frozen(item("a", "2")), frozen(item("a", "1", points=3))):
        assert (regraded.interaction, regraded.verifier == base.verifier) == (base.interaction, False)
    others = [frozen(item("b", "1")), frozen(item("a", "1", question="Why?"))]
    others += [frozen(item("a", "1"), **{name: "9"}) for name in ("prompt", "max_tokens", "time_limit_s")]
    assert len({each.interaction for each in (base, *others)}) == 6


def test_budgets_and_wording_are_frozen():
    instance = frozen(item("a", "1"), max_tokens="500", time_limit_s="7.5")
    older = instance.but(task=instance.task.replace("Commit your", "Write your"))
    kind, task = open_instance(older)
    ask = kind.ask(task, [], [])
    assert (ask.max_tokens, ask.time_limit_s) == (500, 7.5)
    assert "Write your" in ask.messages[0].content
    assert kind.ask(task, [turn_of("")], []) is None


@pytest.mark.parametrize(
    ("items", "fields", "complaint"),
    [
        ([], {}, "at least 1"),
        ([item("a", "1"), item("A", "2")], {}, "Two items"),
        ([item("a", "1", points=0)], {}, "greater than"),
        ([item("a", "no number")], {}, "not a number"),
        ([item("a", "...", "exact")], {}, "No record"),
        ([item("a", "1")], {"prompt": f"For example: {record('a', 1)}"}, "echo"),
        ([item("a", "1")], {"sheet": json.loads(frozen(item("b", "1")).task)["sheet"]}, "does not list"),
    ],
)
def test_an_unsound_part_is_refused(items, fields, complaint):
    with pytest.raises(ValidationError, match=complaint):
        part(*items, **fields)


def test_the_evidence_shows_what_is_passed_on_and_the_golds():
    kept, reference = KIND.present(TASK, [turn_of(f"Hm. {record('a', 12, why='sum')}")])
    assert kept.blocks[0].text == A
    assert reference.blocks[0].rows == (("a", "12"), ("b", "B"), ("c", "Oslo"))
