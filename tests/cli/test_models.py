import pytest

from tests.support.commands import zxdesk
from tests.support.questions import write_sums
from tests.support.scripted_server import ScriptedServer


def test_models_are_added_run_and_removed(server, tmp_path):
    assert zxdesk("models").out == "No models are saved.\n"
    added = zxdesk("models", "add", "--url", server.url, "--model", "model-a", "model-b", "--json").json
    assert zxdesk("models", "--json").json == added
    questions = write_sums(tmp_path / "q.jsonl", 2)
    runs = zxdesk("run", "--saved", "model-a", added[1]["id"], "--questions", questions, "--json").json
    assert [(run["model"], run["score"]) for run in runs] == [("model-a", 100), ("model-b", 100)]
    assert zxdesk("models", "remove", "model-a", "--json").json == added[1:]
    assert zxdesk("show", runs[0]["run"], "--json").json["score"] == 100


@pytest.mark.parametrize(
    "arguments",
    [
        ("models", "add"),
        ("models", "add", "--model", "a"),
        ("models", "add", "--gguf", "absent.gguf"),
        ("models", "add", "--url", "ftp://127.0.0.1", "--model", "a"),
        ("models", "remove", "nobody"),
        ("models", "find", "--port", 70000),
        ("run", "--saved", "nobody"),
    ],
)
def test_bad_input_is_explained_and_saves_nothing(arguments):
    ran = zxdesk(*arguments, "--json")
    assert (ran.status, bool(ran.json["error"]["remedy"])) == (2, True)
    assert zxdesk("models", "--json").json == []


def test_the_connection_test(server):
    ran = zxdesk("models", "test", "--url", f"127.0.0.1:{server.port}", "--model", "model-a", "--json")
    assert (ran.status, ran.json["url"], ran.json["models"]) == (0, server.url, ["model-a", "model-b"])
    unlisted = zxdesk("models", "test", "--url", server.url, "--model", "other")
    assert (unlisted.status, "“other”" in unlisted.err, "model-b" in unlisted.out) == (1, True, True)
    server.stop()
    down = zxdesk("models", "test", "--url", server.url, "--json")
    assert (down.status, down.json["error"]["code"], server.chats) == (1, "server.unreachable", [])


def test_finding_lists_the_model_servers_among_the_given_ports(server):
    with ScriptedServer() as ollama, ScriptedServer() as website, ScriptedServer() as silent:
        ollama.pages["/v1/models"] = {"data": [{"id": "qwen3:4b", "owned_by": "library"}]}
        website.pages["/v1/models"] = lambda wire: wire.raw(b"<html>", content_type="text/html")
        silent.pages["/v1/models"] = lambda wire: wire.hang()
        with ScriptedServer() as closed:
            pass
        ports = [each.port for each in (server, ollama, website, silent, closed, server)]
        found = zxdesk("models", "find", *(f"--port={port}" for port in ports), "--json").json
    assert [
        (each["url"].partition("//")[2].partition(":")[2], each["api"], each["models"]) for each in found
    ] == [
        (f"{server.port}/v1", "openai", ["model-a", "model-b"]),
        (f"{ollama.port}", "ollama", ["qwen3:4b"]),
    ]
    assert "No model server" in zxdesk("models", "find", "--port", closed.port).out
