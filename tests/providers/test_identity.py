"""The model that is tested is the one that was named."""

import pytest

from tests.providers.asking import PASSED, Asked
from tests.providers.wires import answers, fails, in_turn, pose_as
from tests.support.commands import zxdesk
from tests.support.scripted_server import ScriptedServer, adds_up
from zxdesk.providers import makes


def lists(server, *names):
    server.pages["/v1/models"] = {"data": [{"id": name} for name in names]}


def answers_as(name):
    def script(wire):
        wire.request.body["model"] = name
        adds_up(wire)

    return script


@pytest.mark.parametrize(
    ("model", "listed"),
    [
        ("qwen3", "smol"),
        ("gpt-4o", "gpt-4o-mini"),
        ("llama-3", "llama-3.1-8b"),
        ("qwen3", "Qwen3-Coder-30B.gguf"),
        ("claude-sonnet-4", "claude-sonnet-4-5-20250929"),
        ("smol-q8_0", "smol-q4_0.gguf"),
        ("/models/finetune/model.gguf", "/models/base/model.gguf"),
    ],
)
def test_a_model_that_is_not_listed_is_refused(ask, server, model, listed):
    lists(server, listed)
    asked = ask(model=model)
    assert (asked.refusal, server.chats) == ("server.not_listed", [])
    assert listed in asked.ran.err


@pytest.mark.parametrize(
    ("model", "listed"),
    [
        ("smol", "/models/smol.gguf"),
        ("./base/model.gguf", "C:\\models\\Base\\model.gguf"),
        ("smollm2", "C:\\models\\SmolLM2-135M-Instruct-Q8_0.gguf"),
        ("qwen3-30b-a3b", "Qwen3-30B-A3B-UD-Q4_K_XL-00001-of-00002.gguf"),
        ("claude-sonnet-4-5", "claude-sonnet-4-5-20250929"),
        ("qwen/qwen3-8b:nitro", "qwen/qwen3-8b"),
    ],
)
def test_a_name_may_leave_details_out(ask, server, model, listed):
    lists(server, listed)
    asked = ask(answers_as(listed), model=model)
    assert (asked.verdict, asked.notes, asked.turn["reply"]["model"]) == (PASSED, [], listed)


@pytest.mark.parametrize(("owner", "listed"), [("vllm", "org/model-a"), ("library", "model-a:8b")])
def test_a_server_that_wants_the_exact_name_is_given_no_other(ask, server, owner, listed):
    pose_as(server, owner, id=listed)
    assert ask().refusal == "server.not_listed"


def test_ollama_with_nothing_pulled(ask, server):
    server.pages["/v1/models"] = {"object": "list", "data": None}
    assert ask().refusal == "server.not_listed"


@pytest.mark.parametrize(
    ("model", "answered"),
    [("model-a", "model-b"), ("model-4", "model-4-5"), ("qwen3-4b", "qwen3-4b-2507"), ("/a/m", "/b/m")],
)
def test_an_answer_from_another_listed_model_pauses_the_run(ask, server, model, answered):
    lists(server, model, answered)
    asked = ask(answers_as(answered), model=model)
    assert (asked.pause, asked.verdict[0]) == ("server.other_model", "pending")


@pytest.mark.parametrize(
    ("model", "answered"),
    [("gpt-4o", "gpt-4o-2024-08-06"), ("large-latest", "large-2411"), ("org/model:free", "org/model")],
)
def test_a_model_that_a_service_lists_twice_is_one_model(ask, server, monkeypatch, model, answered):
    monkeypatch.setattr(makes, "declared_make", lambda target: makes.OPENAI)
    lists(server, model, answered)
    asked = ask(answers_as(answered), model=model)
    assert (asked.verdict, asked.notes) == (PASSED, [])


def test_the_name_behind_an_alias_is_noted(ask):
    asked = ask(answers_as("upstream-70b"))
    assert (asked.verdict, asked.notes) == (PASSED, ["note.answered_as"])


def test_a_model_that_is_swapped_during_the_run_pauses_it(ask, server):
    def swapped(wire):
        lists(server, "intruder")
        answers_as("intruder")(wire)

    asked = ask(in_turn(adds_up, swapped), "--concurrency", 1, count=3)
    assert (asked.pause, asked.ran.json["outcomes"]["graded"]) == ("server.other_model", 1)


def test_the_wrong_model_is_caught_when_the_list_failed_at_first(ask, server):
    def script(wire):
        lists(server, "intruder")
        answers_as("intruder")(wire)

    server.pages["/v1/models"] = fails(500, "Busy")
    assert ask(script).pause == "server.other_model"


def test_a_reply_is_kept_when_the_list_cannot_be_had_again(ask, server):
    def script(wire):
        server.pages["/v1/models"] = fails(401, "No")
        answers_as("upstream-70b")(wire)

    assert ask(script).verdict == PASSED


def test_a_swap_is_still_caught_after_the_list_failed_once(ask, server):
    def script(wire):
        lists(server, "intruder")
        if len(server.chats) == 1:
            server.pages["/v1/models"] = fails(500, "Busy")
        answers_as("intruder")(wire)

    assert ask(script, "--concurrency", 1, count=3).pause == "server.other_model"


def test_unlisted_overrides_the_list_and_the_answering_name_is_noted(ask):
    asked = ask(answers_as("model-b"), "--unlisted", model="alias")
    assert (asked.verdict, asked.notes) == (PASSED, ["note.answered_as"])


def test_unlisted_serves_a_key_that_may_not_list_models(ask, server):
    server.pages["/v1/models"] = fails(403, "Missing scopes: api.model.read")
    assert ask(None, "--unlisted").verdict == PASSED


def test_a_server_without_a_list_is_used_with_a_warning(ask, server):
    server.pages.clear()
    asked = ask()
    assert asked.verdict == PASSED
    assert "can't be confirmed" in asked.ran.err


SMALL, LARGE = "SmolLM2-135M-Instruct-Q8_0.gguf", "SmolLM2-1.7B-Instruct-Q2_K.gguf"
SWAPS = [(SMALL, LARGE), ("/base/smollm2.gguf", "/tuned/smollm2.gguf")]


@pytest.mark.parametrize("fixed", [None, "smollm2", "gateway"])
@pytest.mark.parametrize(("first", "second"), SWAPS)
def test_a_swap_for_another_model_that_fits_the_name_pauses_the_run(ask, server, first, second, fixed):
    def script(wire):
        name = first if len(server.chats) == 1 else second
        lists(server, name)
        answers_as(fixed or name)(wire)

    lists(server, first)
    asked = ask(script, "--concurrency", 1, model="smollm2", count=3)
    assert (asked.pause, asked.ran.json["outcomes"]["graded"]) == ("server.model_changed", 1)


@pytest.mark.parametrize(("first", "second"), SWAPS)
def test_a_run_resumes_only_with_the_model_that_it_started_with(ask, server, first, second):
    lists(server, first)
    ask(fails(402, "Pay"), model="smollm2")
    server.pages.clear()
    assert zxdesk("resume", "last", "--json").json["server"]["model"] == first
    server.script = adds_up
    lists(server, second)
    assert Asked(zxdesk("resume", "last", "--json")).pause == "server.model_changed"
    lists(server, first)
    assert Asked(zxdesk("resume", "last", "--json")).verdict == PASSED


def test_a_reply_under_a_sibling_of_the_listed_name_is_noted(ask, server):
    lists(server, SMALL)
    assert ask(answers_as(LARGE), model="smollm2").notes == ["note.answered_as"]


@pytest.mark.parametrize(("other", "share"), [(f"/elsewhere/{SMALL}", 2), (f"/models/{LARGE}", 0)])
def test_replicas_must_list_a_file_of_the_same_name(ask, server, other, share):
    lists(server, f"/models/{SMALL}")
    with ScriptedServer(models=[other]) as twin:
        asked = ask(None, "--concurrency", 1, urls=[server.url, twin.url], model="smollm2", count=4)
    assert (asked.ran.json["outcomes"]["graded"], len(twin.chats)) == (4, share)


@pytest.mark.parametrize("body", [b"ok", b"", b'"ok"', b'{"message": "ok"}', b'{"data": "ok"}'])
def test_an_answer_that_is_no_list_is_a_missing_list(ask, server, body):
    server.pages["/v1/models"] = lambda wire: wire.raw(body, content_type="text/html")
    asked = ask()
    assert asked.verdict == PASSED
    assert "can't be confirmed" in asked.ran.err


@pytest.mark.parametrize("page", [lambda wire: wire.raw(b"\n<html>Hi</html>"), answers({"error": "No"})])
def test_a_page_or_an_error_for_a_list_is_the_wrong_address_unless_unlisted(ask, server, page):
    server.pages["/v1/models"] = page
    assert ask().refusal == "server.not_an_api"
    assert ask(None, "--unlisted").verdict == PASSED
