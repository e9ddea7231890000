import re

from tests.bank.generators.reading import gold
from tests.support.generated import tasks_of


def routes(plan, lefts):
    floor = {(r, c): mark for r, row in enumerate(plan) for c, mark in enumerate(row) if mark != "#"}
    open_routes = [((0, 0), "", "")]
    while open_routes:
        (r, c), steps, marks = open_routes.pop()
        if floor[r, c] == "E":
            yield steps, marks
            continue
        for step, cell in (("R", (r, c + 1)), ("D", (r + 1, c)), ("L", (r, c - 1))):
            if cell in floor and (step != "L" or steps.count("L") < lefts):
                open_routes.append((cell, steps + step, marks + floor[cell]))


def test_the_gold_is_the_number_of_routes_listed_one_by_one():
    for instance, task in tasks_of("reasoning_math", "grid-routes"):
        plan = task["prompt"].split("```")[1].replace(" ", "").split()
        banned = re.compile("RRR|DDD" if instance.difficulty == "hard" else "RL|LR")
        scans = int(instance.difficulty == "medium")
        found = routes(plan, lefts=int(instance.difficulty == "adversarial"))
        assert gold(task) == str(
            sum(not banned.search(steps) and marks.count("*") == scans for steps, marks in found)
        )
