"""A model server in a process of its own, so light that it is never what a benchmark measures.

It answers "What is 1 + 2?" with the sum, "Write add_7" with that function, and all else with "No".
"""

import asyncio
import json
import random
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from typing import NamedTuple

MODELS = [f"model-{letter}" for letter in "abcdefgh"]
_STREAM = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n"


class Pace(NamedTuple):
    delay_s: float = 0
    thoughts: int = 0
    """Tokens of thinking before the answer."""
    tokens_per_s: float = 100
    fault_share: float = 0


@contextmanager
def serving(**pace):
    """Gives the server's address."""
    command = [sys.executable, __file__, json.dumps(pace)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f"http://127.0.0.1:{int(process.stdout.readline())}/v1"
        finally:
            process.kill()


def answer_to(prompt):
    if found := re.search(r"(\d+) \+ (\d+)", prompt):
        return str(int(found[1]) + int(found[2]))
    if found := re.search(r"Write add_(\d+)", prompt):
        return f"```python\ndef add_{found[1]}(n):\n    return n + {found[1]}\n```"
    return "No"


def _whole(value, status="200 OK"):
    body = json.dumps(value).encode()
    head = f"HTTP/1.1 {status}\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    return head.encode() + body


def _event(value):
    line = f"data: {value if isinstance(value, str) else json.dumps(value)}\n\n".encode()
    return b"%x\r\n%b\r\n" % (len(line), line)


class Server:
    def __init__(self, pace):
        self._pace, self._chance = pace, random.Random(1)
        self._spans = []

    async def converse(self, reader, writer):
        try:
            while True:
                head = (await reader.readuntil(b"\r\n\r\n")).decode()
                length = re.search(r"(?i)content-length: (\d+)", head)
                body = await reader.readexactly(int(length[1])) if length else b""
                path = head.split()[1]
                if path == "/v1/chat/completions":
                    began = time.monotonic()
                    await self._chat(json.loads(body), writer)
                    self._spans.append((began, time.monotonic()))
                else:
                    writer.write(self._page(path))
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()

    def _page(self, path):
        if path == "/v1/models":
            return _whole({"data": [{"id": name} for name in MODELS]})
        if path == "/v1/spans":
            spans, self._spans = self._spans, []
            return _whole(spans)
        return _whole({"error": {"message": "File Not Found", "code": 404}}, "404 Not Found")

    async def _chat(self, request, writer):
        pace = self._pace
        fault = self._chance.random() < pace.fault_share and self._chance.choice(
            ("500", "429", "cut", "junk")
        )
        if fault in ("500", "429"):
            return writer.write(_whole({"error": {"message": "Try again later"}}, f"{fault} Fault"))
        if pace.delay_s:
            await asyncio.sleep(pace.delay_s)
        text = answer_to(str(request["messages"][-1]["content"]))
        head = {"id": "chat", "created": 1, "model": request["model"]}
        usage = {
            "prompt_tokens": 12,
            "completion_tokens": pace.thoughts + 1,
            "total_tokens": pace.thoughts + 13,
        }
        if not request.get("stream"):
            choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
            return writer.write(
                _whole(head | {"object": "chat.completion", "choices": [choice], "usage": usage})
            )

        def piece(finish_reason=None, **delta):
            choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
            return _event(head | {"object": "chat.completion.chunk", "choices": [choice]})

        writer.write(_STREAM)
        began = time.monotonic()
        for n in range(pace.thoughts):
            writer.write(piece(reasoning_content=f"step{n}" + (" " if n % 20 else ".\n")))
            await asyncio.sleep(began + (n + 1) / pace.tokens_per_s - time.monotonic())
            if writer.is_closing():
                raise ConnectionResetError
        if fault == "cut":
            raise ConnectionAbortedError
        if fault == "junk":
            writer.write(_event("{not JSON"))
        ending = [
            piece("stop"),
            _event(head | {"choices": [], "usage": usage}),
            _event("[DONE]"),
            b"0\r\n\r\n",
        ]
        return writer.write(b"".join([piece(role="assistant", content=text), *ending]))


async def _serve(pace):
    server = await asyncio.start_server(Server(pace).converse, "127.0.0.1", 0, backlog=256)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(_serve(Pace(**json.loads(sys.argv[1]))))
