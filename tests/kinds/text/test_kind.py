import pytest
from pydantic import ValidationError

from tests.kinds.text.grading import KIND, grade, task_of, turn_of
from zxdesk.core.evidence import StopReason
from zxdesk.core.verdict import Outcome

CUT = StopReason.TOKEN_LIMIT


@pytest.mark.parametrize(
    ("reply", "score"),
    [
        ("9 × 2\nANSWER: 18", 100),
        ("9 × 2\n**ANSWER: 18**\n", 100),
        ("9 × 2\nANSWER：18", 100),
        ("So she makes $18.", 90),
        ("ANSWER: 18\nHope that helps.", 90),
        ("ANSWER:\n18", 90),
        ("ANSWER: 17", 0),
    ],
)
def test_the_answer_line_earns_ten_points_on_top_of_right_content(reply, score):
    verdict = grade(task_of("math", "18", answer_line=True), reply)
    assert (verdict.score, verdict.content_correct) == (score, score > 0)


@pytest.mark.parametrize(
    ("kind", "gold", "reply", "taken"),
    [
        ("math", "1200", "<think>7</think>\r\n**Sum** of 2:\r\n$\\boxed{1{,}200}$ in all", "1{,}200"),
        ("math", "5", "答案：**－４．５**。", "－４．５"),
        ("math", "5", "It is 4 or 5.", "4 or 5"),
        ("math", "5", "filler\n" * 30_000 + "Answer: 5", "5"),
        ("choice", "B", "Not A. The answer is **C**.", "C"),
        ("exact", "Paris", "The capital is *Lyon*", "Lyon"),
    ],
    ids=range(6),
)
def test_the_span_marks_what_was_read_in_the_final_reply(kind, gold, reply, taken):
    check = grade(task_of(kind, gold), reply).checks[0]
    assert turn_of(reply).reply.final[slice(*check.span)] == check.got == taken


@pytest.mark.parametrize(
    ("kind", "gold", "reply", "right"),
    [
        ("math", "18", "ANSWER: 18\n", True),
        ("math", "18", "The answer is 18. To see why, note th", True),
        ("math", "18", "So we get \\boxed{18}", True),
        ("math", "18", "ANSWER: 18\nANSWER: 18\nANSWER: 1", True),
        ("math", "18", "ANSWER: 18", False),
        ("math", "18", "The answer is 18.", False),
        ("math", "18", "So we get \\boxed{18", False),
        ("math", "18", "\\boxed{18} or", False),
        ("math", "18", "So she makes $18.\nThen", False),
        ("math", "18", "The answer is 18. Wait, let me reconsider the", False),
        ("math", "18", "The answer is 18.\nNo.\nFinal answer: 2", False),
        ("choice", "B", "The answer is B.", True),
        ("choice", "B", "The answer is B", False),
        ("exact", "Paris", "ANSWER: Paris\nIt lies on th", True),
        ("exact", "Paris", "ANSWER: Paris", False),
        ("exact", "Paris", "Paris", False),
    ],
)
def test_a_cut_reply_needs_an_explicit_finished_answer(kind, gold, reply, right):
    verdict = grade(task_of(kind, gold), reply, CUT)
    assert (verdict.content_correct, verdict.stop_reason) == (right, CUT)
    assert "token budget ran out" in verdict.reason.text


@pytest.mark.parametrize(
    ("reply", "stop", "ending", "words"),
    [
        ("<think>The answer is 18.\n", CUT, CUT, "token budget ran out while the model was still thinking"),
        ("<think>Hm", StopReason.THINKING_LIMIT, StopReason.THINKING_LIMIT, "thinking budget ran out"),
        ("First", StopReason.TIME_LIMIT, StopReason.TIME_LIMIT, "time budget ran out before"),
        ("First", StopReason.CONTEXT_FULL, StopReason.CONTEXT_FULL, "context ran out"),
        (" \n", StopReason.COMPLETE, StopReason.EMPTY, "empty"),
        ("<think>18</think>", StopReason.COMPLETE, StopReason.EMPTY, "no final reply"),
        ("", StopReason.REFUSAL, StopReason.REFUSAL, "refused"),
        ("It is 17.", StopReason.COMPLETE, StopReason.COMPLETE, "answered 17, but the right answer is 18"),
    ],
)
def test_a_failure_says_why(reply, stop, ending, words):
    verdict = grade(task_of("math", "18"), reply, stop)
    assert (verdict.outcome, verdict.score, verdict.stop_reason) == (Outcome.GRADED, 0, ending)
    assert words in verdict.reason.text


@pytest.mark.parametrize(
    ("gold", "tolerance", "near", "far"),
    [
        ("3.14", {"absolute": 0.01}, "3.15", "3.151"),
        ("200", {"absolute": 1}, "199", "202"),
        ("200", {"relative": "1%"}, "202", "202.01"),
        ("45%", {"absolute": "0.5"}, "0.455", "46%"),
        ("\\sqrt{2}", {"absolute": "0.001"}, "1.414", "1.41"),
        ("(1, 2)", {"relative": 0.1}, "(1.1, 2.2)", "(1.2, 2)"),
    ],
)
def test_a_stated_tolerance_is_exact_at_its_edge(gold, tolerance, near, far):
    task = task_of("math", gold, tolerance=tolerance)
    assert [grade(task, f"ANSWER: {value}").score for value in (near, far)] == [100, 0]


def test_each_named_field_has_a_check():
    checks = grade(task_of("math", "width=3, height=4"), "ANSWER: height = 5, width = 3").checks
    assert [(c.passed, c.expected, c.got) for c in checks[1:]] == [(True, "3", "3"), (False, "4", "5")]


@pytest.mark.parametrize(
    ("kind", "gold", "fields", "words"),
    [
        *(
            ("math", g, {}, "not a number")
            for g in ("Paris", "", "1/0/2", "2031-05-03", "\\foo{3}", "about 5")
        ),
        ("math", "5", {"tolerance": {"relative": 1}}, "tolerance"),
        ("math", "5", {"tolerance": {"absolute": 1, "relative": 0.1}}, "tolerance"),
        ("math", "5", {"tolerance": {"absolute": "-1"}}, "tolerance"),
        *(("choice", g, {}, "does not name options") for g in ("", "2", "Paris", "A,A")),
        ("choice", "C", {"choices": {"A": "x", "B": "y"}}, "not among the options A, B"),
        ("choice", "A", {"choices": {"A": "x", "2": "y"}}, "letter of its own"),
        ("exact", " ", {}, "blank"),
    ],
)
def test_an_unreadable_gold_is_refused_in_plain_words(kind, gold, fields, words):
    with pytest.raises(ValidationError, match=words):
        task_of(kind, gold, **fields)


MATH_GOLDS = (
    *(
        "0",
        "-7",
        "1,600",
        "$5.50",
        "45%",
        "3.6万",
        "1e-9",
        "3 1/2",
        "5 km",
        "18 apples",
        "十八",
        "x",
        "x = 9",
    ),
    *(
        "\\frac{\\pi}{6}",
        "x^2 + 1",
        "y = 2x + 1",
        "x^2+y^2=1",
        "3:4",
        "\\infty",
        "∅",
        "\\{1, 2\\}",
        "2, 3",
        "2 or 3",
    ),
    *("[1, 5)", "x > 2", "(-∞, 1) ∪ (2, ∞)", "a=1; b=2", "鸡=23，兔=12", "±2", "\\boxed{7}", "5!", "1/3"),
)
EXACT_GOLDS = (
    "none",
    "a or b",
    "not sure?",
    "two\nlines",
    "**",
    "...",
    "Answer: 5",
    "<number>",
    "`<think>`",
    "1. a",
)


@pytest.mark.parametrize(
    ("kind", "gold", "fields"),
    [
        *(("math", gold, {}) for gold in MATH_GOLDS),
        ("math", "1", {"tolerance": {"absolute": 1000}}),
        *(("choice", gold, {}) for gold in ("A", "b", "(C)", "I", "Z", "A,C", "ABCD", "K, L", "A, I")),
        ("choice", "A,B", {"choices": {"A": "B", "B": "A"}}),
        ("choice", "B", {"choices": {"A": "B, then A", "B": ""}}),
        *(("exact", gold, {}) for gold in EXACT_GOLDS),
    ],
)
@pytest.mark.parametrize("answer_line", [False, True])
def test_made_up_examples_get_their_scores(kind, gold, fields, answer_line):
    task = task_of(kind, gold, answer_line=answer_line, **fields)
    examples = KIND.examples(task)
    assert [grade(task, script[0]).score for script in (*examples.right, *examples.wrong)] == [100, 0]


def test_a_tasks_own_examples_are_used_and_its_reference_is_shown():
    task = task_of("math", "4").but(reference="2 + 2 = 4", also_right=("four",), wrong=("5",))
    examples = KIND.examples(task)
    (section,) = KIND.present(task, [])
    assert (examples.right, examples.wrong) == ((("2 + 2 = 4",), ("four",)), (("5",),))
    assert (section.key, [block.text for block in section.blocks]) == ("reference", ["4", "2 + 2 = 4"])


def test_the_question_is_asked_once():
    task = task_of("math", "4", "2 + 2?").but(system="Be brief.", max_tokens=9)
    ask = KIND.ask(task, [], [])
    assert ([message.content for message in ask.messages], ask.max_tokens) == (["Be brief.", "2 + 2?"], 9)
    assert KIND.ask(task, [turn_of("4")], []) is None
