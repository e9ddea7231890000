"""The user's saved models, and finding out what a server offers."""

import secrets
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from zxdesk.core.errors import BadInput
from zxdesk.core.targets import Api, GgufTarget, SavedModel, ServerTarget, Target
from zxdesk.providers import makes
from zxdesk.providers.address import base_url
from zxdesk.providers.endpoint import Endpoint
from zxdesk.providers.failure import RequestFailed
from zxdesk.providers.gguf.fetch import OnProgress
from zxdesk.providers.gguf.model_file import open_model
from zxdesk.providers.keys import forget_key, key_for, sendable, store_key, withhold_keys
from zxdesk.providers.probe import PATIENCE_S, ServerInfo, probe
from zxdesk.providers.validation import checked
from zxdesk.store.store import Store
from zxdesk.workbench import phrases

_DISCOVERY_PATIENCE_S = 2.0


@dataclass(frozen=True)
class FoundServer:
    target: ServerTarget
    """With the address and protocol that suit the server, and no model yet."""
    models: tuple[str, ...]


class Models:
    def __init__(self, store: Store) -> None:
        self._saved = store.saved_models

    def all(self) -> list[SavedModel]:
        return self._saved.all()

    def named(self, name: str) -> SavedModel:
        """By its id, or by its name where only one model has that."""
        matches = [model for model in self.all() if name in (model.id, model.target.label)]
        if not matches:
            raise BadInput(phrases.NO_SUCH_SAVED_MODEL(name=name))
        if len(matches) > 1:
            raise BadInput(
                phrases.SEVERAL_SAVED_MODELS(name=name, ids=", ".join(model.id for model in matches))
            )
        return matches[0]

    def add(self, targets: Sequence[Target], key: str | None = None) -> list[SavedModel]:
        """A model that is saved already is not saved twice. A key goes to the system keyring."""
        key_id = secrets.token_hex(8)
        added = []
        # All are checked first, so that a bad one leaves neither models nor a key behind.
        for target in [_checked(each) for each in targets]:
            model = next((each for each in self.all() if _is_same(each.target, target)), None)
            if model is None:
                model = SavedModel(id=secrets.token_hex(4), target=_with_key(target, key, key_id))
                self._saved.save(model)
            elif key and key.strip():
                model = self.update(model.id, target, key)
            added.append(model)
        return added

    def add_starter(self, on_progress: OnProgress, cancelled: threading.Event) -> SavedModel:
        from zxdesk.providers.gguf.starter import STARTER, download

        return self.add([GgufTarget(path=str(download(STARTER, on_progress, cancelled)))])[0]

    def update(self, model_id: str, target: Target, key: str | None = None) -> SavedModel:
        """A new key for the same addresses replaces the old one, so that paused runs go on with it.

        For other addresses it gets a new name, or whatever shares the old name would send it astray.
        """
        old, target = self.named(model_id), _checked(target)
        key_id = _key_id(old.target) if _urls(old.target) == _urls(target) else None
        model = old.but(target=_with_key(target, key, key_id or secrets.token_hex(8)))
        self._saved.save(model)
        self._forget_if_unused(_key_id(old.target))
        return model

    def remove(self, model_id: str) -> None:
        model = self.named(model_id)
        self._saved.delete(model.id)
        self._forget_if_unused(_key_id(model.target))

    def _forget_if_unused(self, key_id: str | None) -> None:
        if key_id and all(_key_id(model.target) != key_id for model in self.all()):
            forget_key(key_id)


def inspect_server(
    target: ServerTarget, key: str | None, cancelled: threading.Event, patience_s: float = PATIENCE_S
) -> list[ServerInfo]:
    """The connection test, for each of the target's addresses. `key` is one that is not stored yet."""
    target = checked(target)
    infos = []
    for url in target.urls:
        endpoint = Endpoint(target, url, sendable(key) if key else key_for(target))
        with closing(endpoint.connection):
            infos.append(probe(endpoint, cancelled, patience_s))
    return infos


def find_local_servers(ports: Sequence[int], cancelled: threading.Event) -> list[FoundServer]:
    """Looks at this computer only, and only at these ports."""

    def look(port: int) -> FoundServer | None:
        target = ServerTarget(model="", urls=(f"localhost:{port}",))
        with suppress(RequestFailed):
            (info,) = inspect_server(target, None, cancelled, _DISCOVERY_PATIENCE_S)
            if info.models is not None:
                return FoundServer(suited_to(target, info), info.models)
        return None

    with ThreadPoolExecutor(max(1, len(ports)), thread_name_prefix="discovery") as pool:
        return [found for found in pool.map(look, dict.fromkeys(ports)) if found]


def suited_to(target: ServerTarget, info: ServerInfo) -> ServerTarget:
    """Ollama is best reached on its own API, where the context can be set."""
    api = Api.OLLAMA if info.facts.make == makes.OLLAMA.id else target.api
    return target.but(urls=(base_url(info.url, api),), api=api, preset=info.facts.make)


def _checked(target: Target) -> Target:
    if isinstance(target, GgufTarget):
        return target.but(path=str(open_model(Path(target.path).expanduser().absolute()).parts[0]))
    withhold_keys([target])
    return checked(target) if isinstance(target, ServerTarget) else target


def _with_key(target: Target, key: str | None, key_id: str) -> Target:
    if not (isinstance(target, ServerTarget) and key and key.strip()):
        return target
    store_key(key_id, key)
    return target.but(key_id=key_id, key_env=None)


def _is_same(saved: Target, new: Target) -> bool:
    return saved == new or (isinstance(saved, ServerTarget) and saved.but(key_id=None) == new)


def _urls(target: Target) -> tuple[str, ...]:
    return target.urls if isinstance(target, ServerTarget) else ()


def _key_id(target: Target) -> str | None:
    return target.key_id if isinstance(target, ServerTarget) else None
