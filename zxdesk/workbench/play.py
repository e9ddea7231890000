"""A person in the model's seat: the loop of an attempt, one turn at a time. Nothing is stored."""

import json
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from zxdesk.core.blocks import Block, Section, TextBlock, TraceBlock, TraceEvent
from zxdesk.core.evidence import Ask, ChatMessage, Exchange, Reply, Tool, ToolCall, Turn
from zxdesk.core.i18n import N_, _
from zxdesk.core.paper import Instance
from zxdesk.core.settings import SandboxChoice
from zxdesk.core.text import well_formed
from zxdesk.core.verdict import Verdict
from zxdesk.kinds.kind import EarlierPart
from zxdesk.kinds.registry import open_instance
from zxdesk.providers.tools.settling import with_calls, with_written_calls
from zxdesk.sandbox.choice import Sandboxes

__all__ = ["Play", "Position", "Sandboxes", "message_blocks", "speaker"]

_ROLES = {"system": N_("System"), "user": N_("User"), "assistant": N_("You")}


@dataclass(frozen=True)
class Position:
    """Where a play stands. Earlier positions stay valid, so a turn can be taken back."""

    turns: tuple[Turn, ...]
    ask: Ask
    """What is asked now; once there is a verdict, what was asked last."""
    verdict: Verdict | None = None
    sections: tuple[Section, ...] = ()
    """The kind's evidence. It gives the answer away, so it comes only with the verdict."""

    @property
    def tools(self) -> tuple[Tool, ...]:
        return self.ask.tools

    @property
    def messages(self) -> tuple[ChatMessage, ...]:
        """All that the model would have seen and said."""
        last = (self.turns[-1].reply.as_message(),) if self.verdict and self.turns else ()
        return (*self.ask.messages, *last)

    @property
    def latest(self) -> tuple[ChatMessage, ...]:
        """What has come since the last reply."""
        own = (n for n, message in enumerate(self.messages, 1) if message.role == "assistant")
        return self.messages[max(own, default=0) :]

    def saying(self, text: str) -> Reply:
        """Calls in it are read as under the text protocol."""
        reply = Reply(content=well_formed(text))
        return with_written_calls(reply, self.ask) if self.tools else reply

    def calling(self, name: str, arguments: str) -> Reply:
        call = ToolCall(id="", name=name, arguments=well_formed(arguments).strip() or "{}")
        return with_calls(Reply(content=""), self.ask, [call], last_is_open=False)

    def tool_blocks(self) -> list[Block]:
        return [
            TextBlock(
                label=tool.name, text=f"{tool.description}\n{json.dumps(tool.parameters, ensure_ascii=False)}"
            )
            for tool in self.tools
        ]

    def trace(self) -> TraceBlock:
        """Without the faults and changes of state, which the model doesn't see either."""
        return TraceBlock(events=tuple(_events(self.messages)))


class Play:
    """Its methods can block, and raise EnvironmentFault where a sandbox fails."""

    def __init__(
        self,
        instance: Instance,
        among: Sequence[Instance],
        sandboxes: Sandboxes,
        choice: SandboxChoice = "auto",
    ) -> None:
        """The earlier parts of its chain, found in `among`, count as answered with their references."""
        self.instance = instance
        self._kind, self._task = open_instance(instance)
        chain = [each for each in among if instance.chain and each.chain == instance.chain]
        self.earlier_parts = chain[: chain.index(instance)] if instance in chain else []
        self._sandboxes, self._choice = sandboxes, choice
        self._earlier: list[EarlierPart[Any]] = []

    def start(self, cancelled: threading.Event) -> Position:
        earlier: list[EarlierPart[Any]] = []
        for part in self.earlier_parts:
            other = Play(part, (), self._sandboxes, self._choice)
            other._earlier, other._task = list(earlier), other._kind.following(other._task, earlier)
            earlier.append(EarlierPart(other._task, other._played_by_reference(cancelled)))
        self._earlier, self._task = earlier, self._kind.following(self._task, earlier)
        return self._position((), Ask(messages=()))

    def move(self, position: Position, reply: Reply, cancelled: threading.Event) -> Position:
        turn = Turn(exchange=Exchange(ask=position.ask, reply=reply))
        executor = self._sandboxes.executor(self._choice, cancelled)
        observation = self._kind.observe(self._task, (*position.turns, turn), executor)
        return self._position((*position.turns, turn.but(observation=observation)), position.ask)

    def _position(self, turns: tuple[Turn, ...], last_ask: Ask) -> Position:
        if (ask := self._kind.ask(self._task, turns, self._earlier)) is not None:
            return Position(turns, ask)
        sections = tuple(section for section in self._kind.present(self._task, turns) if section.blocks)
        return Position(turns, last_ask, self._kind.grade(self._task, turns), sections)

    def _played_by_reference(self, cancelled: threading.Event) -> tuple[Turn, ...]:
        script = iter(next(iter(self._kind.examples(self._task).right), ()))
        position = self._position((), Ask(messages=()))
        while position.verdict is None:
            given = next(script, "")
            position = self.move(
                position, Reply(content=given) if isinstance(given, str) else given, cancelled
            )
        return position.turns


def message_blocks(messages: Sequence[ChatMessage]) -> list[Block]:
    return [TextBlock(label=speaker(each), text=each.content) for each in messages if each.content]


def speaker(message: ChatMessage) -> str:
    if message.role == "tool":
        return (message.answers and message.answers.name) or _("Tool")
    return _(_ROLES[message.role])


def _events(messages: Sequence[ChatMessage]) -> Iterator[TraceEvent]:
    results = {message.answers.id: message.content for message in messages if message.answers}
    turn = 0
    for message in messages:
        turn += message.role == "assistant"
        if message.role in ("user", "assistant") and message.content:
            yield TraceEvent(
                actor="user" if message.role == "user" else "model", turn=turn, text=message.content
            )
        for call in message.tool_calls:
            yield TraceEvent(
                actor="tool", turn=turn, tool=call.name, text=call.arguments, result=results.get(call.id, "")
            )
