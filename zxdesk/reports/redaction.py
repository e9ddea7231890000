"""ZxDesk stores no API key, but a user can paste one into a prompt. It is kept out of what is handed on."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any

from zxdesk.core.errors import BadInput
from zxdesk.core.run import Run
from zxdesk.core.targets import ServerTarget
from zxdesk.providers.keys import key_for, without_key
from zxdesk.reports.document import Document

# A shorter one is a placeholder such as "lm-studio", or could occur by chance within a figure.
_SHORTEST_KEY = 16


class Redaction:
    """Of the keys that this computer has for the runs' models and judges."""

    def __init__(self, runs: Iterable[Run]) -> None:
        self._keys: set[str] = set()
        plans = [run.plan for run in runs if not run.plan.is_foreign]
        for target in (target for plan in plans for target in (plan.target, plan.judge)):
            with suppress(BadInput):
                if isinstance(target, ServerTarget) and len(key := key_for(target) or "") >= _SHORTEST_KEY:
                    self._keys.add(key)

    def of_text(self, text: str) -> str:
        for key in self._keys:
            text = without_key(text, key)
        return text

    def of_document(self, document: Document) -> Document:
        return self._within(document) if self._keys else document

    def _within(self, value: Any) -> Any:
        if isinstance(value, str):
            return self.of_text(value)
        if type(value) in (list, tuple):
            return type(value)(map(self._within, value))
        if type(value).__module__ == Document.__module__:
            return replace(
                value, **{each.name: self._within(getattr(value, each.name)) for each in fields(value)}
            )
        return value
