"""What is found out before a token is spent."""

import pytest

from tests.providers.wires import captured, fails, pose_as, pose_as_llama_cpp, pose_as_ollama
from tests.support.commands import zxdesk
from tests.support.questions import write_jsonl, write_sums


@pytest.fixture
def check(server, tmp_path):
    """Findings by their code. No check may send a chat, or report a problem without its remedy."""

    def run(*options, model="model-a", questions=None):
        questions = questions or write_sums(tmp_path / "sums.jsonl", 10)
        chats = len(server.chats)
        who = ("--url", server.url, "--model", model)
        ran = zxdesk("run", *who, "--questions", questions, *options, "--check-only", "--json")
        findings = ran.json["findings"]
        problems = [finding for finding in findings if finding["level"] != "ok"]
        assert len(server.chats) == chats
        assert all(problem["remedy"] for problem in problems)
        assert ran.status == (1 if problems else 0)
        return {finding["code"]: finding for finding in findings}

    return run


def levels(findings):
    return {code: finding["level"] for code, finding in findings.items()}


def test_a_real_llama_cpp_with_room_for_the_run(check, server):
    pose_as_llama_cpp(server)
    findings = check("--max-tokens", 500, "--concurrency", 8, model="smol")
    codes = ("connected", "context_fits", "fewer_slots", "no_tools", "estimate_blind")
    assert levels(findings) == {f"check.{code}": "ok" for code in codes}
    assert findings["check.connected"]["message"].startswith("llama.cpp answers")
    assert "4 slots" in findings["check.fewer_slots"]["message"]


def test_a_template_with_tools(check, server):
    pose_as_llama_cpp(server, "props_tools_template.json")
    assert "check.tools" in check(model="smol")


def test_the_context_of_a_slot_counts_and_not_the_trained_one(check, server):
    pose_as_llama_cpp(server)
    del server.pages["/v1/models"]["data"][0]["meta"]["n_ctx"]
    short = check("--max-tokens", 2000, model="smol")["check.context_short"]
    assert short["level"] == "warning"
    assert "1,024 tokens" in short["message"]


def test_accepting_the_context_settles_the_warning(check, server):
    pose_as_llama_cpp(server)
    findings = levels(check("--accept-context", model="smol"))
    assert "check.context_accepted" in findings
    assert set(findings.values()) == {"ok"}


@pytest.fixture
def one_long_prompt(tmp_path):
    rows = [{"question": question, "answer": 1} for question in ("word " * 2000, "Short?")]
    return write_jsonl(tmp_path / "long.jsonl", rows)


def test_prompts_that_cannot_fit_are_counted(check, server, one_long_prompt):
    pose_as_llama_cpp(server)
    finding = check("--accept-context", model="smol", questions=one_long_prompt)["check.prompts_too_long"]
    assert "1 of the 2 prompts" in finding["message"]


def test_an_accepted_context_bounds_the_prompts_of_a_larger_server_too(check, server, one_long_prompt):
    entries = [{"id": "small", "max_model_len": 1024}, {"id": "large", "max_model_len": 32768}]
    server.pages["/v1/models"] = {"data": entries}
    findings = check("--model", "large", "--accept-context", model="small", questions=one_long_prompt)
    assert findings["check.prompts_too_long"]["model"] == "large"


def test_the_system_prompt_counts(check, server):
    pose_as_llama_cpp(server)
    assert "check.context_short" in check("--max-tokens", 500, "--system", "word " * 600, model="smol")


@pytest.mark.parametrize(
    ("owner", "entry"),
    [
        ("vllm", {"max_model_len": 4096, "root": "org/model-a"}),
        (None, {"context_length": 4096}),
        (None, {"type": "model", "created_at": "2026-02-04T00:00:00Z", "max_input_tokens": 4096}),
    ],
    ids=["vllm", "openrouter", "anthropic"],
)
def test_a_context_in_the_model_list(check, server, owner, entry):
    pose_as(server, owner, **entry)
    server.pages["/v1/models"]["data"].insert(0, {"id": "lora", "parent": "model-a", "max_model_len": None})
    assert "4,096 tokens" in check()["check.context_short"]["message"]


def test_lm_studio_reports_the_context_that_the_model_was_loaded_with(check, server):
    pose_as(server, "organization_owner")
    entry = {"id": "model-a", "max_context_length": 131072, "loaded_context_length": 4096}
    server.pages["/api/v0/models"] = {"data": [entry]}
    assert "4,096 tokens" in check()["check.context_short"]["message"]


def test_an_unknown_context_is_no_warning_and_the_users_word_is_taken_for_it(check):
    assert levels(check())["check.context_unknown"] == "ok"
    assert "check.context_short" in check("--context", 2048)


def test_ollama_is_better_reached_on_its_own_api(check, server):
    pose_as_ollama(server)
    assert levels(check())["check.ollama_context_unknown"] == "warning"
    assert "check.context_fits" in check("--api", "ollama")


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        (fails(401, "Bad key"), {"server.bad_key": "not_yet"}),
        (fails(402, "Pay"), {"server.no_credit": "not_yet"}),
        (fails(429, "Later", {"Retry-After": 3600}), {"server.long_wait": "not_yet"}),
        (lambda wire: wire.raw(captured("loading_503.json"), 503), {"server.loading": "warning"}),
        (lambda wire: wire.raw(b"<html>Router</html>"), {"server.not_an_api": "blocker"}),
        ({"data": [{"id": "other"}]}, {"server.not_listed": "blocker"}),
    ],
)
def test_a_server_that_cannot_serve_the_run(check, server, page, expected):
    server.pages["/v1/models"] = page
    assert levels(check()) == expected


def test_a_server_that_is_down(check, server):
    server.stop()
    assert levels(check()) == {"server.unreachable": "not_yet"}


def test_time_and_cost_are_estimated(check):
    findings = check("--prices", 0, 1000, "--max-tokens", 1000, "--repeats", 3, "--concurrency", 1)
    assert "about 7 min" in findings["check.estimate_blind"]["message"]
    assert "about 12.00, and at most 30.00" in findings["check.cost"]["message"]


def test_the_last_run_gives_the_estimate(check, server, tmp_path):
    server.script = lambda wire: wire.reply("The answer is 7.", gap_s=0.05, completion_tokens=70)
    questions = write_sums(tmp_path / "few.jsonl", 2)
    assert zxdesk("run", "--url", server.url, "--model", "model-a", "--questions", questions).status == 0
    assert "about 700 tokens" in check()["check.estimate_from_history"]["message"]
