"""HTTP through httpx, for every server that `loopback` doesn't reach."""

import ssl
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from functools import cache
from urllib.parse import urlsplit

import httpx

from zxdesk.providers import phrases
from zxdesk.providers.address import is_loopback
from zxdesk.providers.failure import RequestFailed, Trouble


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


class RemoteClient:
    def __init__(self, url: str, headers: Mapping[str, str], connect_s: float) -> None:
        self._url = url
        verify = _certificates() if url.startswith("https") else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=None)
        try:
            is_localhost = url.startswith("http:") and urlsplit(url).hostname == "localhost"
            self._client = httpx.AsyncClient(
                headers=headers,
                # A system proxy would capture loopback calls and answer them with its own errors.
                trust_env=not is_loopback(url),
                transport=_Localhost(verify=verify, limits=limits) if is_localhost else None,
                verify=verify,
                timeout=httpx.Timeout(None, connect=connect_s),
                limits=limits,
            )
        except (ImportError, ValueError, httpx.InvalidURL) as error:
            cause = phrases.BAD_PROXY(url=url, detail=type(error).__name__)
            raise RequestFailed(Trouble.RUN, cause) from error

    @asynccontextmanager
    async def open(self, url: str, body: object) -> AsyncIterator[httpx.Response]:
        try:
            async with self._client.stream("GET" if body is None else "POST", url, json=body) as response:
                yield response
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            raise self._not_connected(error) from error
        except httpx.InvalidURL as error:
            raise RequestFailed(Trouble.RUN, phrases.BAD_ADDRESS(url=self._url)) from error
        except httpx.ProxyError as error:
            raise RequestFailed(Trouble.RUN, phrases.BAD_PROXY(url=self._url, detail=error)) from error
        except httpx.RequestError as error:
            raise RequestFailed(Trouble.PASSING, phrases.CUT()) from error

    async def close(self) -> None:
        await self._client.aclose()

    def _not_connected(self, error: Exception) -> RequestFailed:
        if "[SSL" in str(error) and "EOF" not in str(error):
            return RequestFailed(Trouble.RUN, phrases.BAD_CERTIFICATE(url=self._url, detail=error))
        return RequestFailed(Trouble.UNREACHABLE, phrases.UNREACHABLE(url=self._url))


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()
