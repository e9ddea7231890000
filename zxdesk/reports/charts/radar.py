"""Scores from 0 to 100 on several axes, for up to eight series."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zxdesk.core.i18n import _
from zxdesk.reports.charts.lettering import elided, estimate, wrapped
from zxdesk.reports.charts.palette import series_colour
from zxdesk.reports.charts.parts import Entry, Scale, legend, name_rows, scale_below, symbol, write
from zxdesk.reports.charts.scene import LINE, Anchor, Box, Measure, Outline, Point, Scene, Shape, Spot, Text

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


class _Name(NamedTuple):
    lines: list[str]
    x: float
    anchor: Anchor
    box: Box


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
        emphases = self._round(scene, measure) if self.is_round else self._rows(scene, measure)
        if len(self.series) > 1:
            entries = [
                Entry(each.key, each.name, each.name, at, series_colour(at), emphasis)
                for at, (each, emphasis) in enumerate(zip(self.series, emphases, strict=True))
            ]
            legend(scene, entries, measure)
        return scene

    def _round(self, scene: Scene, measure: Measure) -> list[tuple[Shape, ...]]:
        """Gives each series' outline in bold, which lifts it out of a crowd."""
        count, middle = len(self.axes), scene.width / 2
        longest = max(measure(axis.name[:40]) for axis in self.axes)
        radius = min(128, middle - min(longest, scene.width * 0.22) - 12)
        names = self._names(scene.width, radius + 9, measure)
        top = 4 - min(name.box.y for name in names)
        scene.height = top + max(radius, *(name.box.bottom for name in names)) + 4

        def at(spoke: float, value: float) -> Point:
            angle, reach = 2 * math.pi * spoke / count, radius * value / 100
            return middle + reach * math.sin(angle), top - reach * math.cos(angle)

        for ring in (25, 50, 75, 100):
            scene.add(Outline(tuple(at(spoke, ring) for spoke in range(count)), "line", closed=True))
        for spoke, name in enumerate(names):
            scene.line(at(spoke, 0), at(spoke, 100))
            write(scene, name.lines, (name.x, top + name.box.centre[1]), anchor=name.anchor)
        for ring in (50, 100) if radius * math.cos(math.pi / count) > 70 else (100,):
            # Between two spokes, where no mark can cover it.
            x, y = at(0.5, ring * math.cos(math.pi / count))
            scene.add(Text(x, y + 8, str(ring), anchor="middle"))
        emphases: list[tuple[Shape, ...]] = []
        for index, series in enumerate(self.series):
            points = [None if each is None else at(spoke, each) for spoke, each in enumerate(series.values)]
            outlines = list(self._outline(index, points))
            scene.add(*outlines)
            bold = (
                each._replace(width=3, dashes=(), fill=each.stroke if each.closed else None)
                for each in outlines
            )
            emphases.append(tuple(bold) if len(self.series) > 1 else ())
            for spoke, point in enumerate(points):
                if point:
                    self._mark(scene, index, spoke, point, emphases[-1])
        if len(self.series) == 1:
            # Low scores crowd the centre, so the names can be clicked too.
            boxes = {self.series[0].key + a.key: name.box for a, name in zip(self.axes, names, strict=True)}
            scene.spots += [
                spot._replace(box=boxes[spot.key]._replace(y=top + boxes[spot.key].y)) for spot in scene.spots
            ]
        return emphases

    def _names(self, width: float, reach: float, measure: Measure) -> list[_Name]:
        """About a centre at height 0. Those at the sides come first, and the others give way to them."""
        count = len(self.axes)
        has_height = 2 * reach * math.sin(math.pi / count) > 2.6 * LINE
        placed: dict[int, _Name] = {}
        for spoke in sorted(range(count), key=lambda each: abs(math.cos(2 * math.pi * each / count))):
            across, down = math.sin(2 * math.pi * spoke / count), -math.cos(2 * math.pi * spoke / count)
            x, name = width / 2 + reach * across, self.axes[spoke].name
            anchor: Anchor = "middle" if abs(across) < 0.01 else "start" if across > 0 else "end"
            room = width * 0.5 if anchor == "middle" else min(x, width - x) - 2
            lines = wrapped(name, room, measure) if has_height else [elided(name, room, measure)]
            height = len(lines) * LINE
            box = Text(x, 0, max(lines, key=measure), anchor=anchor).box(measure)
            box = box._replace(y=reach * down + (down * 0.7 - 1) * height / 2, height=height)
            while any(box.overlap(other.box) for other in placed.values()):
                box = box._replace(y=box.y + math.copysign(1, down))
            placed[spoke] = _Name(lines, x, anchor, box)
        return [placed[spoke] for spoke in range(count)]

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

    def _rows(self, scene: Scene, measure: Measure) -> list[tuple[Shape, ...]]:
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
        return [() for _series in self.series]

    def _mark(self, scene: Scene, index: int, spoke: int, point: Point, bold: tuple[Shape, ...] = ()) -> None:
        series, axis = self.series[index], self.axes[spoke]
        scene.add(symbol(index, point, 3.5 if self.is_round else 4.5, series_colour(index)))
        owner = f"{series.name} · " if len(self.series) > 1 else ""
        tip = f"{owner}{axis.name}: {series.values[spoke]:.1f}"
        scene.spots.append(Spot(series.key + axis.key, tip, Box.around(point, 9), bold))
