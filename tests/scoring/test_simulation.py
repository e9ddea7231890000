"""A quick version of tests/benchmarks/intervals.py. It is seeded, so its figures never vary."""

from statistics import fmean

import pytest

from tests.scoring.simulation import Batches, World, difference_coverage, score_coverage
from zxdesk.scoring.estimate import critical_value
from zxdesk.scoring.paired import paired_difference
from zxdesk.scoring.resolution import UNRELATED, smallest_gap


def test_intervals_hold_the_true_scores():
    of_total, of_dimensions = score_coverage(World("standard", (50,), partial=True), 500)
    assert 93 <= of_total <= 98
    assert min(of_dimensions.values()) >= 93


def test_intervals_hold_the_true_differences():
    of_total, of_all_dimensions = difference_coverage(World("quick", (60, 70), between=0), 500)
    assert 93 <= of_total <= 98
    assert of_all_dimensions >= 95


def test_equal_models_are_seldom_called_different():
    assert Batches(World("standard", (65, 65)), 0.1, 300).called_different <= 5


@pytest.mark.parametrize(("totals", "margin"), [((60, 75), 2), ((70, 70), 25)])
def test_the_sieve_passes_over_no_look_that_decides(totals, margin):
    sifted, whole = (Batches(World("quick", totals), margin, 100, sifted=each) for each in (True, False))
    assert sifted.decisions == whole.decisions and sum(map(bool, whole.decisions)) > 20


def test_a_gap_as_large_as_the_margin_is_seldom_called_within_it():
    assert Batches(World("standard", (60, 70), between=1, within=0.8), 10, 200).called_within <= 5


def test_a_gap_of_ten_points_takes_at_most_two_fifths_of_the_bank():
    found = Batches(World("full", (60, 70)), 2, 100)
    assert (found.median_asked <= 40, found.called_different >= 95, found.wrong) == (True, True, 0)


def test_the_gap_that_a_paper_is_said_to_resolve_is_found_about_four_times_in_five():
    gap = smallest_gap(World("standard", (70,)).paper, UNRELATED, critical_value(1))
    world = World("standard", (70 - gap, 70))
    assert 0.7 <= fmean(paired_difference(world.sit(), world.weights).decided for _ in range(200)) <= 0.9
