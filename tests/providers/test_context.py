"""A server's context costs a point only where the user accepted it as the budget."""

import pytest

from tests.providers.asking import PASSED, RIGHT, WRONG
from tests.providers.wires import (
    DONE,
    answers,
    captured,
    chunk,
    completion,
    fails,
    in_turn,
    pose_as,
    pose_as_llama_cpp,
    says,
    sends,
    sse,
)
from tests.support.commands import zxdesk
from tests.support.questions import write_jsonl

FULL = ("graded", "context_full", 0)
FILLS_UP = sends(captured("context_full_midreply.sse"))


def flat(message):
    return answers({"object": "error", "message": message, "type": "BadRequestError", "code": 400}, 400)


OVERFLOWS = {
    "llama.cpp": lambda wire: wire.raw(captured("overflow_stream.json"), 400),
    "llama.cpp, as first shipped": lambda wire: wire.raw(captured("overflow_stream.json"), 500),
    "vLLM": flat("This model's maximum context length is 4096 tokens. You requested 9000 in the messages."),
    "SGLang": flat("The input (9000 tokens) is longer than the model's context length (4096 tokens)."),
    "LM Studio": answers({"error": "The number of tokens to keep is greater than the context length."}),
    "OpenAI": fails(400, "Too long.", code="context_length_exceeded"),
    "DeepSeek": fails(400, "This model's maximum context length is 4096 tokens (9000 in the messages)."),
    "OpenRouter": fails(
        400, "Provider returned error", metadata={"raw": "over the maximum allowed input length"}
    ),
    "Gemini": fails(400, "The input token count (9000) exceeds the maximum number of tokens allowed (4096)"),
}


@pytest.mark.parametrize("make", OVERFLOWS)
def test_a_prompt_that_is_too_long_is_set_aside_at_once(ask, server, make):
    assert (ask(OVERFLOWS[make]).fault, len(server.chats)) == ("server.prompt_too_long", 1)


CROWDED = fails(500, "Context size has been exceeded.")


def test_a_cache_that_others_filled_is_waited_for(ask, server):
    pose_as_llama_cpp(server)
    assert ask(in_turn(CROWDED, CROWDED, says(RIGHT)), model="smol").verdict == PASSED


@pytest.mark.parametrize(("words", "requests"), [(10, 4), (2000, 1)])
def test_a_cache_that_stays_full_is_reported_as_the_context(ask, server, words, requests):
    pose_as_llama_cpp(server)
    asked = ask(CROWDED, model="smol", prompt="word " * words)
    assert (asked.fault, len(server.chats)) == ("server.prompt_too_long", requests)


def test_long_prompts_do_not_stop_the_run(ask):
    script = in_turn(*[OVERFLOWS["llama.cpp"]] * 5, says(WRONG))
    outcomes = ask(script, "--concurrency", 1, count=7).ran.json["outcomes"]
    assert (outcomes["environment_error"], outcomes["graded"]) == (5, 2)


@pytest.mark.parametrize("script", [answers(completion(content="")), says("", prompt_tokens=0)])
def test_lm_studios_empty_answer_to_a_long_prompt_is_not_graded(ask, server, script):
    pose_as(server, "organization_owner")
    assert ask(script).fault == "server.nothing_sent"


def test_a_context_that_fills_during_the_reply_is_not_graded(ask, server):
    pose_as_llama_cpp(server)
    assert ask(FILLS_UP, model="smol").fault == "server.context_used_up"


def test_a_full_context_is_graded_once_it_is_accepted(ask, server):
    pose_as_llama_cpp(server)
    asked = ask(FILLS_UP, "--accept-context", model="smol")
    assert (asked.verdict, asked.ran.json["settings"]["accepted_context"]) == (FULL, 1024)


def test_less_than_the_accepted_context_is_the_servers_fault_again(ask, server):
    pose_as_llama_cpp(server)
    script = says(WRONG, finish_reason="length", prompt_tokens=12, completion_tokens=500)
    assert ask(script, "--accept-context", model="smol").fault == "server.context_used_up"


def test_a_count_just_short_of_the_budget_is_still_the_budget(ask):
    script = says(WRONG, finish_reason="length", completion_tokens=997)
    assert ask(script, "--max-tokens", 1000).verdict == ("graded", "token_limit", 0)


def stops_after(tokens, *ending, cut=False):
    return sends(sse(*[chunk(content="so ")] * tokens, chunk("length")), *ending, cut=cut)


def test_without_a_count_the_text_shows_that_the_budget_was_spent(ask):
    assert ask(stops_after(50, DONE), "--max-tokens", 50).verdict == ("graded", "token_limit", 0)


def test_without_a_count_the_text_shows_that_the_budget_was_not_spent(ask):
    assert ask(stops_after(50, DONE)).fault == "server.context_used_up"


def test_a_count_that_was_lost_with_the_connection_is_asked_for_again(ask):
    asked = ask(in_turn(stops_after(50, cut=True), says(RIGHT)))
    assert (asked.verdict, asked.failures) == (PASSED, ["server.cut"])


def test_a_count_that_never_comes_is_asked_for_only_once_more(ask, server):
    def close_delimited(wire):
        wire._head(200, {"Connection": "close"})
        wire._handler.wfile.write(sse(chunk(content="So"), chunk("length")).encode())

    assert (ask(close_delimited).fault, len(server.chats)) == ("server.context_used_up", 2)


def test_a_full_context_is_noticed_without_a_finish_reason(ask, server):
    pose_as_llama_cpp(server)
    script = says(RIGHT, finish_reason=None, prompt_tokens=24, completion_tokens=1000)
    assert ask(script, model="smol").fault == "server.context_used_up"


def vllm(wording, prompt_tokens, then):
    """Counts the cap against its context of 4,096 tokens before it starts."""

    def script(wire):
        cap = wire.request.body["max_tokens"]
        message = f"This model's maximum context length is 4096 tokens. {wording}"
        refuses = flat(message.format(prompt=prompt_tokens, cap=cap, least=max(1, 4097 - cap)))
        (refuses if prompt_tokens + cap > 4096 else then)(wire)

    return script


def uses_its_cap(prompt_tokens):
    return lambda wire: wire.reply(
        WRONG,
        finish_reason="length",
        prompt_tokens=prompt_tokens,
        completion_tokens=wire.request.body["max_tokens"],
    )


COUNTED = "However, you requested more ({prompt} in the messages, {cap} in the completion)."
UNCOUNTED = (
    "However, you requested {cap} output tokens and your prompt contains at least {least} input tokens."
)


@pytest.mark.parametrize("wording", [COUNTED, UNCOUNTED])
def test_a_budget_that_does_not_fit_is_lowered_for_a_short_prompt(ask, wording):
    assert ask(vllm(wording, 200, says(RIGHT))).verdict == PASSED


def test_a_reply_that_hits_the_lowered_budget_is_not_graded(ask):
    assert ask(vllm(COUNTED, 200, uses_its_cap(200))).fault == "server.context_used_up"


@pytest.mark.parametrize("wording", [COUNTED, UNCOUNTED])
def test_a_reply_gets_all_of_an_accepted_context_whatever_we_estimated(ask, server, wording):
    pose_as(server, "vllm", max_model_len=4096)
    prompt = "123456789 " * 100 + "What is 1 + 100?"
    asked = ask(vllm(wording, 420, uses_its_cap(420)), "--accept-context", prompt=prompt)
    assert (asked.verdict, sum(asked.usage)) == (FULL, 4095)


@pytest.mark.parametrize("larger", [32768, None])
@pytest.mark.parametrize(("length", "outcome"), [(100, "graded"), (3000, "environment_error")])
def test_a_batch_holds_a_larger_server_to_the_accepted_context(server, tmp_path, larger, length, outcome):
    entries = [{"id": "small", "max_model_len": 1024}, {"id": "large", "max_model_len": larger}]
    server.pages["/v1/models"] = {"data": entries}
    server.script = uses_its_cap(length + 50)
    questions = write_jsonl(tmp_path / "q.jsonl", [{"question": "word " * length, "answer": 101}])
    who = ("--url", server.url, "--model", "large", "small")
    large, _small = zxdesk("run", *who, "--questions", questions, "--accept-context", "--json").json
    assert large["results"][0]["outcome"] == outcome
    assert server.chats[0].body["max_tokens"] <= 1024 - 100
