from itertools import combinations

import pytest

from tests.support.commands import zxdesk
from tests.support.scored_runs import add_run, right_on, sums_paper
from zxdesk.core.evidence import ModelFile, ServerFacts
from zxdesk.core.targets import BaselineTarget
from zxdesk.core.verdict import Outcome
from zxdesk.reports.items import inversion
from zxdesk.reports.items.inversion import Inversions, chance_of

FEW = sums_paper(range(4))
PAPER = sums_paper(range(31))


def flagged(*arguments):
    found = zxdesk("items", *arguments, "--json").json
    return {
        flag: [item["question"] for item in found[flag]] for flag in ("none_pass", "all_pass", "inverted")
    }


def test_baselines_and_faults_say_nothing_of_a_question(bench):
    add_run(bench, FEW, "a", [100, 0, 100, 0])
    add_run(bench, FEW, "b", [60, 59, 0, Outcome.ENVIRONMENT_ERROR])
    add_run(bench, FEW, BaselineTarget(name="reference"), [100] * 4)
    add_run(bench, FEW, BaselineTarget(name="empty"), [0] * 4)
    assert flagged() == {"none_pass": ["q1"], "all_pass": ["q0"], "inverted": []}
    text = zxdesk("items").out
    assert "Of 3 questions, no model passes 1, and every model passes 1." in text
    assert "at least 6 different models" in text


def test_runs_of_one_name_or_one_file_are_one_model(bench):
    facts = ServerFacts(file=ModelFile(name="a.gguf", sha256="ab" * 32, size=1, quantisation="Q8_0"))
    add_run(bench, FEW, "a", [100, 0, 0, 0])
    add_run(bench, FEW, "A", [100, 0, 0, 100], facts=facts, temperature=1)
    add_run(bench, FEW, "alias", [100, 0, 0, 0], facts=facts)
    found = zxdesk("items", "--json").json
    assert (found["runs"], found["models"], found["questions"]) == (3, 1, 0)
    add_run(bench, FEW, "b", [100, 0, 100, 0])
    assert flagged() == {"none_pass": ["q1"], "all_pass": ["q0"], "inverted": []}
    assert flagged("alias") == {"none_pass": [], "all_pass": [], "inverted": []}


def test_a_question_is_followed_across_papers_by_its_content(bench):
    add_run(bench, FEW, "a", [0] * 4)
    add_run(bench, sums_paper(range(2, 6)), "b", [0] * 4)
    add_run(bench, sums_paper(range(4), addend=7), "c", [100] * 4)
    assert flagged()["none_pass"] == ["q2", "q3"]


@pytest.mark.parametrize(
    ("models", "skills", "expected"),
    [
        ("abcdef", (5, 8, 10, 22, 25, 28), ["q0"]),
        ("aaabbb", (5, 8, 10, 22, 25, 28), []),
        ("abcde", (5, 8, 10, 22, 25), []),
        ("abcdef", (14, 14, 14, 15, 15, 15), []),
        ("abcdef", (5, 8, 23, 22, 25, 28), []),
    ],
    ids=["plain", "two models", "five models", "alike", "one exception"],
)
def test_an_inversion_needs_enough_models_that_really_differ(bench, models, skills, expected):
    for index, (model, skill) in enumerate(zip(models, skills, strict=True)):
        add_run(bench, PAPER, model, [100 * (index < 3), *right_on(skill, 30)])
    assert flagged()["inverted"] == expected


def test_ability_is_measured_on_questions_that_all_the_models_answered():
    shared = [(f"s{n}", {model: 100.0 * (n < 20 - 4 * model) for model in range(6)}) for n in range(20)]
    easy = [(f"e{n}", dict.fromkeys((3, 4, 5), 100.0)) for n in range(500)]
    usual = ("q", {model: 100.0 * (model < 3) for model in range(6)})
    upside_down = ("q", {model: 100.0 * (model >= 3) for model in range(6)})
    assert Inversions([usual, *shared, *easy]).at(0) is None
    assert Inversions([upside_down, *shared, *easy]).at(0) == pytest.approx((0.05, 20, 80))


def test_the_chance_is_the_share_of_all_splits(monkeypatch):
    splits = [sum(f > p for f in own for p in range(9) if p not in own) for own in combinations(range(9), 4)]
    for upsets in range(21):
        assert chance_of(upsets, 4, 5) == pytest.approx(sum(each >= upsets for each in splits) / len(splits))
    exact = chance_of(260, 20, 20)
    monkeypatch.setattr(inversion, "_MOST_COUNTED_EXACTLY", 0)
    assert chance_of(260, 20, 20) == pytest.approx(exact, abs=0.002)
