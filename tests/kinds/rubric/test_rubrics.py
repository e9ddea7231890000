import pytest

from zxdesk.core.errors import BadInput
from zxdesk.core.evidence import Ask, Exchange, Reply, Turn
from zxdesk.core.verdict import Outcome
from zxdesk.kinds.rubric.criteria import rubric_task
from zxdesk.kinds.rubric.figures import figures_in
from zxdesk.kinds.rubric.kind import RubricKind
from zxdesk.kinds.rubric.task import RubricTask

WRAPPED = "Plants turn light, water and carbon dioxide into sugar, and give\noff oxygen as they do."


@pytest.mark.parametrize(
    ("cell", "criteria"),
    [
        ("names Paris\r\n\r\nis polite", ["names Paris", "is polite"]),
        ("- names Paris\n  and its river\n* is polite", ["names Paris and its river", "is polite"]),
        ("1. Names Paris\n2) Gives 3.5 million", ["Names Paris", "Gives 3.5 million"]),
        ("1、提到巴黎\n（2）语气礼貌", ["提到巴黎", "语气礼貌"]),
        ("Must:\n- name Paris\nMust not:\n- name Lyon", ["Must: name Paris", "Must not: name Lyon"]),
        ('["names Paris", "is polite"]', ["names Paris", "is polite"]),
        (["names Paris", " ", "names Paris"], ["names Paris"]),
        ("It is Paris. It lies on the Seine.", ["It is Paris. It lies on the Seine."]),
        (WRAPPED, [WRAPPED.replace("\n", " ")]),
        ("-5 degrees", ["-5 degrees"]),
    ],
)
def test_criteria_are_read_as_people_write_them(cell, criteria):
    assert rubric_task("Q", cell)["criteria"] == criteria


@pytest.mark.parametrize("cell", [" \n", "[]", [], [str(n) for n in range(31)], "x" * 8001], ids=range(5))
def test_an_empty_or_huge_rubric_is_refused(cell):
    with pytest.raises(BadInput, match="rubric"):
        rubric_task("Q", cell)


@pytest.mark.parametrize(
    ("criterion", "figures"),
    [
        ("Refunds $1,500.50 on order A-17", ("$1,500.50", "A-17")),
        ("Names March 5, 2026 and 12%", ("March 5, 2026", "12%")),
        ("说明3月12日退款150元", ("3月12日", "150元")),
        ("Gives 3 clear examples in under 100 words (2 points)", ()),
        ("Says 1969, not 1968", ("1969",)),
        ("Names a prime, e.g. 7", ()),
        ("Says 4 or 5", ()),
        ("12 + 13 is 25, and twice that is 50", ()),
    ],
)
def test_only_the_figures_that_a_right_reply_needs_are_required(criterion, figures):
    assert figures_in(criterion) == figures


@pytest.mark.parametrize(
    ("content", "outcome", "score"),
    [
        ("Paris.", Outcome.NEEDS_REVIEW, None),
        ("", Outcome.GRADED, 0),
        ("<think>Paris.</think>", Outcome.GRADED, 0),
        ("Which  city?\n", Outcome.GRADED, 0),
    ],
)
def test_rules_score_only_silence_and_an_echo(content, outcome, score):
    task = RubricTask.model_validate(rubric_task("Which city?", "names Paris"))
    turn = Turn(exchange=Exchange(ask=Ask(messages=()), reply=Reply(content=content)))
    verdict = RubricKind().grade(task, [turn])
    assert (verdict.outcome, verdict.score) == (outcome, score)
