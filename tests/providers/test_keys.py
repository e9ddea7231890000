"""A key goes to its server and nowhere else."""

import os

import pytest

from tests.providers.asking import PASSED, RIGHT
from tests.providers.wires import DONE, answers, chunk, fails, says, sends, sse
from tests.support.commands import zxdesk
from zxdesk.core.targets import ServerTarget
from zxdesk.providers import keys

KEY = "sk-MARKED-0123456789abcdefghijklmnopqrstuvwxyz"
WITH_KEY = ("--api-key-env", "THE_KEY")


@pytest.fixture(autouse=True)
def _key(monkeypatch):
    monkeypatch.setenv("THE_KEY", KEY)


def test_the_key_is_sent_and_no_child_process_can_inherit_it(ask, server):
    ask(None, *WITH_KEY)
    assert server.chats[0].headers["authorization"] == f"Bearer {KEY}"
    assert KEY not in os.environ.values()


def test_a_header_can_carry_the_key(ask, server):
    ask(None, *WITH_KEY, "--header", "authorization: Token {key}")
    assert server.chats[0].headers["authorization"] == f"Token {KEY}"


ECHOES = {
    "error": fails(401, f"Incorrect API key: {KEY}"),
    "end of a long error": fails(500, "x" * 220 + KEY),
    "error in a stream": sends(sse(chunk(content=KEY), {"error": KEY})),
    "reply": sends(sse(chunk(content=KEY[:5]), chunk("stop", content=KEY[5:], reasoning=KEY)), DONE),
    "model name": sends(sse(chunk("stop", content=RIGHT) | {"model": KEY}), DONE),
    "finish reason": says(RIGHT, finish_reason=KEY),
    "web page": lambda wire: wire.raw(f"<html>{'x' * 50}{KEY}".encode()),
    "redirect": lambda wire: wire.raw(b"", 302, headers={"Location": f"/login/{KEY}"}),
    "garbled line": sends(f"{KEY}\n"),
    "unknown body": answers([KEY], 400),
}


@pytest.mark.parametrize("place", ECHOES)
def test_a_key_that_the_server_quotes_back_is_written_nowhere(ask, server, home, place):
    ran = ask(ECHOES[place], *WITH_KEY).ran
    # Evidence may be stored compressed, so it is searched in an export too.
    assert zxdesk("export", "last", "--output", home / "run.json").status == 0
    written = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert server.chats
    assert "MARKED" not in ran.out + ran.err + written.decode("latin-1")


def test_a_placeholder_key_does_not_change_an_answer(ask, monkeypatch):
    monkeypatch.setenv("THE_KEY", "12345678")
    asked = ask(says("The answer is 12345678."), *WITH_KEY, prompt="Count to eight.", answer=12345678)
    assert asked.verdict == PASSED


@pytest.mark.parametrize(
    ("options", "code"),
    [
        (("--api-key-env", KEY), "server.key_not_a_name"),
        (("--api-key-env", "gsk_MARKED0123456789abcdefghijklmn"), "server.key_not_a_name"),
        (("--api-key-env", "AZURE_OPENAI_PRODUCTION_API_KEY_2"), "server.key_not_set"),
        (("--header", f"Authorization: Bearer {KEY}"), "server.secret_in_extras"),
        (("--body", f'{{"api_key": "{KEY}"}}'), "server.secret_in_extras"),
    ],
)
def test_a_key_in_the_wrong_place_is_refused_without_being_repeated(ask, options, code):
    asked = ask(None, *options)
    assert asked.refusal == code
    assert "MARKED" not in asked.ran.out + asked.ran.err


@pytest.mark.parametrize("url", ["http://me:{key}@127.0.0.1:{port}", "http://127.0.0.1:{port}/v1?key={key}"])
def test_a_key_in_the_address_is_refused(ask, server, url):
    assert ask(urls=[url.format(key=KEY, port=server.port)]).refusal == "server.secret_in_address"


def test_a_key_that_cannot_be_sent_is_not_quoted(ask, monkeypatch):
    monkeypatch.setenv("THE_KEY", f"{KEY}\nmore")
    asked = ask(None, *WITH_KEY)
    assert asked.refusal == "server.key_unsendable"
    assert "MARKED" not in asked.ran.err


@pytest.mark.parametrize(
    ("urls", "key"),
    [
        (["https://api.openai.com/v1"], KEY),
        (["http://api.openai.com/v1"], None),
        (["https://api.openai.com/v1", "https://other.test/v1"], None),
        (["http://127.0.0.1:9/v1"], None),
    ],
)
def test_a_services_usual_variable_is_used_for_that_service_only(monkeypatch, urls, key):
    monkeypatch.setattr(keys, "_taken", {})
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert keys.key_for(ServerTarget(model="m", urls=urls, preset="openai")) == key
