"""Thinking is kept apart from the reply, switched in each server's own way, and capped."""

from contextlib import closing

import pytest

from tests.providers.asking import PASSED, RIGHT, WRONG
from tests.providers.wires import DONE, answers, chunk, completion, pose_as, says, sends, sse, usage
from tests.support.commands import zxdesk
from tests.support.questions import write_sums
from zxdesk.core.targets import ServerTarget
from zxdesk.workbench.workbench import Workbench


def streamed(**fields):
    return sends(*(sse(chunk(**{name: text})) for name, text in fields.items()), sse(chunk("stop")), DONE)


def unstreamed(**fields):
    return answers(completion(**fields))


@pytest.mark.parametrize("deliver", [streamed, unstreamed])
@pytest.mark.parametrize("field", ["reasoning", "reasoning_content"])
def test_a_right_answer_in_the_reasoning_field_earns_nothing(ask, deliver, field):
    asked = ask(deliver(**{field: RIGHT, "content": "I can't say."}))
    assert asked.verdict == ("graded", "complete", 0)
    assert (asked.turn["thinking"], asked.turn["final"]) == (RIGHT, "I can't say.")


@pytest.mark.parametrize(
    "fields",
    [
        {"content": f"<think>{WRONG}</think>{RIGHT}"},
        {"reasoning_content": WRONG, "content": f"<think>{WRONG}</think>{RIGHT}"},
        {"content": f"{WRONG}</think>{RIGHT}"},
        {"content": f"◁think▷{WRONG}◁/think▷{RIGHT}"},
        {"content": f"<|channel|>analysis<|message|>{WRONG}<|end|><|channel|>final<|message|>{RIGHT}"},
        {"content": [{"type": "thinking", "thinking": WRONG}, {"type": "text", "text": RIGHT}]},
    ],
    ids=["inline", "in both places", "closing tag alone", "kimi", "gpt-oss", "typed parts"],
)
def test_only_what_follows_the_thinking_is_graded(ask, fields):
    asked = ask(streamed(**fields))
    assert asked.verdict == PASSED
    assert (asked.turn["thinking"], asked.turn["final"]) == (WRONG, RIGHT)


def test_thinking_copied_into_the_content_by_the_token_cap_earns_nothing(ask):
    script = says(RIGHT, reasoning=RIGHT, finish_reason="length", completion_tokens=50)
    assert ask(script, "--max-tokens", 50).verdict == ("graded", "token_limit", 0)


def test_untagged_thinking_at_the_token_cap_is_recorded_as_cut(ask):
    script = says("Perhaps 101, but let me", finish_reason="length", completion_tokens=50)
    assert ask(script, "--max-tokens", 50).verdict == ("graded", "token_limit", 0)


def test_a_model_that_only_thinks_has_given_an_empty_reply(ask):
    assert ask(says("", reasoning=RIGHT)).verdict == ("graded", "empty", 0)


def template(on, **more):
    return {"chat_template_kwargs": {"enable_thinking": on, "thinking": on, **more}, **more}


def switches_in(body):
    return {name: value for name, value in body.items() if name.startswith(("think", "reason", "chat_"))}


@pytest.mark.parametrize(
    ("owner", "thinking", "expected"),
    [
        ("llamacpp", "default", {}),
        ("llamacpp", "off", template(False)),
        ("vllm", "on", template(True)),
        ("sglang", "low", template(True, reasoning_effort="low")),
        ("organization_owner", "off", template(False)),
        ("library", "off", {"reasoning_effort": "none"}),
    ],
)
def test_a_local_server_gets_its_own_switch(ask, server, owner, thinking, expected):
    pose_as(server, owner)
    ask(None, "--thinking", thinking)
    assert switches_in(server.chats[0].body) == expected


@pytest.fixture
def ask_service(server, tmp_path, home):
    """A hosted service is known by its host or by its preset, and only the preset can be had on loopback."""

    def run(preset, *options):
        with closing(Workbench(home)) as bench:
            bench.models.add([ServerTarget(model="model-a", urls=(server.url,), preset=preset)])
        questions = write_sums(tmp_path / "sums.jsonl", 1)
        ran = zxdesk("run", "--saved", "model-a", "--questions", questions, *options, "--json")
        return [note["code"] for note in ran.json["notes"]]

    return run


@pytest.mark.parametrize(
    ("preset", "thinking", "expected"),
    [
        ("deepseek", "off", {"thinking": {"type": "disabled"}}),
        ("deepseek", "medium", {"thinking": {"type": "enabled"}, "reasoning_effort": "high"}),
        ("openrouter", "off", {"reasoning": {"effort": "none"}}),
        ("openai", "on", {"reasoning_effort": "medium"}),
    ],
)
def test_a_service_gets_its_own_switch(ask_service, server, preset, thinking, expected):
    ask_service(preset, "--thinking", thinking)
    assert switches_in(server.chats[0].body) == expected


def test_a_thinking_run_on_deepseek_is_not_presented_as_greedy(ask_service, server):
    server.script = says(RIGHT, reasoning="Hmm.")
    assert ask_service("deepseek") == ["note.temperature_ignored"]


def test_a_service_may_hide_the_thinking(ask_service):
    assert ask_service("openrouter", "--thinking", "on") == []


@pytest.mark.parametrize(
    ("thinking", "text", "notes"),
    [
        ("off", f"<think>Hmm.</think>{RIGHT}", ["note.thought_anyway"]),
        ("off", f"<think>\n\n</think>{RIGHT}", []),
        ("on", RIGHT, ["note.did_not_think"]),
        ("on", f"<think>Hmm.</think>{RIGHT}", []),
    ],
)
def test_the_switch_is_checked_against_the_reply(ask, thinking, text, notes):
    asked = ask(says(text), "--thinking", thinking)
    assert (asked.verdict, asked.notes) == (PASSED, notes)


@pytest.mark.parametrize(
    "script",
    [says(RIGHT, reasoning="hmm " * 51), says(f"<think>{'hmm ' * 60}</think>{RIGHT}")],
    ids=["field", "inline"],
)
def test_the_thinking_cap_ends_a_reply(ask, script):
    assert ask(script, "--thinking-cap", 50).verdict == ("graded", "thinking_limit", 0)


def test_the_thinking_cap_leaves_the_answer_alone(ask):
    script = says("Well, " * 100 + RIGHT, reasoning=" hmm" * 50)
    assert ask(script, "--thinking-cap", 50).verdict == PASSED


def test_letters_streamed_one_by_one_are_not_counted_as_tokens(ask):
    letters = (chunk(reasoning=letter) for letter in "think once more " * 10)
    script = sends(sse(*letters, chunk("stop", content=RIGHT), usage(9, 36)), DONE)
    assert ask(script, "--thinking-cap", 50).verdict == PASSED
