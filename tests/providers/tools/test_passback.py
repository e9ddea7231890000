"""Reasoning goes back to the server in a tool loop, in the form in which it came."""

import json

import pytest

from tests.providers.tools.errands import PARIS, piece, streams, turns
from tests.providers.wires import DONE, answers, chunk, fails, pose_as_llama_cpp, sends, sse
from tests.support.commands import zxdesk
from tests.support.scripted_server import sum_asked_in
from zxdesk.providers import makes

PASSED = ("graded", "complete", 100)
LOOK = piece("get_weather", PARIS, index=0)


@pytest.fixture
def deepseek(monkeypatch):
    monkeypatch.setattr(makes, "declared_make", lambda _target: makes.DEEPSEEK)


def thinks(*deltas):
    return sends(sse(*(chunk(**each) for each in deltas), chunk("tool_calls", tool_calls=[LOOK])), DONE)


def refusing(is_bad, complaint, script):
    def guarded(wire):
        turns_sent = [each for each in wire.request.body["messages"] if each["role"] == "assistant"]
        (fails(400, complaint) if any(map(is_bad, turns_sent)) else script)(wire)

    return guarded


def test_deepseek_gets_every_turns_reasoning_in_all_later_requests(errand, deepseek):
    script = turns(thinks({"reasoning_content": "First "}, {"reasoning_content": "this."}), thinks())
    complaint = "The reasoning_content in the thinking mode must be passed back to the API."
    ran = errand(refusing(lambda turn: "reasoning_content" not in turn, complaint, script))
    assert (ran.verdict, ran.failures) == (PASSED, [])
    assert [errand.sent[n]["reasoning_content"] for n in (1, 3)] == ["First this.", ""]


def test_a_server_that_refuses_reasoning_gets_none(errand, server):
    script = turns(*[thinks({"reasoning_content": "Hm."})] * 2)
    complaint = "reasoning_content is not allowed in the input messages"
    ran = errand(refusing(lambda turn: "reasoning_content" in turn, complaint, script))
    assert (ran.verdict, ran.notes) == (PASSED, ["note.passback_refused"])
    assert len(server.chats) == 4


def test_reasoning_that_we_cannot_supply_costs_no_point_and_switches_nothing_off(errand, server, deepseek):
    script = refusing(bool, "Missing reasoning_content: required in thinking mode", turns(thinks()))
    assert errand(script, "--thinking", "on").fault == "server.rejected"
    assert all(chat.body["thinking"] == {"type": "enabled"} for chat in server.chats)


def test_openrouter_gets_its_details_whole(errand):
    text = {"type": "reasoning.text", "index": 0, "format": "google-gemini-v1"}
    sealed = {"type": "reasoning.encrypted", "index": 0, "id": "t1", "data": "c2VhbGVk"}
    details = [
        text | {"text": "Look ", "signature": None},
        text | {"text": "it up.", "signature": "c2ln"},
        sealed,
    ]
    script = turns(
        thinks(*({"reasoning": each.get("text"), "reasoning_details": [each]} for each in details))
    )
    assert (
        errand(refusing(lambda turn: "reasoning_details" not in turn, "Provider error", script)).verdict
        == PASSED
    )
    assert errand.sent[1]["reasoning_details"] == [
        text | {"text": "Look it up.", "signature": "c2ln"},
        sealed,
    ]
    assert errand.sent[1]["reasoning"] == "Look it up."


def test_openrouters_real_cause_is_shown(errand):
    refusal = fails(
        400, "Provider returned error", metadata={"raw": "Function call is missing a thought_signature"}
    )
    ran = errand(turns(thinks(), refusal))
    assert ran.fault == "server.rejected"
    assert "thought_signature" in ran.ran.results["q1"]["reason"]


def test_geminis_signature_stays_on_its_call(errand):
    signed = {"extra_content": {"google": {"thought_signature": "c2ln"}}}
    errand(turns(streams(LOOK | signed, piece("get_time", "{}", index=1))))
    assert [each.get("extra_content") for each in errand.sent[1]["tool_calls"]] == [
        signed["extra_content"],
        None,
    ]


SIGNED = {"type": "thinking", "thinking": "Look it up.", "signature": "c2ln"}
REDACTED = {"type": "redacted_thinking", "data": "c2VhbGVk"}
UNSIGNED = {"type": "thinking", "thinking": "Hm.", "signature": ""}
SAID = {"type": "text", "text": "One moment."}
USE = {"type": "tool_use", "id": "toolu_1", "name": "get_weather", "input": {"city": "Paris"}}


def streamed(blocks):
    events = [{"type": "message_start", "message": {"content": []}}]
    for index, block in enumerate(blocks):
        texts = {name: block[name] for name in ("thinking", "signature", "text") if name in block}
        deltas = [{name: half} for name, text in texts.items() for half in (text[:2], text[2:])]
        opening = block | dict.fromkeys(texts, "")
        if "input" in block:
            opening, deltas = block | {"input": {}}, [{"partial_json": json.dumps(block["input"])}]
        events.append({"type": "content_block_start", "index": index, "content_block": opening})
        events += [{"type": "content_block_delta", "index": index, "delta": each} for each in deltas]
    ending = {"type": "message_delta", "delta": {"stop_reason": "tool_use"}}
    return sends(sse(*events, ending, {"type": "message_stop"}))


def whole(blocks):
    return answers({"type": "message", "content": blocks, "stop_reason": "tool_use"})


@pytest.mark.parametrize("sent_as", [streamed, whole])
@pytest.mark.parametrize(
    ("blocks", "expected"),
    [
        ([SIGNED, SAID, REDACTED, USE], [SIGNED, SAID, REDACTED, USE]),
        ([SIGNED, {"type": "text", "text": "\n"}, USE], [SIGNED, USE]),
        ([UNSIGNED, SAID, USE], [SAID, USE]),
    ],
)
def test_anthropic_gets_signed_thinking_in_its_place_and_no_other(errand, sent_as, blocks, expected):
    assert errand(turns(sent_as(blocks)), "--thinking", "on", api="anthropic").verdict == PASSED
    assert errand.sent[1]["content"] == expected


def test_llama_cpp_gets_reasoning_for_the_templates_that_use_it(errand, server):
    pose_as_llama_cpp(server, "props_tools_template.json")
    errand(turns(thinks({"reasoning_content": "Hm."}, {"content": "<think>Hm.</think>"})), model="smol")
    assert (errand.sent[1]["reasoning_content"], errand.sent[1]["content"]) == ("Hm.", "")


def test_ollama_gets_its_thinking(errand):
    message = {"thinking": "Hm.", "tool_calls": [piece("get_weather", {"city": "Paris"})]}
    errand(turns(answers({"message": message, "done": True, "done_reason": "stop"})), api="ollama")
    assert errand.sent[1]["thinking"] == "Hm."


def test_reasoning_survives_a_retry_from_stored_evidence(errand, server):
    first = thinks({"reasoning": "Hm."})
    assert errand(turns(first, fails(500, "busy"))).fault == "server.failing"
    server.script = turns(first)
    server.chats.clear()
    assert zxdesk("retry", "last", "--json").json["score"] == 100
    assert (len(server.chats), errand.sent[1]["reasoning"]) == (1, "Hm.")


def test_nothing_is_kept_twice_for_a_question_without_tools(ask):
    asked = ask(lambda wire: wire.reply(str(sum_asked_in(wire.request.prompt)), reasoning="Hm."))
    assert asked.turn["reply"]["passback"] is None
