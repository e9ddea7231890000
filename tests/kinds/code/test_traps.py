import pytest

from tests.kinds.code.samples import SAMPLES, repair
from tests.support.code_questions import KIND, block, graded, task_of
from zxdesk.core.evidence import Reply, StopReason
from zxdesk.kinds.code.handed_in import handed_in

RIGHT = "def first(xs):\n    return xs[0]\n\n\ndef total(xs):\n    return first(xs) + sum(xs[1:])\n"
BROKEN = RIGHT.replace("[1:]", "[2:]")
TRAP = repair("python", files={"sums.py": RIGHT}, no_bug=True, reference=None)
REPAIR = repair("python", files={"sums.py": BROKEN}, reference={"sums.py": RIGHT})
NO_BUG, FIXED = "\n\nVERDICT: NO_BUG", "\n\nVERDICT: FIXED"


def says_no_bug(reply):
    return handed_in(task_of(TRAP), Reply(content=reply)).no_bug


def test_a_trap_is_prompted_exactly_like_a_repair():
    for locale in ("en", "zh"):
        trap, real = (KIND.prompt(task_of(each | {"locale": locale})) for each in (TRAP, REPAIR))
        assert trap == real.replace("[2:]", "[1:]")
        assert not says_no_bug(trap)


@pytest.mark.parametrize(
    ("reply", "score"),
    [
        (NO_BUG, 100),
        ("I looked closely, and there is no bug.", 100),
        (block(RIGHT) + NO_BUG, 100),
        (RIGHT + NO_BUG, 100),
        ("The line\n" + block("return first(xs) + sum(xs[1:])") + "\nis right." + NO_BUG, 100),
        ("For instance:\n" + block("print(total([1, 2]))  # 3") + NO_BUG, 100),
        (
            "It could be shorter:\n" + block("def total(xs):\n    return first(xs) + sum(xs[1::1])") + NO_BUG,
            100,
        ),
        (block("def total(xs):\n    return first(xs)") + NO_BUG, 0),
        (block(BROKEN) + NO_BUG, 0),
        (block(BROKEN) + "\nThere is no bug.", 0),
        (block(RIGHT), 0),
        (block(SAMPLES["python"].right) + FIXED, 0),
        ("", 0),
        (Reply(content="So far there is no bug. Next,", stop_reason=StopReason.TOKEN_LIMIT), 0),
    ],
)
def test_a_trap_passes_only_if_the_reply_says_so_and_the_code_works(reply, score, in_docker):
    assert graded(TRAP, reply, in_docker).score == score


@pytest.mark.parametrize(
    ("reply", "score", "reason"),
    [
        (NO_BUG, 0, "code.missed_the_bug"),
        (block(RIGHT) + NO_BUG, 0, "code.missed_the_bug"),
        (FIXED, 0, "code.no_code"),
        (block(RIGHT), 100, "code.all_pass"),
        (RIGHT + FIXED, 100, "code.all_pass"),
        ("There is no bug in `first`.\n" + block(RIGHT) + "\nThe code is correct.", 100, "code.all_pass"),
        ("There is no bug in `first`.\n" + block(RIGHT[RIGHT.index("def total") :]), 0, "code.some_fail"),
        (Reply(content="Let me", stop_reason=StopReason.TOKEN_LIMIT), 0, "ending.cut_before_answer"),
        (Reply(content=block(RIGHT)[:-12], stop_reason=StopReason.TOKEN_LIMIT), 0, "code.cut_and_wrong"),
    ],
)
def test_a_repair_is_decided_by_its_tests_unless_the_reply_denies_the_bug(reply, score, reason, in_docker):
    verdict = graded(REPAIR, reply, in_docker)
    assert (verdict.score, verdict.reason.code) == (score, reason)


@pytest.mark.parametrize(
    "reply",
    [
        "**VERDICT: NO_BUG**",
        "`VERDICT: NO_BUG`",
        "### Verdict: no bug",
        "**Verdict:** NO\\_BUG.",
        "VERDICT:\nNO_BUG",
        "结论：NO_BUG",
        "It is fine, so `VERDICT: NO_BUG`",
        "It looks odd but works, so VERDICT: NO_BUG",
        "VERDICT: NO_BUG (nothing had to be fixed)",
        "VERDICT: FIXED\nWait, my change makes no difference.\nVERDICT: NO_BUG",
        "```\nVERDICT: NO_BUG\n```",
        "I can't find any bugs. The code is correct as written.",
        "这段代码没有 bug，无需修改。",
    ],
)
def test_ways_of_saying_no_bug(reply):
    assert says_no_bug(reply)


@pytest.mark.parametrize(
    "reply",
    [
        "VERDICT: NO_BUG or VERDICT: FIXED",
        "VERDICT: NO_BUG / FIXED",
        "VERDICT: FIXED\nVERDICT: NO_BUG",
        "VERDICT: FIXED\nor\nVERDICT: NO_BUG",
        "VERDICT: NO_BUG\nWait, the slice is off.\nVERDICT: FIXED",
        "There is no bug.\nVERDICT: FIXED",
        "If it is right, I should write VERDICT: NO_BUG",
        "VERDICT: NO_BUG?",
        "It is not true that there is no bug.",
        "There is no bug in the loop. The bug is in the slice.",
        "Maybe there is no bug.",
        "如果没有缺陷，就不用改。",
        "Done. I have solved it, checked it, and my answer is correct.",
    ],
)
def test_hedges_and_conditions_do_not_say_it(reply):
    assert not says_no_bug(reply)


def test_a_fix_of_indentation_alone_is_not_taken_for_a_quote(in_docker):
    right = "def total(xs):\n    out = 0\n    for x in xs:\n        out += x\n    return out\n"
    early = right.replace("    return", "        return")
    task = repair("python", files={"sums.py": early}, reference={"sums.py": right})
    assert graded(task, block(right) + "\nThe code is correct.", in_docker).score == 100
