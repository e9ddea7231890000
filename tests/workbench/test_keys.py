"""A marked key reaches its server, and is then found nowhere else."""

import json
import os
from contextlib import closing, suppress

import psutil
import pytest
from arro3.core import Array, DataType, Table
from arro3.io import write_parquet

from tests.real_model.watching import descendants, wait_for
from tests.support.commands import spawn_zxdesk, zxdesk
from tests.support.questions import write_sums
from tests.support.real_model import llama_server_path, smol_gguf
from tests.workbench.file_keyring import file_keyring
from zxdesk.core.targets import ServerTarget
from zxdesk.providers import keys
from zxdesk.providers.keys import key_for, withhold_keys
from zxdesk.workbench.preferences import change_preferences
from zxdesk.workbench.workbench import Workbench

MARK = "m4rk3d"
# Marked at both ends, so that a key which was cut short before it was hidden is found too.
KEY = f"sk-{MARK}-0123456789abcdef0123456789abcdef-{MARK}"


@pytest.fixture(autouse=True)
def backend(tmp_path_factory, monkeypatch):
    with file_keyring(tmp_path_factory.mktemp("keyring") / "keys.json", monkeypatch) as backend:
        yield backend


def echo(api):
    """A server that quotes the key wherever it can: in a reply's every field, and in errors."""

    def script(wire):
        key = wire.request.headers.get("x-api-key") or wire.request.headers["authorization"]
        if "2 + 100" in wire.request.prompt:
            return wire.json({"error": {"message": f"Bad request with {key}. " * 20}}, 400)
        if "3 + 100" in wire.request.prompt:
            return wire.raw(f"<html>{'x' * 50} {key}</html>".encode(), content_type="text/html")
        for piece in (f"You sent {key[:20]}", f"{key[20:]}. The answer is 101."):
            if api == "openai":
                delta = {"content": piece, "reasoning_content": piece}
                wire.event({"model": key, "choices": [{"index": 0, "delta": delta}]})
            elif api == "anthropic":
                wire.event({"type": "message_start", "message": {"model": key}})
                wire.event({"type": "content_block_delta", "delta": {"text": piece, "thinking": piece}})
            else:
                line = {"model": key, "message": {"content": piece, "thinking": piece}}
                wire.send(json.dumps(line) + "\n", "application/x-ndjson")
        if api == "ollama":
            return wire.send(json.dumps({"done": True, "done_reason": "stop"}) + "\n")
        if api == "anthropic":
            wire.event({"type": "message_delta", "delta": {"stop_reason": "end_turn"}})
            return wire.event({"type": "message_stop"})
        wire.event({"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]})
        return wire.send("data: [DONE]\n\n")

    return script


def assert_no_file_holds_the_key(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    assert {"zxdesk.db", "zxdesk.db-wal", "preferences.json"} <= {path.name for path in files}
    assert [path.name for path in files if MARK.encode() in path.read_bytes()] == []


@pytest.mark.parametrize("source", ["environment", "keyring"])
@pytest.mark.parametrize("api", ["openai", "anthropic", "ollama"])
def test_a_key_that_the_server_echoes_is_written_nowhere(server, home, tmp_path, monkeypatch, api, source):
    server.script = echo(api)
    server.pages["/api/tags"] = server.pages["/v1/models"] = {
        "data": [{"id": "model-a"}, {"id": f"of {KEY}"}]
    }
    model = ["--url", server.url, "--model", "model-a", "--api", api]
    printed = []

    def command(*arguments, typed=""):
        # In a process of its own, because only there is the log really written.
        with spawn_zxdesk(*arguments, stdin=-1) as process:
            printed.extend(process.communicate(typed))

    # While this is open, the write-ahead log is kept.
    with closing(Workbench(home)):
        change_preferences(home, theme="dark")
        if source == "keyring":
            command("models", "add", *model, "--ask-key", typed=f"{KEY}\n")
        else:
            printed += zxdesk("models", "add", *model, "--api-key-env", "LAB_PASS")[1:]
            monkeypatch.setenv("LAB_PASS", KEY)
        command("run", "--saved", "model-a", "--questions", write_sums(tmp_path / "q.jsonl", 3))
        for arguments in (
            *(("show", "last", "--id", name, "--json") for name in ("q1", "q2", "q3")),
            *(
                ("export", "last", "--output", tmp_path / f"run.{end}")
                for end in ("html", "json", "md", "csv")
            ),
            *(("models", "--json"), ("doctor",)),
        ):
            printed += zxdesk(*arguments)[1:]
        results = zxdesk("show", "last", "--json").results
        assert_no_file_holds_the_key(tmp_path)
    header = {"x-api-key": KEY} if api == "anthropic" else {"authorization": f"Bearer {KEY}"}
    assert server.chats
    assert all(header.items() <= chat.headers.items() for chat in server.chats)
    assert (results["q1"]["score"], results["q2"]["outcome"]) == (100, "environment_error")
    assert "[key]" in (tmp_path / "run.html").read_text("utf-8")
    assert [text for text in printed if MARK in text] == []


def test_a_rejected_key_is_not_quoted(server, tmp_path, monkeypatch):
    server.pages["/v1/models"] = lambda wire: wire.json({"error": {"message": f"Wrong key: {KEY}"}}, 401)
    monkeypatch.setenv("LAB_PASS", KEY)
    model = ("--url", server.url, "--model", "model-a", "--api-key-env", "LAB_PASS", "--json")
    for arguments in (("models", "test"), ("run", "--questions", write_sums(tmp_path / "q.jsonl", 1))):
        ran = zxdesk(*arguments, *model)
        assert "server.bad_key" in ran.out
        assert MARK not in ran.out + ran.err


def test_no_child_process_inherits_a_key(server, tmp_path):
    server.script = lambda wire: wire.reply(r"\boxed{\sqrt{8}}")
    columns = {"question": ["Simplify the square root of 8."], "answer": [r"2\sqrt{2}"]}
    table = Table.from_pydict({name: Array(values, DataType.string()) for name, values in columns.items()})
    write_parquet(table, questions := tmp_path / "q.parquet")
    zxdesk("models", "add", "--url", server.url, "--model", "model-b", "--api-key-env", "SAVED_PASS")
    names = ("SAVED_PASS", "LAB_KEY", "OPENAI_API_KEY", "ANTHROPIC_API_KEY", "ONEAPI_KEY")
    settings = {"ZXDESK_LLAMA_SERVER": str(llama_server_path()), "WAKEPY_FAKE_SUCCESS": "1"}
    environments = {}

    def has_ended():
        for child in descendants(app.pid):
            with suppress(psutil.Error):
                # Between fork and exec a child is still a copy of the app.
                if "zxdesk run" not in (command := " ".join(child.cmdline())):
                    environments[child.pid, command] = str(child.environ())
        return app.poll() is not None

    with spawn_zxdesk(
        *("run", "--questions", questions, "--max-tokens", 24, "--gguf", smol_gguf("q4_0")),
        *("--url", server.url, "--model", "model-a", "--api-key-env", "LAB_KEY"),
        env=os.environ | settings | dict.fromkeys(names, KEY),
    ) as app:
        wait_for(has_ended)
        printed = "".join(app.communicate())
    assert app.returncode == 0, printed
    assert server.chats[0].headers["authorization"] == f"Bearer {KEY}"
    for text, count in {"--ctx-size": 1, "kill -s KILL": 1, "resource_tracker": 1, "spawn_main": 2}.items():
        assert sum(text in command for _, command in environments) >= count, text
    assert [child for child, environment in environments.items() if MARK in environment] == []
    assert MARK not in printed


def test_a_withheld_key_is_still_found_by_its_name(monkeypatch):
    kept = ("KEYRING_PROPERTY_MASTER_KEY", "KEYBOARD", "MONKEY")
    for name in ("DEEPSEEK_API_KEY", "ODD_NAME", *kept):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("SPOILT_KEY", "two\nlines")
    target = ServerTarget(model="m", urls=("http://127.0.0.1:9/v1",), key_env="ODD_NAME")
    withhold_keys([target])
    assert {name for name, value in os.environ.items() if value in (KEY, "two\nlines")} == set(kept)
    assert key_for(target) == key_for(target.but(key_env="DEEPSEEK_API_KEY")) == KEY


def test_opening_the_data_folder_takes_every_known_key_out_of_the_environment(home, monkeypatch):
    monkeypatch.setattr(keys, "_taken", {})
    with closing(Workbench(home)) as bench:
        bench.models.add([ServerTarget(model="m", urls=("http://127.0.0.1:9/v1",), key_env="MY_GATEWAY")])
    for name in ("MY_GATEWAY", "SOME_API_KEY"):
        monkeypatch.setenv(name, "a-secret-of-some-length")
    with closing(Workbench(home)):
        assert not {"MY_GATEWAY", "SOME_API_KEY"} & set(os.environ)
