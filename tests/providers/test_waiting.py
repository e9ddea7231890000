"""Retries, pauses, the watchdog and the time limit."""

import threading
import time
from email.utils import formatdate
from types import SimpleNamespace

import pytest

from tests.providers.asking import PASSED, RIGHT
from tests.providers.wires import DONE, answers, captured, chunk, fails, in_turn, sse
from tests.support.scripted_server import adds_up
from zxdesk.engine import patience
from zxdesk.engine.gate import Gate
from zxdesk.providers import draft


def loading(wire):
    wire.raw(captured("loading_503.json"), 503)


@pytest.fixture
def waits(monkeypatch):
    """The waits before retries, which are recorded instead of sat out."""
    recorded, back_off = [], Gate.back_off
    monkeypatch.setattr(Gate, "back_off", lambda gate, seconds: (recorded.append(seconds), back_off(gate, 0)))
    return recorded


@pytest.fixture
def skip_time(monkeypatch):
    """Moves the clock of replies forward."""
    skipped = []
    clock = SimpleNamespace(time=time.time, perf_counter=lambda: time.perf_counter() + sum(skipped))
    monkeypatch.setattr(draft, "time", clock)
    return skipped.append


@pytest.mark.parametrize("status", [408, 429, 500, 502, 503, 504, 529])
def test_a_passing_error_is_retried(ask, status):
    asked = ask(in_turn(lambda wire: wire.raw(b"<html>Busy</html>", status), adds_up))
    assert (asked.verdict, len(asked.failures)) == (PASSED, 1)


@pytest.mark.parametrize("script", [fails(400, "Unsupported role"), fails(403, "Your input was flagged")])
def test_a_rejected_request_is_not_retried(ask, server, script):
    assert (ask(script).fault, len(server.chats)) == ("server.rejected", 1)


@pytest.mark.parametrize(
    ("script", "code"),
    [
        (fails(429, "You exceeded your quota", type="insufficient_quota", code="spend"), "server.no_credit"),
        (fails(429, "No more", code="credit_balance_exhausted"), "server.no_credit"),
        (fails(402, "Insufficient Balance"), "server.no_credit"),
        (fails(401, "Incorrect API key"), "server.bad_key"),
        (fails(404, "The model `model-a` does not exist."), "server.no_such_model"),
        (fails(429, "Come back later", {"Retry-After": 3600}), "server.long_wait"),
        (answers({"error": "Unexpected endpoint or method. (POST /chat/completions)"}), "server.not_an_api"),
        (answers({}, 307, {"Location": "/elsewhere"}), "server.not_an_api"),
    ],
)
def test_what_needs_a_person_pauses_the_run_at_once(ask, server, script, code):
    assert (ask(script, "--concurrency", 1, count=5).pause, len(server.chats)) == (code, 1)


def test_a_rate_limit_that_mentions_billing_is_only_a_rate_limit(ask):
    limited = fails(429, "Raise your usage limits under billing.", code="rate_limit_exceeded")
    assert ask(in_turn(limited, adds_up)).verdict == PASSED


@pytest.mark.parametrize(
    ("header", "seconds"), [("42", 42), ("1.5", 1.5), ("soon", 0), ("-5", 0), ("inf", 0)]
)
def test_retry_after_in_seconds(ask, waits, header, seconds):
    assert ask(in_turn(fails(429, "Slow down", {"Retry-After": header}), adds_up)).verdict == PASSED
    assert waits == [pytest.approx(seconds, abs=0.01)]


@pytest.mark.parametrize("our_clock_is_behind_s", [0, 7200])
def test_retry_after_as_a_date(ask, waits, monkeypatch, our_clock_is_behind_s):
    servers_now = time.time() + our_clock_is_behind_s
    date = formatdate(servers_now, usegmt=True)
    monkeypatch.setattr("http.server.BaseHTTPRequestHandler.date_time_string", lambda handler: date)
    busy = fails(503, "Busy", {"Retry-After": formatdate(servers_now + 90, usegmt=True)})
    assert (ask(in_turn(busy, adds_up)).verdict, waits) == (PASSED, [90])


def test_loading_spends_no_tries(ask):
    asked = ask(in_turn(*[loading] * 10, adds_up))
    assert (asked.verdict, asked.failures) == (PASSED, ["server.loading"])


def test_a_run_waits_for_a_server_that_lists_its_model_while_loading(ask, server):
    server.pages["/v1/models"] = {"data": [{"id": "model-a", "owned_by": "llamacpp", "meta": None}]}
    server.pages["/props"] = in_turn(*[loading] * 5, lambda wire: wire.raw(captured("props.json")))
    asked = ask()
    assert (asked.verdict, asked.ran.json["server"]["context"]) == (PASSED, 1024)


def test_loading_without_end_pauses_the_run(ask, monkeypatch):
    monkeypatch.setattr(patience, "WAIT_FOR_LOADING_S", 0.1)
    assert ask(loading).pause == "server.loading"


def test_a_server_that_goes_away_pauses_the_run(ask, server):
    assert ask(lambda wire: server.stop(), count=3).pause == "server.unreachable"


def repeats(piece, first=""):
    def script(wire):
        wire.send(first)
        for _ in range(2000):
            wire.send(piece)
            wire.hang(0.02)

    return script


STARTED = sse(chunk(content="Well, "), chunk(content=RIGHT))
STALLS = {
    "before the headers": lambda wire: wire.hang(),
    "in the middle": repeats("", first=STARTED),
    "behind comments": repeats(": keep-alive\n\n"),
    "behind empty deltas": repeats(sse(chunk(content=""))),
}


@pytest.mark.parametrize("case", STALLS)
def test_a_stall_is_the_servers_fault(ask, monkeypatch, case):
    monkeypatch.setattr(patience, "STALLED_TRIES", 2)
    asked = ask(STALLS[case], "--stall-timeout", 0.15)
    assert (asked.fault, len(asked.failures)) == ("server.stalled", 2)


def test_waiting_in_the_queue_of_a_busy_server_is_no_stall(ask, server):
    only_slot = threading.Lock()

    def script(wire):
        with only_slot:
            wire.reply("so " * 20 + RIGHT, gap_s=0.02)

    asked = ask(script, "--stall-timeout", 1, count=4)
    assert (asked.ran.json["outcomes"]["graded"], len(server.chats)) == (4, 4)


def test_a_lost_request_is_noticed_while_others_go_on(ask, server):
    script = in_turn(lambda wire: wire.hang(), lambda wire: wire.reply(RIGHT, gap_s=0.02))
    ask(script, "--stall-timeout", 0.5, "--concurrency", 2, count=20)
    prompts = [chat.prompt for chat in server.chats]
    assert prompts[0] in prompts[1:-1]


def test_the_time_limit_ends_a_reply_and_keeps_what_came(ask):
    asked = ask(repeats(sse(chunk(content="so "))), "--time-limit", 0.3)
    assert asked.verdict == ("graded", "time_limit", 0)
    assert asked.turn["final"].startswith("so")


def test_the_time_limit_runs_from_the_first_token(ask):
    def script(wire):
        wire.send(": keep-alive\n\n" + sse(chunk(role="assistant", content=None)))
        wire.hang(0.8)
        wire.send(STARTED + sse(chunk("stop")) + DONE)

    asked = ask(script, "--time-limit", 0.5)
    assert asked.verdict == PASSED
    assert asked.turn["reply"]["timings"]["first_token_s"] > 0.5


def test_a_server_that_dies_as_the_time_runs_out_is_at_fault(ask):
    def dies(wire):
        wire.send(STARTED)
        wire.hang(0.8)
        wire.cut()

    asked = ask(in_turn(dies, lambda wire: wire.send(STARTED + sse(chunk("stop")))), "--time-limit", 0.3)
    assert (asked.verdict, asked.failures) == (PASSED, ["server.cut"])


def test_a_server_that_hangs_past_the_time_limit_has_stalled(ask, monkeypatch):
    monkeypatch.setattr(draft, "_SUSPICIOUS_SILENCE_S", 0.2)
    assert ask(repeats("", first=STARTED), "--time-limit", 0.1).fault == "server.stalled"


def test_the_time_limit_does_not_wait_for_another_token(ask, monkeypatch):
    monkeypatch.setattr(draft, "_WAIT_FOR_A_BREAK_S", 0.1)

    def script(wire):
        wire.delta(content="Let me see. ")
        wire.hang()

    asked = ask(script, "--time-limit", 0.1)
    assert (asked.verdict, asked.failures) == (("graded", "time_limit", 0), [])


def test_sleep_counts_against_neither_the_time_limit_nor_the_watchdog(ask, skip_time):
    def script(wire):
        wire.delta(content="Well, ")
        wire.hang(0.3)
        skip_time(3600)
        wire.hang(0.3)
        wire.reply(RIGHT)

    asked = ask(script, "--time-limit", 60)
    assert (asked.verdict, asked.failures) == (PASSED, [])
