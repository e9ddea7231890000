"""HTTP behind a blocking call that can be abandoned at any moment.

Closing a blocking client doesn't wake a blocked read on Linux. So requests run as tasks on one event loop,
and the calling thread only waits.
"""

import asyncio
import json
import re
import ssl
import threading
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager, suppress
from functools import cache
from typing import Any, NamedTuple, TypeVar

import httpx

from zxdesk import __version__
from zxdesk.providers import phrases
from zxdesk.providers.address import is_loopback
from zxdesk.providers.failure import RequestFailed, Trouble

T = TypeVar("T")

_LOOK_EVERY_S = 0.1
_CONNECT_S = 8
_LARGEST_BODY = 16_000_000
_LARGEST_ERROR = 1_000_000
_loop_lock = threading.Lock()


class Response(NamedTuple):
    status: int
    headers: Mapping[str, str]
    text: str

    def json(self) -> Any:
        """None where the body is not JSON."""
        try:
            return json.loads(self.text)
        except (ValueError, RecursionError):
            return None


def supervise(work: Coroutine[Any, Any, T], watch: Callable[[], None]) -> T:
    """Run `work` and wait for it. `watch` is called ten times a second, and ends the work by raising."""

    async def supervised() -> T:
        task = asyncio.ensure_future(work)
        try:
            while not (await asyncio.wait([task], timeout=_LOOK_EVERY_S))[0]:
                watch()
            return task.result()
        finally:
            # A cancellation that lands while a connection is being made can be swallowed, so insist.
            while task.cancel():
                await asyncio.wait([task], timeout=_LOOK_EVERY_S)
            if not task.cancelled():
                task.exception()

    with _loop_lock:
        loop = _running_loop()
    return asyncio.run_coroutine_threadsafe(supervised(), loop).result()


@cache
def _running_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="http", daemon=True).start()
    return loop


class _Localhost(httpx.AsyncHTTPTransport):
    """Some systems resolve `localhost` to one family only, while the server listens on the other."""

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        written = request.url
        for host in (written.host, "127.0.0.1"):
            request.url = written.copy_with(host=host)
            with suppress(httpx.ConnectError):
                return await super().handle_async_request(request)
        request.url = written.copy_with(host="::1")
        return await super().handle_async_request(request)


class Connection:
    """A pool of connections to one server."""

    def __init__(self, url: str, headers: Mapping[str, str]) -> None:
        self._url = url
        verify = _certificates() if url.startswith("https") else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=None)
        is_localhost = re.match(r"http://localhost(:|/|$)", url)
        try:
            self._client = httpx.AsyncClient(
                headers={"User-Agent": f"ZxDesk/{__version__}", "Accept-Encoding": "identity", **headers},
                # A system proxy would capture loopback calls and answer them with its own errors.
                trust_env=not is_loopback(url),
                transport=_Localhost(verify=verify, limits=limits) if is_localhost else None,
                verify=verify,
                timeout=httpx.Timeout(None, connect=_CONNECT_S),
                limits=limits,
            )
        except (ImportError, ValueError, httpx.InvalidURL) as error:
            cause = phrases.BAD_PROXY(url=url, detail=type(error).__name__)
            raise RequestFailed(Trouble.RUN, cause) from error

    @asynccontextmanager
    async def open(self, url: str, body: object = None) -> AsyncIterator[httpx.Response]:
        """POST a body, or GET without one. The network's failures come out as RequestFailed."""
        try:
            async with self._client.stream("GET" if body is None else "POST", url, json=body) as response:
                yield response
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            raise self._not_connected(error) from error
        except httpx.InvalidURL as error:
            raise RequestFailed(Trouble.RUN, phrases.BAD_ADDRESS(url=self._url)) from error
        except httpx.ProxyError as error:
            raise RequestFailed(Trouble.RUN, phrases.BAD_PROXY(url=self._url, detail=error)) from error
        except (httpx.RequestError, OSError) as error:
            raise RequestFailed(Trouble.PASSING, phrases.CUT()) from error

    async def fetch(self, url: str, body: object = None) -> Response:
        async with self.open(url, body) as response:
            return await read_whole(response)

    def close(self) -> None:
        supervise(self._client.aclose(), lambda: None)

    def _not_connected(self, error: Exception) -> RequestFailed:
        if "[SSL" in str(error) and "EOF" not in str(error):
            return RequestFailed(Trouble.RUN, phrases.BAD_CERTIFICATE(url=self._url, detail=error))
        return RequestFailed(Trouble.UNREACHABLE, phrases.UNREACHABLE(url=self._url))


async def read_whole(response: httpx.Response) -> Response:
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > (_LARGEST_BODY if response.status_code == 200 else _LARGEST_ERROR):
            break
    return Response(response.status_code, response.headers, body.decode("utf-8", "replace"))


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()
