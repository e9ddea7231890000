import json
import re
from itertools import groupby

from tests.bank.generators.reading import gold, numbers
from tests.support.generated import tasks_of


def bounds(sign, text):
    major, minor, _ = base = numbers(text)
    upper = [major + 1] if sign == "^" and major else [major, minor + 1]
    return {">=": (base, [99]), "<": ([0], base)}.get(sign, (base, upper))


def test_the_gold_is_the_best_of_all_choices_that_fit():
    for _instance, task in tasks_of("tool_cli_workflow", "version-resolution"):
        rows = re.findall(r"^(\w+) ([\d.]+): (.*)", task["prompt"], re.MULTILINE)
        # From the last package back, so that whatever a version requires is already chosen.
        choices = [{}]
        for name, own in groupby(reversed(rows), key=lambda row: row[0]):
            before, choices = choices, []
            for _, version, needs in own:
                ranges = [
                    (other, *bounds(sign, base))
                    for other, sign, base in re.findall(r"(\w+) (\D+)([\d.]+)", needs)
                ]
                choices += [
                    {name: numbers(version)} | each
                    for each in before
                    if all(low <= each[other] < high for other, low, high in ranges)
                ]
        best = max(choices, key=lambda each: list(each.values()))
        assert {name: numbers(version) for name, version in json.loads(gold(task)).items()} == best
