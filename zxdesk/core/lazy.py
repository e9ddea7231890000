"""Parts that are made, and so imported, on first use."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class lazy(Generic[T]):  # noqa: N801 (a decorator)
    """Like `cached_property`, but two threads that ask at once get the same one, and neither takes a lock."""

    def __init__(self, make: Callable[[Any], T]) -> None:
        self._make = make

    def __get__(self, owner: object, kind: type | None = None) -> T:
        made: T = vars(owner).setdefault(self._make.__name__, self._make(owner))
        return made
