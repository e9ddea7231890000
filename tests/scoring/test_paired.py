import pytest

from tests.scoring.test_aggregate import SPOILED, attempt, instance
from zxdesk.scoring.aggregate import aggregate
from zxdesk.scoring.common import common_questions
from zxdesk.scoring.ledger import Ledger
from zxdesk.scoring.paired import dimension_differences, paired_difference, shared_figure, standings

ONE = {"d": 1}


def ledger(instances, scores):
    return Ledger(instances, 1, [attempt(*each) for each in enumerate(scores)])


def shared(*runs, instances=None):
    instances = instances or [instance(str(n)) for n in range(len(runs[0]))]
    return common_questions([ledger(instances, scores) for scores in runs]).questions


def test_the_difference_is_the_second_total_minus_the_first():
    instances = [instance(str(n), dimension="ab"[n % 2], weight=1 + n % 3) for n in range(12)]
    weights, runs = {"a": 3, "b": 1}, ([100, 0, 40] * 4, [0, 100, 100, 100] * 3)
    questions = shared(*runs, instances=instances)
    totals = [aggregate(ledger(instances, scores), weights).total for scores in runs]
    found, back = paired_difference(questions, weights), paired_difference(questions, weights, 1, 0)
    assert found.difference == pytest.approx(totals[1].score - totals[0].score)
    assert back.interval == pytest.approx((-found.interval[1], -found.interval[0]))
    assert [shared_figure(questions, weights, run) for run in (0, 1)] == totals


@pytest.mark.parametrize(("gained", "decided"), [(0, False), (5, False), (6, True)])
def test_one_sided_gains_are_decided_where_the_exact_sign_test_decides_them(gained, decided):
    before = [0] * 100 + [100] * 100
    found = paired_difference(shared(before, [100] * gained + before[gained:]), ONE)
    assert found.decided is decided
    assert found.interval[0] < found.difference == gained / 2 < found.interval[1]


def test_gains_in_one_family_are_one_piece_of_evidence():
    instances = [instance(str(n), family=str(n // 10)) for n in range(200)]
    found = paired_difference(shared([0] * 200, [100] * 10 + [0] * 190, instances=instances), ONE)
    assert (found.decided, found.questions, found.families) == (False, 200, 20)


def test_different_papers_are_compared_on_the_instances_that_are_the_same_and_count_in_both():
    a1, a2, b, c, d, e = instance("a/1", question="a"), instance("a/2", question="a"), *map(instance, "bcde")
    changed = [c.model_copy(update={"verifier": "new"}), d.model_copy(update={"interaction": "new"})]
    first = ledger([a1, a2, b, c, d, e], [100, 0, 100, 100, 100, 100])
    common = common_questions([first, ledger([*changed, b, a2], [0, 0, SPOILED, 40])])
    assert [(q.heading.question, q.positions, q.scores) for q in common.questions] == [
        ("a", ((1,), (3,)), (0, 40))
    ]
    assert (common.uncounted, common.changed) == (1, 2)
    assert paired_difference([], ONE) is None


def test_more_comparisons_widen_each_interval():
    instances = [instance(str(n), dimension=str(n // 50)) for n in range(550)]
    weights = {str(n): 1 for n in range(11)}
    questions = shared([0] * 550, [100] * 7 + [0] * 543, instances=instances)
    assert paired_difference(questions[:50], weights).decided
    assert not paired_difference(questions[:50], weights, comparisons=28).decided
    assert dimension_differences(questions, weights)["0"] == paired_difference(
        questions[:50], weights, comparisons=11
    )


def test_ties_share_a_rank_and_are_not_transitive():
    runs = [[100] * passed + [0] * (100 - passed) for passed in (74, 20, 80, 68)]
    found = [(each.run, each.rank, each.tied_with) for each in standings(shared(*runs), ONE)]
    assert found == [(2, 1, (0,)), (0, 1, (2, 3)), (3, 2, (0,)), (1, 4, ())]


def test_a_part_of_a_chain_is_common_only_if_the_parts_that_it_saw_are():
    parts = [instance(name, chain="c") for name in "abc"]
    other = [parts[0], parts[1].model_copy(update={"interaction": "new"}), parts[2]]
    attempts = [attempt(0, 100), attempt(1, 100, follows=1), attempt(2, 100, follows=1)]
    common = common_questions([Ledger(each, 1, attempts) for each in (parts, other)])
    assert ([question.heading.id for question in common.questions], common.changed) == (["a"], 2)


@pytest.mark.parametrize(
    ("gained", "lost", "out_of", "decided"),
    [
        (4, 0, 4, False),
        (5, 0, 5, False),
        (6, 0, 6, True),
        (5, 0, 10, True),
        (9, 2, 30, True),
        (8, 2, 30, False),
    ],
)
def test_a_small_file_is_decided_unless_luck_would_often_do_as_much(gained, lost, out_of, decided):
    same = [100] * (out_of - gained - lost)
    before, after = [0] * gained + [100] * lost + same, [100] * gained + [0] * lost + same
    assert paired_difference(shared(before, after), ONE).decided is decided
