"""Scores with their intervals against another figure, each point named."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zxdesk.core.i18n import _
from zxdesk.reports.charts.lettering import elided, estimate
from zxdesk.reports.charts.palette import series_colour
from zxdesk.reports.charts.parts import Scale, symbol, tick_text, ticks_over
from zxdesk.reports.charts.scene import LINE, Box, Measure, Point, Scene, Spot, Text

_BESIDE = 11


class Dot(NamedTuple):
    key: str
    name: str
    x: float
    y: float
    interval: tuple[float, float] | None = None
    x_text: str = ""
    """`x` with its unit, for the tip."""
    series: int | None = None
    """Picks colour and symbol, so that a run keeps them from chart to chart. By default, its place."""

    @property
    def tip(self) -> str:
        score = f"{self.name}: {self.y:.1f}"
        if self.interval:
            score = _("{name}: {value}, 95% interval {low:.1f} to {high:.1f}").format(
                name=self.name, value=f"{self.y:.1f}", low=self.interval[0], high=self.interval[1]
            )
        return f"{score} · {self.x_text or tick_text(float(f'{self.x:.4g}'))}"


@dataclass(frozen=True)
class Scatter:
    title: str
    x_title: str
    dots: Sequence[Dot]
    height: float = 318

    def scene(self, width: float, measure: Measure = estimate) -> Scene:
        scene, plot = Scene(self.title, width, self.height), Box(36, 12, width - 56, self.height - 54)
        across, up = self._axes(scene, plot, measure)
        points = [(across.at(dot.x), up.at(dot.y)) for dot in self.dots]
        taken = [Box.around(point, 8) for point in points]
        whiskers, names = [], []
        for dot, (x, _y) in zip(self.dots, points, strict=True):
            low, high = map(up.at, dot.interval or (dot.y, dot.y))
            whiskers.append(Box(x - 2, high, 4, low - high))
        for dot, point in zip(self.dots, points, strict=True):
            name = elided(dot.name, plot.width * 0.46, measure)
            box = _place(point, measure(name), plot, taken, whiskers)
            taken.append(box)
            names.append((name, box))
            nearest = (min(max(point[0], box.x - 2), box.right + 2), box.centre[1])
            if math.dist(point, nearest) > _BESIDE + 4:
                scene.line(point, nearest, "edge")
        for at, (dot, point, whisker) in enumerate(zip(self.dots, points, whiskers, strict=True)):
            series, (name, box) = at if dot.series is None else dot.series, names[at]
            colour = series_colour(series)
            scene.line((point[0], whisker.y), (point[0], whisker.bottom), colour, 2)
            is_beside = box.x > point[0]
            x = box.x if is_beside else box.right
            scene.add(
                symbol(series, point, 5.5, colour),
                Text(x, box.centre[1], name, colour, "start" if is_beside else "end"),
            )
            scene.spots += [Spot(dot.key, dot.tip, Box.around(point, 10)), Spot(dot.key, dot.tip, box)]
        return scene

    def _axes(self, scene: Scene, plot: Box, measure: Measure) -> tuple[Scale, Scale]:
        scores = [value for dot in self.dots for value in (dot.y, *(dot.interval or ()))] or [0, 100]
        rises = ticks_over(max(0, min(scores) - 2), min(100, max(scores) + 2), 5)
        furthest = max((dot.x for dot in self.dots), default=1)
        steps = ticks_over(0, furthest * 1.1, min(6, int(plot.width // 64)))
        across, up = Scale(0, steps[-1], plot.x, plot.right), Scale(rises[0], rises[-1], plot.bottom, plot.y)
        for tick in rises:
            scene.line((plot.x, up.at(tick)), (plot.right, up.at(tick)))
            scene.add(Text(plot.x - 10, up.at(tick), tick_text(tick), anchor="end"))
        for tick in steps:
            text = tick_text(tick)
            x = min(across.at(tick), scene.width - measure(text) / 2)
            scene.add(Text(x, plot.bottom + 17, text, anchor="middle"))
        scene.add(Text(plot.right, plot.bottom + 33, elided(self.x_title, plot.width, measure), anchor="end"))
        return across, up


def _place(point: Point, width: float, plot: Box, taken: Sequence[Box], whiskers: Sequence[Box]) -> Box:
    """The nearest free place. A name would sooner cross an interval than a point or another name."""

    def cost(box: Box) -> float:
        away = abs(box.centre[1] - point[1]) + max(box.x - point[0], point[0] - box.right)
        crossed = sum(box.overlap(each) > 0 for each in whiskers)
        return 1e4 * sum(map(box.overlap, taken)) + 45 * crossed + away

    return min(_places(point, width, plot), key=cost)


def _places(point: Point, width: float, plot: Box) -> Iterator[Box]:
    reach = int(plot.height // 4)
    for step in sorted(range(-reach, reach + 1), key=abs):
        y = point[1] + step * 4 - LINE / 2
        if plot.y - LINE / 2 <= y <= plot.bottom - LINE / 2:
            for gap in (_BESIDE, 3 * _BESIDE):
                for x in (point[0] + gap, point[0] - gap - width):
                    if plot.x <= x <= plot.right + 18 - width:
                        yield Box(x, y, width, LINE)
