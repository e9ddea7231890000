"""One address of a model server, with the headers that it needs."""

from zxdesk.core.targets import ServerTarget
from zxdesk.core.text import well_formed
from zxdesk.providers.complaints import Complaint, diagnose
from zxdesk.providers.dialects import DIALECTS
from zxdesk.providers.failure import RequestFailed
from zxdesk.providers.http import Connection
from zxdesk.providers.keys import without_key
from zxdesk.providers.validation import KEY_PLACEHOLDER

_SHORTEST_RANDOM_KEY = 16


class Endpoint:
    def __init__(self, target: ServerTarget, url: str, key: str | None) -> None:
        self.target = target
        self.url = url
        self.dialect = DIALECTS[target.api]
        self._key = key
        extra = {
            name: value.replace(KEY_PLACEHOLDER, key or "").strip() for name, value in target.headers.items()
        }
        overridden = {name.casefold() for name in extra}
        own = {
            name: value
            for name, value in self.dialect.headers(key).items()
            if name.casefold() not in overridden
        }
        self.connection = Connection(url, own | extra)

    def clean(self, text: str) -> str:
        """Text from the server, made fit to store."""
        return without_key(well_formed(text), self._key)

    def clean_reply(self, text: str) -> str:
        """A key such as "password" or 12345678 can be part of an answer, which hiding it would spoil."""
        is_ordinary = self._key is not None and self._key.isalnum() and len(self._key) < _SHORTEST_RANDOM_KEY
        return well_formed(text) if is_ordinary else self.clean(text)

    def diagnose(self, complaint: Complaint) -> RequestFailed:
        return diagnose(complaint, self.target, self.url, self._key)
