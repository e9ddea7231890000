from collections import Counter

import pytest

from tests.scoring.simulation import bank_paper
from tests.scoring.test_aggregate import instance
from tests.scoring.test_paired import shared
from zxdesk.catalog.order import family_order
from zxdesk.core.decision import Ruling
from zxdesk.core.paper import freeze_paper
from zxdesk.scoring.sequential import plan_looks, weigh_up
from zxdesk.scoring.spending import critical_values


def paper_of(count, dimensions=1):
    instances = [instance(str(n), dimension=str(n % dimensions)) for n in range(count)]
    return freeze_paper(instances, {str(n): 1 for n in range(dimensions)})


def test_spending_gives_pocock_s_constant_and_the_fixed_test_s():
    assert critical_values((1.0,), (0.05,)) == pytest.approx([1.960], abs=0.001)
    # A bound of 2.178 at each of two equally spaced looks is crossed at the first 2.94% of the time.
    assert critical_values((0.5, 1.0), (0.0294, 0.05)) == pytest.approx([2.178, 2.178], abs=0.001)


def test_the_order_has_each_family_once_and_whole_and_favours_none():
    paper = bank_paper("standard")
    order = family_order(paper, 1)
    assert sorted(position for family in order for position in family) == list(range(len(paper.instances)))
    assert len(order) == len({each.family for each in paper.instances})
    firsts = Counter(family_order(paper_of(5), seed)[0][0] for seed in range(500))
    assert all(75 <= firsts[position] <= 125 for position in range(5))


@pytest.mark.parametrize(("count", "dimensions"), [(1, 1), (29, 1), (40, 1), (200, 40), (60, 60), (5000, 3)])
def test_every_look_sees_every_dimension_and_the_last_sees_all(count, dimensions):
    paper = paper_of(count, dimensions)
    order = family_order(paper, 1)
    looks = plan_looks(paper, order, 2)
    assert looks[-1].families == count and (len(looks) > 1) == (count >= 40 and dimensions < count)
    seen = Counter(paper.instances[family[0]].dimension for family in order[: looks[0].families])
    assert len(seen) == dimensions and min(seen.values()) >= min(2, count // dimensions)
    assert all(
        more.critical > two.critical for two, more in zip(looks, plan_looks(paper, order, 3), strict=True)
    )


@pytest.mark.parametrize(
    ("interval", "ruling"),
    [((1, 9), "worse"), ((1, 4), "within_margin"), ((-4, 4), "within_margin"), ((-1, 5), "undecided")],
)
def test_rulings(interval, ruling):
    assert Ruling.of(interval, 5) == ruling


@pytest.mark.parametrize(("middle", "is_reached"), [(300, True), (296, False), (250, True)])
def test_several_models_are_decided_once_each_is_settled_against_the_leader(middle, is_reached):
    runs = [[100] * passed + [0] * (400 - passed) for passed in (100, middle, 301)]
    paper = freeze_paper([instance(str(n)) for n in range(400)], {"d": 1})
    decision = weigh_up(shared(*runs), paper, "abc", 2, 2.5)
    assert (decision.leader, [lead.over for lead in decision.leads]) == ("c", ["a", "b"])
    assert decision.is_reached is is_reached
