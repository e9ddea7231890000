"""Tools for a model or server without function calling: described in the prompt, and called in text."""

import re
from collections.abc import Iterator
from itertools import groupby

from zxdesk.core.evidence import Ask, ChatMessage, ToolCall
from zxdesk.core.patterns import deferred
from zxdesk.core.text import locale_of
from zxdesk.providers.tools.arguments import as_object, as_text, sendable_name

_FORM = '<tool_call>\n{"name": "TOOL_NAME", "arguments": {"PARAMETER": "VALUE"}}\n</tool_call>'
_INSTRUCTIONS = {
    "en": (
        "You have these tools. Each line gives one, with the JSON Schema of its arguments.\n"
        "<tools>\n{tools}\n</tools>\n\n"
        "To use a tool, end your message with a block of this form, which holds valid JSON:\n{form}\n"
        "For several calls at once, write one block after another. Then stop. The results come in the next "
        "message, each in a <tool_response> block; never write one yourself. Write a block only to make "
        "that call now. A message without a block goes to the user."
    ),
    "zh": (
        "你可以使用以下工具。每行一个，附有其参数的 JSON Schema。\n"
        "<tools>\n{tools}\n</tools>\n\n"
        "要使用工具，请在消息末尾写出如下格式的块，其中必须是合法的 JSON：\n{form}\n"
        "如需同时调用多个工具，请连续写出多个块，写完即停止。结果会在下一条消息的 <tool_response> 块中给出，"
        "切勿自己编写。只有确实要立即调用时才写这种块。不含这种块的消息会发给用户。"
    ),
}
_RESULT_TAG = deferred(r"<(?=/?tool_response)", re.IGNORECASE)


def uses_tools(ask: Ask) -> bool:
    return bool(ask.tools) or any(message.tool_calls for message in ask.messages)


def in_text(ask: Ask) -> Ask:
    """The same conversation with no tools and no tool messages. Roles alternate, as some templates demand."""
    system = [message.content for message in ask.messages if message.role == "system"]
    if ask.tools:
        opening = next((message.content for message in ask.messages if message.role == "user"), "")
        tools = "\n".join(as_text(tool.model_dump()) for tool in ask.tools)
        system.append(_INSTRUCTIONS[locale_of(opening)].format(tools=tools, form=_FORM))
    messages = [ChatMessage(role="system", content="\n\n".join(system))] if system else []
    spoken = (message for message in ask.messages if message.role != "system")
    for is_models, run in groupby(spoken, lambda message: message.role == "assistant"):
        content = "\n".join(part for message in run for part in _parts(message) if part)
        messages.append(ChatMessage(role="assistant" if is_models else "user", content=content))
    return ask.but(messages=tuple(messages), tools=())


def written_call(call: ToolCall) -> str:
    """A malformed call is shown as it was written, so that the model can see its mistake."""
    is_whole_body = not call.name or (call.name in call.arguments and as_object(call.arguments) is None)
    body = (
        call.arguments
        if is_whole_body
        else f'{{"name": {as_text(call.name)}, "arguments": {call.arguments}}}'
    )
    return f"<tool_call>\n{body}\n</tool_call>"


def _parts(message: ChatMessage) -> Iterator[str]:
    if message.role == "tool":
        name = f' name="{sendable_name(message.answers)}"' if message.answers else ""
        # A result that closed its own block could pose as the user, which it can't do natively.
        yield f"<tool_response{name}>\n{_RESULT_TAG.sub('&lt;', message.content)}\n</tool_response>"
    else:
        yield message.content
        yield from map(written_call, message.tool_calls)
