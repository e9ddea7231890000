"""What the servers send. The files in captures/ come from llama.cpp build 9222."""

import itertools
import json
from pathlib import Path

DONE = "data: [DONE]\n\n"


def captured(name):
    return (Path(__file__).parent / "captures" / name).read_bytes()


def sse(*events):
    return "".join(f"data: {json.dumps(event, ensure_ascii=False)}\n\n" for event in events)


def chunk(finish_reason=None, **delta):
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}


def usage(prompt, completion):
    return {"choices": [], "usage": {"prompt_tokens": prompt, "completion_tokens": completion}}


def completion(finish_reason="stop", **message):
    return {"choices": [{"index": 0, "message": message, "finish_reason": finish_reason}]}


def sends(*pieces, cut=False):
    def script(wire):
        for piece in pieces:
            wire.send(piece)
        if cut:
            wire.cut()

    return script


def answers(value, status=200, headers=None):
    return lambda wire: wire.json(value, status, headers)


def fails(status, message, headers=None, **fields):
    return answers({"error": {"message": message, **fields}}, status, headers)


def says(text, **options):
    return lambda wire: wire.reply(text, **options)


def in_turn(*scripts):
    """One script for each request; the last goes on."""
    remaining = itertools.chain(scripts, itertools.repeat(scripts[-1]))

    def script(wire):
        next(remaining)(wire)

    return script


def anthropic_events(text, thinking="", stop_reason="end_turn", output_tokens=9):
    counts = {"input_tokens": 10, "cache_creation_input_tokens": 3, "cache_read_input_tokens": 4}
    opening = {"model": "model-a", "content": [], "usage": counts | {"output_tokens": 1}}
    deltas = [
        {"type": "thinking_delta", "thinking": thinking},
        {"type": "signature_delta", "signature": "c2ln"},
    ]
    deltas += [{"type": "text_delta", "text": half} for half in (text[:4], text[4:])]
    events = [
        {"type": "message_start", "message": opening},
        {"type": "ping"},
        {"type": "content_block_start", "content_block": {"type": "text", "text": ""}},
        *({"type": "content_block_delta", "delta": delta} for delta in deltas),
        {"type": "content_block_stop"},
        {"type": "message_delta", "delta": {}, "usage": {"output_tokens": 2}},
        {
            "type": "message_delta",
            "delta": {"stop_reason": stop_reason},
            "usage": {"output_tokens": output_tokens},
        },
        {"type": "message_stop"},
    ]
    return [f"event: {event['type']}\n{sse(event)}" for event in events]


def ollama_lines(text, thinking="", **ending):
    parts = [{"thinking": thinking}, {"content": text[:4]}, {"content": text[4:]}]
    last = {"done": True, "done_reason": "stop", "prompt_eval_count": 17, "eval_count": 9} | ending
    lines = [*({"model": "model-a", "message": part, "done": False} for part in parts), last]
    return [json.dumps(line, ensure_ascii=False) + "\n" for line in lines]


def pose_as(server, owner, **entry):
    server.pages["/v1/models"] = {"data": [{"id": "model-a", "owned_by": owner, **entry}]}


def pose_as_llama_cpp(server, props="props.json"):
    """It serves "smol", with 4 slots of 1,024 tokens."""
    server.pages["/v1/models"] = json.loads(captured("models.json"))
    server.pages["/props"] = json.loads(captured(props))


def pose_as_ollama(server, window=None, trained=131072):
    pose_as(server, "library", id="model-a:latest")
    server.pages |= {
        "/api/version": {"version": "0.32.5"},
        "/api/tags": {"models": [{"name": "model-a:latest"}]},
        "/api/show": {"model_info": {"llama.context_length": trained}, "capabilities": ["completion"]},
        "/api/ps": {"models": [{"name": "model-a:latest", "context_length": window}] if window else []},
    }
