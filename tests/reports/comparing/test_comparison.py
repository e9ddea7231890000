import pytest

from tests.support.commands import zxdesk
from tests.support.scored_runs import add_run, right_on, sums_paper
from tests.support.stored_runs import MODELS, paper_of, store_batch
from zxdesk.core.attempt import Effort, Tokens, Trial
from zxdesk.core.decision import Decision, Lead, Ruling
from zxdesk.core.evidence import ServerFacts
from zxdesk.core.run import RunStatus
from zxdesk.core.targets import BaselineTarget, Prices, ServerTarget
from zxdesk.core.verdict import Outcome
from zxdesk.reports.comparison import charts, conditions, wording
from zxdesk.reports.comparison.changes import Shift
from zxdesk.reports.comparison.costs import costs_of
from zxdesk.reports.comparison.names import short_names

PAPER = sums_paper(range(60))
FEW = sums_paper(range(6))


def test_the_command_gives_the_second_minus_the_first(bench):
    good, bad = (
        add_run(bench, PAPER, "good", right_on(54, 60)),
        add_run(bench, PAPER, "bad", right_on(24, 60)),
    )
    ran = zxdesk("compare", good, "last", "--json")
    low, high = ran.json["interval"]
    assert (ran.status, ran.json["difference"], ran.json["decided"]) == (0, -50, True)
    assert -65 < low < -50 < high < -30
    assert ran.json["conclusion"] == "bad scores 50.0 points lower than good."
    assert [len(ran.json["pairs"][0][shift]) for shift in Shift] == [30, 0, 6]
    turned = zxdesk("compare", good, bad, "--base", bad, "--json").json
    assert (turned["difference"], turned["interval"]) == (50, [-high, -low])
    text = zxdesk("compare", good, bad).out
    assert ran.json["conclusion"] in text
    assert "…and 20 more" in text
    assert "q53" in zxdesk("compare", good, bad, "--all").out


@pytest.mark.parametrize(
    ("count", "gap", "said"),
    [(6, 1, "These questions can't tell b from a."), (60, 0, "b and a are too close to call.")],
)
def test_an_undecided_difference_names_no_winner(bench, count, gap, said):
    paper = sums_paper(range(count))
    ids = [add_run(bench, paper, name, right_on(3 + more, count)) for name, more in (("a", 0), ("b", gap))]
    assert wording.headline(bench.comparing.compare(ids)) == said


def test_a_lead_that_one_pair_would_show_is_not_claimed_among_eight(bench):
    ids = [add_run(bench, PAPER, f"m{n}", right_on(37 if n == 1 else 30, 60)) for n in range(8)]
    assert bench.comparing.compare(ids[:2]).pairs[0].total.decided
    among = bench.comparing.compare(ids)
    assert not among.pairs[0].total.decided
    assert wording.headline(among) == "No model is clearly ahead of the others."


def test_the_best_of_several_must_beat_every_model_whatever_the_base(bench):
    runs = {"weak": 10, "best": 55, "near": 54, BaselineTarget(name="reference"): 60}
    weak, best, near, baseline = (add_run(bench, PAPER, m, right_on(n, 60)) for m, n in runs.items())
    for base in (weak, near):
        said = wording.headline(bench.comparing.compare([weak, best, near], base))
        assert said == "best has the highest score, but is not clearly ahead of near."
    with_baseline = bench.comparing.compare([weak, best, baseline])
    assert wording.headline(with_baseline) == "best scores highest, 75.0 points above weak."
    assert "built-in answers" in conditions.caveats(with_baseline)[0]


def test_only_dimensions_that_are_decided_are_named(bench):
    paper = sums_paper(range(90), ("program", "reasoning_math", "agent_loop"))
    ids = [
        add_run(bench, paper, "a", [100 * (n % 3 != 1) for n in range(90)]),
        add_run(bench, paper, "b", [100 * (n % 3 != 0 and n != 2) for n in range(90)]),
    ]
    said = wording.explanation(bench.comparing.compare(ids))
    assert said.endswith(
        "It is clearly lower in Programming. It is clearly higher in Maths. "
        "1 other dimension shows no clear difference."
    )


@pytest.mark.parametrize(
    ("speeds", "settings", "said"),
    [
        ([60] * 12, {}, "b runs 1.5× faster."),
        ([20] * 12, {}, "a runs 2.0× faster."),
        ([42] * 12, {}, None),
        ([30, 300] * 6, {}, None),
        ([60] * 12, {"concurrency": 1}, None),
    ],
)
def test_speed_is_claimed_only_where_it_is_large_steady_and_fair(bench, speeds, settings, said):
    paper, scores = sums_paper(range(12)), right_on(6, 12)
    first = add_run(bench, paper, "a", scores, speeds=[40] * 12)
    headline = wording.headline(
        bench.comparing.compare([first, add_run(bench, paper, "b", scores, speeds=speeds, **settings)])
    )
    assert headline.endswith(said) if said else "×" not in headline


def test_different_papers_meet_on_equal_content_alone(bench):
    other = sums_paper(range(3, 9))
    reworded = sums_paper([5], addend=7).instances
    other = other.but(hash="other", instances=(*other.instances[:2], *reworded, *other.instances[3:]))
    ids = [
        add_run(bench, FEW, "a", [0, 0, 0, 100, 100, 100]),
        add_run(bench, other, "b", [100, 0, 0, 0, 0, 0]),
    ]
    found = zxdesk("compare", *ids, "--json").json
    assert (found["common_questions"], found["left_out"]["changed"], found["same_paper"]) == (2, 1, False)
    assert [run["score"] for run in found["runs"]] == [100, 50]
    assert "compared on their 2 common questions" in found["caveats"][0]
    assert "its id is the same" in found["caveats"][1]


@pytest.mark.parametrize(
    ("paper", "scores", "code"),
    [
        (sums_paper(range(10, 16)), [0] * 6, "compare.nothing_in_common"),
        (sums_paper(range(6), addend=7), [0] * 6, "compare.only_ids_in_common"),
        (FEW, [Outcome.ENVIRONMENT_ERROR] * 6, "compare.nothing_graded"),
    ],
)
def test_nothing_in_common_is_said(bench, paper, scores, code):
    ran = zxdesk("compare", add_run(bench, FEW, "a", [100] * 6), add_run(bench, paper, "b", scores), "--json")
    assert (ran.status, ran.json["error"]["code"]) == (2, code)


def test_wrong_references_are_refused(bench):
    one, two, three = (add_run(bench, FEW, name, [100] * 6) for name in "abc")
    for arguments, said in (
        ([one], "at least two"),
        ([one] * 9, "2 to 8 runs, not 9"),
        ([one, "nope"], "nope"),
        ([one, two, "--base", three], "not among"),
    ):
        ran = zxdesk("compare", *arguments)
        assert (ran.status, said in ran.err) == (2, True)
    itself = zxdesk("compare", one, one, "--json").json
    assert (itself["difference"], itself["decided"]) == (0, False)
    assert itself["caveats"] == ["A run is compared with itself."]


def test_a_fault_costs_no_point_and_a_retry_is_said(bench):
    whole = add_run(bench, FEW, "a", [100, 100, 100, 100, 100, [100, 0]])
    faulty = add_run(bench, FEW, "b", [Outcome.ENVIRONMENT_ERROR, Outcome.NEEDS_REVIEW, None, 100, 100, 0])
    ran = zxdesk("compare", whole, faulty, "--json")
    assert (ran.status, ran.json["difference"], ran.json["common_questions"]) == (1, 0, 3)
    assert ran.json["conclusion"].startswith("So far: ")
    assert ran.json["pairs"][0]["worse"] == []
    assert "b: The run is incomplete, with 3 of 6 answers graded." in ran.json["caveats"]
    assert "a: 1 graded answer was asked again; the latest counts." in ran.json["caveats"]


def test_differing_conditions_are_said(bench):
    judge = ServerTarget(model="umpire", urls=("http://127.0.0.1:9/v1",))
    plan = {"judge": judge, "grader_versions": {"text": 99}}
    ids = [
        add_run(bench, FEW, "a", [100] * 6),
        add_run(bench, FEW, "b", [100] * 6, plan=plan, max_tokens=512, thinking="off"),
        add_run(bench, FEW, "c", [100] * 6),
    ]
    found = bench.comparing.compare(ids)
    assert set(conditions.differing(found)) == {"max_tokens", "judge", "grader_versions", "thinking"}
    assert "Not the same: Token budget (16,384 for a and c; 512 for b)." in conditions.caveats(found)
    assert "Not the same: Judge (none for a and c; umpire for b)." in conditions.caveats(found)
    assert conditions.subtitle(found).endswith("different budgets or grading")
    assert conditions.caveats(bench.comparing.compare(ids[::2])) == []


def test_runs_that_stopped_when_decided_keep_their_wider_interval(bench):
    lead = Lead(over="b", difference=17.5, interval=(-3, 30), ruling=Ruling.WITHIN_MARGIN)
    decision = Decision(leader="a", leads=(lead,), margin=40, questions=40, out_of=60, critical=3.5)
    scores = {"a": right_on(27, 40) + [None] * 20, "b": right_on(20, 40) + [None] * 20}
    plain = [add_run(bench, PAPER, name, own) for name, own in scores.items()]
    stopped = [add_run(bench, PAPER, name, own, plan={"decision": decision}) for name, own in scores.items()]
    for run_id in stopped:
        bench._store.runs.set_status(run_id, RunStatus.DECIDED)
    assert zxdesk("compare", *plain, "--json").json["decided"]
    ran = zxdesk("compare", *stopped, "--json")
    assert (ran.status, ran.json["decided"], ran.json["provisional"]) == (0, False, False)
    assert ran.json["conclusion"] == "a and b are within the 40-point margin."
    assert any("a and b: Stopped when decided" in line for line in ran.json["caveats"])


def test_a_change_opens_the_repeat_that_shows_it(bench):
    paper = sums_paper(range(4))
    ids = [
        add_run(bench, paper, "a", [90, 100, 0, 20, 30, 30, 100, 100], repeats=2),
        add_run(bench, paper, "b", [100, 0, 100, 100, 0, 40, 100, 100], repeats=2),
    ]
    changes = bench.comparing.compare(ids).pairs[0].changes
    (worse,), (better,), (both,) = (changes[shift] for shift in Shift)
    assert (worse.base.score, worse.other.score, worse.why) == (95, 50, "b got 0")
    assert (worse.base.trial, worse.other.trial) == ((0, 1), (0, 1))
    assert (better.question.id, better.why) == ("q1", "a got 0")
    assert (both.question.id, both.why) == ("q2", "b got 0")


def test_on_one_paper_each_run_has_the_figures_of_its_own_page(home):
    ids = [run.id for run in store_batch(home, MODELS[:2], paper_of(questions=2))]
    for run_id, entry in zip(ids, zxdesk("compare", *ids, "--json").json["runs"], strict=True):
        own = zxdesk("show", run_id, "--json").json
        for name in ("score", "interval", "tokens_per_second", "cost"):
            assert entry[name] == own[name]
        assert entry["tokens_written"] == own["tokens"]["adopted"]["completion"]
        assert [each["score"] for each in entry["dimensions"].values()] == [
            each["score"] for each in own["dimensions"].values()
        ]


def test_an_unknown_cost_is_not_drawn_as_nothing(bench):
    ids = [add_run(bench, FEW, name, [100] * 6, speeds=[40] * 6, facts=ServerFacts()) for name in "ab"]
    found = charts.trade_offs(bench.comparing.compare([*ids, add_run(bench, FEW, "c", [100] * 6)]))
    assert {key: [dot.name for dot in chart.dots] for key, chart in found.items()} == {
        "speed": ["a", "b"],
        "tokens": ["a", "b"],
    }


@pytest.mark.parametrize(
    ("models", "expected"),
    [
        (["model-Q8_0", "model-Q4_K_M"], ["Q8_0", "Q4_K_M"]),
        (["model-a", "model-b"], ["model-a", "model-b"]),
        (["llama-3.1-8b", "llama-3.2-3b"], ["3.1-8b", "3.2-3b"]),
        (["qwen", "qwen-7b"], ["qwen", "qwen-7b"]),
        (["same", "same"], ["same (thinking on)", "same (thinking off)"]),
    ],
)
def test_names_are_shortened_only_while_they_stay_names(bench, models, expected):
    ids = [add_run(bench, FEW, m, [], thinking=mode) for m, mode in zip(models, ("on", "off"), strict=True)]
    assert short_names([bench.history.run(each) for each in ids]) == expected


def test_the_order_of_the_runs_only_turns_the_sign_even_if_their_papers_weigh_differently(bench):
    split = sums_paper(range(6), ("one", "rest", "rest"))
    older = add_run(bench, split, "a", [0, 0, 100, 100] * 3, speeds=[40] * 12, repeats=2)
    newer = add_run(bench, FEW, "b", [100, 0, 0, 100, 0, 100], speeds=[40] * 6)
    forth, back = (zxdesk("compare", *ids, "--json").json for ids in ((older, newer), (newer, older)))
    assert (forth["difference"], back["difference"]) == (12.5, -12.5)
    assert forth["runs"] == back["runs"][::-1]
    assert [run["tokens_written"] for run in forth["runs"]] == [600, 600]


def test_a_decided_total_says_where_most_of_it_comes_from(bench):
    paper = sums_paper(range(60), ("program", "reasoning_math", "agent_loop"))
    lost = {0, 3, 1, 4, 7, 10, 2, 5}
    scores = {"a": [100] * 60, "b": [100 * (n not in lost) for n in range(60)]}
    ids = [add_run(bench, paper, name, own) for name, own in scores.items()]
    for order, gap in ((ids, "−20.0"), (ids[::-1], "+20.0")):
        said = wording.explanation(bench.comparing.compare(order))
        assert f"Maths adds the most to it ({gap} there), but no single dimension is decided." in said


def test_a_cost_with_replies_missing_from_it_is_unknown(bench):
    priced = ServerTarget(model="a", urls=("http://127.0.0.1:9/v1",), prices=Prices(input=1, output=1))
    view = bench.history.view(add_run(bench, FEW, priced, [100] * 6, speeds=[40] * 6))
    assert costs_of(view, range(6), 1).cost == pytest.approx(660e-6)
    silent = Tokens(unreported=1)
    view.ledger.record(view.ledger.counted(Trial(0, 0))._replace(effort=Effort(silent, silent)))
    assert costs_of(view, range(6), 1).cost is None


@pytest.mark.parametrize(("dimensions", "said"), [(2, True), (12, False)])
def test_the_best_and_worst_of_many_dimensions_must_lie_further_apart(bench, dimensions, said):
    right = [23, 10, *[16] * (dimensions - 2)]
    paper = sums_paper(range(32 * dimensions), tuple(f"d{n}" for n in range(dimensions)))
    run = add_run(bench, paper, "a", [100 * (row < count) for row in range(32) for count in right])
    assert ("clearly stronger in d0 than in d1" in zxdesk("show", run).out) is said
