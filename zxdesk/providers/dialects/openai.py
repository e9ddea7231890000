"""OpenAI's chat completions, which most servers speak."""

from typing import Any

from zxdesk.core.evidence import ChatMessage
from zxdesk.core.record import JsonObject
from zxdesk.core.settings import Thinking
from zxdesk.providers import makes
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
from zxdesk.providers.tools.arguments import sendable_name, sendable_text
from zxdesk.providers.tools.pieces import Fragment


class OpenAiDialect:
    chat_path = "/chat/completions"
    models_path = "/models"

    def headers(self, key: str | None) -> dict[str, str]:
        return bearer(key)

    def body(self, order: Order) -> JsonObject:
        settings = order.settings
        body: JsonObject = {
            "model": order.model,
            "messages": [_message(message, order.make) for message in order.messages],
            **as_functions(order.tools),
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
            _read_calls(part, draft, are_whole=bool(whole))
            draft.finish(text(choice.get("finish_reason")))
            draft.looks_unstreamed = bool(whole) and "delta" not in choice


def _message(message: ChatMessage, make: makes.Make | None) -> JsonObject:
    sent: JsonObject = {"role": message.role, "content": message.content}
    passback = message.passback or {}
    if message.answers:
        sent["tool_call_id"] = message.answers.id
    if message.tool_calls:
        sent["tool_calls"] = [
            {
                "id": call.id,
                "type": "function",
                "function": {"name": sendable_name(call), "arguments": sendable_text(call)},
                **passback.get("calls", {}).get(call.id, {}),
            }
            for call in message.tool_calls
        ]
    if message.tool_calls and message.passback is not None and make is makes.DEEPSEEK:
        # It wants the field even for a turn in which the model didn't think.
        sent["reasoning_content"] = ""
    return {**sent, **passback.get("fields", {})}


def _read_calls(part: JsonObject, draft: Draft, *, are_whole: bool) -> None:
    for name in ("reasoning_content", "reasoning"):
        if isinstance(part.get(name), str):
            draft.passback.note_reasoning(name, part[name])
    draft.passback.note_details(part.get("reasoning_details"))
    older_form = [{"function": part["function_call"]}] if part.get("function_call") else []
    for call in part.get("tool_calls") or older_form:
        function, extra = call.get("function") or {}, call.get("extra_content")
        fragment = Fragment(
            id=str(call.get("id") or ""),
            index=count(call.get("index")),
            name=text(function.get("name")),
            arguments=arguments_text(function.get("arguments")),
            opens=are_whole,
            extra={"extra_content": extra} if extra else None,
        )
        draft.add(call=fragment)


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
