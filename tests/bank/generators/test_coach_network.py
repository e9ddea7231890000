import re
from collections import defaultdict

from tests.bank.generators.reading import gold, lines, numbers
from tests.support.generated import tasks_of


def test_the_gold_follows_from_extending_every_trip_leg_by_leg():
    for instance, task in tasks_of("reasoning_math", "coach-network"):
        prompt = task["prompt"]
        links = [
            (int(a), int(b), by, int(fare))
            for a, b, by, fare in re.findall(r"(\d+)–(\d+) \| (\w) \| (\d+)", prompt)
        ]
        links += [(b, a, by, fare) for a, b, by, fare in links]
        (fee,) = lines("- ", prompt)[0] or [0]
        goal, trips, totals = numbers(prompt)[1], {1: {None: 0}}, []
        for leg in range(1, 25):
            before, trips = trips, defaultdict(dict)
            for start, end, by, fare in links:
                due = fare // 5 if instance.difficulty == "hard" and leg % 3 == 0 else fare
                for last, paid in before.get(start, {}).items():
                    if fee or last != by:
                        total = paid + due + (fee if last and last != by else 0)
                        trips[end][by] = min(total, trips[end].get(by, total))
            totals += trips[goal].values()
        assert gold(task) == str(min(totals))
