"""What only the client for local servers has to get right. test_streams.py runs on both clients."""

import gzip
import json
import socket
import struct
import zlib

import pytest

from tests.support.rig import until
from zxdesk.providers import loopback, phrases
from zxdesk.providers.failure import RequestFailed
from zxdesk.providers.http import Connection, supervise


@pytest.fixture
def fetch(server):
    connection = Connection(server.url, {"X-Own": "yes"})
    yield lambda path, body=None: supervise(connection.fetch(server.url + path, body), lambda: None)
    connection.close()
    until(lambda: not server._connections)


def port_of_client(wire):
    wire.json(wire._handler.client_address[1])


def test_a_request_carries_its_headers_and_its_text_whole(server, fetch):
    server.pages["/v1/echo"] = lambda wire: wire.json([wire.request.headers, wire.request.body])
    headers, body = fetch("/echo", {"text": "数" * 500_000}).json()
    assert body == {"text": "数" * 500_000}
    assert (headers["x-own"], headers["content-type"]) == ("yes", "application/json")
    assert headers["host"] == f"127.0.0.1:{server.port}"


def test_a_connection_is_used_again_until_it_has_been_idle_too_long(server, fetch, monkeypatch):
    server.pages["/v1/port"] = port_of_client
    first = fetch("/port").json()
    assert fetch("/port").json() == first
    monkeypatch.setattr(loopback, "_KEPT_IDLE_S", 0)
    assert fetch("/port").json() != first


def test_a_connection_that_the_server_closed_is_not_used_again(server, fetch):
    server.pages["/v1/port"] = port_of_client
    first = fetch("/port").json()
    server.stop()
    server.start()
    assert fetch("/port").json() != first


@pytest.mark.parametrize(("name", "pack"), [("gzip", gzip.compress), ("deflate", zlib.compress)])
def test_a_body_that_is_packed_against_our_wish_is_unpacked(server, fetch, name, pack):
    packed = pack(json.dumps(list(range(50_000))).encode())
    server.pages["/v1/good"] = lambda wire: wire.raw(packed, headers={"Content-Encoding": name})
    server.pages["/v1/bad"] = lambda wire: wire.raw(b"not packed", headers={"Content-Encoding": name})
    assert fetch("/good").json() == list(range(50_000))
    with pytest.raises(RequestFailed):
        fetch("/bad")


def ending_with(sent, *, reset):
    def script(wire):
        wire._handler.wfile.write(sent)
        if reset:
            wire._handler.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            wire._handler.rfile.close()
            wire._handler.connection.close()
        wire.cut()

    return script


@pytest.mark.parametrize(
    ("sent", "reset"),
    [
        (b"HTTP/1.0 200 OK\r\n\r\n[1]", False),
        (b"HTTP/1.1 103 Early Hints\r\n\r\nHTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\n[1]", False),
        (b"HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\n[1]", True),
    ],
)
def test_a_whole_body_is_kept_however_the_connection_ends(server, fetch, sent, reset):
    server.pages["/v1/page"] = ending_with(sent, reset=reset)
    assert fetch("/page").json() == [1]


@pytest.mark.parametrize(
    ("sent", "reset"),
    [
        (b"", False),
        (b"SSH-2.0\r\n\r\n", False),
        (b"HTTP/1.1 200 OK\r\nContent-Length: 4\r\n\r\n[1]", False),
        (b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n3\r\n[1]\r\n", False),
        (b"HTTP/1.0 200 OK\r\n\r\n[1]", True),
        (b"HTTP/1.1 200 OK\r\nX: " + b"y" * 2_000_000, False),
    ],
    ids=range(6),
)
def test_a_body_that_may_be_cut_is_never_taken_for_whole(server, fetch, sent, reset):
    server.pages["/v1/page"] = ending_with(sent, reset=reset)
    with pytest.raises(RequestFailed) as raised:
        fetch("/page")
    assert raised.value.message.code == phrases.CUT.code


@pytest.mark.parametrize(
    "url",
    [
        "https://127.0.0.1:1/v1",
        "http://user:word@127.0.0.1:1/v1",
        "http://127.0.0.1.example.test:1/v1",
        "http://localhost:1@example.test/v1",
        "http://localhost:1/模型",
        "http://localhost:99999/v1",
    ],
)
def test_all_else_is_left_to_httpx(url):
    assert not loopback.LoopbackClient({}, 1).reaches(url)
