"""Anthropic's Messages API."""

import re
from collections.abc import Sequence

from zxdesk.core.evidence import ChatMessage, ToolCall
from zxdesk.core.hashing import fingerprint
from zxdesk.core.record import JsonObject
from zxdesk.core.settings import Thinking
from zxdesk.providers.dialects.dialect import Order, arguments_text, count, text
from zxdesk.providers.draft import Draft
from zxdesk.providers.tools.arguments import sendable_arguments, sendable_name
from zxdesk.providers.tools.pieces import Fragment

_SMALLEST_THINKING_BUDGET = 1024
_SHARE_FOR_THINKING = {"low": 0.25, "medium": 0.5, "on": 0.5, "high": 0.8}
_CUT_OFF = ("max_tokens", "model_context_window_exceeded", "refusal")
_NOTHING_SAID = "(no text)"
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
            "messages": _messages(order.messages),
            "max_tokens": order.max_tokens,
            "stream": True,
        }
        if system := "\n\n".join(message.content for message in order.messages if message.role == "system"):
            body["system"] = system
        if order.tools:
            body["tools"] = [
                {"name": tool.name, "description": tool.description, "input_schema": tool.parameters}
                for tool in order.tools
            ]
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
                _open_block(event["content_block"], count(event.get("index")), draft, is_whole=False)
            case "content_block_delta":
                _read_blocks([event["delta"]], draft)
                draft.passback.extend_block(event["delta"])
                if arguments := text(event["delta"].get("partial_json")):
                    draft.add(call=Fragment(index=count(event.get("index")), arguments=arguments))
            case "message_delta":
                _read_usage(event.get("usage") or {}, draft)
                draft.finish(text(event["delta"].get("stop_reason")))
            case "message_stop":
                draft.done = True


def lacks_room_to_think(thinking: Thinking, cap: int) -> bool:
    """The thinking budget must be less than the cap."""
    return thinking in _SHARE_FOR_THINKING and cap <= _SMALLEST_THINKING_BUDGET


def _messages(messages: Sequence[ChatMessage]) -> list[JsonObject]:
    """The results of parallel calls, and whatever the user says next, must share one turn."""
    sent: list[JsonObject] = []
    for message in messages:
        follows_results = sent and sent[-1]["role"] == "user" and isinstance(sent[-1]["content"], list)
        if message.answers:
            result = {
                "type": "tool_result",
                "tool_use_id": _id_of(message.answers),
                "content": message.content,
            }
            if not follows_results:
                sent.append({"role": "user", "content": []})
            sent[-1]["content"].append(result)
        elif message.role == "user" and follows_results:
            sent[-1]["content"].append({"type": "text", "text": message.content})
        elif message.tool_calls:
            sent.append({"role": "assistant", "content": _blocks(message)})
        elif message.role != "system":
            # An empty turn is refused.
            content = message.content if message.content.strip() else _NOTHING_SAID
            sent.append({"role": message.role, "content": content})
    return sent


def _blocks(message: ChatMessage) -> list[JsonObject]:
    """In the order in which they came, as signed thinking may not be moved."""
    calls = (
        {
            "type": "tool_use",
            "id": _id_of(call),
            "name": sendable_name(call),
            "input": sendable_arguments(call),
        }
        for call in message.tool_calls
    )
    layout = (message.passback or {}).get("blocks") or [{"type": "text", "text": message.content}]
    blocks = (next(calls, None) if block["type"] == "tool_use" else block for block in layout)
    return [*(block for block in blocks if block and str(block.get("text", "-")).strip()), *calls]


def _id_of(call: ToolCall) -> str:
    return call.id if re.fullmatch(r"[A-Za-z0-9_-]+", call.id) else fingerprint(call.id)[:24]


def _open_block(block: JsonObject, index: int | None, draft: Draft, *, is_whole: bool) -> None:
    draft.passback.open_block(block)
    if block.get("type") == "tool_use":
        arguments = arguments_text(block.get("input") or None)
        name, call_id = text(block.get("name")), text(block.get("id"))
        draft.add(call=Fragment(call_id, index, name, arguments, opens=True))
        draft.calls.last_may_lack_fields = bool(arguments) and not is_whole


def _read_message(message: JsonObject, draft: Draft) -> None:
    draft.model = text(message.get("model")) or None
    _read_blocks(message.get("content") or [], draft)
    blocks = message.get("content") or []
    for index, block in enumerate(blocks):
        # The input of a call that was cut off comes as an object too, with fields missing.
        is_cut = index == len(blocks) - 1 and message.get("stop_reason") in _CUT_OFF
        _open_block(block, index, draft, is_whole=not is_cut)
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
