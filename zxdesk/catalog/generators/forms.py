"""Tasks whose answer is a number, a list, a witness, a document or the items of an exam."""

import json
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject

Answer = int | Fraction | tuple[int, ...] | frozenset[int]


class Item(NamedTuple):
    name: str
    question: str
    answer: Answer
    wrong: Answer


def listed(values: Iterable[object], joiner: str = ", ") -> str:
    return joiner.join(map(str, values))


def bulleted(lines: Iterable[str]) -> str:
    """Empty lines, which stand for rules that are not in play, are left out."""
    return "\n".join(f"- {line}" for line in lines if line)


def whole_number_task(draw: Draw, prompt: str, answer: int, wrong: Iterable[int]) -> JsonObject:
    return _task(draw, prompt, draw.say("a whole number", "整数"), answer, wrong)


def fraction_task(draw: Draw, prompt: str, answer: Fraction, wrong: Iterable[Fraction]) -> JsonObject:
    return _task(draw, prompt, draw.say("an exact fraction, as p/q", "精确的分数，写成 p/q"), answer, wrong)


def set_task(draw: Draw, prompt: str, answer: Iterable[int], wrong: Iterable[Iterable[int]]) -> JsonObject:
    form = draw.say("all the numbers, in any order, separated by commas", "全部数字，顺序不限，用逗号分隔")
    task = _task(draw, prompt, form, frozenset(answer), filter(None, map(frozenset, wrong)))
    return task | {"also_right": [f"ANSWER: {listed(sorted(answer, reverse=True))}"]}


def tuple_task(
    draw: Draw, prompt: str, form: str, answer: tuple[int, ...], wrong: Iterable[tuple[int, ...]]
) -> JsonObject:
    return _task(draw, prompt, form, answer, wrong)


def witness_task(
    draw: Draw, prompt: str, conditions: list[str], right: Sequence[Sequence[int]], wrong: Sequence[int]
) -> JsonObject:
    """The unknowns are whole numbers named a, b, c and so on."""
    names = list("abcdefgh"[: len(wrong)])

    def named(values: Sequence[object]) -> str:
        return listed(f"{name}={value}" for name, value in zip(names, values, strict=True))

    form = named("…" * len(names))
    request = draw.say(
        f"Any valid choice will do. End your reply with a last line `ANSWER: {form}`.",
        f"给出任意一组符合要求的即可。请在回复的最后一行写 `ANSWER: {form}`。",
    )
    verifier = {"name": "equations", "variables": names, "conditions": conditions}
    return {
        "prompt": f"{prompt}\n\n{request}\n",
        "answer_line": True,
        "grader": {"type": "math", "answer": named(right[0]), "verifier": verifier},
        "reference": f"ANSWER: {named(right[0])}",
        "also_right": [f"ANSWER: {named(each)}" for each in right[1:]],
        "wrong": [f"ANSWER: {named(wrong)}"],
    }


def json_task(prompt: str, answer: object, wrong: Iterable[object]) -> JsonObject:
    return {
        "prompt": f"{prompt}\n",
        "grader": {"type": "json", "answer": json.dumps(answer, ensure_ascii=False)},
        "reference": json.dumps(answer, ensure_ascii=False),
        "wrong": [json.dumps(each, ensure_ascii=False) for each in wrong if each != answer],
    }


def exam_part(prompt: str, *items: Item) -> JsonObject:
    def record(name: str, answer: Answer) -> str:
        value = sorted(answer) if isinstance(answer, frozenset) else answer
        return json.dumps({"item": name, "answer": value}, default=str)

    return {
        "prompt": f"{prompt}\n",
        "items": [
            {
                "name": item.name,
                "question": item.question,
                "grader": {"type": "math", "answer": _gold(item.answer)},
            }
            for item in items
        ],
        "reference": "\n".join(record(item.name, item.answer) for item in items),
        "wrong": ["\n".join(record(item.name, item.wrong) for item in items)],
    }


def _gold(answer: Answer) -> str:
    if isinstance(answer, frozenset):
        return f"{{{listed(sorted(answer))}}}"
    return f"({listed(answer)})" if isinstance(answer, tuple) else str(answer)


def _task(draw: Draw, prompt: str, form: str, answer: Answer, wrong: Iterable[Answer]) -> JsonObject:
    request = draw.say(
        f"End your reply with a last line `ANSWER: <{form}>`.", f"请在回复的最后一行写 `ANSWER: <{form}>`。"
    )
    return {
        "prompt": f"{prompt}\n\n{request}\n",
        "answer_line": True,
        "grader": {"type": "math", "answer": _gold(answer)},
        "reference": f"ANSWER: {_gold(answer).strip('{}()')}",
        "wrong": [f"ANSWER: {_gold(each).strip('{}()')}" for each in dict.fromkeys(wrong) if each != answer],
    }
