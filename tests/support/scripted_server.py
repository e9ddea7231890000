"""A model server on a loopback port whose every byte a test can script."""

import json
import re
import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.agents import agent, call

PROBE_TOOL = "zxdesk_ready"


@dataclass
class Received:
    path: str
    headers: dict
    body: dict
    at: float

    @property
    def prompt(self):
        return self.body["messages"][-1]["content"]


class Wire:
    """One response. A script calls `json` or `raw`, or else any number of `send` and `event`."""

    def __init__(self, handler, request, closing):
        self.request = request
        self._handler = handler
        self._closing = closing
        self.streaming = False

    def json(self, value, status=200, headers=None):
        self.raw(json.dumps(value).encode(), status, headers=headers)

    def raw(self, data, status=200, content_type="application/json", headers=None):
        self._head(status, {"Content-Type": content_type, "Content-Length": len(data), **(headers or {})})
        self._handler.wfile.write(data)

    def send(self, data, content_type="text/event-stream"):
        if not self.streaming:
            self.streaming = True
            self._head(200, {"Content-Type": content_type, "Transfer-Encoding": "chunked"})
        data = data.encode() if isinstance(data, str) else data
        if data:
            self._handler.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))

    def event(self, value):
        self.send(f"data: {json.dumps(value)}\n\n")

    def delta(self, finish_reason=None, **delta):
        choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
        self.event({"model": self.request.body.get("model"), "choices": [choice]})

    def finish(self, finish_reason="stop", prompt_tokens=12, completion_tokens=5):
        self.delta(finish_reason)
        self.event(
            {"choices": [], "usage": {"prompt_tokens": prompt_tokens, "completion_tokens": completion_tokens}}
        )
        self.send("data: [DONE]\n\n")

    def reply(self, text, reasoning="", finish_reason="stop", gap_s=0, **usage):
        """A whole OpenAI stream, a word at a time."""
        pieces = [
            (field, word)
            for field, words in (("reasoning_content", reasoning), ("content", text))
            for word in re.findall(r"\s*\S+|\s+", words)
        ]
        for field, word in pieces:
            self.delta(**{field: word})
            self.hang(gap_s)
        self.finish(finish_reason, **{"completion_tokens": len(pieces)} | usage)

    def hang(self, seconds=120):
        """Say nothing, for this long or until the server is closed."""
        self._closing.wait(seconds)

    def cut(self):
        """Drop the connection in the middle of whatever was being sent."""
        raise ConnectionAbortedError

    def _head(self, status, headers):
        self._handler.send_response(status)
        for name, value in headers.items():
            self._handler.send_header(name, str(value))
        self._handler.end_headers()


def sum_asked_in(prompt):
    first, second = re.search(r"(\d+) \+ (\d+)", prompt).groups()
    return int(first) + int(second)


def adds_up(wire):
    """The default script: a model that gets every question of `write_sums` right."""
    wire.reply(f"The answer is {sum_asked_in(wire.request.prompt)}.")


class ScriptedServer:
    """`script(wire)` answers chats. `pages` maps other paths to a JSON value, or to a script of their own."""

    def __init__(self, script=adds_up, models=("model-a", "model-b")):
        self.script = script
        self.pages = {"/v1/models": {"data": [{"id": name} for name in models]}}
        self.chats = []
        self.probe_script = agent(call(PROBE_TOOL))
        """Answers preflight's trial of tool calling, which is kept in `probes` and not in `chats`."""
        self.probes = []
        self.most_at_once = 0
        self.port = 0
        self._at_once = 0
        self._lock = threading.Lock()
        self._connections = set()
        self._httpd = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/v1"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()

    def start(self):
        """After `stop`, it starts again on the same port."""
        self._closing = threading.Event()
        self._httpd = _Httpd(("127.0.0.1", self.port), _Handler)
        self._httpd.owner = self
        self.port = self._httpd.server_port
        threading.Thread(target=self._httpd.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        if self._httpd is None:
            return
        self._httpd.shutdown()
        self._httpd.server_close()
        self._httpd = None
        for connection in list(self._connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self._closing.set()

    def _serve(self, handler, body):
        request = Received(
            handler.path, {k.lower(): v for k, v in handler.headers.items()}, body, time.monotonic()
        )
        wire = Wire(handler, request, self._closing)
        page = self.pages.get(handler.path.partition("?")[0])
        if page is not None:
            page(wire) if callable(page) else wire.json(page)
        elif PROBE_TOOL in json.dumps(body.get("tools")):
            self.probes.append(request)
            self.probe_script(wire)
        elif "messages" in body:
            self._chat(wire)
        else:
            wire.json({"error": {"message": "File Not Found", "code": 404}}, 404)
        if wire.streaming:
            handler.wfile.write(b"0\r\n\r\n")

    def _chat(self, wire):
        with self._lock:
            self.chats.append(wire.request)
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        try:
            self.script(wire)
        finally:
            with self._lock:
                self._at_once -= 1


class _Httpd(ThreadingHTTPServer):
    request_queue_size = 256
    block_on_close = False


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.owner._connections.add(self.connection)
        try:
            with suppress(ConnectionError):
                super().handle()
        finally:
            self.server.owner._connections.discard(self.connection)

    def do_GET(self):
        self.server.owner._serve(self, {})

    def do_HEAD(self):
        self.do_GET()

    def do_POST(self):
        sent = self.rfile.read(length := int(self.headers["Content-Length"]))
        if len(sent) < length:
            raise ConnectionAbortedError
        self.server.owner._serve(self, json.loads(sent))

    def log_message(self, *arguments):
        pass
