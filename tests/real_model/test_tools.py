"""Tools on a real llama.cpp. SmolLM2's own chat template has none."""

import json
import threading
from contextlib import closing

import pytest

from tests.providers.wires import captured
from tests.support.commands import zxdesk
from tests.support.errand_kind import PROMPT, TOOLS
from tests.support.real_model import LlamaServer, smol_gguf
from tests.support.small_world import write_world
from zxdesk.core.evidence import Ask, ChatMessage, ToolCall
from zxdesk.core.settings import Settings
from zxdesk.core.targets import ServerTarget
from zxdesk.providers import probe
from zxdesk.providers.chat import Call
from zxdesk.providers.server_model import ServerModel

BLOCKED = "check.needs_text_protocol"


@pytest.fixture
def run(tmp_path):
    world = write_world(tmp_path / "world")
    return lambda *options: zxdesk("run", "--questions", world, "--max-tokens", 12, "--json", *options)


def test_preflight_notices_a_template_without_tools_and_the_world_runs_in_text(run, exported, monkeypatch):
    with LlamaServer(context_size=8192, slots=1) as server:
        who = ("--url", server.url, "--model", server.alias)
        native, in_text = run(*who), run(*who, "--tools", "text")
        # As behind a gateway, which hides /props.
        monkeypatch.setattr(probe._Probe, "_own_facts", lambda *_arguments: {})
        hidden = run(*who)
    assert (native.status, native.json["error"]["code"]) == (2, BLOCKED)
    assert "chat template has none" in native.err
    assert "--tools text" in native.err
    assert (hidden.status, hidden.json["error"]["code"]) == (2, BLOCKED)
    assert "drops" in hidden.err
    assert (in_text.status, in_text.results["note"]["outcome"], in_text.json["score"]) == (0, "graded", 0)
    turn = exported()["results"][0]["evidence"][0]["turns"][0]
    assert '"name": "send_mail"' in turn["request"]["body"]["messages"][0]["content"]
    assert turn["reply"]["usage"]["prompt_tokens"] > 300


def test_a_file_without_tools_is_stopped_before_it_is_served(run):
    assert run("--gguf", smol_gguf()).json["error"]["code"] == BLOCKED


def test_a_template_with_tools_takes_back_a_malformed_call(tmp_path, monkeypatch):
    template = tmp_path / "tools.jinja"
    template.write_text(json.loads(captured("props_tools_template.json"))["chat_template"], encoding="utf-8")
    monkeypatch.setenv("LLAMA_ARG_CHAT_TEMPLATE_FILE", str(template))
    call = ToolCall(id="a", name="", arguments='{"city": "Par')
    messages = (
        ChatMessage(role="user", content=PROMPT),
        ChatMessage(
            role="assistant",
            content="",
            tool_calls=(call,),
            passback={"fields": {"reasoning_content": "Hm."}},
        ),
        ChatMessage(role="tool", content="That is not JSON.", answers=call),
    )
    ask = Ask(messages=messages, tools=TOOLS, max_tokens=4)
    with LlamaServer(context_size=1024, slots=1) as server:
        target = ServerTarget(model=server.alias, urls=(server.url,))
        with closing(ServerModel(target, None, Settings(), 1024)) as model:
            exchange = model.exchange(Call(ask, 0, None, threading.Event(), lambda *_text: None))
    assert exchange.server.supports_tools is True
    assert exchange.reply.usage.prompt_tokens > 200
