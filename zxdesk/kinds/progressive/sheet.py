"""What follows a part's prompt: its items, and how to commit answers to them."""

from collections.abc import Iterable

from zxdesk.kinds.progressive.records import PLACEHOLDERS, as_json, as_records

# The model reads these, so they follow the prompt's language and never the app's.
_INSTRUCTIONS = {
    "en": "Commit your answer to each of these items as a JSON record on a line of its own:\n{example}\n"
    "Give the answer alone, as a JSON number, string or list. Write each record as soon as you have it. "
    "The last complete record for an item counts. Only these records are kept from your reply.",
    "zh": "请把以上每个小题的答案写成一条 JSON 记录，每条单独占一行：\n{example}\n"
    "answer 只写答案本身，可以是 JSON 数字、字符串或列表。每做出一题就立即写出记录。"
    "同一小题以最后一条完整的记录为准。你的回复中只有这些记录会被保留。",
}
_NAMES = {"en": "<item name>", "zh": "<小题名称>"}


def listing(questions: Iterable[tuple[str, str]]) -> str:
    """Each item's name and question. The blank line at the end shows that there are no more."""
    return "".join(f"- {as_json(name)}: {question.strip()}\n" for name, question in questions) + "\n"


def instructions(locale: str) -> str:
    return _INSTRUCTIONS[locale].format(example=as_records([(_NAMES[locale], PLACEHOLDERS[locale])]))
