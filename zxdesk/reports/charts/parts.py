"""What several charts share: scales, symbols, rows of names, and legends."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from zxdesk.reports.charts.lettering import elided, wrapped
from zxdesk.reports.charts.scene import (
    LINE,
    Anchor,
    Block,
    Box,
    Measure,
    Outline,
    Point,
    Scene,
    Shape,
    Spot,
    Text,
)


class Scale(NamedTuple):
    low: float
    high: float
    start: float
    end: float

    def at(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return self.start + min(max(share, 0), 1) * (self.end - self.start)


def ticks_over(low: float, high: float, steps: int) -> list[float]:
    """Round numbers that enclose the range, in about that many steps or fewer."""
    high = high if high > low else low + 1
    rough = (high - low) / max(steps, 1)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(each * power for each in (1, 2, 5, 10) if each * power >= rough * (1 - 1e-9))
    return [count * step for count in range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)]


def tick_text(value: float) -> str:
    for size, suffix in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if abs(value) >= size * (10 if suffix == "k" else 1):
            return f"{value / size:g}{suffix}"
    return f"{value:.8f}".rstrip("0").rstrip(".").replace("-", "−")


def signed(value: float) -> str:
    return f"{value:+.1f}".replace("-", "−") if round(value, 1) else "0.0"


def _corners(radii: Sequence[float], count: int, turn: float = 0) -> tuple[Point, ...]:
    angles = (2 * math.pi * (at / count + turn) for at in range(count))
    return tuple(
        (math.sin(angle) * radii[at % len(radii)], -math.cos(angle) * radii[at % len(radii)])
        for at, angle in enumerate(angles)
    )


_PLUS = tuple(
    (x * cos - y * sin, x * sin + y * cos)
    for cos, sin in ((1, 0), (0, 1), (-1, 0), (0, -1))
    for x, y in ((-0.4, -1.2), (0.4, -1.2), (0.4, -0.4))
)
_SYMBOLS = (
    (),
    _corners([1.25], 4, 1 / 8),
    _corners([1.35], 3),
    _corners([1.3], 4),
    _corners([1.35], 3, 1 / 2),
    _PLUS,
    _corners([1.45, 0.65], 10),
    tuple(((x - y) * 0.71, (x + y) * 0.71) for x, y in _PLUS),
)


def symbol(index: int, centre: Point, radius: float, colour: str) -> Shape:
    """Each series has a shape of its own, for readers and printers that don't tell the colours apart."""
    corners = _SYMBOLS[index % len(_SYMBOLS)]
    if not corners:
        return Block(Box.around(centre, radius), colour, radius)
    return Outline(tuple((centre[0] + x * radius, centre[1] + y * radius) for x, y in corners), fill=colour)


def write(
    scene: Scene, lines: Sequence[str], at: Point, colour: str = "quiet", anchor: Anchor = "start"
) -> list[Text]:
    top = at[1] - (len(lines) - 1) * LINE / 2
    texts = [Text(at[0], top + index * LINE, line, colour, anchor) for index, line in enumerate(lines)]
    scene.add(*texts)
    return texts


def name_rows(scene: Scene, names: Sequence[str], measure: Measure) -> tuple[float, list[Box]]:
    """Write names down the left. Gives where the plot may start, and each row across the whole width."""
    wraps = [wrapped(name, scene.width * 0.36, measure) for name in names]
    height = 36 if any(len(lines) > 1 for lines in wraps) else 27 if len(names) <= 14 else 21
    rows = [Box(0, index * height, scene.width, height) for index in range(len(names))]
    for lines, row in zip(wraps, rows, strict=True):
        write(scene, lines, (4, row.centre[1]))
    scene.height = len(rows) * height
    return max((measure(line) for lines in wraps for line in lines), default=0) + 18, rows


def scale_below(scene: Scene, scale: Scale, ticks: Sequence[float], *, grid: bool) -> None:
    for tick in ticks:
        if grid:
            scene.line((scale.at(tick), 0), (scale.at(tick), scene.height))
        scene.add(Text(scale.at(tick), scene.height + 11, tick_text(tick), anchor="middle"))
    scene.height += 21


class Entry(NamedTuple):
    key: str
    name: str
    tip: str
    """Empty where the entry can't be pointed at."""
    symbol: int
    colour: str
    emphasis: tuple[Shape, ...] = ()


def legend(scene: Scene, entries: Sequence[Entry], measure: Measure) -> None:
    """Below what is there, on as many lines as it takes."""
    x, y = 0.0, scene.height + 4
    for entry in entries:
        name = elided(entry.name, scene.width - 30, measure)
        width = measure(name) + 28
        if x and x + width > scene.width:
            x, y = 0, y + 21
        scene.add(symbol(entry.symbol, (x + 10, y + 10), 4.5, entry.colour), Text(x + 22, y + 10, name))
        if entry.tip:
            scene.spots.append(Spot(entry.key, entry.tip, Box(x, y, width, 20), entry.emphasis))
        x += width + 6
    scene.height = y + 22
