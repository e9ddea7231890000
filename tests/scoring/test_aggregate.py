import pytest

from zxdesk.core.attempt import Attempt, Effort, Tokens, Trial
from zxdesk.core.evidence import Ask, Evidence, Exchange, FailedRequest, Reply, Turn, Usage
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance
from zxdesk.core.summary import Mark
from zxdesk.core.verdict import Outcome
from zxdesk.scoring.aggregate import aggregate
from zxdesk.scoring.ledger import Ledger
from zxdesk.scoring.weights import BANK_DIMENSION_WEIGHTS, question_weight

SPOILED = None


def instance(name, **fields):
    plain = {"id": name, "question": name, "family": name, "dimension": "d", "title": "", "locale": "en"}
    return Instance(**plain | fields, kind="text", task="", interaction="", verifier="")


def attempt(position, score, number=1, repeat=0, **fields):
    outcome = Outcome.ENVIRONMENT_ERROR if score is SPOILED else Outcome.GRADED
    return Attempt(Trial(position, repeat), number, outcome=outcome, score=score, **fields)


def summary_of(instances, attempts, repeats=1, weights=None):
    return aggregate(Ledger(instances, repeats, attempts), weights or {"d": 1})


def scored(instances, scores, weights=None):
    return summary_of(instances, [attempt(*each) for each in enumerate(scores)], weights=weights)


def test_the_published_dimension_scores_give_the_published_total():
    published = {
        "program": 71.40,
        "reasoning_math": 94.57,
        "hallucination_resistance": 83.82,
        "instruction_following": 83.52,
        "safety_authority": 72.93,
        "agent_workflow": 77.60,
        "tool_cli_workflow": 50.24,
        "data_extraction": 83.18,
        "cli_deep_tasks": 87.56,
        "structured_output": 97.13,
        "agent_loop": 100.00,
    }
    instances = [instance(name, dimension=name) for name in published]
    assert round(scored(instances, published.values(), BANK_DIMENSION_WEIGHTS).total.score, 2) == 80.39


def test_questions_weigh_by_difficulty():
    difficulties = ["easy", "medium", "hard", "adversarial", None, "own label"]
    instances = [instance(str(each), weight=question_weight(each)) for each in difficulties]
    for position, weight in enumerate([1, 1.5, 2, 2.5, 1, 1]):
        scores = [100 * (other == position) for other in range(6)]
        assert scored(instances, scores).total.score == pytest.approx(100 * weight / 9)


def test_repeats_are_averaged_into_instances_and_instances_into_their_question():
    instances = [instance("a/1", question="a"), instance("a/2", question="a"), instance("b")]
    scores = {(0, 0): 100, (0, 1): 0, (1, 0): 100, (1, 1): 100, (2, 0): 0, (2, 1): 50}
    attempts = [attempt(position, score, repeat=repeat) for (position, repeat), score in scores.items()]
    total = summary_of(instances, attempts, repeats=2).total
    assert (total.score, total.questions) == ((75 + 25) / 2, 2)


@pytest.mark.parametrize("outcome", [Outcome.ENVIRONMENT_ERROR, Outcome.NEEDS_REVIEW, Outcome.PENDING])
def test_a_question_with_an_uncounted_instance_is_left_out_whole(outcome):
    instances = [instance("a/1", question="a"), instance("a/2", question="a"), instance("b")]
    summary = summary_of(instances, [attempt(0, 0), Attempt(Trial(1), 1, outcome=outcome), attempt(2, 100)])
    assert (summary.total.score, summary.total.counted, summary.scoring_complete) == (100, 1, False)


def test_a_dimension_with_nothing_counted_has_no_score_and_no_weight():
    instances = [instance(name, dimension=name) for name in "abc"]
    summary = scored(instances, [100, 0, SPOILED], {"a": 3, "b": 1, "c": 9})
    assert summary.total.score == 75
    assert (summary.dimensions["c"].score, summary.dimensions["c"].interval) == (None, None)
    assert scored(instances[:1], [SPOILED], {"a": 1}).total.score is None


@pytest.mark.parametrize(
    ("tries", "score", "retried"),
    [([100, 0], 0, 1), ([0, 100], 100, 1), ([100, SPOILED], 100, 1), ([SPOILED, 100], 100, 0), ([0], 0, 0)],
)
def test_the_latest_graded_attempt_counts_and_a_retry_is_declared(tries, score, retried):
    attempts = [attempt(0, each, number) for number, each in enumerate(tries, 1)]
    summary = summary_of([instance("a")], reversed(attempts))
    assert (summary.total.score, summary.retried) == (score, retried)


def test_an_instance_passes_at_60():
    marks = scored([instance(name) for name in "abc"], [60, 59.9, 0]).marks
    assert [marks[mark] for mark in (Mark.PASS, Mark.PARTIAL, Mark.FAIL)] == [1, 1, 1]


def test_tokens_are_adopted_or_spent_and_unknown_is_not_zero():
    def effort(completion, failed=None):
        def reply(tokens):
            return Reply(content="x", usage=Usage(prompt_tokens=tokens and 10, completion_tokens=tokens))

        failures = [FailedRequest(cause=Message(code="cut"), partial=reply(failed))] if failed else []
        turn = Turn(exchange=Exchange(ask=Ask(messages=()), reply=reply(completion)))
        return Effort.of(Evidence(turns=[turn], failures=failures))

    attempts = [
        attempt(0, 0, effort=effort(100)),
        attempt(0, 0, 2, effort=effort(20, failed=3)),
        attempt(1, 0, effort=effort(None)),
    ]
    summary = summary_of([instance("a"), instance("b")], attempts)
    assert summary.adopted == Tokens(prompt=10, completion=20, reported=1, unreported=1)
    assert summary.spent == Tokens(prompt=30, completion=123, reported=3, unreported=1)
    assert summary.tokens_per_s is None


def test_families_that_stand_or_fall_together_widen_the_interval():
    scores = [100 * (number // 4 % 2) for number in range(200)]
    low, high = scored([instance(str(n)) for n in range(200)], scores).total.interval
    wide_low, wide_high = scored(
        [instance(str(n), family=str(n // 4)) for n in range(200)], scores
    ).total.interval
    assert (low, high) == pytest.approx((43.1, 56.9), abs=0.1)
    assert (wide_high - wide_low) / (high - low) == pytest.approx(2, abs=0.1)


@pytest.mark.parametrize(("count", "at_most"), [(1, 50), (5, 60), (20, 90), (200, 99)])
def test_a_small_perfect_score_is_not_certain(count, at_most):
    instances = [instance(str(n)) for n in range(count)]
    low, high = scored(instances, [100] * count).total.interval
    assert low < at_most < high == 100
    assert scored(instances, [0] * count).total.interval == pytest.approx((0, 100 - low))


def test_one_stray_family_among_a_few_does_not_rule_out_a_nearly_perfect_model():
    instances = [instance(name) for name in "abc"]
    # A model that passes 98% fails one of three questions in 5.8% of papers.
    assert scored(instances, [100, 100, 0]).total.interval[1] > 98
    assert scored(instances, [0, 0, 100]).total.interval[0] < 2
