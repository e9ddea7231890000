"""What a generator may know, and its only source of chance."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Literal, TypeAlias, TypeVar

T = TypeVar("T")

Difficulty: TypeAlias = Literal["easy", "medium", "hard", "adversarial"]
Locale: TypeAlias = Literal["en", "zh"]

_MOST_TRIES = 2_000


class Draw:
    """All is built on `Random.random`, the one method that Python keeps the same in every version."""

    def __init__(self, key: str, locale: Locale, difficulty: Difficulty, part: int = 0) -> None:
        self.locale = locale
        self.difficulty = difficulty
        self.part = part
        """The question's place in its chain, from 0. The parts of a chain get the same chances."""
        self._random = Random(key).random

    def say(self, en: T, zh: T) -> T:
        return zh if self.locale == "zh" else en

    def by_difficulty(self, easy: T, medium: T, hard: T, adversarial: T) -> T:
        return {"easy": easy, "medium": medium, "hard": hard, "adversarial": adversarial}[self.difficulty]

    def between(self, lowest: int, highest: int, step: int = 1) -> int:
        """Both ends may come up."""
        if highest < lowest:
            raise ValueError(f"nothing lies between {lowest} and {highest}")
        return lowest + step * int(self._random() * ((highest - lowest) // step + 1))

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def one_of(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        if isinstance(items, set | frozenset):
            raise TypeError("a set's order differs from process to process; sort it first")
        return sorted(items, key=lambda item: self._random())

    def several_of(self, items: Iterable[T], count: int) -> list[T]:
        """Each at most once, in a random order."""
        drawn = self.shuffled(items)
        if count > len(drawn):
            raise ValueError(f"{count} can't be drawn from {len(drawn)}")
        return drawn[:count]

    def until(self, make: Callable[[], T], is_good: Callable[[T], object]) -> T:
        """Draw again and again, for a case with one answer on which the trap bites."""
        for _ in range(_MOST_TRIES):
            if is_good(made := make()):
                return made
        raise ValueError(f"no good case in {_MOST_TRIES} draws")
