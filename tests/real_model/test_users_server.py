"""A real llama.cpp that the user has started."""

import threading

from tests.support.commands import zxdesk
from tests.support.questions import write_jsonl
from tests.support.real_model import LlamaServer
from zxdesk.core.run import RunStatus
from zxdesk.core.targets import ServerTarget
from zxdesk.engine.events import TextArrived, Waiting


def run(server, questions, *options):
    return zxdesk(
        "run", "--url", server.url, "--model", server.alias, "--questions", questions, "--json", *options
    )


def test_replies_are_graded_and_measured(tmp_path, exported):
    question = "Name the capital of France."
    rows = [{"id": city, "question": question, "answer": city} for city in ("Paris", "Lyon")]
    with LlamaServer(context_size=2048, slots=2) as server:
        ran = run(server, write_jsonl(tmp_path / "q.jsonl", rows), "--max-tokens", 40)
    assert ran.status == 0
    assert {name: result["score"] for name, result in ran.results.items()} == {"Paris": 100, "Lyon": 0}
    facts = ran.json["server"]
    assert (facts["make"], facts["slots"], facts["context"]) == ("llama.cpp", 2, 1024)
    assert facts["build"].startswith("b")
    reply = exported()["results"][0]["evidence"][0]["turns"][0]["reply"]
    assert reply["model"] == server.alias
    assert reply["usage"]["prompt_tokens"] > 7
    assert 0 < reply["usage"]["completion_tokens"] <= 40
    assert 0 < reply["timings"]["first_token_s"] < reply["timings"]["total_s"]


def test_a_restart_costs_no_answer(start, exported):
    killed, missed = threading.Event(), threading.Event()

    def listen(event):
        if isinstance(event, TextArrived) and not killed.is_set():
            server.kill()
            killed.set()
        if isinstance(event, Waiting) and event.cause.code == "server.unreachable":
            missed.set()

    with LlamaServer(context_size=512, slots=1) as server:
        _, (runner,) = start([ServerTarget(model=server.alias, urls=(server.url,))], listen)
        assert missed.wait(60)
        server.start()
        assert runner.wait(90)
    assert runner.run.status is RunStatus.FINISHED
    results = exported()["results"]
    assert [(result["outcome"], result["stop_reason"]) for result in results] == [
        ("graded", "token_limit")
    ] * 2
    assert any(result["evidence"][0]["failed_requests"] for result in results)


def test_a_small_context_costs_points_only_once_it_is_accepted(tmp_path):
    prompt = "Here are some words: " + "tree " * 180 + "\nNow write a very long story about a cat."
    questions = write_jsonl(tmp_path / "q.jsonl", [{"id": "long", "question": prompt, "answer": "none"}])
    with LlamaServer(context_size=256, slots=1) as server:
        checked = run(server, questions, "--max-tokens", 500, "--check-only")
        unaccepted = run(server, questions, "--max-tokens", 500)
        accepted = run(server, questions, "--max-tokens", 500, "--accept-context")
    assert checked.status == 1
    assert "check.context_short" in [finding["code"] for finding in checked.json["findings"]]
    assert (unaccepted.status, unaccepted.json["score"]) == (1, None)
    assert unaccepted.results["long"]["outcome"] == "environment_error"
    assert (accepted.status, accepted.json["settings"]["accepted_context"]) == (0, 256)
    assert accepted.results["long"]["outcome"] == "graded"
    assert accepted.results["long"]["stop_reason"] == "context_full"
