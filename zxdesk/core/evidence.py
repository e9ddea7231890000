"""What an attempt leaves behind. Evidence is added to, never edited."""

from enum import StrEnum
from functools import cached_property
from typing import Literal

from pydantic import Field

from zxdesk.core.messages import Message
from zxdesk.core.record import JsonObject, Record, seldom
from zxdesk.core.regrading import Regrading
from zxdesk.core.thinking import split_thinking


class StopReason(StrEnum):
    COMPLETE = "complete"
    EMPTY = "empty"
    TOKEN_LIMIT = "token_limit"
    THINKING_LIMIT = "thinking_limit"
    TIME_LIMIT = "time_limit"
    CONTEXT_FULL = "context_full"
    TURN_LIMIT = "turn_limit"
    PROTOCOL_ERROR = "protocol_error"
    REFUSAL = "refusal"


CUT_SHORT = frozenset(
    {StopReason.TOKEN_LIMIT, StopReason.THINKING_LIMIT, StopReason.TIME_LIMIT, StopReason.CONTEXT_FULL}
)


class Tool(Record):
    name: str
    description: str
    parameters: JsonObject
    """A JSON Schema."""


class ToolCall(Record):
    id: str
    """Never empty, and distinct within its reply."""
    name: str
    """Empty where a malformed call named no tool."""
    arguments: str
    """As the model wrote them. They should be a JSON object, but may be anything."""


class ChatMessage(Record):
    role: Literal["system", "user", "assistant", "tool"]
    content: str
    tool_calls: tuple[ToolCall, ...] = ()
    passback: JsonObject | None = None
    """An assistant's: see `Reply.passback`."""
    answers: ToolCall | None = None
    """A tool's: the call whose result this is."""


class WorkOrder(Record):
    """A project's task as an outside agent is sent it."""

    type: Literal["normal", "init"]
    task: str
    files: dict[str, str]
    error: str | None = seldom()


class Ask(Record):
    """What a kind wants to put to the model next."""

    messages: tuple[ChatMessage, ...]
    tools: tuple[Tool, ...] = ()
    max_tokens: int | None = None
    """Tightens the run's budget; it can't raise it."""
    time_limit_s: float | None = None
    """For the whole attempt. Likewise, it only tightens the run's."""
    order: WorkOrder | None = seldom()
    """What the messages say, for whoever takes files and not a prompt."""


class Request(Record):
    """What was really sent. Headers are left out, because they can hold a key."""

    url: str
    body: JsonObject


class Usage(Record):
    """Token counts as the server reported them. Unknown is None, never 0."""

    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class Timings(Record):
    started_at: float
    """Seconds since the epoch."""
    first_token_s: float | None = None
    total_s: float

    @property
    def writing_s(self) -> float:
        return 0.0 if self.first_token_s is None else self.total_s - self.first_token_s


class Reply(Record):
    """A reply as it arrived. Graders read `final`, never `content`."""

    content: str
    reasoning: str = ""
    """Thinking that the server delivered in a field of its own."""
    tool_calls: tuple[ToolCall, ...] = ()
    """Read from the server's own field, or from the text under the text protocol."""
    beside_calls: str | None = None
    """Where calls were read from the text: what was said before them, which is then the final reply."""
    unparsed_call: bool = False
    """The text holds a call in the model's own markup, which the server did not turn into a call."""
    passback: JsonObject | None = None
    """What the server needs to see again with this reply's calls, such as signed thinking."""
    stop_reason: StopReason = StopReason.COMPLETE
    model: str | None = None
    """The name under which the server answered."""
    usage: Usage = Field(default_factory=Usage)
    timings: Timings | None = None
    notes: tuple[Message, ...] = ()
    """Oddities that didn't spoil the reply."""
    files: dict[str, str] | None = seldom()
    """An outside agent's, by path as it wrote it. They need no reading out of the text."""

    @property
    def final(self) -> str:
        return self._parts[1] if self.beside_calls is None else self.beside_calls

    @property
    def thinking(self) -> str:
        return self._parts[0]

    @property
    def cut_short(self) -> bool:
        return self.stop_reason in CUT_SHORT

    @property
    def ending(self) -> StopReason:
        """The stop reason, with a reply that ended by itself but says nothing counted as empty."""
        silent = self.stop_reason is StopReason.COMPLETE and not (self.final.strip() or self.tool_calls)
        return StopReason.EMPTY if silent else self.stop_reason

    def as_message(self) -> ChatMessage:
        """The reply as a later request of the same conversation holds it."""
        return ChatMessage(
            role="assistant", content=self.final, tool_calls=self.tool_calls, passback=self.passback
        )

    @cached_property
    def _parts(self) -> tuple[str, str]:
        return split_thinking(self.content, self.reasoning, cut_short=self.cut_short)


class ModelFile(Record):
    name: str
    sha256: str
    """Of the file; for a split model, of its parts in order."""
    size: int
    quantisation: str


class ServerFacts(Record):
    """What is known of the server that answered. Unknown is None."""

    make: str | None = None
    build: str | None = None
    context: int | None = None
    """Tokens that one request can hold, prompt and reply together."""
    slots: int | None = None
    supports_tools: bool | None = None
    file: ModelFile | None = None
    model: str | None = None
    """The entry of its model list that the model's name means. A run is held to the one it started with."""


class Exchange(Record):
    ask: Ask
    request: Request | None = None
    """None for saved and built-in answers, which no server was asked for."""
    server: ServerFacts | None = None
    reply: Reply


class FailedRequest(Record):
    """A request that the environment spoiled. It is kept to be read, and is never graded."""

    cause: Message
    request: Request | None = None
    partial: Reply | None = None


class Turn(Record):
    exchange: Exchange
    observation: JsonObject | None = None
    """What the kind saw when it acted on the reply: a tool's result, a test run, a slow check."""

    @property
    def reply(self) -> Reply:
        return self.exchange.reply


class Evidence(Record):
    turns: tuple[Turn, ...] = ()
    failures: tuple[FailedRequest, ...] = ()
    regradings: tuple[Regrading, ...] = ()
