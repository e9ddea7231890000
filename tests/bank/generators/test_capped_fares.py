import re

from tests.support.generated import tasks_of


def paid_by_prompt(prompt):
    rules = " ".join(re.findall(r"^- .*", prompt, re.MULTILINE))
    local, express, window, *rest = map(int, re.findall(r"\d+", rules))
    most, cap = (*rest, 10**6, 10**6)[:2]
    journeys = []
    for hours, minutes, bus in re.findall(r"(\d\d):(\d\d) (\w+)", prompt):
        at = 60 * int(hours) + int(minutes)
        if not journeys or at > journeys[-1][0][0] + window or len(journeys[-1]) > most:
            journeys.append([])
        journeys[-1].append((at, bus in ("express", "快线")))
    payments = []
    for number, journey in enumerate(journeys):
        for _at, is_express in journey:
            due = (express if is_express else local) - sum(paid for n, _, paid in payments if n == number)
            room = due if is_express else cap - sum(paid for _, fast, paid in payments if not fast)
            payments.append((number, is_express, max(0, min(due, room))))
    return sum(paid for *_, paid in payments)


def test_the_gold_follows_from_the_prompt():
    for _instance, task in tasks_of("reasoning_math", "capped-fares"):
        assert task["grader"]["answer"] == str(paid_by_prompt(task["prompt"]))
