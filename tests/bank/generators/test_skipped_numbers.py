import re

from tests.bank.generators.reading import gold, numbers
from tests.support.generated import tasks_of


def test_the_gold_follows_from_the_prompt():
    for _instance, task in tasks_of("reasoning_math", "skipped-numbers"):
        _, rules, question, _ = task["prompt"].split("\n\n")
        digit, *others = numbers(rules)
        banned = (
            f"^[^{digit}]*{digit}[^{digit}]*$"
            if "once" in rules
            else "|".join(map(str, [digit, *others[:1]]))
        )
        search, thirds = re.compile(banned).search, len(others) == 2
        *start, end = numbers(question)
        first, last = (start[0], end) if start else (1, int(gold(task)))
        used = [n for n in range(first, last + 1) if not search(str(n)) and (n % 3 or not thirds)]
        assert (used[-1], len(used)) == (last, int(gold(task)) if start else end)
