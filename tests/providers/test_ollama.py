import json

import pytest

from tests.providers.asking import PASSED, RIGHT, WRONG
from tests.providers.wires import answers, in_turn, ollama_lines, pose_as_ollama, says, sends

API = ("--api", "ollama")
WHOLE = sends(*ollama_lines(RIGHT, thinking=WRONG))


def words(count):
    return "word " * count + "What is 1 + 100?"


@pytest.fixture(autouse=True)
def _ollama(server):
    pose_as_ollama(server)


def test_the_request_sets_a_context_that_holds_the_budget(ask, server):
    asked = ask(WHOLE, *API)
    assert (asked.verdict, asked.turn["thinking"], asked.usage) == (PASSED, WRONG, (17, 9))
    (request,) = server.chats
    assert (request.path, request.body["truncate"], request.body["shift"]) == ("/api/chat", False, False)
    sampling = {"temperature": 0, "top_p": 1, "top_k": 0, "min_p": 0, "seed": 1}
    assert request.body["options"] == {"num_ctx": 16640, "num_predict": 16384} | sampling


@pytest.mark.parametrize(
    ("trained", "options", "sent"), [(8192, (), 8192), (131072, ("--context", 2048), 2048)]
)
def test_the_context_is_bounded_by_the_model_and_the_user(ask, server, trained, options, sent):
    pose_as_ollama(server, trained=trained)
    ask(WHOLE, *API, *options)
    assert server.chats[0].body["options"]["num_ctx"] == sent


def test_an_unstreamed_reply(ask):
    whole = {"message": {"content": RIGHT}, "done": True, "done_reason": "stop", "eval_count": 6}
    asked = ask(answers(whole), *API)
    assert (asked.verdict, asked.usage) == (PASSED, (None, 6))


def test_the_token_cap(ask):
    script = sends(*ollama_lines(WRONG, done_reason="length"))
    assert ask(script, *API, "--max-tokens", 9).verdict == ("graded", "token_limit", 0)


UNFINISHED = ollama_lines(RIGHT)[:-1]


@pytest.mark.parametrize(
    ("script", "code", "requests"),
    [
        (sends(*UNFINISHED), "server.cut", 3),
        (sends(*UNFINISHED, '{"messa\n', ollama_lines("")[-1]), "server.cut", 3),
        (sends(*UNFINISHED, json.dumps({"error": "the runner has crashed"})), "server.failing", 3),
        (sends(*ollama_lines("", done_reason="load")), "server.aborted", 3),
        (answers({"error": "llama runner has terminated: error loading model"}, 500), "server.failing", 3),
        (answers({"error": "prediction aborted, token repeat limit reached"}, 500), "server.failing", 1),
    ],
    ids=["clean close", "broken line", "error line", "only loaded", "can't load", "bad output"],
)
@pytest.mark.timeout(30)
def test_the_servers_faults(ask, server, script, code, requests):
    assert (ask(script, *API).fault, len(server.chats)) == (code, requests)


@pytest.mark.parametrize(
    ("thinking", "sent"), [("default", None), ("off", False), ("on", True), ("low", "low")]
)
def test_the_thinking_switch(ask, server, thinking, sent):
    ask(WHOLE, *API, "--thinking", thinking)
    assert server.chats[0].body.get("think") == sent


def test_a_refused_effort_becomes_plain_thinking_and_then_none(ask, server):
    refusal = answers({"error": '"model-a" does not support thinking'}, 400)
    assert ask(in_turn(refusal, refusal, WHOLE), *API, "--thinking", "low").verdict == PASSED
    assert [chat.body.get("think") for chat in server.chats] == ["low", True, None]


@pytest.mark.parametrize(
    ("window", "length", "counted"),
    [(None, 7900, 2050), (None, 5000, 4096), (4096, 7900, 2050), (4096, 4100, 4095), (5000, 5200, 2502)],
)
def test_a_silently_cut_prompt_is_not_graded(ask, server, window, length, counted):
    pose_as_ollama(server, window)
    asked = ask(says(WRONG, prompt_tokens=counted), prompt=words(length))
    assert (asked.fault, len(server.chats)) == ("server.prompt_cut", 1)


def test_a_cut_is_noticed_on_ollamas_own_api(ask):
    script = sends(*ollama_lines(WRONG, prompt_eval_count=2050))
    assert ask(script, *API, "--context", 4096, prompt=words(7900)).fault == "server.prompt_cut"


def test_a_cut_is_noticed_without_a_count(ask, server):
    pose_as_ollama(server, 4096)
    assert ask(says(WRONG, prompt_tokens=None), prompt=words(7900)).fault == "server.prompt_cut"


@pytest.mark.parametrize(
    ("window", "prompt", "counted"),
    [
        (None, words(2030), 2050),
        (4096, words(2030), 2050),
        (None, "数据集里有很多问题。" * 300 + words(0), 1536),
        (32768, "123456789 " * 256 + words(0), 1024),
        (32768, words(3000), 300),
    ],
    ids=["window-sized", "half the window", "chinese", "digits in threes", "the rest was cached"],
)
def test_an_honest_count_raises_no_alarm(ask, server, window, prompt, counted):
    pose_as_ollama(server, window)
    assert ask(says(RIGHT, prompt_tokens=counted), prompt=prompt).verdict == PASSED


@pytest.mark.parametrize(
    ("before", "after", "outcome"),
    [(None, 4096, "environment_error"), (None, 32768, "graded"), (2048, 32768, "graded")],
)
def test_a_long_reply_is_held_against_the_window_that_the_model_was_loaded_with(
    ask, server, before, after, outcome
):
    def script(wire):
        pose_as_ollama(server, after)
        wire.reply(RIGHT, completion_tokens=6000)

    pose_as_ollama(server, before)
    assert ask(script).verdict[0] == outcome
