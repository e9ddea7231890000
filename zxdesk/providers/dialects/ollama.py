"""Ollama's own API, on which the context size can be set."""

from zxdesk.core.record import JsonObject
from zxdesk.providers.dialects.dialect import EFFORTS, Order, bearer, count, text
from zxdesk.providers.draft import Draft


class OllamaDialect:
    chat_path = "/api/chat"
    models_path = "/api/tags"

    def headers(self, key: str | None) -> dict[str, str]:
        return bearer(key)

    def body(self, order: Order) -> JsonObject:
        settings = order.settings
        body: JsonObject = {
            "model": order.model,
            "messages": [message.model_dump(include={"role", "content"}) for message in order.messages],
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
        if event.get("done"):
            draft.done = True
            draft.finish(text(event.get("done_reason")))
            draft.prompt_tokens = count(event.get("prompt_eval_count"))
            draft.completion_tokens = count(event.get("eval_count"))
