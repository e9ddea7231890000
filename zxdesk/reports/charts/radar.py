"""Scores from 0 to 100 on several axes, for up to eight series."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zxdesk.core.i18n import _
from zxdesk.reports.charts.lettering import elided, estimate, wrapped
from zxdesk.reports.charts.palette import series_colour
from zxdesk.reports.charts.parts import Entry, Scale, legend, name_rows, scale_below, symbol, write
from zxdesk.reports.charts.scene import LINE, Anchor, Box, Measure, Outline, Point, Scene, Spot, Text

FEWEST_SPOKES, MOST_SPOKES = 3, 16
MOST_ROWS = 60
_DASHES = ((), (6, 3), (2, 3), (8, 3, 2, 3))


class Axis(NamedTuple):
    key: str
    name: str


class Series(NamedTuple):
    key: str
    name: str
    values: Sequence[float | None]
    """By axis. None is a gap, and never drawn as 0."""


@dataclass(frozen=True)
class Radar:
    """With too few axes to enclose an area, or too many to name around a circle, they become rows.

    A mark's key is its series' key followed by its axis's.
    """

    title: str
    axes: Sequence[Axis]
    series: Sequence[Series]

    @property
    def is_round(self) -> bool:
        return FEWEST_SPOKES <= len(self.axes) <= MOST_SPOKES

    def scene(self, width: float, measure: Measure = estimate) -> Scene:
        scene = Scene(self.title, width)
        (self._round if self.is_round else self._rows)(scene, measure)
        if len(self.series) > 1:
            entries = [
                Entry(s.key, s.name, s.name, at, series_colour(at)) for at, s in enumerate(self.series)
            ]
            legend(scene, entries, measure)
        return scene

    def _round(self, scene: Scene, measure: Measure) -> None:
        count, middle = len(self.axes), scene.width / 2
        longest = max(measure(axis.name[:40]) for axis in self.axes)
        radius = min(128, middle - min(longest, scene.width * 0.22) - 12)
        centre = (middle, 0.0)

        def at(spoke: int, value: float, beyond: float = 0) -> Point:
            angle, reach = 2 * math.pi * spoke / count, radius * value / 100 + beyond
            return centre[0] + reach * math.sin(angle), centre[1] - reach * math.cos(angle)

        for ring in (25, 50, 75, 100):
            scene.add(Outline(tuple(at(spoke, ring) for spoke in range(count)), "line", closed=True))
        for spoke in range(count):
            scene.line(centre, at(spoke, 100))
        names = self._name_spokes(scene, [at(spoke, 100, 9) for spoke in range(count)], centre, measure)
        for ring in (50, 100):
            scene.add(Text(middle + 4, at(0, ring)[1] + 10, str(ring)))
        for index, series in enumerate(self.series):
            points = [
                None if value is None else at(spoke, value) for spoke, value in enumerate(series.values)
            ]
            scene.add(*self._outline(index, points))
            for spoke, point in enumerate(points):
                if point:
                    self._mark(scene, index, spoke, point)
        scene.height = max(each.bottom for each in names) + 4
        scene.lower(4 - min(each.y for each in names))

    def _name_spokes(self, scene: Scene, ends: Sequence[Point], centre: Point, measure: Measure) -> list[Box]:
        """From the sides towards the top and bottom, where each name gives way to those already written."""
        taken: list[Box] = []
        for spoke in sorted(range(len(ends)), key=lambda each: abs(ends[each][1] - centre[1])):
            (x, y), name = ends[spoke], self.axes[spoke].name
            anchor: Anchor = "middle" if abs(x - centre[0]) < 1 else "start" if x > centre[0] else "end"
            room = scene.width * 0.5 if anchor == "middle" else min(x, scene.width - x) - 2
            has_height = math.dist(ends[0], ends[1]) > 2.6 * LINE
            lines = wrapped(name, room, measure) if has_height else [elided(name, room, measure)]
            width, height = max(map(measure, lines)), len(lines) * LINE
            outward = (y - centre[1]) / math.dist((x, y), centre)
            left = Text(x, y, max(lines, key=measure), anchor=anchor).box(measure).x
            box = Box(left, y + (outward * 0.7 - 1) * height / 2, width, height)
            while any(box.overlap(other) for other in taken):
                box = box._replace(y=box.y + math.copysign(1, outward))
            taken.append(box)
            write(scene, lines, (x, box.centre[1]), anchor=anchor)
        return taken

    def _outline(self, index: int, points: Sequence[Point | None]) -> Iterator[Outline]:
        colour, dashes = series_colour(index), _DASHES[index % len(_DASHES)]
        known = tuple(filter(None, points))
        if len(known) == len(points):
            fill = colour if len(self.series) <= 2 else None
            yield Outline(known, colour, 1.6, fill, 0.14, closed=True, dashes=dashes)
            return
        for start, end in zip(points, [*points[1:], points[0]], strict=True):
            if start and end:
                yield Outline((start, end), colour, 1.6, dashes=dashes)

    def _rows(self, scene: Scene, measure: Measure) -> None:
        left, rows = name_rows(scene, [axis.name for axis in self.axes[:MOST_ROWS]], measure)
        scale = Scale(0, 100, left + 4, scene.width - 16)
        scale_below(scene, scale, (0, 25, 50, 75, 100) if scene.width > 340 else (0, 50, 100), grid=True)
        for spoke, row in enumerate(rows):
            scene.line((scale.start, row.centre[1]), (scale.end, row.centre[1]))
            for index, series in enumerate(self.series):
                if (value := series.values[spoke]) is not None:
                    # A little apart, so that equal scores don't hide each other.
                    shift = (index - (len(self.series) - 1) / 2) * min(4, 10 / len(self.series))
                    self._mark(scene, index, spoke, (scale.at(value), row.centre[1] + shift))
        if left_out := len(self.axes) - len(rows):
            note = _("{count:,} more are left out.").format(count=left_out)
            scene.add(Text(4, scene.height + 9, elided(note, scene.width - 8, measure)))
            scene.height += 20

    def _mark(self, scene: Scene, index: int, spoke: int, point: Point) -> None:
        series, axis = self.series[index], self.axes[spoke]
        scene.add(symbol(index, point, 3.5 if self.is_round else 4.5, series_colour(index)))
        owner = f"{series.name} · " if len(self.series) > 1 else ""
        tip = f"{owner}{axis.name}: {series.values[spoke]:.1f}"
        scene.spots.append(Spot(series.key + axis.key, tip, Box.around(point, 9)))
