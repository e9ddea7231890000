import pytest

from tests.support.commands import zxdesk
from tests.support.rig import sql
from tests.support.scored_runs import add_run, right_on, sums_paper
from tests.support.stored_runs import MODELS, paper_of, store_batch
from zxdesk.core.attempt import Trial
from zxdesk.core.decision import Decision
from zxdesk.core.evidence import ServerFacts
from zxdesk.core.run import RunStatus
from zxdesk.core.targets import BaselineTarget, ServerTarget
from zxdesk.core.verdict import Outcome
from zxdesk.reports.comparison.conditions import ranking_conditions
from zxdesk.reports.leaderboard import wording
from zxdesk.store.tallies import Tallies

PAPER = sums_paper(range(60), ("even", "odd"))
FEW = sums_paper(range(4))


def test_ties_are_those_of_a_comparison_and_need_not_be_transitive(bench):
    ids = {n: add_run(bench, PAPER, f"m{n}", right_on(n, 60)) for n in (38, 10, 50, 44)}
    (group,) = zxdesk("leaderboard", "--json").json["groups"]
    found = [(each["model"], each["rank"], each["tied_with"]) for each in group["entries"]]
    assert found == [
        ("m50", 1, [ids[44]]),
        ("m44", 1, [ids[50], ids[38]]),
        ("m38", 2, [ids[44]]),
        ("m10", 4, []),
    ]
    assert group["conclusion"] == "m50 has the highest score, 83.3, in a tie with m44."
    pairs = bench.comparing.compare(list(ids.values()), ids[50]).pairs
    assert [pair.other.run.id for pair in pairs if not pair.total.decided] == [ids[44]]
    assert "#1, #3" in zxdesk("leaderboard").out


def test_a_dimension_has_a_ranking_of_its_own(bench):
    add_run(bench, PAPER, "evens", [100, 0] * 30)
    add_run(bench, PAPER, "odds", [0, 90] * 30)
    add_run(bench, FEW, "elsewhere", [100] * 4)
    (group,) = zxdesk("leaderboard", "--dimension", "odd", "--json").json["groups"]
    assert [(each["model"], each["score"], each["rank"]) for each in group["entries"]] == [
        ("odds", 90, 1),
        ("evens", 0, 2),
    ]
    ran = zxdesk("leaderboard", "--dimension", "prime")
    assert (ran.status, "even, odd, sums" in ran.err) == (2, True)


def test_each_part_of_the_key_makes_a_group_and_is_named_while_sampling_is_only_shown(bench):
    judge = ServerTarget(model="umpire", urls=("http://127.0.0.1:9/v1",))
    apart = {
        "max_tokens": {"max_tokens": 99},
        "thinking_cap": {"thinking_cap": 99},
        "time_limit_s": {"time_limit_s": 99},
        "accepted_context": {"accepted_context": 999},
        "repeats": {"repeats": 2},
        "tools": {"tools": "text"},
        "judge": {"plan": {"judge": judge}},
        "grader_versions": {"plan": {"grader_versions": {"text": 99}}},
    }
    usual = add_run(bench, FEW, "usual", [100] * 4)
    facts = ServerFacts(make="ollama", build="0.9")
    add_run(
        bench, FEW, "warm", [0] * 4, facts=facts, temperature=0.7, top_p=0.9, thinking="high", concurrency=1
    )
    add_run(bench, sums_paper(range(4), addend=7), "reworded", [100] * 4)
    for name, settings in apart.items():
        add_run(bench, FEW, name, [100] * 4 * settings.get("repeats", 1), **settings)
    assert set(apart) == set(ranking_conditions(bench.history.run(usual)))
    groups = zxdesk("leaderboard", "--json").json["groups"]
    assert [len(group["entries"]) for group in groups] == [2] + [1] * 9
    assert len({group["name"] for group in groups}) == 10
    line = next(line for line in zxdesk("leaderboard").out.splitlines() if "top-p" in line)
    for shown in ("warm", "temperature 0.7 · top-p 0.9", "high effort", "Ollama · 0.9"):
        assert shown in line


def test_each_absent_run_has_its_reason(bench):
    decision = Decision(leader="a", leads=(), margin=5, questions=2, out_of=4, critical=3)
    stopped = add_run(bench, FEW, "stopped", [100, 100, None, None], plan={"decision": decision})
    bench._store.runs.set_status(stopped, RunStatus.DECIDED)
    add_run(bench, FEW, BaselineTarget(name="reference"), [100] * 4)
    add_run(bench, FEW, "mixed", [100, None, Outcome.ENVIRONMENT_ERROR, Outcome.NEEDS_REVIEW])
    add_run(bench, FEW, "faulty", [100, 100, 100, Outcome.ENVIRONMENT_ERROR])
    ran = zxdesk("leaderboard", "--json")
    causes = {
        each["model"]: [cause["code"].partition(".")[2] for cause in each["causes"]]
        for each in ran.json["absent"]
    }
    assert (ran.status, ran.json["groups"]) == (0, [])
    assert causes == {
        "stopped": ["stopped_early"],
        "baseline:reference": ["baseline"],
        "mixed": ["unanswered", "faults", "in_review"],
        "faulty": ["faults"],
    }
    assert "1 of 4. Retry the environment errors." in zxdesk("leaderboard").out


def test_the_latest_graded_attempt_counts_and_the_retry_is_said(bench):
    add_run(
        bench, FEW, "a", [[100, 0], [100, Outcome.ENVIRONMENT_ERROR], [Outcome.ENVIRONMENT_ERROR, 100], 100]
    )
    (board,), _absent = bench.comparing.leaderboard()
    assert wording.score_text(board.places[0]) == "75.0 · retried"


def test_a_later_verdict_and_the_sandbox_that_was_used_reach_the_board(bench, home):
    (run,) = store_batch(home, MODELS[4:5], paper_of(("program", "reasoning_math"), 2))
    (before,) = bench.comparing.leaderboard()[0][0].places
    assert (run.plan.settings.sandbox, before.sandboxes) == ("auto", ("docker",))
    bench.review.decide(run.id, Trial(2), 10, "The working is wrong.")
    (after,) = bench.comparing.leaderboard()[0][0].places
    assert after.figure == bench.history.view(run.id).summary.total != before.figure


@pytest.mark.parametrize(
    ("statement", "code"),
    [
        ("UPDATE run SET summary = json_set(summary, '$.total.score', 99) WHERE id = ?", "leaderboard.stale"),
        ("UPDATE verdict SET body = json_set(body, '$.score', 100) WHERE run = ?", "store.damaged"),
        ("UPDATE verdict SET body = 'rubbish' WHERE run = ?", "store.damaged"),
    ],
)
def test_an_altered_run_is_set_aside_and_the_rest_are_ranked(bench, home, statement, code):
    sound, altered = (
        add_run(bench, FEW, "sound", right_on(3, 4)),
        add_run(bench, FEW, "altered", right_on(1, 4)),
    )
    sql(home, "DROP TRIGGER verdict_is_never_edited")
    sql(home, statement, altered)
    found = zxdesk("leaderboard", "--json").json
    assert [each["run"] for each in found["groups"][0]["entries"]] == [sound]
    assert [(each["run"], each["causes"][0]["code"]) for each in found["absent"]] == [(altered, code)]


def test_with_no_runs_the_commands_say_what_to_do():
    assert "is ranked once every answer is graded" in zxdesk("leaderboard").out
    assert "Put the same questions to two or more models" in zxdesk("items").out


def test_scores_are_read_once_and_what_is_kept_may_be_lost(bench, home, monkeypatch):
    first, gone = (add_run(bench, FEW, name, right_on(3, 4)) for name in "ab")
    expected, kept = zxdesk("leaderboard", "--json").json, home / "scoresheets.json"
    kept.write_bytes(kept.read_bytes()[:50])
    assert zxdesk("leaderboard", "--json").json == expected
    bench.history.delete(gone)
    later, read, scores = add_run(bench, FEW, "c", right_on(1, 4)), [], Tallies.scores
    monkeypatch.setattr(Tallies, "scores", lambda self, run_id: read.append(run_id) or scores(self, run_id))
    assert [each["run"] for each in zxdesk("leaderboard", "--json").json["groups"][0]["entries"]] == [
        first,
        later,
    ]
    assert read == [later]
    assert gone not in kept.read_text(encoding="utf-8")


def test_a_batch_that_ended_undecided_is_a_tie_and_other_runs_are_not_held_to_its_test(bench):
    plan = {"decision": Decision(leader="a", leads=(), margin=5, questions=60, out_of=60, critical=3.5)}
    ids = [add_run(bench, PAPER, f"m{n}", right_on(n, 60), plan=plan) for n in (50, 40)]
    assert not zxdesk("compare", *ids, "--json").json["decided"]
    for n in (10, 0):
        add_run(bench, PAPER, f"m{n}", right_on(n, 60))
    (group,) = zxdesk("leaderboard", "--json").json["groups"]
    assert [each["rank"] for each in group["entries"]] == [1, 1, 3, 4]
