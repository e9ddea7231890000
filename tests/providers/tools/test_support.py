"""A server without tools is found out before the run, and never costs the model a point."""

import json

import pytest

from tests.providers.wires import (
    DONE,
    captured,
    chunk,
    fails,
    pose_as,
    pose_as_llama_cpp,
    pose_as_ollama,
    says,
    sends,
    sse,
)
from tests.support.agents import agent, call
from tests.support.commands import zxdesk
from tests.support.errand_kind import PROMPT
from tests.support.questions import write_jsonl, write_sums
from tests.support.scripted_server import PROBE_TOOL
from zxdesk.providers.tools import trial

BLOCKED = "check.needs_text_protocol"
RIGHT = agent(call("get_weather", city="Paris"), "Sunny.")
REFUSALS = [
    fails(400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'),
    fails(500, "tools param requires --jinja flag"),
    fails(400, "registry.ollama.ai/library/model-a:latest does not support tools"),
    fails(404, "No endpoints found that support tool use."),
]


def counts(*fields):
    """A model that never calls a tool, on a server that reads only these fields."""

    def script(wire):
        read = json.dumps([wire.request.body.get(field) for field in fields])
        wire.reply("Yes.", prompt_tokens=len(read) // 4)

    return script


def findings(errand, *options, **who):
    return {each["code"]: each for each in errand(None, "--check-only", *options, **who).ran.json["findings"]}


@pytest.mark.parametrize(
    ("pose", "who"),
    [
        (pose_as_llama_cpp, {"model": "smol"}),
        (pose_as_ollama, {"api": "ollama"}),
        (lambda server: pose_as(server, "x", supported_parameters=["temperature"]), {}),
    ],
)
def test_a_server_that_says_it_has_no_tools(errand, server, pose, who):
    pose(server)
    assert errand(RIGHT, **who).refusal == BLOCKED
    assert "--tools text" in findings(errand, **who)[BLOCKED]["remedy"]
    assert server.chats == server.probes == []
    assert errand(RIGHT, "--tools", "text", **who).verdict[2] == 100


@pytest.mark.parametrize("refusal", [*REFUSALS, fails(422, "bad input")])
def test_a_server_that_refuses_tools(errand, server, refusal):
    server.probe_script = refusal
    assert errand(says("Yes.")).refusal == BLOCKED


def test_a_server_that_drops_tools_silently(errand, server):
    server.script = server.probe_script = counts("messages")
    assert "drops" in findings(errand)[BLOCKED]["message"]


def test_a_slow_server_that_drops_tools_silently(errand, server, monkeypatch):
    def rambles(wire):
        if wire.request.body["max_tokens"] > 16:
            wire.reply("On and on. " * 200, gap_s=0.05)
        else:
            counts("messages")(wire)

    monkeypatch.setattr(trial, "_TIME_LIMIT_S", 1.0)
    server.probe_script = rambles
    server.script = counts("messages")
    assert "drops" in findings(errand)[BLOCKED]["message"]


def test_a_server_that_parses_no_calls(errand, server):
    server.probe_script = says(f'<tool_call>{{"name": "{PROBE_TOOL}", "arguments": {{}}}}</tool_call>')
    assert "unparsed" in findings(errand)[BLOCKED]["message"]


@pytest.mark.parametrize(
    "script", [counts("messages", "tools"), says("Yes."), sends(sse(chunk("stop", content="Yes.")), DONE)]
)
def test_a_model_that_merely_does_not_call_is_run_and_scored(errand, server, script):
    server.probe_script = script
    assert errand(script).verdict == ("graded", "complete", 0)


@pytest.mark.parametrize("failure", [fails(500, "busy"), fails(400, "bad input")])
def test_a_trial_that_shows_nothing_only_warns(errand, server, failure):
    server.script = server.probe_script = failure
    found = findings(errand)
    assert found["check.tools_untried"]["level"] == "warning"
    assert BLOCKED not in found


def test_no_trial_is_made_without_need(errand, ask, server):
    ask()
    assert "check.tools_in_text" in findings(errand, "--tools", "text")
    assert server.probes == []


@pytest.mark.parametrize("refusal", REFUSALS)
def test_a_refusal_during_the_run_is_not_scored(errand, server, refusal):
    assert errand(refusal).fault == "server.tools_refused"
    assert len(server.chats) == 1


def test_a_server_that_came_back_without_tools_is_not_scored(errand, server):
    pose_as_llama_cpp(server, "props_tools_template.json")
    assert errand(fails(500, "busy"), model="smol").fault == "server.failing"
    pose_as_llama_cpp(server)
    server.script = sends(captured("tools_native_template.sse"))
    result = zxdesk("retry", "last", "--json").results["q1"]
    assert (result["outcome"], result["score"]) == ("environment_error", None)
    assert "chat template" in result["reason"]


def test_a_run_that_goes_on_pauses_for_a_server_that_now_drops_tools(errand, server):
    assert errand(fails(500, "busy")).fault == "server.failing"
    working, server.probe_script = server.probe_script, counts("messages")
    server.script = server.probe_script
    paused = zxdesk("retry", "last", "--json").json
    assert (paused["pause_reason"]["code"], paused["score"]) == ("engine.tools_lost", None)
    server.script, server.probe_script = RIGHT, working
    assert zxdesk("resume", "last", "--json").json["score"] == 100


def test_the_context_must_hold_the_tools_and_the_later_turns(errand, server):
    pose_as(server, "vllm", max_model_len=150)
    assert "check.prompts_too_long" in findings(errand, "--max-tokens", 20)
    pose_as(server, "vllm", max_model_len=2000)
    found = findings(errand, "--max-tokens", 20)
    assert "check.context_short" in found
    assert "check.prompts_too_long" not in found


@pytest.mark.parametrize("protocol", ["native", "text"])
@pytest.mark.parametrize(("name", "score"), [("reference", 100), ("wrong", 0), ("empty", 0)])
def test_baselines(errand, protocol, name, score):
    assert errand.by("--baseline", name, "--tools", protocol).verdict[::2] == ("graded", score)


FUNCTION = {"name": "get_weather", "arguments": {"city": "Paris", "days": 2}}
WRITTEN = f"<tool_call>{json.dumps(FUNCTION)}</tool_call>"
OPENAI = [
    {"role": "user", "content": PROMPT},
    {
        "role": "assistant",
        "content": None,
        "tool_calls": [{"id": "a", "type": "function", "function": FUNCTION}],
    },
    {"role": "tool", "content": "Rain"},
    {"role": "assistant", "content": "Sunny."},
]
ANTHROPIC = [
    {
        "role": "assistant",
        "content": [{"type": "tool_use", "name": "get_weather", "input": FUNCTION["arguments"]}],
    },
    {"role": "assistant", "content": [{"type": "text", "text": "Sunny."}]},
]


@pytest.fixture
def saved(errand, tmp_path):
    return lambda reply: errand.by(
        "--answers", write_jsonl(tmp_path / "a.jsonl", [{"id": "q1", "reply": reply}])
    )


@pytest.mark.parametrize(
    "reply",
    [
        [WRITTEN, "Sunny."],
        OPENAI,
        ANTHROPIC,
        json.dumps(OPENAI),
        f"{WRITTEN}\n<tool_response>Rain</tool_response>\nSunny.",
    ],
)
def test_a_saved_conversation_is_played_against_the_real_tools(saved, reply):
    ran = saved(reply)
    assert (ran.verdict[2], ran.calls) == (100, [("get_weather", '{"city": "Paris", "days": 2}')])
    assert ran.turn["ask"]["messages"][-1]["content"] == "Sunny in Paris"


def test_a_saved_claim_scores_nothing_and_half_a_conversation_is_not_scored(saved):
    assert saved("Sunny.").verdict == ("graded", "complete", 0)
    assert saved(WRITTEN).fault == "engine.no_saved_turn"


def test_a_list_of_replies_is_refused_for_a_question_without_tools(tmp_path):
    answers = write_jsonl(tmp_path / "a.jsonl", [{"id": "q1", "reply": ["7", "101"]}])
    ran = zxdesk("run", "--answers", answers, "--questions", write_sums(tmp_path / "q.jsonl", 1), "--json")
    assert (ran.status, ran.json["error"]["code"]) == (2, "files.not_text")
