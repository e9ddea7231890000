"""A server that never stops is cut off at a stated size."""

import pytest

from tests.providers.asking import PASSED, RIGHT
from tests.providers.wires import DONE, chunk, says, sends, sse, usage
from zxdesk.providers import draft


def endless(piece, first="", status=200):
    def script(wire):
        if status != 200:
            wire.streaming = True
            wire._head(status, {"Transfer-Encoding": "chunked"})
        wire.send(first)
        block = piece * (60_000 // len(piece) + 1)
        while True:
            wire.send(block)

    return script


ENDLESS = {
    "text": (endless(sse(chunk(content="so " * 1000))), 8),
    "thinking": (endless(sse(chunk(reasoning="so " * 1000))), 8),
    "one line": (endless("so ", first='data: {"choices": [{"delta": {"content": "'), 16),
    "one document": (endless(f'"{"so " * 100}",\n', first="{\n"), 16),
    "comments": (endless(f": {'ping ' * 100}\n\n"), 48),
}


@pytest.mark.timeout(60)
@pytest.mark.parametrize("case", ENDLESS)
def test_the_real_limits(ask, server, case):
    script, megabytes = ENDLESS[case]
    asked = ask(script)
    assert (asked.fault, len(server.chats)) == ("server.endless", 1)
    assert f"more than {megabytes} MB" in asked.ran.results["q1"]["reason"]
    assert len(str(asked.failed_requests)) < 250_000


@pytest.mark.timeout(60)
@pytest.mark.parametrize("piece", [sse(chunk()), sse(chunk(content=" ")), sse(chunk(content="so")), "\n"])
def test_small_pieces_add_up(ask, monkeypatch, piece):
    monkeypatch.setattr(draft, "LARGEST_STREAM_MB", 1)
    assert ask(endless(piece), "--max-tokens", 100, "--thinking-cap", 50).fault == "server.endless"


@pytest.mark.timeout(60)
def test_an_event_that_never_closes(ask):
    assert ask(endless(f"data: {'x' * 50}}}\n", first="data: {\n")).fault == "server.garbled"


def test_an_endless_error_body(ask):
    asked = ask(endless("oops ", status=500))
    assert asked.fault == "server.failing"
    assert len(asked.ran.results["q1"]["reason"]) < 400


def test_an_endless_model_list(ask, server):
    server.pages["/v1/models"] = endless('{"id": "model-a"},', first='{"data": [')
    assert ask().refusal == "server.not_an_api"


def test_a_finished_reply_survives_an_endless_tail(ask, monkeypatch):
    monkeypatch.setattr(draft, "LARGEST_STREAM_MB", 1)
    script = endless(": ping\n\n", first=sse(chunk("stop", content=RIGHT)))
    assert ask(script, "--max-tokens", 100).verdict == PASSED


def test_a_reply_as_long_as_the_default_budget_is_not_endless(ask):
    assert ask(says("so " * 16_000 + RIGHT)).verdict == PASSED


@pytest.mark.parametrize("field", ["content", "reasoning"])
def test_a_server_that_streams_past_the_cap_is_hung_up_on(ask, server, field):
    asked = ask(endless(sse(chunk(**{field: "so "}))), "--max-tokens", 64)
    assert (asked.fault, len(server.chats)) == ("server.cap_ignored", 1)


LONG = sse(chunk(reasoning="so " * 3000), chunk("stop", content=RIGHT))


def test_a_count_and_a_text_past_the_budget_are_not_graded_and_pause_the_run(ask):
    asked = ask(sends(LONG, sse(usage(10, 3001)), DONE), "--max-tokens", 64, "--concurrency", 1, count=5)
    assert asked.ran.json["pause_reason"]["code"] == "engine.keeps_failing"
    assert asked.ran.json["outcomes"]["environment_error"] == 3
    assert "ignored the limit of 64 tokens" in asked.ran.err


THOUGHT = "so " * 55
ONE_SIGN = {
    "a few big pieces": sends(LONG, DONE),
    "a made-up count": says(RIGHT, completion_tokens=3001),
    "letter by letter": sends(sse(*(chunk(content=c) for c in "considering " * 40 + RIGHT), chunk("stop"))),
    "thinking sent twice": says(f"<think>{THOUGHT}</think>{RIGHT}", reasoning=THOUGHT, completion_tokens=65),
}


@pytest.mark.parametrize("case", ONE_SIGN)
def test_one_sign_of_an_ignored_cap_is_not_enough(ask, case):
    assert ask(ONE_SIGN[case], "--max-tokens", 64).verdict == PASSED
