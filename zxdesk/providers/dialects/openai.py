"""OpenAI's chat completions, which most servers speak."""

from typing import Any

from zxdesk.core.record import JsonObject
from zxdesk.core.settings import Thinking
from zxdesk.providers import makes
from zxdesk.providers.dialects.dialect import EFFORTS, Order, bearer, count, text
from zxdesk.providers.draft import Draft


class OpenAiDialect:
    chat_path = "/chat/completions"
    models_path = "/models"

    def headers(self, key: str | None) -> dict[str, str]:
        return bearer(key)

    def body(self, order: Order) -> JsonObject:
        settings = order.settings
        body: JsonObject = {
            "model": order.model,
            "messages": [message.model_dump(include={"role", "content"}) for message in order.messages],
            "stream": True,
            "stream_options": {"include_usage": True},
            # Not max_completion_tokens, which Ollama accepts and ignores.
            "max_tokens": order.max_tokens,
            "temperature": settings.temperature,
            "top_p": settings.top_p,
            "seed": order.seed,
        }
        if order.make is None or order.make.takes_top_k_and_min_p:
            off = -1 if order.make in (makes.VLLM, makes.SGLANG) else 0
            body |= {"top_k": settings.top_k or off, "min_p": settings.min_p}
        return body | _thinking_switch(settings.thinking, order.make)

    def read(self, event: JsonObject, draft: Draft) -> None:
        draft.model = text(event.get("model")) or draft.model
        _read_usage(event, draft)
        for choice in (event.get("choices") or [])[:1]:
            # Some servers repeat the whole message beside each delta.
            whole = None if draft.has_text and "delta" in choice else choice.get("message")
            part = whole or choice.get("delta") or {}
            content, inner_reasoning = _content(part.get("content"))
            refusal = text(part.get("refusal"))
            reasoning = text(part.get("reasoning_content") or part.get("reasoning")) + inner_reasoning
            draft.declined |= bool(refusal)
            draft.add(content=content + refusal, reasoning=reasoning)
            draft.finish(text(choice.get("finish_reason")))
            draft.looks_unstreamed = bool(whole) and "delta" not in choice


def _thinking_switch(thinking: Thinking, make: makes.Make | None) -> JsonObject:
    if thinking == "default":
        return {}
    on = thinking != "off"
    effort = {"off": "none", "on": "medium"}.get(thinking, thinking)
    if make in (makes.OPENAI, makes.OLLAMA):
        return {"reasoning_effort": effort}
    if make is makes.OPENROUTER:
        return {"reasoning": {"effort": effort}}
    switch: JsonObject = {"reasoning_effort": effort} if thinking in EFFORTS else {}
    if make is makes.DEEPSEEK:
        switch = {"reasoning_effort": "high"} if thinking == "medium" else switch
        return switch | {"thinking": {"type": "enabled" if on else "disabled"}}
    # Chat templates name the switch in either way, and ignore the name that isn't theirs.
    return switch | {"chat_template_kwargs": switch | {"enable_thinking": on, "thinking": on}}


def _content(value: Any) -> tuple[str, str]:
    """(text, thinking). Some gateways send a list of typed parts instead of a string."""
    if not isinstance(value, list):
        return text(value), ""
    words = "".join(text(part.get("text")) for part in value if part.get("type") == "text")
    thoughts = "".join(_content(part.get("thinking"))[0] for part in value if part.get("type") == "thinking")
    return words, thoughts


def _read_usage(event: JsonObject, draft: Draft) -> None:
    usage = event.get("usage") or {}
    prompt, completion, total = (count(usage.get(f"{n}_tokens")) for n in ("prompt", "completion", "total"))
    if completion is None:
        completion = count((event.get("timings") or {}).get("predicted_n"))
    elif prompt and total:
        # Some services leave thinking out of the completion, though it counts against the budget.
        completion = max(completion, total - prompt)
    draft.prompt_tokens = draft.prompt_tokens if prompt is None else prompt
    draft.completion_tokens = draft.completion_tokens if completion is None else completion
