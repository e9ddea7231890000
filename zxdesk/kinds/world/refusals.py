"""Refusing a question file, with the place and what would have been accepted."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from zxdesk.core.messages import Message
from zxdesk.core.text import excerpt
from zxdesk.kinds.world import phrases

T = TypeVar("T")


class Flaw(ValueError):
    """Pydantic reports it, and the catalogue adds the file and the question."""

    def __init__(self, message: Message, place: tuple[str, ...] = ()) -> None:
        super().__init__(f"{' › '.join(place)}: {message}" if place else str(message))
        self.message, self.place = message, place


@contextmanager
def within(*place: str | int) -> Iterator[None]:
    try:
        yield
    except Flaw as flaw:
        raise Flaw(flaw.message, (*map(str, place), *flaw.place)) from flaw


def unknown(name: str, known: Iterable[str]) -> Flaw:
    return Flaw(phrases.UNKNOWN_NAME(name=excerpt(name), known=", ".join(known) or "—"))


def look_up(name: str, known: Mapping[str, T]) -> T:
    if name not in known:
        raise unknown(name, known)
    return known[name]
