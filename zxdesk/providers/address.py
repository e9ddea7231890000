"""Server addresses, as people write them."""

import ipaddress
import re
import unicodedata
from urllib.parse import urlsplit

from zxdesk.core.errors import BadInput
from zxdesk.core.patterns import deferred
from zxdesk.core.targets import Api
from zxdesk.providers import phrases
from zxdesk.providers.makes import hosted_at

_ENDPOINT = deferred(r"/(chat/completions|completions|responses|messages|models|api/(chat|generate|tags))$")
_HOST = deferred(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?|[0-9a-f:.]+")
_SLIP = deferred(r"https?|\d+")
"""What is taken for the host in `http//localhost`, or in a port alone."""


def base_url(written: str, api: Api) -> str:
    """The base to which a protocol's paths are added: `localhost:8080` gives `http://localhost:8080/v1`."""
    text = unicodedata.normalize("NFKC", written).strip().strip("\"'")
    has_scheme = "://" in text
    try:
        parts = urlsplit(text if has_scheme else f"//{text}")
        host, port = parts.hostname or "", parts.port
    except ValueError:
        host = ""
    if "@" in text or "?" in text:
        raise BadInput(phrases.SECRET_IN_ADDRESS())
    if not _HOST.fullmatch(host) or _SLIP.fullmatch(host) or port == 0:
        raise BadInput(phrases.BAD_ADDRESS(url=written))
    if parts.scheme not in ("", "http", "https") or re.search(r"\s", text):
        raise BadInput(phrases.BAD_ADDRESS(url=written))

    # Servers print the address that they listen on, to which Windows can't connect.
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    scheme = parts.scheme or ("https" if port == 443 or not (port or _is_private(host)) else "http")
    origin = f"{scheme}://{f'[{host}]' if ':' in host else host}{f':{port}' if port else ''}"
    return origin + _base_path(parts.path, origin, api)


def _base_path(path: str, origin: str, api: Api) -> str:
    path = _ENDPOINT.sub("", re.sub("/+", "/", path).rstrip("/"))
    path = re.sub("(/v1)+$", "/v1", path)
    if api is Api.OLLAMA:
        return re.sub("/(v1|api)$", "", path)
    make = hosted_at(origin)
    if make and path in ("", "/api", "/v1"):
        return urlsplit(make.url).path
    if api is Api.ANTHROPIC and not path.endswith("/v1"):
        return f"{path}/v1"
    return path or "/v1"


def root_url(base: str) -> str:
    """Where a server's own endpoints are, beside its compatible ones."""
    return base.removesuffix("/v1")


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    address = _ip(host)
    return address.is_loopback if address else host == "localhost" or host.endswith(".localhost")


def local_server(url: str) -> str | None:
    """A name for the server if it is on this computer or network, where models evict each other."""
    parts = urlsplit(url)
    if is_loopback(url):
        return f"localhost:{parts.port}"
    return parts.netloc if _is_private(parts.hostname or "") else None


def _is_private(host: str) -> bool:
    address = _ip(host)
    if address:
        return not address.is_global
    return "." not in host or host.endswith((".local", ".lan", ".internal", ".localhost", ".ts.net"))


def _ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
