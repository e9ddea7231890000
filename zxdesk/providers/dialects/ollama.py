"""Ollama's own API, on which the context size can be set."""

from zxdesk.core.evidence import ChatMessage
from zxdesk.core.record import JsonObject
from zxdesk.providers.dialects.dialect import (
    EFFORTS,
    Order,
    arguments_text,
    as_functions,
    bearer,
    count,
    text,
)
from zxdesk.providers.draft import Draft
from zxdesk.providers.tools.arguments import sendable_arguments, sendable_name
from zxdesk.providers.tools.pieces import Fragment


class OllamaDialect:
    chat_path = "/api/chat"
    models_path = "/api/tags"

    def headers(self, key: str | None) -> dict[str, str]:
        return bearer(key)

    def body(self, order: Order) -> JsonObject:
        settings = order.settings
        body: JsonObject = {
            "model": order.model,
            "messages": [_message(message) for message in order.messages],
            **as_functions(order.tools),
            "stream": True,
            # Releases that know these report a full context instead of dropping text.
            "truncate": False,
            "shift": False,
            "options": {
                "num_ctx": order.context,
                "num_predict": order.max_tokens,
                "temperature": settings.temperature,
                "top_p": settings.top_p,
                "top_k": settings.top_k,
                "min_p": settings.min_p,
                "seed": order.seed,
            },
        }
        if settings.thinking != "default":
            body["think"] = settings.thinking if settings.thinking in EFFORTS else settings.thinking == "on"
        return body

    def read(self, event: JsonObject, draft: Draft) -> None:
        draft.model = text(event.get("model")) or draft.model
        message = event.get("message") or {}
        draft.add(content=text(message.get("content")), reasoning=text(message.get("thinking")))
        draft.passback.note_reasoning("thinking", text(message.get("thinking")))
        for call in message.get("tool_calls") or []:
            function = call["function"]
            name, arguments = text(function.get("name")), arguments_text(function.get("arguments"))
            draft.add(call=Fragment(text(call.get("id")), None, name, arguments or "{}", opens=True))
        if event.get("done"):
            draft.done = True
            draft.finish(text(event.get("done_reason")))
            draft.prompt_tokens = count(event.get("prompt_eval_count"))
            draft.completion_tokens = count(event.get("eval_count"))


def _message(message: ChatMessage) -> JsonObject:
    sent: JsonObject = {"role": message.role, "content": message.content}
    if message.answers:
        sent |= {"tool_name": sendable_name(message.answers), "tool_call_id": message.answers.id}
    if message.tool_calls:
        sent["tool_calls"] = [
            {"id": call.id, "function": {"name": sendable_name(call), "arguments": sendable_arguments(call)}}
            for call in message.tool_calls
        ]
    return {**sent, **(message.passback or {}).get("fields", {})}
