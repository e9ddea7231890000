import threading

import pytest

from tests.providers.asking import PASSED
from tests.providers.wires import fails, in_turn, pose_as_llama_cpp, says, sends
from tests.support.scripted_server import ScriptedServer, adds_up


@pytest.fixture
def twin():
    with ScriptedServer() as started:
        yield started


def graded(asked):
    return asked.ran.json["outcomes"]["graded"]


def test_replicas_take_turns(ask, server, twin):
    asked = ask(None, "--concurrency", 1, urls=[server.url, twin.url], count=6)
    assert (graded(asked), len(server.chats), len(twin.chats)) == (6, 3, 3)


def test_the_slots_of_all_replicas_are_filled_and_none_is_overfilled(ask, server, twin):
    all_at_once = threading.Barrier(8, timeout=20)

    def script(wire):
        all_at_once.wait()
        adds_up(wire)

    for each in (server, twin):
        pose_as_llama_cpp(each)
        each.script = script
    asked = ask(None, "--concurrency", 16, urls=[server.url, twin.url], model="smol", count=8)
    assert (graded(asked), server.most_at_once, twin.most_at_once) == (8, 4, 4)


@pytest.mark.parametrize("script", [fails(500, "Broken"), fails(401, "No"), sends("data: ", cut=True)])
def test_a_replica_covers_for_one_that_fails(ask, server, twin, script):
    asked = ask(script, urls=[server.url, twin.url], count=8)
    assert (graded(asked), asked.ran.json["score"], len(twin.chats)) == (8, 100, 8)


def test_a_replica_covers_for_one_that_goes_away(ask, server, twin):
    assert graded(ask(lambda wire: server.stop(), urls=[server.url, twin.url], count=8)) == 8


def test_a_replica_that_is_down_from_the_start_is_named(ask, server, twin):
    server.stop()
    asked = ask(urls=[server.url, twin.url], count=4)
    assert graded(asked) == 4
    assert f"No server answers at {server.url}" in asked.ran.err


def test_a_replica_with_another_model_is_never_asked(ask, server, twin):
    twin.pages["/v1/models"] = {"data": [{"id": "other"}]}
    assert (graded(ask(urls=[twin.url, server.url], count=4)), twin.chats) == (4, [])


def test_one_hiccup_of_the_good_replica_does_not_pause_the_run(ask, server, twin):
    twin.script = fails(401, "No")
    assert ask(in_turn(fails(500, "Busy"), adds_up), urls=[server.url, twin.url]).verdict == PASSED


def test_the_run_pauses_when_no_replica_will_serve(ask, server, twin):
    twin.script = fails(401, "No")
    assert ask(twin.script, urls=[server.url, twin.url]).pause == "server.bad_key"


TOO_LONG = fails(400, "Too long", type="exceed_context_size_error")


@pytest.mark.parametrize("script", [TOO_LONG, says("So", finish_reason="length")])
def test_a_question_that_overflows_one_replica_goes_to_another(ask, server, twin, script):
    assert graded(ask(script, urls=[server.url, twin.url], count=6)) == 6


def test_a_question_that_overflows_every_replica_is_put_to_each_once(ask, server, twin):
    twin.script = TOO_LONG
    asked = ask(TOO_LONG, urls=[server.url, twin.url])
    assert (asked.fault, len(server.chats), len(twin.chats)) == ("server.prompt_too_long", 1, 1)


def test_an_overflow_does_not_wait_for_a_replica_that_is_down(ask, server, twin):
    twin.stop()
    assert (ask(TOO_LONG, urls=[server.url, twin.url]).fault, len(server.chats)) == (
        "server.prompt_too_long",
        1,
    )
