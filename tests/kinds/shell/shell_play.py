"""Shell attempts, played without the engine."""

import json

from zxdesk.core.evidence import Exchange, Reply, ToolCall, Turn
from zxdesk.kinds.shell.kind import ShellKind
from zxdesk.kinds.shell.task import ShellTask

KIND = ShellKind()


def bash(script):
    return f"```bash\n{script}\n```"


def script_task(expect, reference="true", **fields):
    case = {name: fields.pop(name) for name in ("args", "stdin") if name in fields}
    cases = [{"name": "only", "expect": expect, **case}]
    return ShellTask(prompt="Do it.", cases=cases, reference=bash(reference), **fields)


def calling(*commands, **fields):
    calls = [
        each.but(id=str(at))
        if isinstance(each, ToolCall)
        else ToolCall(id=str(at), name="run", arguments=json.dumps({"command": each}))
        for at, each in enumerate(commands)
    ]
    return Reply(**{"content": "", "tool_calls": calls} | fields)


def play(task, executor, *replies, turns=()):
    """The turns so far. Each goes through JSON, as it does through the store."""
    turns = list(turns)
    for given in replies:
        reply = Reply(content=given) if isinstance(given, str) else given
        turn = Turn(exchange=Exchange(ask=KIND.ask(task, turns, ()), reply=reply))
        turn = turn.but(observation=KIND.observe(task, [*turns, turn], executor))
        turns.append(Turn.model_validate_json(turn.model_dump_json()))
    return turns


def verdict(task, executor, *replies):
    turns = play(task, executor, *replies)
    assert KIND.ask(task, turns, ()) is None
    for section in KIND.present(task, turns):
        section.model_dump_json()
    return KIND.grade(task, turns)
