"""Plain HTTP to a server on this computer, with h11 alone.

A local model shares its processors with us, and httpx's layers cost more than all the rest of a question.
Whatever needs them (TLS, proxies, credentials in an address) goes through httpx.
"""

import asyncio
import json
import time
import zlib
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from typing import cast

import h11

from zxdesk.core.patterns import deferred

_ADDRESS = deferred(r"(?a)http://((localhost|127\.0\.0\.1|\[::1\]):(\d{1,5}))(/[\w/.:=?&%~-]*)?")
_LARGEST_HEAD = 100 * 1024
_MOST_UNREAD = 256 * 1024
# Servers close an idle connection after 5 s or more, and a request that crosses that is lost.
_KEPT_IDLE_S = 4


class NotConnected(Exception):
    pass


class _Wire(asyncio.Protocol):
    """Not asyncio's streams, which drop what has arrived when the connection is reset after it."""

    def __init__(self) -> None:
        self.http = h11.Connection(h11.CLIENT, _LARGEST_HEAD)
        self.idle_since = 0.0
        self._unread = bytearray()
        self._news = asyncio.Event()
        self._has_ended = False
        self._error: Exception | None = None

    @property
    def is_usable(self) -> bool:
        is_recent = time.monotonic() - self.idle_since < _KEPT_IDLE_S
        return is_recent and not (self._has_ended or self._unread or self.http.trailing_data[0])

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)

    def data_received(self, data: bytes) -> None:
        self._unread += data
        if len(self._unread) > _MOST_UNREAD:
            self.transport.pause_reading()
        self._news.set()

    def eof_received(self) -> None:
        self._has_ended = True
        self._news.set()

    def connection_lost(self, error: Exception | None) -> None:
        self._error = error
        self.eof_received()

    async def next_event(self, rest_s: float = 0) -> object:
        """Once it has used up what has arrived, it leaves the socket alone for `rest_s`."""
        while (event := self.http.next_event()) is h11.NEED_DATA:
            if rest_s and not (self._unread or self._has_ended):
                self.transport.pause_reading()
                await asyncio.sleep(rest_s)
                self.transport.resume_reading()
                rest_s = 0
            while not (self._unread or self._has_ended):
                self._news.clear()
                await self._news.wait()
            if self._error and not self._unread:
                raise ConnectionResetError from self._error
            self.http.receive_data(bytes(self._unread))
            self._unread.clear()
            self.transport.resume_reading()
        return event


class Answer:
    """As much of httpx's response as the callers use."""

    def __init__(self, head: h11.Response, wire: _Wire) -> None:
        self.status_code = head.status_code
        self.headers = {name.decode(): value.decode("utf-8", "replace") for name, value in head.headers}
        self.rest_s = 0.0
        self._wire = wire

    async def aiter_bytes(self) -> AsyncIterator[bytes]:
        is_packed = self.headers.get("content-encoding", "").lower() in ("gzip", "deflate")
        # With this window size, zlib tells the two apart by their first bytes.
        unpacker = zlib.decompressobj(32 + zlib.MAX_WBITS) if is_packed else None
        while isinstance(event := await self._wire.next_event(self.rest_s), h11.Data):
            yield unpacker.decompress(event.data) if unpacker else bytes(event.data)


class LoopbackClient:
    """Used on the network's thread only."""

    def __init__(self, headers: Mapping[str, str], connect_s: float) -> None:
        self._headers = {name.lower(): value for name, value in ({"Accept": "*/*"} | dict(headers)).items()}
        self._is_plain = all(f"{name}{value}".isascii() for name, value in headers.items())
        self._connect_s = connect_s
        self._idle: dict[str, list[_Wire]] = {}
        self._is_closed = False

    def reaches(self, url: str) -> bool:
        found = _ADDRESS.fullmatch(url)
        return self._is_plain and found is not None and int(found[3]) < 2**16

    @asynccontextmanager
    async def open(self, url: str, body: object) -> AsyncIterator[Answer]:
        """Raises NotConnected, or an OSError once it was connected."""
        found = _ADDRESS.fullmatch(url)
        assert found
        server, host, port, path = found.groups()
        idle = self._idle.setdefault(server, [])
        while idle and not idle[-1].is_usable:
            idle.pop().transport.abort()
        wire = idle.pop() if idle else await self._connect(host.strip("[]"), int(port))
        try:
            wire.transport.write(self._request(wire.http, server, path or "/", body))
            while not isinstance(head := await wire.next_event(), h11.Response):
                if not isinstance(head, h11.InformationalResponse):
                    raise ConnectionResetError
            yield Answer(head, wire)
        except (h11.ProtocolError, zlib.error) as error:
            raise ConnectionError from error
        finally:
            if wire.http.our_state is wire.http.their_state is h11.DONE and not self._is_closed:
                wire.http.start_next_cycle()
                wire.idle_since = time.monotonic()
                idle.append(wire)
            else:
                # Hanging up is what tells a server to stop generating.
                wire.transport.abort()

    def close(self) -> None:
        self._is_closed = True
        for idle in self._idle.values():
            while idle:
                idle.pop().transport.abort()

    def _request(self, http: h11.Connection, server: str, path: str, body: object) -> bytes:
        headers, content = {"host": server} | self._headers, b""
        if body is not None:
            content = json.dumps(body, ensure_ascii=False, separators=(",", ":"), allow_nan=False).encode()
            headers = {"content-type": "application/json"} | headers | {"content-length": str(len(content))}
        head = h11.Request(method="GET" if body is None else "POST", target=path, headers=[*headers.items()])
        return http.send(head) + http.send(h11.Data(data=content)) + http.send(h11.EndOfMessage())

    async def _connect(self, host: str, port: int) -> _Wire:
        # Not by name: some systems resolve `localhost` to one family, while the server listens on the other.
        for address in ("127.0.0.1", "::1") if host == "localhost" else (host,):
            with suppress(OSError):
                async with asyncio.timeout(self._connect_s):
                    return (await asyncio.get_running_loop().create_connection(_Wire, address, port))[1]
        raise NotConnected
