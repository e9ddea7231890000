"""A whole reply is graded however it is framed, and a broken one never is."""

import json

import pytest

from tests.providers.asking import PASSED, RIGHT, WRONG
from tests.providers.wires import (
    DONE,
    answers,
    anthropic_events,
    captured,
    chunk,
    completion,
    in_turn,
    ollama_lines,
    pose_as_llama_cpp,
    pose_as_ollama,
    says,
    sends,
    sse,
    usage,
)
from zxdesk.providers import draft

pytestmark = pytest.mark.usefixtures("either_client")

TEXT = sse(chunk(content="The answer "), chunk(content="is 101."))
STOP = sse(chunk("stop"))
AWKWARD = f"数据 😀 a\u2028b\u2029c\x85d\r\ndata: [DONE]\n{RIGHT}"


@pytest.mark.parametrize(
    ("capture", "budget", "stop_reason", "counts", "start"),
    [
        ("normal.sse", 100, "complete", (37, 44), "The capital of France is Paris."),
        ("normal.json", 100, "complete", (37, 44), "The capital of France is Paris."),
        ("length.sse", 12, "token_limit", (38, 12), "Once"),
        ("unknown_model.json", 4, "token_limit", (31, 4), "Hello! How can"),
    ],
)
def test_real_replies_of_llama_cpp(ask, server, capture, budget, stop_reason, counts, start):
    pose_as_llama_cpp(server)
    asked = ask(sends(captured(capture)), "--max-tokens", budget, model="smol")
    assert (asked.verdict, asked.usage, asked.notes) == (("graded", stop_reason, 0), counts, [])
    assert asked.turn["final"].startswith(start)


def test_a_real_reply_that_spent_its_budget_on_thinking(ask, server):
    pose_as_llama_cpp(server)
    asked = ask(sends(captured("reasoning_only_length.sse")), "--max-tokens", 12, model="smol")
    assert (asked.verdict, asked.turn["final"]) == (("graded", "token_limit", 0), "")
    assert asked.turn["thinking"].startswith("To")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"], ids=repr)
@pytest.mark.parametrize(
    ("api", "stream"),
    [
        ("openai", "\ufeff" + sse(chunk(content=AWKWARD), chunk("stop"), usage(17, 9)) + DONE),
        ("anthropic", "".join(anthropic_events(AWKWARD))),
        ("ollama", "".join(ollama_lines(AWKWARD))),
    ],
    ids=["openai", "anthropic", "ollama"],
)
def test_a_stream_split_at_every_byte(ask, server, api, stream, newline):
    if api == "ollama":
        pose_as_ollama(server)
    # The HTTP library hands each chunk over by itself, so every split really reaches the parser.
    asked = ask(sends(*(bytes([byte]) for byte in stream.replace("\n", newline).encode())), "--api", api)
    assert (asked.turn["reply"]["content"], asked.usage, asked.failures) == (AWKWARD, (17, 9), [])


def test_halves_of_a_surrogate_pair_are_joined_and_a_lone_one_replaced(ask):
    def script(wire):
        for piece in ("\ud83d", "\ude00", " \udc00 ", RIGHT):
            wire.delta(content=piece)
        wire.finish()

    assert ask(script).turn["final"] == f"😀 \ufffd {RIGHT}"


def test_bytes_that_are_not_utf8_cost_only_themselves(ask):
    stream = (sse(chunk(content="? ")) + TEXT + STOP).encode().replace(b"?", b"\xe6\x95")
    assert ask(sends(stream)).turn["final"] == f"\ufffd {RIGHT}"


def beside(delta, whole):
    return {"choices": [{"delta": {"content": delta}, "message": {"content": whole}}]}


WHOLE = {
    "comments": sends(": OPENROUTER PROCESSING\n\n", TEXT, ": keep-alive\n\nid: 4\nretry: 9\n\n", STOP, DONE),
    "null content first": sends(sse(chunk(role="assistant", content=None)), TEXT, STOP, DONE),
    "empty finish reasons": sends(sse(chunk("", content="The answer "), chunk("", content="is 101.")), STOP),
    "no space after the colon": sends((TEXT + STOP + DONE).replace("data: ", "data:")),
    "no line break at the end": sends(TEXT, STOP.strip()),
    "event over several lines": sends(TEXT.replace("[", "[\ndata: "), STOP, DONE),
    "cut after the finish": sends(TEXT, STOP, 'data: {"usa', cut=True),
    "more after the end mark": sends(TEXT, STOP, DONE, sse(chunk(content=WRONG), {"error": "late"})),
    "message beside each delta": sends(
        sse(beside("The answer ", "The answer "), beside("is 101.", RIGHT), beside(None, RIGHT)), STOP
    ),
    "message beside an empty delta": sends(
        TEXT, STOP.replace("{}", f'{{}}, "message": {{"content": "{RIGHT}"}}')
    ),
    "padded document": sends("\n\n\n", json.dumps(completion(content=RIGHT))),
    "indented document": sends(json.dumps(completion(content=RIGHT), indent=2)),
}


@pytest.mark.parametrize("case", WHOLE)
def test_a_whole_reply_is_graded_at_the_first_try(ask, case):
    asked = ask(WHOLE[case])
    assert (asked.verdict, asked.turn["final"], asked.failures, asked.notes) == (PASSED, RIGHT, [], [])


@pytest.mark.parametrize("script", [sends(TEXT, DONE.strip()), answers(completion(None, content=RIGHT))])
def test_a_reply_with_an_end_but_no_finish_reason_is_accepted_and_flagged(ask, script):
    asked = ask(script)
    assert (asked.verdict, asked.notes) == (PASSED, ["note.no_finish_reason"])


def test_a_server_that_keeps_the_stream_open_after_the_reply_costs_nothing(ask, monkeypatch):
    monkeypatch.setattr(draft, "_WAIT_FOR_USAGE_S", 0.1)
    asked = ask(lambda wire: (wire.send(TEXT + STOP), wire.hang()))
    assert (asked.verdict, asked.failures) == (PASSED, [])


ERROR = {"code": 500, "message": "out of memory"}
BROKEN = {
    "connection dropped": (sends(TEXT, cut=True), "server.cut"),
    "clean close": (sends(TEXT), "server.cut"),
    "close inside an event": (sends(TEXT, STOP[:-9]), "server.cut"),
    "half a document": (sends(json.dumps(completion(content=RIGHT))[:-3]), "server.cut"),
    "end mark inside the thinking": (sends(sse(chunk(reasoning=RIGHT)), DONE), "server.cut"),
    "messages as chunks": (sends(sse(completion(None, content=RIGHT))), "server.cut"),
    "stop on every chunk": (sends(TEXT.replace("null", '"stop"'), cut=True), "server.cut"),
    "no body": (lambda wire: wire.raw(b""), "server.cut"),
    "end mark alone": (sends(DONE), "server.nothing_sent"),
    "abort": (sends(TEXT, sse(chunk("abort")), DONE), "server.aborted"),
    "abort, then a gateway's stop": (sends(TEXT, sse(chunk("abort")), STOP, DONE), "server.aborted"),
    "error event": (sends(TEXT, sse({"error": ERROR}), DONE), "server.failing"),
    "error in words": (sends(TEXT, sse({"error": "out of memory"}), DONE), "server.failing"),
    "error in a choice": (sends(TEXT, sse({"choices": [{"error": ERROR}]}), DONE), "server.failing"),
    "flat error": (sends(TEXT, sse(ERROR), DONE), "server.failing"),
    "error line": (sends(TEXT, f"error: {json.dumps(ERROR)}\n\n", DONE), "server.failing"),
    "event named error": (sends(TEXT, 'event: error\ndata: {"why": "oom"}\n\n', DONE), "server.failing"),
    "error in a 200": (answers({"error": ERROR}), "server.failing"),
    "broken event in the middle": (sends(TEXT, 'data: {"choi\n\n', STOP, DONE), "server.garbled"),
    "content of the wrong type": (sends(TEXT, sse(chunk(content=7)), STOP, DONE), "server.garbled"),
    "web page": (lambda wire: wire.raw(b"<html>Sign in</html>"), "server.not_an_api"),
}


@pytest.mark.parametrize("case", BROKEN)
def test_a_broken_reply_is_never_graded(ask, server, case):
    script, code = BROKEN[case]
    assert ask(script).fault == code
    assert len(server.chats) == (1 if case == "web page" else 3)


def test_a_retry_starts_afresh_and_the_broken_reply_is_kept(ask):
    asked = ask(in_turn(sends(sse(chunk(content=WRONG)), cut=True), says(RIGHT)))
    assert (asked.verdict, asked.turn["final"]) == (PASSED, RIGHT)
    assert [failure["partial"]["content"] for failure in asked.failed_requests] == [WRONG]


@pytest.mark.parametrize(
    ("ending", "counts"),
    [
        (sse(chunk("stop") | {"usage": None}, usage(12, 5), {"choices": [], "usage": None}), (12, 5)),
        (STOP, (None, None)),
        (STOP + sse(usage(0, 0)), (None, None)),
        (STOP + sse(usage("12", -5)), (None, None)),
        (sse(chunk("stop") | {"timings": {"predicted_n": 5}}), (None, 5)),
    ],
    ids=["after the finish", "missing", "zeros", "nonsense", "timings"],
)
def test_usage_is_read_to_the_end_and_unknown_is_not_zero(ask, ending, counts):
    assert ask(sends(TEXT, ending, DONE)).usage == counts


def test_usage_is_awaited_from_the_finish_and_not_from_the_last_token(ask, monkeypatch):
    monkeypatch.setattr(draft, "_WAIT_FOR_USAGE_S", 1.0)
    asked = ask(lambda wire: (wire.send(TEXT), wire.hang(1.1), wire.finish()))
    assert asked.usage == (12, 5)


@pytest.mark.parametrize(
    ("script", "stop_reason"),
    [
        (says("", completion_tokens=1), "empty"),
        (says("", finish_reason="content_filter"), "refusal"),
        (answers(completion(refusal="I won't.")), "refusal"),
    ],
)
def test_silence_and_refusals_are_the_models_own(ask, script, stop_reason):
    assert ask(script).verdict == ("graded", stop_reason, 0)
