"""Reasons and remedies, stored as a code with parameters and worded when shown."""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module

from pydantic import Field

from zxdesk.core.failing import Failing
from zxdesk.core.i18n import _, sentences
from zxdesk.core.phrase_modules import PHRASE_MODULES
from zxdesk.core.record import Numerous
from zxdesk.core.text import well_formed


class Message(Numerous):
    code: str
    params: dict[str, str | int | float | Message] = Field(default_factory=dict)

    @property
    def text(self) -> str:
        """What happened, in the current language."""
        phrase = phrase_of(self.code)
        return self._fill(phrase.text) if phrase else self._unworded()

    @property
    def remedy(self) -> str:
        """What to do about it; empty when there is nothing to do."""
        phrase = phrase_of(self.code)
        return self._fill(phrase.remedy) if phrase and phrase.remedy else ""

    def failings(self) -> Iterator[Failing]:
        """Those that it reports, itself or in a message that it holds."""
        if (phrase := phrase_of(self.code)) and phrase.failing:
            yield phrase.failing
        for value in self.params.values():
            if isinstance(value, Message):
                yield from value.failings()

    def __str__(self) -> str:
        text, remedy = self.text, self.remedy
        # Another program's words may end the text without a full stop.
        return sentences(f"{text}." if remedy and text[-1:].isalnum() else text, remedy)

    def _fill(self, template: str) -> str:
        values = {k: v.text if isinstance(v, Message) else v for k, v in self.params.items()}
        try:
            return _(template).format_map(values)
        except (KeyError, ValueError):
            return self._unworded()

    def _unworded(self) -> str:
        """A stored message stays readable even if this release can't word it."""
        return " ".join([self.code, *(f"{name}={value}" for name, value in self.params.items())])


class Phrase:
    """The English wording of one code. Each package lists its own in a `phrases.py`.

    Codes and parameter names end up in users' databases, so they are never renamed or removed.
    """

    def __init__(self, code: str, text: str, remedy: str = "", *, failing: Failing | None = None) -> None:
        """`failing` is what it means as a verdict's reason, or as the name of a check that failed."""
        if code in _PHRASES:
            raise ValueError(f"the code {code} is already worded")
        self.code, self.text, self.remedy, self.failing = code, text, remedy, failing
        _PHRASES[code] = self

    def __call__(self, **params: object) -> Message:
        """Parameters are kept as numbers, nested messages or text (paths and errors become text)."""
        kept = {
            name: value if isinstance(value, int | float | Message) else well_formed(str(value))
            for name, value in params.items()
        }
        return Message(code=self.code, params=kept)


_PHRASES: dict[str, Phrase] = {}


def phrase_of(code: str) -> Phrase | None:
    for module in PHRASE_MODULES:
        if code in _PHRASES:
            break
        import_module(module)
    return _PHRASES.get(code)
