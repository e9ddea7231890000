"""The smallest kind with tools: it answers every call, and wants the weather in Paris looked up."""

import json

from zxdesk.core.evidence import Ask, ChatMessage, Reply, Tool, ToolCall
from zxdesk.core.messages import Message
from zxdesk.core.record import Record
from zxdesk.core.verdict import Outcome, Verdict
from zxdesk.kinds.kind import Examples, Kind
from zxdesk.providers.tools.arguments import as_object

PROMPT = "What is the weather in Paris?"
WEATHER = Tool(
    name="get_weather",
    description="The weather in a city.",
    parameters={
        "type": "object",
        "properties": {"city": {"type": "string"}, "days": {"type": "integer", "minimum": 1}},
        "required": ["city"],
    },
)
TOOLS = (
    WEATHER,
    Tool(name="get_time", description="The time.", parameters={"type": "object", "properties": {}}),
)
MOST_TURNS = 4


class ErrandTask(Record):
    prompt: str


def result_of(call):
    arguments = as_object(call.arguments)
    if arguments is None or call.name not in ("get_weather", "get_time"):
        return "error: malformed call"
    return f"Sunny in {arguments.get('city')}" if call.name == "get_weather" else "Noon"


class ErrandKind(Kind):
    name, version, schema, interaction_fields = "errand", 1, ErrandTask, frozenset({"prompt"})

    def prompt(self, task):
        return task.prompt

    def ask(self, task, turns, earlier):
        if turns and (not turns[-1].reply.tool_calls or len(turns) == MOST_TURNS):
            return None
        messages = [ChatMessage(role="user", content=task.prompt)]
        for reply in (turn.reply for turn in turns):
            results = (
                ChatMessage(role="tool", content=result_of(call), answers=call) for call in reply.tool_calls
            )
            messages += [reply.as_message(), *results]
        return Ask(messages=tuple(messages), tools=TOOLS)

    def grade(self, task, turns):
        results = [result_of(call) for turn in turns for call in turn.reply.tool_calls]
        is_right = "Sunny in Paris" in results and "sunny" in turns[-1].reply.final.lower()
        ending = turns[-1].reply.ending
        return Verdict(
            outcome=Outcome.GRADED, reason=Message(code="errand"), score=100 * is_right, stop_reason=ending
        )

    def examples(self, task):
        look = ToolCall(id="a", name="get_weather", arguments='{"city": "Paris"}')
        return Examples(right=((Reply(content="", tool_calls=(look,)), "Sunny."),), wrong=(("Sunny.",),))


def write_errand(folder, prompt=PROMPT):
    """A pack whose one question is q1."""
    folder.mkdir(exist_ok=True)
    question = {"id": "q1", "title": "Weather", "kind": "errand", "difficulty": "easy", "locale": "en"}
    family = {"family": "errand", "dimension": "errand", "questions": [question | {"prompt": prompt}]}
    (folder / "errand.yaml").write_text(json.dumps(family), encoding="utf-8")
    return folder
