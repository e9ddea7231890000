"""The ending that questions answered with a document share."""

import json
from collections.abc import Iterable
from typing import Any, TypeAlias

from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject
from zxdesk.kinds.text.documents.values import parse_gold
from zxdesk.kinds.text.documents.writing import write

Data: TypeAlias = dict[str, Any]


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def fenced(language: str, lines: Iterable[str]) -> str:
    return "\n".join([f"```{language}", *lines, "```"])


def bullets(rules: Iterable[str]) -> str:
    return "\n".join(f"- {rule}" for rule in rules)


def level(draw: Draw) -> int:
    return draw.by_difficulty(0, 1, 2, 3)


def document_task(
    paragraphs: Iterable[str], format_key: str, gold: Any, wrong: Iterable[Any], **options: Any
) -> JsonObject:
    def reply(value: Any) -> str:
        text = write(parse_gold(as_json(value), "answer"), format_key, ",")
        return text if format_key == "markdown_table" else fenced(format_key, [text])

    return {
        "prompt": "\n\n".join(paragraphs) + "\n",
        "grader": {"type": "structured", "format": format_key, "answer": as_json(gold), **options},
        "reference": reply(gold),
        "wrong": list(dict.fromkeys(reply(each) for each in wrong if each != gold)),
    }
