"""The window with real llama.cpp and a real model."""

import psutil

from tests.support.questions import write_jsonl
from tests.support.real_model import LlamaServer, llama_server_path, smol_gguf
from tests.ui.journeys import connect, go_to_check, start, wait_for_end

QUESTIONS = [
    {"id": "capital", "question": "What is the capital of France?", "answer": "Paris", "grader": "contains"},
    {"id": "product", "question": "What is 7919 times 6841?", "answer": 54173879},
]


def test_the_journey_against_a_real_server(person, tmp_path):
    with LlamaServer() as llama:
        connect(person, f"localhost:{llama.port}")
        go_to_check(person, write_jsonl(tmp_path / "two.jsonl", QUESTIONS), budgets={"Token budget": 80})
        person.sees("llama.cpp answers at")
        start(person)
        wait_for_end(person, 180)
    person.sees("scores 50.0 out of 100.")
    person.press("Answers")
    person.click_cell("capital")
    person.sees("The capital of France is Paris")
    assert person.page.states[0].summary.tokens_per_s > 0


def test_two_dropped_files_are_served_in_turn_and_no_server_is_left(person, tmp_path, monkeypatch):
    monkeypatch.setenv("ZXDESK_LLAMA_SERVER", str(llama_server_path()))
    person.drop(smol_gguf("q8_0"), smol_gguf("q4_0"))
    person.wait_until(lambda: len(person.page.models.targets) == 2)
    go_to_check(person, write_jsonl(tmp_path / "two.jsonl", QUESTIONS), budgets={"Token budget": 24})
    person.sees("A Q4_0 file", 90)
    start(person)
    wait_for_end(person, 240)
    states = person.page.states
    assert [state.run.facts.file.quantisation for state in states] == ["Q8_0", "Q4_0"]
    assert all(state.summary.scoring_complete for state in states)
    assert [child for child in psutil.Process().children(recursive=True) if "llama" in child.name()] == []
