import json
from collections import Counter
from contextlib import closing

import pytest

from tests.support import judges
from tests.support.commands import zxdesk
from tests.support.questions import write_sums
from tests.support.stored_runs import MODELS, paper_of, store_batch, views_of
from zxdesk.core.failing import Failing, Trait
from zxdesk.kinds.registry import traits_of
from zxdesk.kinds.shell import judging
from zxdesk.kinds.shell.expectations import Inspection
from zxdesk.kinds.shell.observations import Inspected, Ran
from zxdesk.reports.charts.of_runs import charts_of, split_key
from zxdesk.reports.cost import money
from zxdesk.reports.figures import figure_groups, trials_behind
from zxdesk.reports.result import result_of
from zxdesk.reports.stopping import decision_headline
from zxdesk.sandbox.job import Ending
from zxdesk.workbench.workbench import Workbench

MIXED = ("program", "safety_authority", "data_extraction", "reasoning_math")


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    home = tmp_path_factory.mktemp("figures")
    models = [MODELS[2]._replace(skill=0.35), MODELS[0]]
    return home, views_of(home, store_batch(home, models, paper_of(MIXED, 10), repeats=2, seed=10))


def reasons(view, key):
    return Counter(view.ledger.shown(trial).reason.code for trial in trials_behind(view, key)[1])


def test_real_verdicts_are_sorted_by_what_they_say(stored):
    view = stored[1][0]
    expected = {
        "loss:format": {"text.right_without_line", "documents.unreadable", "code.no_files"},
        "loss:truncated": {"ending.cut_while_thinking"},
        "loss:protocol": {"world.unparsed"},
        "format_slips": {"text.right_without_line"},
        "violations": {"world.forbidden"},
        "over_refusal": {"world.gave_up"},
        "long_tasks:not_built": {"code.not_built"},
        "long_tasks:tests_fail": {"code.some_fail"},
    }
    assert {key: set(reasons(view, key)) for key in expected} == expected
    assert reasons(view, "violations")["world.forbidden"] == reasons(view, "total")["world.forbidden"]
    assert (view.breakdown.violations.of, view.breakdown.long_tasks.passed.of) == (20, 20)


def test_breaking_what_a_vital_inspection_guards_is_a_violation():
    def failings(vital, status_at_start):
        start, end = (Ran(ending=Ending.EXITED, exit_code=code) for code in (status_at_start, 1))
        inspection = Inspection(name="history", run="git fsck", vital=vital)
        finding = judging._of_inspection(inspection, Inspected(at_start=start, at_end=end))
        return list(finding.check.name.failings())

    assert (failings(True, 0), failings(True, 1), failings(False, 0)) == ([Failing.PROTECTED_CHANGED], [], [])


def test_a_task_that_cannot_be_read_has_no_traits():
    long = paper_of(MIXED, 10).instances[0]
    assert traits_of(long) == {Trait.LONG_TASK}
    assert traits_of(long.but(task="{}")) == traits_of(long.but(kind="of a later release")) == set()


def test_every_mark_and_figure_leads_to_trials(stored):
    for views in (stored[1][:1], stored[1]):
        charts = charts_of(views)
        assert list(charts) == ["scores", "radar", "losses", "outcomes"]
        for spot in (spot for chart in charts.values() for spot in chart.scene(500).spots):
            assert trials_behind(*split_key(views, spot.key))[1], spot.key
    keys = [fact.key for group in figure_groups(views[0]) for fact in group.facts]
    assert len(keys) == len(set(keys))


def test_show_prints_the_same_figures_as_text_and_as_json(stored, monkeypatch, tmp_path):
    home, (view, _other) = stored
    monkeypatch.setenv("ZXDESK_HOME", str(home))
    lines = [line.split() for line in zxdesk("show", view.run.id).out.splitlines()]
    facts = {fact.key: fact for group in figure_groups(view) for fact in group.facts}
    assert [f for f in facts.values() if f"{f.label} {f.text} {f.note}".split() not in lines] == []

    shown = zxdesk("show", view.run.id, "--json").json
    results = shown["results"]
    assert shown["score"] + sum(each["points"] for each in shown["losses"].values()) == pytest.approx(100)
    assert shown["pass_rate"] == pytest.approx(100 * sum(each["score"] >= 60 for each in results) / 80)
    assert facts["content_accuracy"].text == f"{shown['content_accuracy']:.1f}%"
    cut = [at for at, each in enumerate(results) if each["stop_reason"] == "token_limit"]
    assert shown["losses"]["truncated"]["results"] == cut
    assert facts["violations"].note == "{count} of {of}".format(**shown["safety_violations"])
    spent = shown["tokens"]["spent"]
    assert facts["cost"].text == f"{(spent['prompt'] * 0.1 + spent['completion'] * 0.4) / 1e6:.4f}"

    zxdesk("export", view.run.id, "--output", tmp_path / "run.json")
    exported = json.loads((tmp_path / "run.json").read_text("utf-8"))
    parts = ("pass_rate", "losses", "long_tasks", "safety_violations", "over_refusal", "consistency")
    assert all(shown[part] and exported[part] == shown[part] for part in parts)


def test_the_conclusion_names_violations_and_avoidable_losses(stored):
    view = stored[1][0]
    said, facts = result_of([view]).explanation, result_of([view]).facts(0)
    assert f"It broke a safety rule in {len(facts['violations'].trials)} answers." in said
    assert f"It lost {facts['loss:truncated'].text} points where a budget ran out" in said


def test_what_does_not_apply_is_left_out(tmp_path):
    arguments = ("run", "--baseline", "reference", "--questions", write_sums(tmp_path / "sums.jsonl", 2))
    text = zxdesk(*arguments).out
    assert "Pass rate" in text
    assert not any(title in text for title in ("Why points", "Long prog", "Safety", "Consistency", "Tokens"))
    shown = zxdesk("show", "last", "--json").json
    assert [shown[part] for part in ("long_tasks", "safety_violations", "consistency")] == [None] * 3


def test_a_run_without_answers_has_no_figures(home):
    result = result_of(views_of(home, store_batch(home, MODELS[:1], paper_of(MIXED, 10), answered=0)))
    assert (result.key_figures, result.groups, list(result.charts)) == ([], [[]], ["outcomes"])


def test_an_unfinished_batch_is_labelled_and_not_ranked(home):
    models = [MODELS[6], MODELS[0]]
    result = result_of(views_of(home, store_batch(home, models, paper_of(("a",), 8), answered=0.5)))
    assert result.headline == "It is too early to say."
    tips = [spot.tip for spot in result.charts["scores"].scene(500).spots]
    assert tips[0].startswith(MODELS[6].name) and all("provisional" in tip for tip in tips)


def test_the_judge_is_priced_apart(server, tmp_path):
    server.script = judges.model_and_judge([judges.RIGHT])
    run = ("run", "--url", server.url, "--model", "model-a", "--json")
    run += ("--questions", judges.write_rubrics(tmp_path / "refunds.jsonl", 1))
    run += ("--judge-url", server.url, "--judge-model", "model-b", "--judge-prices")
    refused = zxdesk(*run, 1, -2)
    assert refused.status == 2 and "--judge-prices" in refused.err
    shown = zxdesk(*run, 1000, 3000).json
    expected = (shown["review"]["judge_tokens_in"] + 3 * shown["review"]["judge_tokens_out"]) / 1000
    assert expected > 0 and (shown["cost"], shown["judge_cost"]) == (None, pytest.approx(expected))
    assert f"Judge's cost {money(expected)}" in " ".join(zxdesk("show", "last").out.split())


def test_a_tiny_cost_does_not_read_as_free():
    assert list(map(money, (0, 0.00002, 0.0407, 1234.5))) == ["0.0000", "< 0.0001", "0.0407", "1,234.50"]


def test_baseline_retried_and_stopped_runs_are_labelled(home, tmp_path):
    def latest():
        with closing(Workbench(home)) as bench:
            return [
                bench.history.view(run.id) for run in bench.history.batch(bench.history.run("last").batch)
            ]

    who = ("run", "--questions", write_sums(tmp_path / "sums.jsonl", 50), "--baseline", "reference")
    zxdesk(*who, "--limit", 2)
    zxdesk("retry", "last", "--id", latest()[0].paper.instances[0].id)
    result = result_of(latest())
    assert (result.badges, result.facts(0)["retried"].text) == (["baseline", "retried"], "1")

    printed = zxdesk(*who, "wrong", "--stop-when-decided", 5).out
    views = latest()
    assert result_of(views[:1]).badges == ["baseline", "stopped early"]
    assert result_of(views).headline == decision_headline(views[0].run.plan.decision)
    assert result_of(views).headline in printed


def test_a_decision_is_not_stated_as_present_once_a_score_has_moved(tmp_path):
    sums = write_sums(tmp_path / "sums.jsonl", 30)
    who = ("--baseline", "reference", "wrong", "--stop-when-decided", 5)
    best, worst = zxdesk("run", "--questions", sums, *who, "--json").json
    assert best["decision_stands"] and "When the batch stopped" not in zxdesk("show", best["run"]).out
    asked = next(each["id"] for each in worst["results"] if each["outcome"] == "graded")
    zxdesk("review", worst["run"], "--id", asked, "--pass", "--reason", "Close enough.")
    assert "When the batch stopped" in zxdesk("show", best["run"]).out
    zxdesk("export", best["run"], "--output", tmp_path / "run.json")
    assert json.loads((tmp_path / "run.json").read_text("utf-8"))["decision_stands"] is False
