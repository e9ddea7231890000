"""`bank check` must be able to fail."""

import pytest

from tests.support.commands import zxdesk
from tests.support.packs import question, write_family
from zxdesk.engine.responders import BARE_CLAIM
from zxdesk.kinds.text.kind import TextKind

FAULTS = {
    "reference": ({"reference": "The answer is 41."}, "Right answer 1 scores 0"),
    "format": ({"answer_line": True, "reference": "The answer is 42."}, "Right answer 1 scores 90"),
    "second right": ({"also_right": ["The answer is 41."]}, "Right answer 2 scores 0"),
    "wrong": ({"wrong": ["The answer is 41.", "The answer is 42."]}, "Wrong answer 2 passes"),
    "echo": (
        {"prompt": "Paris", "grader": {"type": "exact", "answer": "Paris"}},
        "echo of the prompt passes",
    ),
    "claim": ({"grader": {"type": "exact", "answer": BARE_CLAIM}}, "claim of success passes"),
}


def check(tmp_path, questions):
    return zxdesk("bank", "check", write_family(tmp_path / "pack", "family", questions), "--json")


def test_a_sound_pack_passes_and_leaves_the_data_folder_alone(tmp_path, home):
    ran = check(tmp_path, [question("q")])
    assert (ran.status, ran.json) == (0, {"ok": True, "instances": 1, "answers": 5, "problems": []})
    assert not home.exists()


@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_is_found_and_laid_to_its_question(tmp_path, fault):
    changes, said = FAULTS[fault]
    ran = check(tmp_path, [question("sound"), question("faulty", **changes)])
    assert (ran.status, ran.json["ok"]) == (1, False)
    assert {problem["id"] for problem in ran.json["problems"]} == {"faulty"}
    assert any(said in problem["message"] for problem in ran.json["problems"])


def test_a_family_of_five_is_too_large(tmp_path):
    ran = check(tmp_path, [question(name) for name in "abcde"])
    assert [problem["code"] for problem in ran.json["problems"]] == ["bank.family_too_large"]


def test_a_grader_that_passes_silence_is_found(tmp_path, monkeypatch):
    grade = TextKind.grade
    monkeypatch.setattr(TextKind, "grade", lambda *arguments: grade(*arguments).but(score=100))
    messages = [problem["message"] for problem in check(tmp_path, [question("q")]).json["problems"]]
    assert "An empty reply passes with 100." in messages


def test_a_grader_that_fails_is_not_taken_for_a_failed_wrong_answer(tmp_path, monkeypatch):
    monkeypatch.setattr(TextKind, "grade", lambda *arguments: 1 / 0)
    ran = check(tmp_path, [question("q")])
    assert [problem["code"] for problem in ran.json["problems"]] == ["bank.not_graded"] * 5
