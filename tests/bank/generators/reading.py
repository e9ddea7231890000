"""Reading figures out of generated prompts and golds."""

import re

from tests.support.generated import tasks_of


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text)]


def lines(pattern, text):
    """The numbers of each line that starts with the pattern."""
    return [numbers(line) for line in text.splitlines() if re.match(pattern, line)]


def gold(task):
    return task["grader"]["answer"]


def exams(family):
    """For each seed, what the four parts say, and the golds of their items."""
    tasks = [task for _, task in tasks_of("reasoning_math", family)]
    for start in range(0, len(tasks), 4):
        parts = tasks[start : start + 4]
        texts = ["\n".join([part["prompt"], *(item["question"] for item in part["items"])]) for part in parts]
        yield texts, [[gold(item) for item in part["items"]] for part in parts]
