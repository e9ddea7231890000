"""Horizontal bars, each with its figure beside it and its interval across it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zxdesk.core.i18n import _
from zxdesk.reports.charts.lettering import elided, estimate
from zxdesk.reports.charts.parts import Scale, name_rows, scale_below, ticks_over
from zxdesk.reports.charts.scene import Block, Box, Measure, Scene, Spot, Text

MOST_BARS = 60


class Bar(NamedTuple):
    key: str
    name: str
    value: float | None
    text: str
    interval: tuple[float, float] | None = None
    colour: str = "bar"

    @property
    def tip(self) -> str:
        if self.interval is None:
            return f"{self.name}: {self.text}"
        tip = _("{name}: {value}, 95% interval {low:.1f} to {high:.1f}")
        return tip.format(name=self.name, value=self.text, low=self.interval[0], high=self.interval[1])


@dataclass(frozen=True)
class Bars:
    title: str
    bars: Sequence[Bar]
    highest: float = 100
    ranked: bool = True
    """Highest first. Otherwise in the order given."""

    def scene(self, width: float, measure: Measure = estimate) -> Scene:
        scene, bars = Scene(self.title, width), list(self.bars)
        if self.ranked:
            bars.sort(key=lambda bar: (bar.value is None, -(bar.value or 0)))
        left_out = max(0, len(bars) - MOST_BARS)
        # Both ends of a ranking matter, so it is the middle that gives way.
        bars[MOST_BARS // 2 : MOST_BARS // 2 + left_out] = []
        left, rows = name_rows(scene, [bar.name for bar in bars], measure)
        texts = [elided(bar.text, width * 0.3, measure) for bar in bars]
        right = width - max(map(measure, texts), default=0) - 18
        ticks = ticks_over(0, self.highest, 5 if right - left > 190 else 2)
        scale = Scale(0, ticks[-1], left, right)
        scale_below(scene, scale, ticks, grid=True)
        for bar, text, row in zip(bars, texts, rows, strict=True):
            y = row.centre[1]
            if bar.value:
                scene.add(Block(Box(left, y - 7, max(scale.at(bar.value) - left, 1), 14), bar.colour, 2))
            if bar.interval:
                low, high = map(scale.at, bar.interval)
                scene.line((low, y), (high, y), "text", 1.3)
                for x in (low, high):
                    scene.line((x, y - 3.5), (x, y + 3.5), "text", 1.3)
            scene.add(Text(width - 4, y, text, "text", "end"))
            scene.spots.append(Spot(bar.key, bar.tip, row))
        if left_out:
            note = _("{count:,} in the middle are left out.").format(count=left_out)
            scene.add(Text(4, scene.height + 9, elided(note, width - 8, measure)))
            scene.height += 20
        return scene
