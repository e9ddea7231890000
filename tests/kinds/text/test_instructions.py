"""Lists of constraints: scores, unfinished replies, refusals to load, and IFEval as published."""

import json
import time

import pytest
from pydantic import ValidationError

from tests.kinds.text.grading import KIND, grade, turn_of
from tests.kinds.text.instructing import rule, task_with
from tests.support.commands import zxdesk
from tests.support.public_data import public_file
from tests.support.questions import write_jsonl
from zxdesk.core.evidence import StopReason
from zxdesk.core.verdict import Outcome

TEA = rule("includes", terms="tea", id="tea", weight=3)
MILK = rule("includes", terms="milk", needs=["tea"])
SHORT = rule("count", unit="words", max=3)


@pytest.mark.parametrize(
    ("reply", "score"),
    [("tea with milk", 100), ("tea", 30), ("milk", 0), ("water", 0), ("tea with some milk", 40), ("", 0)],
)
def test_checkpoints_earn_by_weight_and_need(reply, score):
    assert grade(task_with(TEA, MILK, SHORT), reply).score == score


def test_a_fence_around_the_whole_reply_can_be_allowed():
    rules = (rule("count", unit="lines", exactly=1), rule("pattern", pattern="^tea$"))
    allowing, fenced = task_with(*rules, allow_fence="true"), "```text\r\ntea\r\n```\n"
    assert grade(allowing, fenced).score == 100
    assert grade(task_with(*rules), fenced).score < 100
    for reply in (f"Here:\n{fenced}", f"{fenced}Enjoy", fenced * 2, "```tea\n```"):
        assert grade(allowing, reply).score < 100


def test_a_public_set_gives_no_partial_credit():
    assert grade(task_with(TEA, MILK, all_or_nothing="true"), "tea").score == 0


@pytest.mark.parametrize("reply", ["", " \u200b\n", "<think>tea</think>"])
def test_silence_does_not_pass_by_keeping_prohibitions(reply):
    assert grade(task_with(SHORT, rule("pattern", pattern="x", absent=True)), reply).score == 0


def test_each_constraint_is_a_check_and_the_reason_names_the_first_broken():
    verdict = grade(task_with(TEA, SHORT), "one more cup of tea")
    checks = [(check.passed, check.expected, check.got) for check in verdict.checks]
    assert checks == [(False, "2", "1"), (True, "tea", "tea"), (False, "≤ 3", "5")]
    assert "“Number of words” (asked: ≤ 3; found: 5)" in verdict.reason.text


@pytest.mark.parametrize(
    ("constraint", "passes"),
    [
        (TEA, True),
        (rule("count", unit="words", min=2), True),
        (rule("excludes", terms="coffee"), True),
        (rule("count", unit="words", max=3, within="line 1"), True),
        (rule("count", unit="words", max=3, within="each line"), False),
        (SHORT, False),
        (rule("ends_with", terms="milk"), False),
        (rule("includes", terms="milk", within="last line"), False),
        (rule("pattern", pattern="milk$"), False),
        (rule("length_constraints:number_words", relation="less than", num_words=9), False),
    ],
)
def test_a_reply_that_was_cut_is_not_known_to_end_well(constraint, passes):
    task = task_with(constraint)
    assert grade(task, "tea\nmilk").score == 100
    verdict = grade(task, "tea\nmilk", StopReason.TOKEN_LIMIT)
    assert verdict.score == (100 if passes else 0)
    assert ("unfinished reply" in verdict.reason.text) != passes


@pytest.mark.parametrize(
    ("constraints", "said"),
    [
        ([], "at least 1"),
        ([rule("rhymes")], "no constraint of the type “rhymes”"),
        ([TEA | {"colour": "red"}], "colour"),
        ([rule("count", unit="words")], "bounds"),
        ([rule("count", unit="words", min=3, max=2)], "bounds"),
        ([rule("count", unit="words", min=1, exactly=2)], "bounds"),
        ([TEA | {"within": "line 3-2"}], "names no part"),
        ([TEA | {"weight": 0}], "weight"),
        ([rule("includes", terms=" ")], "blank"),
        ([rule("language", language="elvish")], "elvish"),
        ([rule("no_characters")], "barred"),
        ([rule("pattern", pattern="(")], "pattern"),
        ([MILK, TEA], "no earlier constraint"),
        ([TEA, TEA], "Two constraints"),
    ],
)
def test_what_cannot_be_checked_is_refused_on_load(constraints, said):
    with pytest.raises(ValidationError, match=said):
        task_with(*constraints)


def test_a_changed_pattern_is_not_graded_from_the_old_observation():
    old, turn = task_with(rule("pattern", pattern="a")), turn_of("a")
    turn = turn.but(observation=KIND.observe(old, [turn], None))
    assert KIND.grade(task_with(rule("pattern", pattern="a", weight=2)), [turn]).score == 100
    assert KIND.grade(task_with(rule("pattern", pattern="b")), [turn]).outcome is Outcome.ENVIRONMENT_ERROR


def test_a_backtracking_pattern_is_not_the_models_fault(tmp_path):
    grader = {"type": "instructions", "constraints": [rule("pattern", pattern=r"^(a|aa)+\1$")]}
    row = {"question": "Say a.", "grader": grader, "reference": "a" * 200 + "b"}
    ran = zxdesk(
        "run", "--baseline", "reference", "--questions", write_jsonl(tmp_path / "q.jsonl", [row]), "--json"
    )
    assert ran.results["1"]["outcome"] == "environment_error"


def test_the_reference_baseline_without_a_reference_is_an_environment_error(tmp_path):
    row = {"question": "Offer a drink.", "grader": {"type": "instructions", "constraints": [TEA]}}
    ran = zxdesk(
        "run", "--baseline", "reference", "--questions", write_jsonl(tmp_path / "q.jsonl", [row]), "--json"
    )
    assert ran.results["1"]["outcome"] == "environment_error"
    assert "no reference reply" in ran.results["1"]["reason"]


def test_five_megabytes_get_a_verdict_in_seconds():
    task = task_with(TEA, SHORT | {"within": "each sentence"}, rule("language", language="en"), SHORT)
    started = time.process_time()
    assert grade(task, "Have some tea. 喝茶吧。\n" * 180_000).outcome is Outcome.GRADED
    assert time.process_time() - started < 15


def test_gpt4s_ifeval_replies_score_near_the_papers_figure():
    questions = public_file("ifeval", "input_data.jsonl")
    replies = public_file("ifeval", "input_response_data_gpt4_20231107_145030.jsonl")
    ran = zxdesk("run", "--questions", questions, "--answers", replies, "--json")
    keys = [str(json.loads(line)["key"]) for line in questions.read_text("utf-8").splitlines()]
    assert (ran.status, ran.json["scoring_complete"], list(ran.results)) == (0, True, keys)
    assert {result["score"] for result in ran.results.values()} == {0, 100}
    assert abs(ran.json["score"] - 76.89) <= 1.5
