"""HTTP behind a blocking call that can be abandoned at any moment.

Closing a blocking client doesn't wake a blocked read on Linux. So requests run as tasks on one event loop,
and the calling thread only waits.
"""

import asyncio
import json
import threading
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar

from zxdesk import __version__
from zxdesk.providers import phrases
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.loopback import Answer, LoopbackClient, NotConnected

if TYPE_CHECKING:
    import httpx

    from zxdesk.providers.remote import RemoteClient

T = TypeVar("T")
Arriving: TypeAlias = "Answer | httpx.Response"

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


class Connection:
    """A pool of connections to one server."""

    def __init__(self, url: str, headers: Mapping[str, str]) -> None:
        self._url = url
        self._headers = {"User-Agent": f"ZxDesk/{__version__}", "Accept-Encoding": "identity", **headers}
        self._loopback = LoopbackClient(self._headers, _CONNECT_S)
        # Made now, so that a bad proxy setting is refused now.
        self._remote = None if self._loopback.reaches(url) else self._new_remote()

    @asynccontextmanager
    async def open(self, url: str, body: object = None) -> AsyncIterator[Arriving]:
        """POST a body, or GET without one. The network's failures come out as RequestFailed."""
        client: LoopbackClient | RemoteClient = self._loopback
        if not self._loopback.reaches(url):
            client = self._remote = self._remote or self._new_remote()
        try:
            async with client.open(url, body) as response:
                yield response
        except NotConnected as error:
            raise RequestFailed(Trouble.UNREACHABLE, phrases.UNREACHABLE(url=self._url)) from error
        except OSError as error:
            raise RequestFailed(Trouble.PASSING, phrases.CUT()) from error

    async def fetch(self, url: str, body: object = None) -> Response:
        async with self.open(url, body) as response:
            return await read_whole(response)

    def close(self) -> None:
        async def hang_up() -> None:
            self._loopback.close()
            if self._remote:
                await self._remote.close()

        supervise(hang_up(), lambda: None)

    def _new_remote(self) -> "RemoteClient":
        from zxdesk.providers.remote import RemoteClient

        return RemoteClient(self._url, self._headers, _CONNECT_S)


async def read_whole(response: Arriving) -> Response:
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > (_LARGEST_BODY if response.status_code == 200 else _LARGEST_ERROR):
            break
    return Response(response.status_code, response.headers, body.decode("utf-8", "replace"))
