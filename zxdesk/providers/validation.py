"""Checking a server's settings before they are stored."""

import json
import re
from collections.abc import Iterable

from zxdesk.core.errors import BadInput
from zxdesk.core.patterns import deferred
from zxdesk.core.record import JsonObject
from zxdesk.core.targets import Api, ServerTarget
from zxdesk.providers import phrases
from zxdesk.providers.address import base_url
from zxdesk.providers.makes import hosted_at

KEY_PLACEHOLDER = "{key}"

_SECRET_NAME = deferred(r"auth|cookie|secret|password|(^|[-_]|api)(key|token)$", re.IGNORECASE)
_RESERVED_FIELDS = frozenset(
    {"model", "messages", "system", "stream", "n", "stop", "stop_sequences", "tools", "tool_choice"}
    | {"max_tokens", "max_completion_tokens", "n_predict", "num_predict", "num_ctx"}
    | {"temperature", "top_p", "top_k", "min_p", "seed"}
)
_FRAMING_HEADERS = ("content-length", "transfer-encoding")
# Keys such as gsk_… and hf_… would be valid names. Names don't have long runs of mixed case.
_KEY_LIKE = deferred(r"(?=[^_]*[a-z])(?=[^_]*[A-Z0-9])[A-Za-z0-9]{24}")


def checked(target: ServerTarget) -> ServerTarget:
    """The target with its addresses normalised. Raises BadInput for anything unusable or unsafe to store."""
    variable = target.key_env
    if variable and (_KEY_LIKE.search(variable) or not re.fullmatch(r"[A-Za-z_]\w{0,63}", variable)):
        raise BadInput(phrases.KEY_NOT_A_NAME())
    for name, value in target.headers.items():
        is_usable = re.fullmatch(r"[A-Za-z0-9_-]+", name) and name.lower() not in _FRAMING_HEADERS
        if not is_usable or not re.fullmatch(r"[!-~]([ -~]*[!-~])?", value):
            raise BadInput(phrases.BAD_HEADER(name=name.partition(" ")[0][:24]))
        if _SECRET_NAME.search(name) and KEY_PLACEHOLDER not in value:
            raise BadInput(phrases.SECRET_IN_EXTRAS(name=name))
    _check_body(target.body)
    urls = dict.fromkeys(base_url(url, target.api) for url in target.urls)
    return target.but(urls=tuple(urls), model=target.model.strip())


def usual_api(written_url: str) -> Api:
    """The protocol for an address that came without one."""
    make = hosted_at(base_url(written_url, Api.OPENAI))
    if make:
        return make.api
    return Api.OLLAMA if written_url.rstrip("/ ").endswith("/api/chat") else Api.OPENAI


def parse_headers(lines: Iterable[str]) -> dict[str, str]:
    pairs = (line.partition(":") for line in lines if line.strip())
    return {name.strip(): value.strip() for name, _, value in pairs}


def parse_body(text: str) -> JsonObject:
    try:
        body = json.loads(text.strip() or "{}")
        # What can't be sent must be refused now: NaN, or half of a surrogate pair.
        json.dumps(body, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise BadInput(phrases.BAD_BODY())
    return body


def _check_body(fields: JsonObject) -> None:
    for name, value in fields.items():
        if name == "options" and isinstance(value, dict):
            _check_body(value)
        elif name in _RESERVED_FIELDS or name == "options":
            raise BadInput(phrases.RESERVED_FIELD(name=name))
        if _SECRET_NAME.search(name) and isinstance(value, str) and name != "prompt_cache_key":
            raise BadInput(phrases.SECRET_IN_EXTRAS(name=name))
