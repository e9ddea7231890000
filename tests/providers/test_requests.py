"""What is sent, and how it is changed for a server that refuses it."""

import json

import pytest

from tests.providers.asking import PASSED, RIGHT
from tests.providers.wires import answers, fails, in_turn, pose_as, says
from tests.support.scripted_server import adds_up


def test_sampling_is_explicit_there_are_no_stop_strings_and_the_request_is_recorded(ask, server):
    pose_as(server, "library")
    asked = ask()
    (request,) = server.chats
    assert asked.turn["request"] == {"url": f"{server.url}/chat/completions", "body": request.body}
    assert "What is 1 + 100?" in request.body.pop("messages")[0]["content"]
    sampling = {"temperature": 0, "top_p": 1, "top_k": 0, "min_p": 0, "seed": 1, "max_tokens": 16384}
    assert (
        request.body
        == {"model": "model-a", "stream": True, "stream_options": {"include_usage": True}} | sampling
    )


def test_the_runs_settings_are_sent_and_each_repeat_has_its_own_seed(ask, server):
    ask(
        None, "--temperature", 0.7, "--top-p", 0.9, "--top-k", 20, "--min-p", 0.1, "--seed", 5, "--repeats", 2
    )
    sent = [
        [chat.body[name] for name in ("temperature", "top_p", "top_k", "min_p", "seed")]
        for chat in server.chats
    ]
    assert sorted(sent) == [[0.7, 0.9, 20, 0.1, 5], [0.7, 0.9, 20, 0.1, 6]]


def test_vllm_is_told_in_its_own_way_that_top_k_is_off(ask, server):
    pose_as(server, "vllm")
    ask()
    assert server.chats[0].body["top_k"] == -1


def reasoning_model(wire):
    """Refuses as OpenAI's do: one field at a time."""
    body = wire.request.body
    refusals = {
        "top_k": "Unknown parameter: 'top_k'.",
        "min_p": "Unknown parameter: 'min_p'.",
        "max_tokens": "'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
        "temperature": "'temperature' does not support 0 with this model. Only the default (1) is supported.",
    }
    name = next((name for name in refusals if name in body), None)
    (fails(400, refusals[name], param=name, code="unsupported_parameter") if name else adds_up)(wire)


def test_refused_fields_are_adapted_once_for_the_whole_run(ask, server):
    asked = ask(reasoning_model, "--concurrency", 1, count=3)
    assert (asked.ran.json["score"], len(server.chats), asked.failures) == (100, 4 + 3, [])
    sent = asked.turn["request"]["body"]
    assert (sent["max_completion_tokens"], sent["top_p"]) == (16384, 1)
    assert [note["params"]["field"] for note in asked.turn["reply"]["notes"]] == [
        "top_k",
        "min_p",
        "temperature",
    ]


def test_requests_at_the_same_time_all_adapt(ask):
    assert ask(reasoning_model, "--concurrency", 8, count=16).ran.json["outcomes"]["graded"] == 16


def test_a_field_named_in_a_validation_list_is_left_out(ask, server):
    refusal = answers({"detail": [{"loc": ["body", "stream_options"], "msg": "Extra inputs"}]}, 422)
    assert ask(in_turn(refusal, adds_up)).verdict == PASSED
    assert "stream_options" not in server.chats[1].body


def test_an_error_that_quotes_the_request_changes_nothing_for_other_questions(ask, server):
    def script(wire):
        is_first = wire.request.prompt == server.chats[0].prompt
        (fails(400, f"Blocked: {json.dumps(wire.request.body)}") if is_first else adds_up)(wire)

    outcomes = ask(script, "--concurrency", 1, count=2).ran.json["outcomes"]
    assert (outcomes["graded"], outcomes["environment_error"]) == (1, 1)
    assert server.chats[-1].body.keys() == server.chats[0].body.keys()


TOO_MANY = fails(400, "max_tokens is too large: 16384. This model supports at most 4096 completion tokens.")


def test_a_lower_output_cap_is_obeyed(ask, server):
    assert ask(in_turn(TOO_MANY, adds_up)).verdict == PASSED
    assert server.chats[1].body["max_tokens"] == 4096


def test_a_reply_that_hits_the_servers_output_cap_is_not_graded(ask):
    script = in_turn(TOO_MANY, says(RIGHT, finish_reason="length", completion_tokens=4096))
    assert ask(script).fault == "server.output_capped"


def test_a_server_that_keeps_lowering_its_cap_is_given_up(ask, server):
    def script(wire):
        fails(400, f"max_tokens must be at most {wire.request.body['max_tokens'] - 1}")(wire)

    assert (ask(script).fault, len(server.chats)) == ("server.rejected", 16)


def test_a_budget_that_was_ignored_is_noted(ask):
    assert ask(says(RIGHT, completion_tokens=500), "--max-tokens", 100).notes == ["note.budget_ignored"]


def test_extra_headers_and_body_fields(ask, server):
    body = {"repeat_penalty": 1.1, "chat_template_kwargs": {"style": "terse"}}
    ask(None, "--header", "X-Title: My bench", "--body", json.dumps(body), "--thinking", "off")
    (request,) = server.chats
    assert (request.headers["x-title"], request.body["repeat_penalty"]) == ("My bench", 1.1)
    assert request.body["chat_template_kwargs"] == {
        "style": "terse",
        "enable_thinking": False,
        "thinking": False,
    }


@pytest.mark.parametrize(
    ("option", "value", "code"),
    [
        ("--body", '{"max_tokens": 99999}', "server.reserved_field"),
        ("--body", '{"stop": ["x"]}', "server.reserved_field"),
        ("--body", '{"temperature": 1}', "server.reserved_field"),
        ("--body", '{"options": {"num_ctx": 512}}', "server.reserved_field"),
        ("--body", '{"options": null}', "server.reserved_field"),
        ("--body", '{"penalty": NaN}', "server.bad_body"),
        ("--body", "[1]", "server.bad_body"),
        ("--header", "no colon", "server.bad_header"),
        ("--header", "X-Title: 数据", "server.bad_header"),
        ("--header", "Content-Length: 3", "server.bad_header"),
    ],
)
def test_extras_that_would_spoil_the_run_are_refused(ask, server, option, value, code):
    assert (ask(None, option, value).refusal, server.chats) == (code, [])
