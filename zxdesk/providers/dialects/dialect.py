"""What each protocol provides."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from zxdesk.core.evidence import ChatMessage, Tool
from zxdesk.core.record import JsonObject
from zxdesk.core.settings import Settings
from zxdesk.providers.draft import Draft
from zxdesk.providers.makes import Make
from zxdesk.providers.tools.arguments import as_text

EFFORTS = ("low", "medium", "high")


@dataclass(frozen=True)
class Order:
    """One request, before it is put into a protocol's words."""

    model: str
    messages: Sequence[ChatMessage]
    max_tokens: int
    seed: int
    settings: Settings
    make: Make | None
    context: int | None
    refused: Sequence[str]
    """The fields that will be taken out of the body, because the server has refused them."""
    tools: Sequence[Tool] = ()


class Dialect(Protocol):
    chat_path: str
    models_path: str

    def headers(self, key: str | None) -> dict[str, str]: ...

    def body(self, order: Order) -> JsonObject: ...

    def read(self, event: JsonObject, draft: Draft) -> None:
        """Add one event, or one whole unstreamed response, to the draft."""


def bearer(key: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"} if key else {}


def count(value: Any) -> int | None:
    """A token count, or None for anything that can't be one."""
    return value if type(value) is int and 0 <= value < 10**12 else None


def text(value: Any) -> str:
    """Text that came as a string or as null. Anything else makes the event unreadable."""
    if value is None or isinstance(value, str):
        return value or ""
    raise TypeError("text was expected")


def arguments_text(value: Any) -> str:
    """A call's arguments, which come as text or already parsed."""
    return text(value) if value is None or isinstance(value, str) else as_text(value)


def as_functions(tools: Sequence[Tool]) -> JsonObject:
    """The `tools` field as OpenAI and Ollama take it. Some servers refuse an empty list."""
    return {"tools": [{"type": "function", "function": tool.model_dump()} for tool in tools]} if tools else {}
