"""Anthropic's Messages API."""

from zxdesk.core.record import JsonObject
from zxdesk.core.settings import Thinking
from zxdesk.providers.dialects.dialect import Order, count, text
from zxdesk.providers.draft import Draft

_SMALLEST_THINKING_BUDGET = 1024
_SHARE_FOR_THINKING = {"low": 0.25, "medium": 0.5, "on": 0.5, "high": 0.8}
_INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


class AnthropicDialect:
    chat_path = "/messages"
    models_path = "/models?limit=1000"

    def headers(self, key: str | None) -> dict[str, str]:
        return {"anthropic-version": "2023-06-01"} | ({"x-api-key": key} if key else {})

    def body(self, order: Order) -> JsonObject:
        settings = order.settings
        body: JsonObject = {
            "model": order.model,
            "messages": [
                message.model_dump(include={"role", "content"})
                for message in order.messages
                if message.role != "system"
            ],
            "max_tokens": order.max_tokens,
            "stream": True,
        }
        if system := "\n\n".join(message.content for message in order.messages if message.role == "system"):
            body["system"] = system
        has_room = not lacks_room_to_think(settings.thinking, order.max_tokens)
        if settings.thinking in _SHARE_FOR_THINKING and has_room:
            share = round(order.max_tokens * _SHARE_FOR_THINKING[settings.thinking])
            budget = max(_SMALLEST_THINKING_BUDGET, min(share, settings.thinking_cap or share))
            body["thinking"] = {"type": "enabled", "budget_tokens": budget}
            if "thinking" not in order.refused:
                # A thinking model takes no sampling settings.
                return body
        body |= {"temperature": min(settings.temperature, 1.0), "top_p": settings.top_p}
        return body | ({"top_k": settings.top_k} if settings.top_k else {})

    def read(self, event: JsonObject, draft: Draft) -> None:
        match event.get("type"):
            case "message":
                _read_message(event, draft)
                draft.done = True
            case "message_start":
                _read_message(event["message"], draft)
            case "content_block_start":
                _read_blocks([event["content_block"]], draft)
            case "content_block_delta":
                _read_blocks([event["delta"]], draft)
            case "message_delta":
                _read_usage(event.get("usage") or {}, draft)
                draft.finish(text(event["delta"].get("stop_reason")))
            case "message_stop":
                draft.done = True


def lacks_room_to_think(thinking: Thinking, cap: int) -> bool:
    """The thinking budget must be less than the cap."""
    return thinking in _SHARE_FOR_THINKING and cap <= _SMALLEST_THINKING_BUDGET


def _read_message(message: JsonObject, draft: Draft) -> None:
    draft.model = text(message.get("model")) or None
    _read_blocks(message.get("content") or [], draft)
    _read_usage(message.get("usage") or {}, draft)
    draft.finish(text(message.get("stop_reason")))
    if draft.finish_reason is None:
        # The opening count is a placeholder, which would pass for the total if the stream broke.
        draft.completion_tokens = None


def _read_blocks(blocks: list[JsonObject], draft: Draft) -> None:
    """As one piece: what came together says nothing about speed."""
    content, reasoning = ("".join(text(each.get(name)) for each in blocks) for name in ("text", "thinking"))
    draft.add(content=content, reasoning=reasoning)


def _read_usage(usage: JsonObject, draft: Draft) -> None:
    """Counts are running totals, so the last one stands."""
    if count(usage.get("input_tokens")) is not None:
        total = sum(count(usage.get(name)) or 0 for name in _INPUT_COUNTS)
        draft.prompt_tokens = max(total, draft.prompt_tokens or 0)
    if (output := count(usage.get("output_tokens"))) is not None:
        draft.completion_tokens = output
