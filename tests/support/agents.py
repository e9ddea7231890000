"""Scripts for a ScriptedServer that use tools, in whichever API and tool protocol they are asked in.

    server.script = agent([call("read", id="a"), call("read", id="b")], call("send", to="x"), "Done.")

A step is text, a call, a list of those, a Reply, or a function that makes one of them from the results so
far. The step is chosen by the turns in the request, so one script serves any number of attempts at once.
"""

import json
import re

from zxdesk.core.evidence import Reply, ToolCall


def call(name, arguments=None, /, **fields):
    """Text for `arguments` is sent as it is, so it can be malformed."""
    written = arguments if isinstance(arguments, str) else json.dumps(arguments or fields, ensure_ascii=False)
    return ToolCall(id="", name=name, arguments=written)


def agent(*steps):
    """Past its last step it says nothing."""

    def script(wire):
        turn = turn_of(wire.request)
        step = steps[turn] if turn < len(steps) else ""
        say(wire, step(results_in(wire.request)) if callable(step) else step)

    return script


def plays(script):
    """One of a kind's `examples`."""
    return agent(*script)


def turn_of(request):
    return sum(message["role"] == "assistant" for message in request.body["messages"])


def results_in(request):
    """The text of every tool result in the request, in order."""
    results = []
    for message in request.body["messages"]:
        content = message["content"]
        if message["role"] == "tool":
            results.append(content)
        elif isinstance(content, list):
            results += [block["content"] for block in content if block["type"] == "tool_result"]
        elif message["role"] == "user":
            results += re.findall(r"<tool_response[^>]*>\n(.*?)\n</tool_response>", content, re.DOTALL)
    return results


def say(wire, step):
    parts = [step.content, *step.tool_calls] if isinstance(step, Reply) else step
    parts = parts if isinstance(parts, list | tuple) else [parts]
    text = "".join(part for part in parts if isinstance(part, str))
    calls = [part for part in parts if isinstance(part, ToolCall)]
    calls = [each.but(id=f"call_{turn_of(wire.request)}_{n}") for n, each in enumerate(calls)]
    if "tools" not in wire.request.body:
        bodies = (f'{{"name": "{each.name}", "arguments": {each.arguments}}}' for each in calls)
        text, calls = (
            "\n".join([text, *(f"<tool_call>\n{body}\n</tool_call>" for body in bodies)]).strip(),
            [],
        )
    speak = {"messages": _anthropic, "chat": _ollama}.get(wire.request.path.rpartition("/")[2], _openai)
    speak(wire, text, calls)


def _halves(text):
    return text[: len(text) // 2], text[len(text) // 2 :]


def _openai(wire, text, calls):
    wire.delta(content=text)
    for index, each in enumerate(calls):
        wire.delta(tool_calls=[{"index": index, "id": each.id, "function": {"name": each.name}}])
        for half in _halves(each.arguments):
            wire.delta(tool_calls=[{"index": index, "function": {"arguments": half}}])
    wire.finish("tool_calls" if calls else "stop")


def _anthropic(wire, text, calls):
    wire.event({"type": "message_start", "message": {"content": [], "usage": {"input_tokens": 12}}})
    wire.event({"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": text}})
    for index, each in enumerate(calls, 1):
        block = {"type": "tool_use", "id": each.id, "name": each.name, "input": {}}
        wire.event({"type": "content_block_start", "index": index, "content_block": block})
        for half in _halves(each.arguments):
            delta = {"type": "input_json_delta", "partial_json": half}
            wire.event({"type": "content_block_delta", "index": index, "delta": delta})
    ending = {"stop_reason": "tool_use" if calls else "end_turn"}
    wire.event({"type": "message_delta", "delta": ending, "usage": {"output_tokens": 5}})
    wire.event({"type": "message_stop"})


def _ollama(wire, text, calls):
    functions = []
    for each in calls:
        try:
            functions.append({"function": {"name": each.name, "arguments": json.loads(each.arguments)}})
        except ValueError:
            wire.json({"error": f"error parsing tool call: raw='{each.arguments}', err=invalid"}, 500)
            return
    last = {"done": True, "done_reason": "stop", "prompt_eval_count": 12, "eval_count": 5}
    for line in ({"message": {"content": text, "tool_calls": functions}}, last):
        wire.send(json.dumps(line) + "\n", "application/x-ndjson")
