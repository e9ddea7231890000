"""The endings that generated questions share."""

from collections.abc import Iterable

from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject


def whole_number_task(draw: Draw, prompt: str, answer: int, wrong: Iterable[int]) -> JsonObject:
    request = draw.say(
        "End your reply with a last line `ANSWER: <a whole number>`.",
        "请在回复的最后一行写 `ANSWER: <整数>`。",
    )
    return {
        "prompt": f"{prompt}\n\n{request}\n",
        "answer_line": True,
        "grader": {"type": "math", "answer": str(answer)},
        "reference": f"ANSWER: {answer}",
        "wrong": [f"ANSWER: {each}" for each in dict.fromkeys(wrong) if each != answer],
    }
