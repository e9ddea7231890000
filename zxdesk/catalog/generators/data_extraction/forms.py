"""The endings that extraction questions share."""

import json
from collections.abc import Callable, Mapping
from itertools import pairwise

from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject


def phrase(draw: Draw, en: str, zh: str) -> str:
    """One of several wordings, which are separated by bars."""
    return draw.one_of(draw.say(en, zh).split("|"))


def record_task(
    draw: Draw, brief: str, document: str, request: str, answer: object, wrong: object
) -> JsonObject:
    ending = draw.say(
        "Reply with one JSON object and no other keys.", "请只输出一个 JSON 对象，不要增加其他键。"
    )
    gold = json.dumps(answer, ensure_ascii=False)
    return {
        "prompt": f"{brief}\n\n-----\n{document}\n-----\n\n{request}\n{ending}\n",
        "grader": {"type": "json", "checkpoints": True, "answer": gold},
        "reference": gold,
        "wrong": [json.dumps(wrong, ensure_ascii=False)],
    }


def changed(right: Mapping[str, int], misread: Mapping[str, int]) -> list[str]:
    """The figures worth asking for: the misreading spoils them, and zero is no lucky guess."""
    return [key for key, value in right.items() if value > 0 and value != misread[key]]


def exam_part(
    draw: Draw, prompt: str, question: str, right: Mapping[str, int], misread: Mapping[str, int]
) -> JsonObject:
    """Up to four items, each `question` with a key of `right` in its braces."""
    asked = {f"part{draw.part + 1}_{n}": key for n, key in enumerate(changed(right, misread)[:4], 1)}

    def records(values: Mapping[str, int]) -> str:
        return "\n".join(json.dumps({"item": name, "answer": values[key]}) for name, key in asked.items())

    return {
        "prompt": prompt,
        "items": [
            {
                "name": name,
                "question": question.format(key),
                "grader": {"type": "math", "answer": str(right[key])},
            }
            for name, key in asked.items()
        ],
        "reference": records(right),
        "wrong": [records(misread)],
    }


def staged_exam(
    draw: Draw, make: Callable[[Draw], tuple[list[str], list[dict[str, int]]]], question: str
) -> JsonObject:
    """`make` gives each part's prompt, and the figures before the first part and after each."""
    prompts, stages = draw.until(
        lambda: make(draw), lambda exam: all(len(changed(new, old)) >= 3 for old, new in pairwise(exam[1]))
    )
    return exam_part(draw, prompts[draw.part], question, stages[draw.part + 1], stages[draw.part])
