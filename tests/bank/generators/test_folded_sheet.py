import re
from itertools import product

from tests.bank.generators.reading import gold, numbers
from tests.support.generated import tasks_of

MIRRORS = {
    "x": lambda x, y, c: (x, (2 * c - x, y)),
    "y": lambda x, y, c: (y, (x, 2 * c - y)),
    "x + y": lambda x, y, c: (x + y, (c - y, c - x)),
    "x - y": lambda x, y, c: (x - y, (y + c, x - c)),
}


def test_the_gold_follows_from_folding_every_point_forward():
    for _instance, task in tasks_of("reasoning_math", "folded-sheet"):
        _, width, _, height = numbers(task["prompt"])[:4]
        starts = places = list(product(range(width + 1), range(height + 1)))
        holes = []
        for line, side, at, *punch in re.findall(
            r"(x [+-] y|x|y) ([<>]) (-?\d+)|\((-?\d+), (-?\d+)\)", task["prompt"]
        ):
            if line:
                mirror, crease, sign = MIRRORS[line], int(at), 1 if side == ">" else -1
                places = [
                    seen[1] if ((seen := mirror(x, y, crease))[0] - crease) * sign > 0 else (x, y)
                    for x, y in places
                ]
            else:
                pin = tuple(map(int, punch))
                holes += [start for start, place in zip(starts, places, strict=True) if place == pin]
        assert numbers(gold(task)) == [len(holes), *map(sum, zip(*holes, strict=True))]
