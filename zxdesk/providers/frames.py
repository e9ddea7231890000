"""Cutting a response into its JSON events, whether it is SSE, JSON lines or one JSON document.

Not httpx-sse: it drops llama.cpp's `error:` lines and a last event with no blank line after it, and
buffers a line of any length.
"""

import json
from collections.abc import Iterator
from typing import Any, Final

from zxdesk.providers import phrases
from zxdesk.providers.failure import RequestFailed, Trouble

DONE: Final = object()
LARGEST_EVENT_MB = 16

_decode = json.JSONDecoder(strict=False).decode
_IGNORED_FIELDS = (b":", b"id:", b"retry:")
# Such an event is parsed anew with each of its lines.
_LARGEST_EVENT_OF_SEVERAL_LINES = 2**16


class NotEvents(Exception):
    """The body is something else altogether, such as a web page."""


class Frames:
    def __init__(self) -> None:
        self._line = bytearray()
        self._pending = bytearray()
        """The lines so far of a JSON value that is spread over several."""
        self._style: str | None = None
        self._event_name = b""

    @property
    def is_sse(self) -> bool:
        return self._style == "sse"

    def feed(self, chunk: bytes) -> Iterator[Any]:
        *lines, rest = chunk.replace(b"\r", b"\n").split(b"\n")
        if lines:
            lines[0], self._line = bytes(self._line + lines[0]), bytearray()
        for line in filter(None, lines):
            yield from self._read(line.strip())
        self._line += rest
        if len(self._line) + len(self._pending) > LARGEST_EVENT_MB * 1_000_000:
            raise RequestFailed(Trouble.QUESTION, phrases.ENDLESS(megabytes=LARGEST_EVENT_MB))

    def finish(self) -> Iterator[Any]:
        """What is left when the stream ends."""
        yield from self.feed(b"\n")
        if self._pending:
            event = _parse(self._pending)
            if event is None:
                raise RequestFailed(Trouble.PASSING, phrases.CUT())
            yield event

    def discard(self) -> None:
        """A failure's traceback keeps this object alive until the next garbage collection."""
        self._line, self._pending = bytearray(), bytearray()

    def _read(self, line: bytes) -> Iterator[Any]:
        if self._style is None:
            line = line.removeprefix(b"\xef\xbb\xbf")
        if not line:
            return
        self._style = self._style or _style_of(line)
        if line.startswith(b"event:"):
            self._event_name = line[6:].strip()
        elif line.startswith(b"error:") or (line.startswith(b"data:") and self._event_name == b"error"):
            yield _error(line.partition(b":")[2])
        elif line.startswith(b"data:"):
            yield from self._value(line[5:].strip())
        elif self._style == "json" or line.startswith(b"{"):
            yield from self._value(line)
        elif not line.startswith(_IGNORED_FIELDS):
            raise _garbled(line)

    def _value(self, text: bytes) -> Iterator[Any]:
        event = DONE if text == b"[DONE]" else _parse(text)
        if not self._pending and event is not None:
            yield event
        elif self.is_sse and (event is DONE or isinstance(event, dict)):
            # A whole event follows a broken one. Going on would drop words from the middle of the reply.
            raise _garbled(self._pending)
        elif self.is_sse and len(self._pending) > _LARGEST_EVENT_OF_SEVERAL_LINES:
            raise _garbled(self._pending)
        else:
            self._pending += text
            if self.is_sse and text.endswith(b"}") and (event := _parse(self._pending)) is not None:
                self._pending.clear()
                yield event


def _error(text: bytes) -> Any:
    error = _parse(text) or text.decode("utf-8", "replace").strip() or "error"
    return error if isinstance(error, dict) and error.get("error") else {"error": error}


def _style_of(first_line: bytes) -> str:
    if first_line.startswith(b"{"):
        return "json"
    if first_line.startswith(b"<"):
        raise NotEvents(first_line.decode("utf-8", "replace"))
    return "sse"


def _parse(text: bytes | bytearray) -> Any:
    try:
        return _decode(text.decode("utf-8", "replace"))
    except (ValueError, RecursionError):
        return None


def _garbled(text: bytes | bytearray) -> RequestFailed:
    # Only the start is quoted: too little to hold a key that the server may have echoed.
    return RequestFailed(Trouble.PASSING, phrases.GARBLED(detail=f"{text[:7].decode('utf-8', 'replace')}…"))
