"""API keys. They live in the system keyring or the environment, and nowhere that ZxDesk writes."""

import os
import re
import threading
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlsplit

from zxdesk.core.errors import BadInput
from zxdesk.core.patterns import deferred
from zxdesk.core.targets import ServerTarget, Target
from zxdesk.providers import phrases
from zxdesk.providers.makes import hosted_at

_SERVICE = "ZxDesk"
# Placeholders such as "none" or "ollama" are no secret, and hiding them would change a reply's words.
_SHORTEST_SECRET = 8
# The hosted services' usual variables are among these. KEYRING_… configures the keyring, which must see it.
_KEY_NAME = deferred(r"(?!KEYRING_)\w*(API_?(KEY|TOKEN)\w*|_KEY)", re.IGNORECASE)
_taken: dict[str, str] = {}
_taking = threading.Lock()


def key_for(target: ServerTarget) -> str | None:
    if target.key_env:
        key = _take_from_environment(target.key_env)
        if key is None:
            raise BadInput(phrases.KEY_NOT_SET(name=target.key_env))
        return key
    if target.key_id:
        return _stored_key(target.key_id)
    # A service's usual variable is used unasked only when every request goes to that very service.
    makes = {hosted_at(url) if urlsplit(url).scheme == "https" else None for url in target.urls}
    make = makes.pop() if len(makes) == 1 else None
    return _take_from_environment(make.key_env) if make and make.key_env else None


def withhold_keys(targets: Iterable[Target] = ()) -> None:
    """Take these targets' keys, and whatever is named like an API key, out of the environment.

    The maths worker and the Parquet reader inherit the environment as it is when they start, which can be
    long before a key is first used. A key that was taken is still found by its variable's name.
    """
    names = {target.key_env for target in targets if isinstance(target, ServerTarget) and target.key_env}
    for name in names | set(filter(_KEY_NAME.fullmatch, os.environ)):
        with suppress(BadInput):
            key_for(ServerTarget(model="", urls=("",), key_env=name))


def _take_from_environment(name: str) -> str | None:
    """Once a variable is known to hold a key, it is removed, so that no child process inherits it."""
    with _taking:
        if name in os.environ:
            _taken[name] = os.environ.pop(name)
        return sendable(_taken.get(name, "")) or None


def sendable(key: str) -> str:
    """Checked here, because an HTTP library's complaint about a header quotes it."""
    if not re.fullmatch(r"[!-~]*", key.strip()):
        raise BadInput(phrases.KEY_UNSENDABLE())
    return key.strip()


def store_key(key_id: str, key: str) -> None:
    import keyring

    try:
        keyring.set_password(_SERVICE, key_id, sendable(key))
    except keyring.errors.KeyringError as error:
        raise BadInput(phrases.NO_KEYRING()) from error


def forget_key(key_id: str) -> None:
    import keyring

    with suppress(keyring.errors.KeyringError):
        keyring.delete_password(_SERVICE, key_id)


def keyring_name() -> str | None:
    """The keyring in use; None where the system has none."""
    import keyring

    backend = keyring.get_keyring()
    return backend.name if backend.priority > 0 else None


def without_key(text: str, key: str | None) -> str:
    """Servers quote a key back in their errors."""
    return text.replace(key, "[key]") if key and len(key) >= _SHORTEST_SECRET else text


def _stored_key(key_id: str) -> str:
    import keyring

    try:
        key = keyring.get_password(_SERVICE, key_id)
    except keyring.errors.KeyringError as error:
        raise BadInput(phrases.NO_KEYRING()) from error
    if not key:
        raise BadInput(phrases.KEY_NOT_STORED())
    return key
