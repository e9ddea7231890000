import pytest

from tests.providers.asking import PASSED, RIGHT, WRONG, Asked
from tests.providers.wires import answers, anthropic_events, fails, in_turn, sends, sse
from tests.support.commands import zxdesk
from tests.support.questions import write_jsonl
from tests.support.rig import model_on

API = ("--api", "anthropic")
WHOLE = sends(*anthropic_events(RIGHT, thinking=WRONG))


def refuses(message):
    return fails(400, message, type="invalid_request_error")


def test_the_request(ask, server, monkeypatch):
    monkeypatch.setenv("THE_KEY", "sk-ant-test")
    ask(WHOLE, *API, "--system", "Be brief.", "--temperature", 1.5, "--api-key-env", "THE_KEY")
    (request,) = server.chats
    assert (request.path, request.headers["x-api-key"]) == ("/v1/messages", "sk-ant-test")
    assert request.headers["anthropic-version"] == "2023-06-01"
    assert [message["role"] for message in request.body.pop("messages")] == ["user"]
    expected = {"system": "Be brief.", "max_tokens": 16384, "temperature": 1, "top_p": 1}
    assert request.body == {"model": "model-a", "stream": True} | expected


def test_a_stream_adds_the_cache_counts_and_keeps_the_last_total(ask):
    asked = ask(WHOLE, *API)
    assert (asked.verdict, asked.turn["thinking"], asked.usage) == (PASSED, WRONG, (17, 9))


def test_an_unstreamed_message_claims_no_speed(ask):
    blocks = [{"type": "thinking", "thinking": WRONG}, {"type": "text", "text": RIGHT}]
    counts = {"input_tokens": 10, "output_tokens": 9}
    asked = ask(
        answers({"type": "message", "content": blocks, "stop_reason": "end_turn", "usage": counts}), *API
    )
    assert (asked.verdict, asked.turn["thinking"], asked.usage) == (PASSED, WRONG, (10, 9))
    assert asked.turn["reply"]["timings"]["first_token_s"] is None


@pytest.mark.parametrize(
    ("sent", "recorded"),
    [
        ("stop_sequence", "complete"),
        ("tool_use", "complete"),
        ("max_tokens", "token_limit"),
        ("refusal", "refusal"),
    ],
)
def test_the_models_own_endings(ask, sent, recorded):
    script = sends(*anthropic_events(WRONG, stop_reason=sent))
    assert ask(script, *API, "--max-tokens", 9).verdict == ("graded", recorded, 0)


OVERLOADED = {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}


@pytest.mark.parametrize(
    ("script", "code"),
    [
        (sends(*anthropic_events(RIGHT, stop_reason="pause_turn")), "server.aborted"),
        (
            sends(*anthropic_events(RIGHT, stop_reason="model_context_window_exceeded")),
            "server.context_used_up",
        ),
        (sends(*anthropic_events(RIGHT)[:-2]), "server.cut"),
        (sends(*anthropic_events(RIGHT)[:-2], f"event: error\n{sse(OVERLOADED)}"), "server.failing"),
        (answers(OVERLOADED, 529), "server.failing"),
        (fails(429, "Slow down", {"retry-after": 0}, type="rate_limit_error"), "server.rate_limited"),
        (refuses("prompt is too long: 213462 tokens > 200000 maximum"), "server.prompt_too_long"),
    ],
)
def test_the_servers_faults(ask, script, code):
    assert ask(script, *API).fault == code


@pytest.mark.parametrize(
    ("script", "code"),
    [
        (fails(429, "Limit reached", type="rate_limit_error"), "server.no_credit"),
        (refuses("Your credit balance is too low to access the Anthropic API."), "server.no_credit"),
        (refuses("You have reached your specified API usage limits."), "server.no_credit"),
        (fails(404, "model: model-a", type="not_found_error"), "server.no_such_model"),
    ],
)
def test_what_pauses_the_run(ask, script, code):
    assert ask(script, *API).pause == code


def test_a_refused_temperature_is_recognised_by_the_message(ask, server):
    asked = ask(in_turn(refuses("`temperature` is deprecated for this model."), WHOLE), *API)
    assert (asked.verdict, asked.notes) == (PASSED, ["note.field_refused"])
    assert "temperature" not in server.chats[1].body


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (("--thinking", "off"), None),
        (("--thinking", "on"), {"type": "enabled", "budget_tokens": 8192}),
        (("--thinking", "low", "--max-tokens", 2000), {"type": "enabled", "budget_tokens": 1024}),
        (("--thinking", "high", "--thinking-cap", 3000), {"type": "enabled", "budget_tokens": 3000}),
    ],
)
def test_the_thinking_budget(ask, server, options, expected):
    ask(WHOLE, *API, *options)
    assert server.chats[0].body.get("thinking") == expected


def test_a_model_that_refuses_a_budget_gets_adaptive_thinking(ask, server):
    refusal = refuses(
        '"thinking.type.enabled" is not supported for this model. Use "thinking.type.adaptive".'
    )
    assert ask(in_turn(refusal, WHOLE), *API, "--thinking", "low").verdict == PASSED
    body = server.chats[1].body
    assert (body["thinking"], body["output_config"]) == ({"type": "adaptive"}, {"effort": "low"})


@pytest.mark.parametrize("cap", [500, 1024])
def test_a_cap_too_low_for_thinking_leaves_it_out_of_that_request_only(server, tmp_path, cap):
    rows = [{"id": f"q{n}", "question": f"Question {n}", "answer": 101, "max_tokens": cap} for n in (1, 2)]
    rows[1]["max_tokens"] = 1025
    server.script = sends(*anthropic_events(RIGHT))
    questions = write_jsonl(tmp_path / "q.jsonl", rows)
    ran = zxdesk("run", *model_on(server), *API, "--questions", questions, "--thinking", "on", "--json")
    small, large = sorted((chat.body for chat in server.chats), key=lambda body: body["max_tokens"])
    assert ("thinking" in small, small["temperature"], small["top_p"]) == (False, 0, 1)
    assert (large["thinking"]["budget_tokens"], "temperature" in large) == (1024, False)
    assert Asked(ran).notes == ["note.no_room_to_think"]


def test_sampling_values_are_sent_once_thinking_has_been_refused(ask, server):
    def script(wire):
        (refuses("thinking is not supported") if "thinking" in wire.request.body else WHOLE)(wire)

    asked = ask(script, *API, "--thinking", "on")
    body = server.chats[-1].body
    assert (asked.notes, body["temperature"], body["top_p"]) == (["note.field_refused"], 0, 1)
