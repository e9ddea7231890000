"""Holes punched through a sheet that was folded off centre, so that the layers don't simply double."""

from dataclasses import dataclass

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import bulleted, tuple_task
from zxdesk.core.record import JsonObject

Point = tuple[int, int]
_LINES = {"x": (1, 0), "y": (0, 1), "x + y": (1, 1), "x - y": (1, -1)}


@dataclass(frozen=True)
class Fold:
    line: str
    at: int
    moving_side: int

    def beyond(self, point: Point) -> int:
        """Above 0 on the side that moves."""
        a, b = _LINES[self.line]
        return (a * point[0] + b * point[1] - self.at) * self.moving_side

    def mirrored(self, point: Point) -> Point:
        a, b = _LINES[self.line]
        shift = 2 * self.beyond(point) * self.moving_side // (a * a + b * b)
        return point[0] - a * shift, point[1] - b * shift


def _unfolded(punch: Point, folds: list[Fold]) -> list[Point]:
    """Where the holes would be in an endless sheet. Nothing, if one would lie on a crease."""
    points = [punch]
    for fold in reversed(folds):
        if any(fold.beyond(point) == 0 for point in points):
            return []
        points = [
            each for point in points if fold.beyond(point) < 0 for each in (point, fold.mirrored(point))
        ]
    return points


def generate(draw: Draw) -> JsonObject:
    width, height = draw.between(40, 60), draw.between(28, 39)
    slant = draw.one_of(["x + y", "x - y"])
    creases = draw.by_difficulty(
        ["x", "y", "x"], ["y", "x", slant], ["x", "x + y", "y", "x - y", "x"], ["x", "y", slant, "x"]
    )
    punched_after = draw.by_difficulty([3], [3], [5], [2, 4])

    def make() -> tuple[list[Fold], dict[int, Point], list[Point], list[Point]]:
        # A crease that passes between points of the paper is sure to fold something.
        samples = [(draw.between(1, width - 1), draw.between(1, height - 1)) for _ in range(9)]
        folds: list[Fold] = []
        punches = {}
        for line in creases:
            places = sorted(map(Fold(line, 0, 1).beyond, samples))
            folds.append(fold := Fold(line, draw.between(places[2], places[-3]), draw.one_of([1, -1])))
            samples = [fold.mirrored(point) if fold.beyond(point) > 0 else point for point in samples]
            if len(folds) in punched_after:
                punches[len(folds)] = draw.one_of(samples)
        groups = [_unfolded(punch, folds[:count]) for count, punch in punches.items()]
        endless = [point for group in groups for point in group] if all(groups) else []
        return folds, punches, endless, [(x, y) for x, y in endless if 0 <= x <= width and 0 <= y <= height]

    def is_good(endless: list[Point], holes: list[Point]) -> bool:
        is_clear = all(x % width and y % height for x, y in holes) and len(set(holes)) == len(holes)
        return is_clear and draw.by_difficulty(3, 5, 9, 7) <= len(holes) < len(endless)

    folds, punches, endless, holes = draw.until(make, lambda case: is_good(*case[2:]))
    steps = []
    for count, fold in enumerate(folds, 1):
        line, side = (
            f"{fold.line} = {fold.at}",
            f"{fold.line} {'>' if fold.moving_side > 0 else '<'} {fold.at}",
        )
        steps.append(
            draw.say(
                f"Fold along {line}, turning over all the paper with {side}.",
                f"沿直线 {line} 折叠，把 {side} 一侧的纸全部翻到另一侧。",
            )
        )
        if count in punches:
            steps.append(
                draw.say(
                    f"Punch a pinhole at {punches[count]}, through every layer there.",
                    f"在点 {punches[count]} 处扎一个针孔，扎透该处的每一层。",
                )
            )
    prompt = draw.say(
        f"A thin sheet lies on a table and covers 0 ≤ x ≤ {width}, 0 ≤ y ≤ {height}. The coordinates are fixed to the table. A flap may overhang the paper under it. In order:\n\n{bulleted(steps)}\n\n"
        "The sheet is then unfolded to lie as it did at first. Find the number of holes, the sum of their x coordinates and the sum of their y coordinates.",
        f"一张薄纸平铺在桌上，占据 0 ≤ x ≤ {width}、0 ≤ y ≤ {height} 的范围。坐标系固定在桌面上，翻过去的部分可以超出下面的纸。依次操作：\n\n{bulleted(steps)}\n\n"
        "最后把纸完全展开，恢复到最初的位置。求纸上针孔的个数、各孔横坐标之和、各孔纵坐标之和。",
    )
    answer, wrong = (
        (len(each), sum(x for x, _ in each), sum(y for _, y in each)) for each in (holes, endless)
    )
    return tuple_task(
        draw, prompt, draw.say("holes, sum of x, sum of y", "孔数, 横坐标之和, 纵坐标之和"), answer, [wrong]
    )
