"""Function calling, as each server sends it."""

import json
import random
import re

import pytest

from tests.providers.tools.errands import PARIS, ROME, piece, streams, turns
from tests.providers.wires import (
    DONE,
    answers,
    captured,
    chunk,
    completion,
    fails,
    in_turn,
    says,
    sends,
    sse,
    usage,
)
from tests.support.agents import agent, call
from tests.support.errand_kind import WEATHER
from zxdesk.kinds.registry import open_instance
from zxdesk.providers.tools.pieces import CallPieces, Fragment
from zxdesk.workbench.questions import read_sources

PASSED = ("graded", "complete", 100)
W = "get_weather"
ONE, BOTH = [(W, PARIS)], [(W, PARIS), (W, ROME)]
APIS = ("openai", "anthropic", "ollama")


@pytest.mark.parametrize("protocol", ["native", "text"])
@pytest.mark.parametrize("api", APIS)
def test_a_kind_sees_the_same_conversation_everywhere(errand, api, protocol):
    first = ["Looking.", call(W, city="Paris"), call(W, city="Rome")]
    ran = errand(agent(first, call("get_time"), " / ".join), "--tools", protocol, api=api)
    assert ran.verdict == PASSED
    assert ran.calls == [*BOTH, ("get_time", "{}")]
    assert len(set(ran.ids)) == 3
    assert ran.turn["final"] == "Sunny in Paris / Sunny in Rome / Noon"
    assert ran.turn["ask"]["messages"][1]["content"] == "Looking."
    assert ran.turn["ask"]["tools"][0]["name"] == W
    assert ("tools" in ran.turn["request"]["body"]) == (protocol == "native")


def test_what_openai_is_sent(errand, server):
    errand(agent(call(W, city="Paris"), "Sunny."))
    assert server.chats[0].body["tools"][0] == {"type": "function", "function": WEATHER.model_dump()}
    made = {"id": "call_0_0", "type": "function", "function": {"name": W, "arguments": PARIS}}
    assert errand.sent[1:] == [
        {"role": "assistant", "content": "", "tool_calls": [made]},
        {"role": "tool", "content": "Sunny in Paris", "tool_call_id": "call_0_0"},
    ]


def test_what_anthropic_is_sent(errand, server):
    errand(agent([call(W, city="Paris"), call("get_time")], "Sunny."), api="anthropic")
    assert server.chats[0].body["tools"][0]["input_schema"] == WEATHER.parameters
    made, results = errand.sent[1:]
    assert made["content"] == [
        {"type": "tool_use", "id": "call_0_0", "name": W, "input": {"city": "Paris"}},
        {"type": "tool_use", "id": "call_0_1", "name": "get_time", "input": {}},
    ]
    assert results["role"] == "user"
    assert [(each["tool_use_id"], each["content"]) for each in results["content"]] == [
        ("call_0_0", "Sunny in Paris"),
        ("call_0_1", "Noon"),
    ]


def test_what_ollama_is_sent(errand):
    errand(agent(call(W, city="Paris"), "Sunny."), api="ollama")
    assert errand.sent[1]["tool_calls"][0]["function"] == {"name": W, "arguments": {"city": "Paris"}}
    assert (errand.sent[2]["role"], errand.sent[2]["tool_name"]) == ("tool", W)


HEAD, TAIL = PARIS[:7], PARIS[7:]
STREAMS = {
    "no index": ([piece(W, HEAD, id="a"), piece(None, TAIL), piece(W, ROME, id="b")], BOTH),
    "interleaved by id": ([piece(W, HEAD, id="a"), piece(W, ROME, id="b"), piece(None, TAIL, id="a")], BOTH),
    "interleaved by index": (
        [piece(W, HEAD, index=0), piece(W, ROME, index=1), piece("", TAIL, index=0)],
        BOTH,
    ),
    "all at index 0": (
        [piece(W, PARIS, index=0, id="a"), piece(W, "", index=0, id="b"), piece("", ROME, index=0)],
        BOTH,
    ),
    "index 0 and no ids": ([piece(W, PARIS, index=0), piece(W, ROME, index=0)], BOTH),
    "index 0, no ids, name first": ([piece(W), piece(None, PARIS), piece(W), piece(None, ROME)], BOTH),
    "the id comes late": ([piece(W, HEAD, index=0), piece(None, TAIL, index=0, id="a")], ONE),
    "one id for all": ([piece(W, PARIS, index=0, id="a"), piece(W, ROME, index=1, id="a")], BOTH),
    "one id and one index": ([piece(W, PARIS, index=0, id="a"), piece(W, ROME, index=0, id="a")], BOTH),
    "an id for each fragment": ([piece(W, HEAD, index=0, id="a"), piece(None, TAIL, index=0, id="b")], ONE),
    "an index for each fragment": ([piece(W, HEAD, index=0, id="a"), piece(None, TAIL, index=1)], ONE),
    "an empty name repeated": (
        [piece(W, "", index=0, id="a"), piece("", HEAD, index=0), piece("", TAIL, index=0)],
        ONE,
    ),
    "the name repeated": ([piece(W, HEAD, index=0), piece(W, TAIL, index=0), piece(W, "", index=0)], ONE),
    "the name in halves": ([piece("get_", index=0, id="a"), piece("weather", PARIS, index=0)], ONE),
    "sent again when whole": ([piece(W, HEAD, id="a"), piece(None, TAIL), piece(W, PARIS, id="a")], ONE),
    "the same call twice": ([piece(W, PARIS, index=0, id="a"), piece(W, PARIS, index=1, id="b")], ONE * 2),
    "a placeholder first": ([piece(W, "{}", index=0, id="a"), piece(None, PARIS, index=0)], ONE),
    "arguments as an object": ([piece(W, {"city": "Paris"}, index=0, id="a")], ONE),
    "no arguments": ([piece("get_time", index=0), piece(W, PARIS, index=0)], [("get_time", "{}"), *ONE]),
    "an empty entry": ([piece(W, PARIS, index=0), piece(index=1)], ONE),
}


@pytest.mark.parametrize(("pieces", "expected"), STREAMS.values(), ids=STREAMS)
def test_fragments_make_the_calls_that_were_meant(errand, pieces, expected):
    ran = errand(turns(streams(*pieces)))
    assert (ran.verdict, ran.calls) == (PASSED, expected)
    assert len(set(filter(None, ran.ids))) == len(expected)
    assert [each["function"]["arguments"] for each in errand.sent[1]["tool_calls"]] == [
        a for _, a in expected
    ]
    assert [message["tool_call_id"] for message in errand.sent[2:]] == ran.ids


def test_any_cutting_of_parallel_calls_is_put_together_again():
    chance = random.Random(1)
    values = [{}, {"a": {}}, {"a": {"b": [{}, {}]}}, {"text": '{"x": 1}{'}, {"城": "}"}]
    for _ in range(500):
        calls = [
            (chance.choice("fg"), json.dumps(chance.choice(values))) for _ in range(chance.randint(1, 4))
        ]
        has_ids, has_indexes, repeats_name = (chance.random() < 0.5 for _ in range(3))
        pieces = CallPieces(("f", "g"))
        for n, (name, arguments) in enumerate(calls):
            cuts = sorted(chance.choices(range(len(arguments) + 1), k=3))
            for part, (start, end) in enumerate(zip([0, *cuts], [*cuts, None], strict=True)):
                call_id = f"c{n}" if has_ids and not part else ""
                named = name if repeats_name or not part else ""
                pieces.add(Fragment(call_id, n if has_indexes else None, named, arguments[start:end]))
        assert [(each.name, each.arguments) for each in pieces.calls] == calls


def test_the_banks_tools_have_names_that_no_server_rewrites():
    tasks = (open_instance(each) for each in read_sources([]).instances if each.kind in ("world", "shell"))
    names = {tool.name for kind, task in tasks for tool in kind.ask(task, (), ()).tools}
    assert names
    assert [name for name in names if not re.fullmatch(r"[a-z][a-z0-9_]{0,63}", name)] == []


def test_an_id_of_an_earlier_turn_is_not_used_again(errand):
    ran = errand(turns(streams(piece(W, ROME, id="call_0")), streams(piece(W, PARIS, id="call_0"))))
    assert ran.ids[0] == "call_0" != ran.ids[1]


USES = [{"type": "tool_use", "id": "fn.w:0", "name": W, "input": json.loads(each)} for each in (PARIS, ROME)]
WHOLE = {
    "openai": completion("tool_calls", content=None, tool_calls=[piece(W, PARIS), piece(W, ROME)]),
    "anthropic": {"type": "message", "content": USES, "stop_reason": "tool_use"},
    "ollama": {
        "message": {"tool_calls": [piece(W, {"city": "Paris"}), piece(W, {"city": "Rome"})]},
        "done": True,
        "done_reason": "stop",
    },
}


@pytest.mark.parametrize("api", APIS)
def test_a_reply_that_is_not_streamed(errand, api):
    ran = errand(turns(answers(WHOLE[api])), api=api)
    assert (ran.verdict, ran.calls, len(set(ran.ids))) == (PASSED, BOTH, 2)
    assert "fn.w:0" not in json.dumps(errand.sent)


def test_a_real_llama_cpp_call(errand):
    ran = errand(turns(sends(captured("tool_call.sse"))), "--unlisted")
    assert (ran.verdict, ran.calls, ran.ids) == (PASSED, ONE, ["Vsau7e8yBywQt5W5sfx9aW1ZXhgaspOm"])


def test_a_real_call_that_the_budget_cut_off_is_noted_and_not_run(errand):
    ran = errand(sends(captured("tool_call_truncated.sse")), "--unlisted", "--max-tokens", 22)
    assert (ran.verdict, ran.calls) == (("graded", "token_limit", 0), [])
    assert ran.turn["reply"]["notes"][-1]["params"]["call"] == 'get_weather {"city": "Paris'


@pytest.mark.parametrize("ending", ["length", "tool_calls"])
@pytest.mark.parametrize("rest", ["", HEAD])
def test_whole_calls_before_the_cut_stand(errand, ending, rest):
    calls = chunk(tool_calls=[piece(W, ROME, index=0), piece(W, rest, index=1)])
    ran = errand(turns(sends(sse(calls, chunk(ending), usage(9, 30)), DONE)), "--max-tokens", 30)
    assert (ran.calls, ran.replies[0]["stop_reason"]) == ([(W, ROME)], "token_limit")


def test_anthropics_cut_off_call_looks_whole_and_is_not_run(errand):
    cut = WHOLE["anthropic"] | {"stop_reason": "max_tokens", "usage": {"output_tokens": 30}}
    assert errand(turns(answers(cut)), "--max-tokens", 30, api="anthropic").calls == ONE


@pytest.mark.parametrize("ending", [(), (DONE,)])
def test_a_stream_that_breaks_inside_a_call_is_asked_again(errand, ending):
    broken = sends(sse(chunk(tool_calls=[piece(W, HEAD, id="a")])), *ending)
    ran = errand(in_turn(broken, agent(call(W, city="Paris"), "Sunny.")))
    assert (ran.verdict, ran.calls, ran.failures) == (PASSED, ONE, ["server.cut"])


MALFORMED = [
    HEAD,
    "[1]",
    "null",
    '{"a": NaN}',
    '{"a": 1e999}',
    '{"a": "\\ud800"}',
    '{"a": "\n"}',
    PARIS + "}",
]
MALFORMED += ['{"a":' * 300 + "1" + "}" * 300, '{"a": ' + "9" * 400 + "}"]


@pytest.mark.parametrize("api", ["openai", "anthropic"])
def test_malformed_calls_are_kept_as_written_and_sent_back_well_formed(errand, api):
    bad = [call(W, each) for each in MALFORMED] + [call("", PARIS), call("get weather!", PARIS)]
    ran = errand(agent(bad, call(W, city="Paris"), "Sunny."), api=api)
    assert ran.verdict == PASSED
    assert ran.calls[:-1] == [(each.name, each.arguments) for each in bad]
    if api == "openai":
        functions = [each["function"] for each in errand.sent[1]["tool_calls"]]
        sent = [(each["name"], json.loads(each["arguments"])) for each in functions]
    else:
        sent = [(block["name"], block["input"]) for block in errand.sent[1]["content"]]
    assert sent[:-2] == [(W, {"malformed_arguments": each}) for each in MALFORMED]
    assert [name for name, _ in sent[-2:]] == ["malformed_call", "get_weather_"]


@pytest.mark.parametrize(
    ("api", "script"),
    [
        ("ollama", answers({"error": "error parsing tool call: raw='{\"city', err=unexpected end"}, 500)),
        ("ollama", answers({"error": "invalid character '}' looking for beginning of value"}, 500)),
        ("ollama", sends('{"message": {"thinking": "Hm."}}\n{"error": "unexpected end of JSON input"}\n')),
        ("openai", fails(500, "error parsing tool call: raw='x', err=invalid character 'x'")),
        ("openai", fails(400, "Failed to call a function.", code="tool_use_failed")),
        ("openai", sends(sse(chunk(tool_calls=[piece(W)]), {"error": "Failed to parse input at pos 9"}))),
        ("openai", sends(sse(chunk("MALFORMED_FUNCTION_CALL")), DONE)),
    ],
)
def test_a_call_that_the_server_cannot_read_is_the_models_and_costs_a_turn(errand, server, api, script):
    ran = errand(script, api=api)
    assert (ran.verdict[::2], ran.failures) == (("graded", 0), [])
    assert [name for name, _ in ran.calls] == [""] * 4
    assert len(server.chats) == 4
    assert "note.unreadable_call" in ran.notes
    assert errand.sent[-1]["content"] == "error: malformed call"


def test_a_parser_message_from_another_server_is_that_servers_fault(errand):
    assert errand(fails(500, "unexpected end of JSON input")).fault == "server.failing"


BARE = f'{{"name": "{W}", "arguments": {PARIS}}}'
UNPARSED = {
    "bare": says(BARE),
    "tagged": says(f"I'll look.\n<tool_call>\n{BARE}\n</tool_call>"),
    "xml": says(f"<function={W}>\n<parameter=city>\nParis\n</parameter>\n</function>"),
    "python": says(f'[{W}(city="Paris")]'),
    "harmony": says(f"<|channel|>commentary to=functions.{W} <|constrain|>json<|message|>{PARIS}"),
    "in the reasoning": says("", reasoning=f"I need the weather.\n<tool_call>{BARE}</tool_call>"),
    "announced and lost": sends(sse(chunk("tool_calls"), usage(9, 9)), DONE),
}


@pytest.mark.parametrize("script", UNPARSED.values(), ids=UNPARSED)
def test_an_unparsed_call_is_reported_and_neither_run_nor_asked_for_again(errand, server, script):
    ran = errand(script)
    assert (ran.turn["reply"]["unparsed_call"], ran.calls, len(server.chats)) == (True, [], 1)
    assert "note.unparsed_call" in ran.notes


@pytest.mark.parametrize(
    "script",
    [
        says("It is probably sunny."),
        says('{"status": "done", "facts": {"name": "Paris"}}'),
        says("Sunny.", reasoning=f"<tool_call>{BARE}</tool_call>"),
    ],
)
def test_no_call_is_not_an_unparsed_call(errand, script):
    assert errand(script).turn["reply"]["unparsed_call"] is False
