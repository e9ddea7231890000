import re
from datetime import datetime, timedelta

from tests.bank.generators.reading import gold, numbers
from tests.support.generated import tasks_of

PERIODS = {
    "last": lambda time: time,
    "daily": lambda time: time.toordinal(),
    "weekly": lambda time: time.toordinal() - time.weekday(),
    "monthly": lambda time: (time.year, time.month),
}


def test_the_gold_follows_from_walking_back_through_the_snapshots():
    for _instance, task in tasks_of("tool_cli_workflow", "snapshot-retention"):
        prompt = task["prompt"]
        offset = timedelta(hours=sum(map(int, re.findall(r"--utc-offset (\d+)", prompt))))
        times = [
            (int(n), datetime.fromisoformat(time) + offset)
            for n, time in re.findall(r"(\d+)  (\S+ \d\d:\d\d)", prompt)
        ]
        kept = set()
        for rule, count in re.findall(r"--keep-(\w+) (\d+)", prompt):
            left, previous = int(count), None
            for n, time in reversed(times):
                if left and PERIODS[rule](time) != previous and not (n in kept and "跳过" in prompt):
                    kept.add(n)
                    left -= 1
                previous = PERIODS[rule](time)
        assert numbers(gold(task)) == sorted(kept)
