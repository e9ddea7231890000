"""The reasoning that a server wants to see again in a tool loop, kept in the form in which it came."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from zxdesk.core.record import JsonObject
from zxdesk.providers.tools.arguments import DEEPEST_NESTING

_GROWING = ("text", "summary", "thinking", "signature")
_BLOCKS = ("text", "thinking", "redacted_thinking")


class _Growing:
    """An object whose texts come in pieces."""

    def __init__(self) -> None:
        self.fields: JsonObject = {}
        self._pieces: defaultdict[str, list[str]] = defaultdict(list)

    def extend(self, part: JsonObject) -> None:
        for name, value in part.items():
            if name in _GROWING and isinstance(value, str):
                self._pieces[name].append(value)
            elif self.fields.get(name) is None:
                self.fields[name] = value

    def whole(self) -> JsonObject:
        return self.fields | {name: "".join(pieces) for name, pieces in self._pieces.items()}


class Passback:
    def __init__(self) -> None:
        self._reasoning: defaultdict[str, list[str]] = defaultdict(list)
        self._details: list[_Growing] = []
        self._blocks: list[_Growing] = []

    def note_reasoning(self, field: str, piece: str) -> None:
        if piece:
            self._reasoning[field].append(piece)

    def note_details(self, details: Any) -> None:
        """OpenRouter's. Text comes in pieces under one index; an encrypted entry comes whole."""
        for detail in details if isinstance(details, list) else ():
            last = self._details[-1].fields if self._details else None
            if (
                last is None
                or "data" in detail
                or any(last.get(k) != detail.get(k) for k in ("type", "index"))
            ):
                self._details.append(_Growing())
            self._details[-1].extend(detail)

    def open_block(self, block: JsonObject) -> None:
        """Anthropic's. Of a call, only its place among the others is kept."""
        self._blocks.append(_Growing())
        self._blocks[-1].extend(block if block.get("type") in _BLOCKS else {"type": block.get("type")})

    def extend_block(self, delta: JsonObject) -> None:
        if self._blocks:
            self._blocks[-1].extend({name: delta[name] for name in _GROWING if name in delta})

    def whole(self, clean: Callable[[str], str]) -> JsonObject:
        fields: JsonObject = {name: "".join(pieces) for name, pieces in self._reasoning.items()}
        if self._details:
            fields["reasoning_details"] = [detail.whole() for detail in self._details]
        blocks = [block for block in map(_Growing.whole, self._blocks) if _is_taken_back(block)]
        has_thinking = any("thinking" in block["type"] for block in blocks)
        return storable(
            ({"fields": fields} if fields else {}) | ({"blocks": blocks} if has_thinking else {}), clean
        )


def storable(value: JsonObject, clean: Callable[[str], str]) -> JsonObject:
    def cleaned(part: Any, depth: int) -> Any:
        if isinstance(part, dict | list) and depth > DEEPEST_NESTING:
            return None
        if isinstance(part, dict):
            return {clean(name): cleaned(each, depth + 1) for name, each in part.items()}
        if isinstance(part, list):
            return [cleaned(each, depth + 1) for each in part]
        return clean(part) if isinstance(part, str) else part

    return dict(cleaned(value, 0))


def _is_taken_back(block: JsonObject) -> bool:
    """Thinking without its signature is refused."""
    if block.get("type") == "thinking":
        return bool(block.get("signature"))
    return block.get("type") in (*_BLOCKS, "tool_use")
