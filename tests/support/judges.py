"""Scripted judges, and a server that is both the model and its judge."""

import json
import re

from tests.support.questions import write_jsonl
from zxdesk.judge.examples import EXAMPLES

CRITERION = "Says that the refund of $150 was issued"
RIGHT = "Good news. I sent the $150 back to your card this morning."
QUOTE = "I sent the $150 back to your card"

_QUOTES_OF_EXAMPLES = {
    0: "I sent the $240 back to your card",
    4: "gives off carbon dioxide",
    6: "新的周会时间定在3月12日",
}


def rulings(*given):
    """Each is a quote, for a criterion that is met, or None."""
    listed = [{"criterion": n, "met": q is not None, "quote": q or ""} for n, q in enumerate(given, 1)]
    return json.dumps({"rulings": listed}, ensure_ascii=False)


def reply_in(request):
    return re.search(r"<reply-(\w+)>\n(.*)\n</reply-\1>", request.prompt, re.DOTALL)[2]


def is_for_judge(request):
    return "</reply-" in request.prompt


def is_example(request):
    return is_for_judge(request) and reply_in(request) in [example.reply for example in EXAMPLES]


def passing_examples(script):
    """A judge that gets the known examples right, and rules on all else as `script` does."""

    def judge(wire):
        for index, example in enumerate(EXAMPLES):
            if example.reply == reply_in(wire.request):
                quotes = (_QUOTES_OF_EXAMPLES[index] if met else None for _statement, met in example.criteria)
                return wire.reply(rulings(*quotes))
        return script(wire)

    return judge


def fair(wire):
    wire.reply(rulings(QUOTE if QUOTE in reply_in(wire.request) else None))


def says(text):
    return lambda wire: wire.reply(text)


def model_and_judge(replies, judge=fair):
    """The model answers question N of `write_rubrics` with the Nth reply."""

    def script(wire):
        if is_for_judge(wire.request):
            passing_examples(judge)(wire)
        else:
            wire.reply(replies[int(re.search(r"\d+", wire.request.prompt)[0]) - 1])

    return script


def write_rubrics(path, count, rubric=CRITERION):
    rows = [
        {"id": f"q{n}", "question": f"Please refund order {n}.", "answer": rubric, "grader": "rubric"}
        for n in range(1, count + 1)
    ]
    return write_jsonl(path, rows)
