"""Asking a server what it is and what it serves, without spending a token."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from zxdesk.core.errors import Stopped
from zxdesk.core.evidence import ServerFacts
from zxdesk.core.record import JsonObject
from zxdesk.core.targets import Api
from zxdesk.core.text import excerpt
from zxdesk.providers import makes, phrases
from zxdesk.providers.address import root_url
from zxdesk.providers.complaints import complaint_in, complaint_of
from zxdesk.providers.draft import AwakeClock
from zxdesk.providers.endpoint import Endpoint
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.http import Response, supervise
from zxdesk.providers.model_names import listed_as

PATIENCE_S = 10.0


@dataclass(frozen=True)
class ServerInfo:
    url: str
    """The base URL that worked."""
    models: tuple[str, ...] | None
    """None where the server keeps no list."""
    facts: ServerFacts
    """For the target's model. On Ollama's own API, `context` is the most that can be asked for."""


def probe(endpoint: Endpoint, cancelled: threading.Event, patience_s: float = PATIENCE_S) -> ServerInfo:
    """Raises RequestFailed where no request could succeed."""
    return _Probe(endpoint, cancelled, patience_s).run()


class _Probe:
    def __init__(self, endpoint: Endpoint, cancelled: threading.Event, patience_s: float) -> None:
        self._endpoint = endpoint
        self._target = endpoint.target
        self._cancelled = cancelled
        self._patience_s = patience_s

    def run(self) -> ServerInfo:
        url, entries = self._find_list()
        by_name = {self._endpoint.clean(_name(entry)): entry for entry in entries or []}
        name = listed_as(self._target.model, list(by_name))
        entry = by_name[name] if name else {}
        signatures = (makes.signed_by(each.get("owned_by")) for each in by_name.values())
        make = next(filter(None, signatures), None) or makes.declared_make(self._target)
        facts = _listed_facts(entry) | {"make": make.id if make else None, "model": name}
        known = self._own_facts(root_url(url), make, name or self._target.model)
        facts |= {fact: value for fact, value in known.items() if value is not None}
        if self._target.api is not Api.OLLAMA:
            facts["context"] = facts["context"] or self._target.context
        return ServerInfo(url, None if entries is None else tuple(by_name), ServerFacts(**facts))

    def _find_list(self) -> tuple[str, list[JsonObject] | None]:
        written = self._endpoint.url
        may_lack_v1 = self._target.api is Api.OPENAI and not written.endswith("/v1")
        wrong_place = None
        for base in (written, f"{written}/v1") if may_lack_v1 else (written,):
            try:
                return base, self._list(base)
            except RequestFailed as failure:
                if failure.trouble in (Trouble.PASSING, Trouble.REJECTED):
                    return base, None
                if failure.message.code != phrases.NOT_AN_API.code:
                    raise
                wrong_place = wrong_place or failure
            except _NoList:
                continue
        if wrong_place:
            raise wrong_place
        if written.endswith("/v1"):
            # A bare address has been given its /v1, but a few servers have none.
            with suppress(RequestFailed, _NoList):
                return root_url(written), self._list(root_url(written))
        return written, None

    def _list(self, base: str) -> list[JsonObject]:
        response = self._fetch(base + self._endpoint.dialect.models_path)
        body = response.json()
        # Some gateways serve chats and nothing else, and some keys may do nothing else.
        if response.status in (404, 405, 501) or (response.status in (401, 403) and self._target.unlisted):
            raise _NoList
        if response.status != 200:
            raise self._endpoint.diagnose(complaint_of(response))
        if _is_from_elsewhere(response.text, body) and not self._target.unlisted:
            complaint = complaint_in(body)
            detail = excerpt(self._endpoint.clean(complaint.message if complaint else response.text))
            raise RequestFailed(Trouble.RUN, phrases.NOT_AN_API(url=base, detail=detail))
        if isinstance(body, dict) and body.keys() & {"data", "models"}:
            body = body.get("data") or body.get("models") or []
        if not isinstance(body, list):
            raise _NoList
        return [entry for entry in _list(body) if _name(entry)]

    def _own_facts(self, root: str, make: makes.Make | None, model: str) -> JsonObject:
        if make in (None, makes.LLAMA_CPP) and "total_slots" in (props := self._ask(f"{root}/props")):
            tools = _object(props.get("chat_template_caps")).get("supports_tools")
            return {
                "make": makes.LLAMA_CPP.id,
                "build": self._word(props.get("build_info")),
                "context": _positive(_object(props.get("default_generation_settings")).get("n_ctx")),
                "slots": _positive(props["total_slots"]),
                "supports_tools": tools if isinstance(tools, bool) else None,
            }
        if make is makes.LM_STUDIO:
            entry = _named(self._ask(f"{root}/api/v0/models").get("data"), model)
            return {"context": _positive(entry.get("loaded_context_length"))}
        if make in (None, makes.OLLAMA):
            version = self._word(self._ask(f"{root}/api/version").get("version"))
            if version or make:
                return {"make": makes.OLLAMA.id, "build": version} | self._ollama_facts(root, model)
        return {}

    def _ollama_facts(self, root: str, model: str) -> JsonObject:
        if self._target.api is not Api.OLLAMA:
            loaded = _named(self._ask(f"{root}/api/ps").get("models"), model)
            return {"context": _positive(loaded.get("context_length"))}
        shown = self._ask(f"{root}/api/show", {"model": model}) if model else {}
        sizes = (
            size
            for name, size in _object(shown.get("model_info")).items()
            if name.endswith(".context_length")
        )
        abilities = shown.get("capabilities")
        return {
            "context": _positive(next(sizes, None)),
            "supports_tools": "tools" in abilities if isinstance(abilities, list) else None,
        }

    def _ask(self, url: str, body: object = None) -> JsonObject:
        """An endpoint that only some servers have; any failure reads as no answer."""
        try:
            response = self._fetch(url, body)
        except RequestFailed:
            return {}
        if response.status == 503:
            failure = self._endpoint.diagnose(complaint_of(response))
            if failure.trouble is Trouble.LOADING:
                raise failure
        return _object(response.json()) if response.status == 200 else {}

    def _fetch(self, url: str, body: object = None) -> Response:
        clock = AwakeClock()

        def watch() -> None:
            if self._cancelled.is_set():
                raise Stopped
            if clock.now() > self._patience_s:
                raise RequestFailed(Trouble.UNREACHABLE, phrases.UNREACHABLE(url=self._endpoint.url))

        return supervise(self._endpoint.connection.fetch(url, body), watch)

    def _word(self, value: Any) -> str | None:
        return self._endpoint.clean(value)[:80] if isinstance(value, str) else None


class _NoList(Exception):
    pass


def _is_from_elsewhere(text: str, body: Any) -> bool:
    """An error, a web page or broken JSON, unlike the "ok" that some gateways answer to any GET."""
    if isinstance(body, dict):
        return bool(body.get("error")) or "error" in (body.get("object"), body.get("type"))
    return body is None and text.lstrip("\ufeff \t\r\n").startswith(("<", "{", "["))


def _listed_facts(entry: JsonObject) -> JsonObject:
    sizes = [entry.get(name) for name in ("max_model_len", "context_length", "max_input_tokens")]
    sizes.append(_object(entry.get("meta")).get("n_ctx"))
    parameters = entry.get("supported_parameters")
    return {
        "context": next(filter(None, map(_positive, sizes)), None),
        "supports_tools": "tools" in parameters if isinstance(parameters, list) else None,
    }


def _name(entry: JsonObject) -> str:
    return str(entry.get("id") or entry.get("name") or entry.get("model") or "")


def _named(entries: Any, model: str) -> JsonObject:
    return next((entry for entry in _list(entries) if _name(entry) == model), {})


def _list(value: Any) -> list[JsonObject]:
    return [entry for entry in value if isinstance(entry, dict)] if isinstance(value, list) else []


def _object(value: Any) -> JsonObject:
    return value if isinstance(value, dict) else {}


def _positive(value: Any) -> int | None:
    return value if type(value) is int and value > 0 else None
