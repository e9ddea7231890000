"""What the engine needs from a kind of question."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeAlias, TypeVar

from zxdesk.core.blocks import Section
from zxdesk.core.evidence import Ask, ChatMessage, Reply, Turn
from zxdesk.core.failing import Trait
from zxdesk.core.messages import Message
from zxdesk.core.record import JsonObject, Record
from zxdesk.core.verdict import Verdict
from zxdesk.sandbox.job import Need
from zxdesk.sandbox.sandbox import Executor

TaskT = TypeVar("TaskT", bound=Record)

Script: TypeAlias = tuple[str | Reply, ...]
"""A model's side of an attempt: one reply for each turn. A reply that calls no tool can be plain text."""


@dataclass(frozen=True)
class Examples:
    """Known answers, for the baselines and `bank check`. There is always a wrong one."""

    right: tuple[Script, ...]
    """The reference first. Empty where the question gives none and none can be made up."""
    wrong: tuple[Script, ...]


@dataclass(frozen=True)
class EarlierPart(Generic[TaskT]):
    """An earlier instance of the same chain, with the turns of the attempt that counts."""

    task: TaskT
    turns: Sequence[Turn]


class Kind(ABC, Generic[TaskT]):
    """A kind keeps no state: all that it knows of an attempt is in the turns, so any attempt can resume."""

    name: ClassVar[str]
    version: ClassVar[int]
    """Raised whenever the same evidence could get another verdict."""
    schema: type[TaskT]
    interaction_fields: ClassVar[frozenset[str]]
    """The task's fields that the model sees or touches."""
    needs_judge: ClassVar[bool] = False
    """Rules alone can't score it."""
    is_written: ClassVar[bool] = True
    """Its questions can be written in a pack's files."""

    @abstractmethod
    def prompt(self, task: TaskT) -> str:
        """The opening prompt, for previews and for estimates of length."""

    def following(self, task: TaskT, earlier: Sequence[EarlierPart[TaskT]]) -> TaskT:
        """The task with what it takes over from its chain, as `ask` and `observe` get it. Pure."""
        return task

    def lone_prompt_tokens(self, task: TaskT) -> int | None:
        """An estimate, where a part's request is its own and does not repeat the chain's earlier ones."""
        return None

    @abstractmethod
    def ask(self, task: TaskT, turns: Sequence[Turn], earlier: Sequence[EarlierPart[TaskT]]) -> Ask | None:
        """The next request, or None when the attempt is over. Pure."""

    def preparation(self, task: TaskT, executor: Executor) -> Callable[[], None] | None:
        """Slow work to do before the first request, so that an `EnvironmentFault` in it costs no tokens."""
        return None

    def observes(self, task: TaskT) -> bool:
        """False where `observe` never has anything to do, which spares the engine a thread."""
        return type(self).observe is not Kind.observe

    def observe(self, task: TaskT, turns: Sequence[Turn], executor: Executor) -> JsonObject | None:
        """Act on the last turn's reply; None when there is nothing to record.

        This is the only step that may use a process, a clock or a disk. It may raise `EnvironmentFault`,
        and is run again after a crash if its result was not stored.
        """
        return None

    @abstractmethod
    def grade(self, task: TaskT, turns: Sequence[Turn]) -> Verdict:
        """Pure, so that regrading and auditing are this same call."""

    @abstractmethod
    def examples(self, task: TaskT) -> Examples: ...

    def flaws(self, task: TaskT) -> Iterable[Message]:
        """For `bank check`: what is amiss in a question although its examples may score as they should."""
        return ()

    def need(self, task: TaskT) -> Need | None:
        """The sandbox that `observe` will use, for preflight."""
        return None

    def fixed_weight(self, task: TaskT) -> float | None:
        """A weight that replaces the one of the question's difficulty."""
        return None

    def traits(self, task: TaskT) -> Iterable[Trait]:
        """Which of a result's special figures the question counts towards."""
        return ()

    def present(self, task: TaskT, turns: Sequence[Turn]) -> Sequence[Section]:
        """Evidence beyond the prompt, thinking, reply and request, which are shown for every kind."""
        return ()


def single_request(prompt: str, system: str | None, max_tokens: int | None) -> Ask:
    """For a kind whose attempt is one question and one reply."""
    before = (ChatMessage(role="system", content=system),) if system else ()
    return Ask(messages=(*before, ChatMessage(role="user", content=prompt)), max_tokens=max_tokens)
