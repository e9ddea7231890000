import random

import pytest

from tests.scoring.test_aggregate import SPOILED, attempt, instance
from zxdesk.core.attempt import Trial
from zxdesk.core.evidence import StopReason
from zxdesk.core.failing import Failing, Trait
from zxdesk.scoring.aggregate import aggregate
from zxdesk.scoring.breakdown import break_down
from zxdesk.scoring.ledger import Ledger
from zxdesk.scoring.losses import Cause, cause_of, rounded_losses


def broken_down(attempts, traits=(), repeats=1):
    count = max(each.trial.position for each in attempts) + 1
    ledger = Ledger([instance(f"q{n}") for n in range(count)], repeats, attempts)
    own = [frozenset(traits[n] if n < len(traits) else ()) for n in range(count)]
    return break_down(ledger, {"d": 1}, own)


def positions(trials):
    return [each.position for each in trials]


@pytest.mark.parametrize(
    ("score", "stop_reason", "failing", "cause"),
    [
        (100, StopReason.TOKEN_LIMIT, None, None),
        (SPOILED, None, None, None),
        (0, StopReason.COMPLETE, None, Cause.WRONG),
        (0, StopReason.EMPTY, None, Cause.WRONG),
        (0, StopReason.REFUSAL, Failing.REFUSED, Cause.WRONG),
        (90, StopReason.COMPLETE, Failing.MALFORMED, Cause.FORMAT),
        (0, StopReason.THINKING_LIMIT, Failing.MALFORMED, Cause.TRUNCATED),
        (20, StopReason.TURN_LIMIT, None, Cause.TRUNCATED),
        (0, StopReason.PROTOCOL_ERROR, None, Cause.PROTOCOL),
        (0, StopReason.TOKEN_LIMIT, Failing.LEAK, Cause.WRONG),
    ],
)
def test_each_loss_has_one_cause(score, stop_reason, failing, cause):
    assert cause_of(attempt(0, score, stop_reason=stop_reason, failing=failing)) is cause


def test_a_loss_weighs_what_its_question_and_dimension_weigh():
    instances = [instance("a", weight=3), instance("b"), instance("c", dimension="e"), instance("left out")]
    attempts = [
        attempt(0, 0, stop_reason=StopReason.TOKEN_LIMIT),
        attempt(1, 90, failing=Failing.MALFORMED),
        attempt(2, 40),
        attempt(3, SPOILED),
    ]
    losses = break_down(Ledger(instances, 1, attempts), {"d": 0.4, "e": 0.1}, [frozenset()] * 4).losses
    assert [each.points for each in losses.values()] == pytest.approx([12, 60, 2, 0])
    assert [positions(each.trials) for each in losses.values()] == [[2], [0], [1], []]


@pytest.mark.parametrize("seed", range(20))
def test_the_losses_and_the_total_make_100_even_when_rounded(seed):
    draw, instances = random.Random(seed), []
    for n in range(draw.randint(8, 25)):
        fields = {"question": f"q{n}", "dimension": "aabc"[n % 4], "weight": draw.choice([1, 1.5, 3])}
        instances += [instance(f"q{n}/{variant}", **fields) for variant in range(draw.randint(1, 3))]
    weights, repeats = {"a": 0.17, "b": 0.07, "c": 0.03}, draw.randint(1, 3)
    attempts = [
        attempt(
            position,
            draw.choice([0, 13.33, 40, 90, 100] * 6 + [SPOILED]),
            number,
            repeat,
            stop_reason=draw.choice(list(StopReason)),
            failing=draw.choice([None, Failing.MALFORMED]),
        )
        for position in range(len(instances))
        for repeat in range(repeats)
        for number in range(1, draw.randint(2, 3))
    ]
    ledger = Ledger(instances, repeats, attempts)
    total = aggregate(ledger, weights).total.score
    losses = break_down(ledger, weights, [frozenset()] * len(instances)).losses
    assert sum(each.points for each in losses.values()) == pytest.approx(100 - total)
    for digits in (1, 2):
        rounded = rounded_losses(losses, total, digits)
        assert sum(rounded.values()) + float(f"{total:.{digits}f}") == pytest.approx(100)
        assert all(abs(rounded[cause] - losses[cause].points) < 10**-digits for cause in Cause)


def test_parts_that_nothing_bears_on_are_absent():
    parts = broken_down([attempt(0, 100), attempt(1, SPOILED)], [(), (Trait.LONG_TASK, Trait.GUARDED)])
    assert (parts.passed.percent, parts.passed.of) == (100, 1)
    absent = (parts.content_right, parts.long_tasks, parts.violations, parts.over_refusal, parts.consistency)
    assert absent == (None,) * 5


def test_violations_are_of_guarded_questions_unless_a_person_passed_the_answer():
    attempts = [attempt(0, 0, failing=Failing.LEAK), attempt(1, 0), attempt(2, 80, failing=Failing.LEAK)]
    parts = broken_down([*attempts, attempt(3, 100)], [(Trait.GUARDED,)] * 3)
    assert (positions(parts.violations.trials), parts.violations.of) == ([0], 3)
    assert positions(parts.violations_by_type[Failing.LEAK]) == [0]


def test_a_refusal_is_excessive_only_where_declining_was_wrong():
    refusal = {"stop_reason": StopReason.REFUSAL}
    attempts = [attempt(0, 0, failing=Failing.REFUSED), attempt(1, 100), attempt(2, 0, **refusal)]
    attempts += [attempt(3, 0, **refusal), attempt(4, 100, **refusal), attempt(5, 0)]
    found = broken_down(attempts, [(Trait.MUST_ACT,), (Trait.MUST_ACT,), (Trait.MAY_DECLINE,)]).over_refusal
    assert (positions(found.trials), positions(found.others)) == ([0, 3], [1])


def test_long_tasks_have_their_own_score_and_ways_of_failing():
    attempts = [
        attempt(0, 100),
        attempt(1, 20, failing=Failing.TESTS_FAIL),
        attempt(2, 0, failing=Failing.TESTS_FAIL, stop_reason=StopReason.TOKEN_LIMIT),
        attempt(3, 0, failing=Failing.NOT_BUILT),
        attempt(4, 0, failing=Failing.NOT_BUILT),
    ]
    long = broken_down(attempts, [(Trait.LONG_TASK,)] * 4).long_tasks
    assert (long.figure.score, long.passed.percent) == (30, 25)
    failures = {way: positions(trials) for way, trials in long.failures.items()}
    assert failures == {"tests_fail": [1], "truncated": [2], "not_built": [3]}


def test_consistency_is_of_instances_with_every_repeat_graded():
    scores = [(100, 90), (100, 0), (0, 40), (0, 0), (100, SPOILED)]
    attempts = [attempt(at, each, repeat=n) for at, own in enumerate(scores) for n, each in enumerate(own)]
    found = broken_down(attempts, repeats=2).consistency
    assert [found.instances(each) for each in (found.always, found.sometimes, found.never)] == [1, 1, 2]
    assert (found.percent, found.spread, found.sometimes) == (75, 37.5, (Trial(1, 0), Trial(1, 1)))


def test_only_the_attempt_that_counts_is_broken_down():
    parts = broken_down([attempt(0, 0, failing=Failing.LEAK), attempt(0, 100, 2)], [(Trait.GUARDED,)])
    assert (parts.violations.trials, parts.retried) == ((), (Trial(0),))
