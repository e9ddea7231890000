from itertools import combinations

from tests.bank.generators.reading import gold, lines
from tests.support.generated import tasks_of


def least_height(boxes, shelf, limit, locale):
    best = [0]
    for end in range(1, len(boxes) + 1):
        heights = []
        for start in reversed(range(end)):
            free = shelf - sum(width for _, width, _ in boxes[start:end])
            if free < 0:
                break
            if end - start <= limit if locale == "zh" else not 0 < free < limit:
                heights.append(best[start] + max(height for *_, height in boxes[start:end]))
        best.append(min(heights))
    return best[-1]


def test_the_gold_follows_from_the_prompt():
    for instance, task in tasks_of("reasoning_math", "shelf-breaks"):
        boxes = lines(r"\d+ \|", task["prompt"])
        (shelf,), (limit,), *rules = lines("- ", task["prompt"])
        rows = [boxes, *(combinations(boxes, len(boxes) - 1) if len(rules) == 2 else ())]
        assert gold(task) == str(min(least_height(row, shelf, limit, instance.locale) for row in rows))
