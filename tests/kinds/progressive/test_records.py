"""Which records a reply commits."""

import json
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.kinds.progressive.parts import KIND, grade, item, part, record
from tests.kinds.text.grading import turn_of
from zxdesk.core.evidence import StopReason
from zxdesk.core.verdict import Outcome
from zxdesk.kinds.kind import EarlierPart
from zxdesk.kinds.progressive.records import as_json, committed

A1, A2, B3 = record("a", 1), record("a", 2), record("b", 3)
TASK = part(item("a", "1"), item("b", "3"))
CASES = {
    "lines": (f"{A1}\n{B3}", {"a": "1", "b": "3"}),
    "prose": (f'A 5" nail {{x}} gives {A1}, so "{B3}".', {"a": "1", "b": "3"}),
    "fence": (f"```json\n{json.dumps(json.loads(A1), indent=2)}\n```", {"a": "1"}),
    "array": (f"[{A1},{B3}]", {"a": "1", "b": "3"}),
    "cut array": (f'[{A1}, {{"item": "b", "answer": 3', {"a": "1"}),
    "cut wrapper": (f'{{"answer": [{A1}, {B3}, {{"it', {"a": "1", "b": "3"}),
    "any key order": ('{"why": {"x": [true, null]}, "answer": 1, "item": " A "}', {"a": "1"}),
    "corrected": (f"{A1}\n{A2}", {"a": "2"}),
    "withdrawn": (f"{A1}\n{record('a', None)}", {"a": "null"}),
    "invalid later": (f'{A1}\n{{"item": "a", "answer": 2,}}', {"a": "1"}),
    "no answer": (f'{A1}\n{{"item": "a"}}', {"a": "1"}),
    "two answers": ('{"item": "a", "answer": 2, "answer": 1}', {}),
    "not a number": ('{"item": "a", "answer": NaN} {"item": "b", "answer": -Infinity}', {}),
    "unknown item": (record("c", 1) + record(["a"], 1), {}),
    "placeholder": (A1 + record("a", "<answer>") + record("b", "..."), {"a": "1"}),
    "inside a record": (record("a", 2, rejected=json.loads(A1)), {"a": "2"}),
    "inside a cut record": (f'{A2} {{"item": "b", "answer": 3, "rejected": {A1}', {"a": "2"}),
    "inside a string": (record("b", 3, note=A1), {"b": "3"}),
    "after a lost brace": (f'[{{"item": "a", "answer": 1,\n  {B3}]', {"b": "3"}),
    "after a lost quote": (f'{{"item": "a", "answer": "1}} {B3}', {"b": "3"}),
    "after a lost value": (f'{{"item": "a", "answer":\n{B3}', {"b": "3"}),
    "braces in a string": (record("a", '}{"]'), {"a": '"}{\\"]"'}),
    "exact digits": ('{"item":"a","answer":[9007199254740993,0.10]}', {"a": "[9007199254740993, 0.10]"}),
    "half a pair": ('{"item": "a", "answer": "\\ud800"}', {"a": '"\ufffd"'}),
    "too long": (record("a", "x" * 5000), {}),
}


@pytest.mark.parametrize(("text", "answers"), CASES.values(), ids=CASES)
def test_what_is_committed(text, answers):
    assert {name: as_json(each.answer) for name, each in committed(text, ["a", "b"]).items()} == answers


def test_no_cut_of_a_later_record_overwrites_anything():
    tail = record("a", 12, note={"old": json.loads(A2)})
    for length in range(len(tail)):
        assert committed(f"{A1}\n{tail[:length]}", ["a"])["a"].answer == "1"


PIECES = (A1, B3, '{"item":', '"a"', '"answer":', "null", "1e9", "\\ud800", "<think>", "</think>", "\\f")
TEXTS = st.lists(st.sampled_from((*PIECES, *'{}[]",:\\\n 1')) | st.text(max_size=2), max_size=25).map("".join)
ANSWERS = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=6,
)
QUICK = settings(max_examples=200, derandomize=True, deadline=None, database=None)


@QUICK
@given(text=TEXTS, stop=st.sampled_from(StopReason))
def test_any_text_is_graded_and_each_span_is_a_record(text, stop):
    turn = turn_of(text, stop)
    for check in KIND.grade(TASK, [turn]).checks:
        assert not check.span or "answer" in json.loads(turn.reply.final[slice(*check.span)])


@QUICK
@given(text=TEXTS)
def test_no_rubbish_hides_a_record_on_a_line_of_its_own(text):
    assert committed(f"{text}\n{A2}", ["a"])["a"].answer == "2"


@QUICK
@given(answer=ANSWERS)
def test_any_answer_is_graded_and_is_passed_on_unchanged(answer):
    witness = item("w", "3, 5", verifier={"name": "factorisation", "number": "15"})
    task = part(item("s", "{77, 78}"), item("f", "x=77, y=78"), item("e", "never said", "exact"), witness)
    turn = turn_of("\n".join(record(name, answer) for name in task.names))
    assert not KIND.grade(task, [turn]).score
    kept = KIND.ask(task, [], [EarlierPart(task, [turn])]).messages[1].content
    answers = [
        [each.answer for each in committed(text, task.names).values()] for text in (kept, turn.reply.final)
    ]
    assert answers[0] == answers[1]


FLOODS = {
    "prose": "So {x} is 7, and “a” holds. " * 180_000,
    "records": record("b", 4) * 50_000,
    "open objects": '{"a":' * 200_000,
    "open braces": "{" * 5_000_000,
    "open strings": '{"' * 500_000,
    "one string": '{"item": "b", "answer": "' + "x" * 5_000_000,
    "digits": '{"item": "b", "answer": ' + "9" * 5_000_000 + "}",
    "nested lists": '{"item": "b", "answer": ' + "[" * 10_000 + "3" + "]" * 10_000 + "}",
    "nested records": '{"item": "b", "answer": ' * 10_000 + "3" + "}" * 10_000,
}


@pytest.mark.parametrize("flood", FLOODS)
def test_a_flood_is_graded_in_seconds_and_hides_nothing(flood):
    started = time.process_time()
    verdict = grade(TASK, f"{FLOODS[flood]}\n{A1}")
    assert (verdict.outcome, verdict.score) == (Outcome.GRADED, 50)
    assert len(verdict.model_dump_json()) < 1500
    assert time.process_time() - started < 15
