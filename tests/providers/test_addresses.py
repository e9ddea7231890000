"""Reaching a server, however its address is written and whatever stands in the way."""

import socket

import pytest

from tests.providers.asking import PASSED, RIGHT
from tests.providers.wires import answers, anthropic_events, ollama_lines, pose_as_ollama, sends
from tests.support import scripted_server
from tests.support.scripted_server import ScriptedServer, adds_up
from zxdesk.core.errors import BadInput
from zxdesk.core.targets import Api
from zxdesk.providers import makes, probe
from zxdesk.providers.address import base_url
from zxdesk.providers.validation import usual_api


@pytest.mark.parametrize(
    "spelling",
    [
        "127.0.0.1:{}",
        "localhost:{}/v1",
        "http://0.0.0.0:{}/",
        "http://127.0.0.1:{}//v1//",
        "http://127.0.0.1:{}/v1/v1",
        "http://127.0.0.1:{}/v1/chat/completions",
        "http://127.0.0.1:{}/v1/models",
        "http://127.0.0.1:{}/#/chat",
        ' "HTTP://LocalHost:{}/v1" ',
        "http：//127.0.0.1：{}",
    ],
)
def test_spellings_of_an_address(ask, server, spelling):
    assert ask(urls=[spelling.format(server.port)]).verdict == PASSED
    assert server.chats[0].path == "/v1/chat/completions"


@pytest.mark.parametrize(
    ("api", "written", "path"),
    [
        ("anthropic", "", "/v1/messages"),
        ("anthropic", "/v1/messages", "/v1/messages"),
        ("ollama", "/api", "/api/chat"),
        (None, "/api/chat", "/api/chat"),
    ],
)
def test_spellings_for_the_other_protocols(ask, server, api, written, path):
    pose_as_ollama(server)
    script = sends(*(anthropic_events if api == "anthropic" else ollama_lines)(RIGHT))
    options = ("--api", api) if api else ()
    assert ask(script, *options, urls=[f"127.0.0.1:{server.port}{written}"]).verdict == PASSED
    assert server.chats[0].path == path


@pytest.mark.parametrize(
    ("written", "base"),
    [("/llm", "/llm/v1"), ("/v1beta/openai/", "/v1beta/openai"), ("", ""), ("/chat/completions", "")],
)
def test_the_base_is_where_the_model_list_is(ask, server, written, base):
    server.pages = {f"{base}/models": server.pages["/v1/models"]}
    ask(urls=[f"127.0.0.1:{server.port}{written}"])
    assert server.chats[0].path == f"{base}/chat/completions"


def test_lm_studios_200_for_a_wrong_path_is_no_model_list(ask, server):
    server.pages["/wrong/models"] = {"error": "Unexpected endpoint or method. (GET /wrong/models)"}
    assert ask(urls=[f"127.0.0.1:{server.port}/wrong"]).refusal == "server.not_an_api"


@pytest.mark.parametrize(
    ("written", "base", "api"),
    [
        ("api.deepseek.com", "https://api.deepseek.com/v1", Api.OPENAI),
        ("https://openrouter.ai", "https://openrouter.ai/api/v1", Api.OPENAI),
        ("api.anthropic.com", "https://api.anthropic.com/v1", Api.ANTHROPIC),
        ("gpu-box:8000", "http://gpu-box:8000/v1", Api.OPENAI),
        ("[::]:8000", "http://[::1]:8000/v1", Api.OPENAI),
    ],
)
def test_addresses_elsewhere_are_understood_without_asking(written, base, api):
    assert (usual_api(written), base_url(written, api)) == (api, base)


@pytest.mark.parametrize(
    "written",
    ["", "8080", "ftp://host", "http//localhost", "host:99999", "host:0", "two words", "http://[::1"],
)
def test_what_is_no_address(written):
    with pytest.raises(BadInput, match="not a server address"):
        base_url(written, Api.OPENAI)


def test_both_default_ports_of_llama_cpp_are_offered():
    assert (makes.LLAMA_CPP.url, makes.LLAMA_CPP.other_ports) == ("http://127.0.0.1:8080/v1", (9931,))


@pytest.fixture
def proxy(monkeypatch):
    """Stands in for the system's proxy. It serves `model.test` itself, and forwards nothing."""
    with ScriptedServer(answers({}, 502)) as started:
        started.pages = {
            "http://model.test/v1/models": {"data": [{"id": "model-a"}]},
            "http://model.test/v1/chat/completions": adds_up,
        }
        for name in ("http_proxy", "https_proxy", "all_proxy"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{started.port}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        yield started


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_loopback_bypasses_the_proxy(ask, either_client, server, proxy, host):
    assert (ask(urls=[f"{host}:{server.port}"]).verdict, proxy.chats) == (PASSED, [])


def test_other_hosts_go_through_the_proxy(ask, proxy):
    assert ask(urls=["http://model.test"]).verdict == PASSED


def resolve_localhost_to(monkeypatch, address):
    resolve = socket.getaddrinfo

    def one_family(host, *arguments, **options):
        return resolve(address if host in ("localhost", b"localhost") else host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", one_family)


@pytest.fixture
def ipv6_server(monkeypatch):
    bind = scripted_server._Httpd.server_bind

    def bind_to_ipv6(httpd):
        httpd.server_address = ("::1", 0)
        bind(httpd)

    monkeypatch.setattr(scripted_server._Httpd, "address_family", socket.AF_INET6)
    monkeypatch.setattr(scripted_server._Httpd, "server_bind", bind_to_ipv6)
    started = ScriptedServer()
    try:
        started.start()
    except OSError:
        pytest.skip("this computer has no IPv6 loopback")
    yield started
    started.stop()


@pytest.mark.parametrize("host", ["localhost", "[::1]"])
def test_a_server_on_ipv6_only(ask, either_client, ipv6_server, monkeypatch, host):
    resolve_localhost_to(monkeypatch, "127.0.0.1")
    assert ask(urls=[f"{host}:{ipv6_server.port}"]).verdict == PASSED


def test_a_server_on_ipv4_only(ask, either_client, server, monkeypatch):
    resolve_localhost_to(monkeypatch, "::1")
    assert ask(urls=[f"localhost:{server.port}"]).verdict == PASSED
    assert server.chats[0].headers["host"] == f"localhost:{server.port}"


def test_https_to_a_plain_server_names_the_remedy(ask, server, monkeypatch):
    # A real server answers a TLS greeting with an HTTP error at once, without waiting for a line to end.
    def answer(handler):
        handler.connection.recv(65536)
        handler.wfile.write(b"HTTP/1.1 400 Bad Request\r\n\r\n")

    monkeypatch.setattr(scripted_server._Handler, "handle", answer)
    asked = ask(urls=[f"https://127.0.0.1:{server.port}"])
    assert asked.refusal == "server.bad_certificate"
    assert "http://" in asked.ran.json["error"]["remedy"]


def test_a_server_that_never_answers_is_unreachable(ask, either_client, server, monkeypatch):
    monkeypatch.setattr(probe.probe, "__defaults__", (0.2,))
    server.pages["/v1/models"] = lambda wire: wire.hang()
    assert ask().pause == "server.unreachable"
