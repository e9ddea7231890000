"""Differences with their intervals, about a line at zero."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zxdesk.core.i18n import _
from zxdesk.reports.charts.lettering import estimate
from zxdesk.reports.charts.parts import Scale, name_rows, scale_below, signed, symbol, ticks_over
from zxdesk.reports.charts.scene import Measure, Scene, Spot, Text

_DOT, _UP, _DOWN = 0, 2, 4


class Difference(NamedTuple):
    key: str
    name: str
    value: float | None
    interval: tuple[float, float] | None
    decided: bool = False
    """It is then green and points up, or red and points down."""

    @property
    def tip(self) -> str:
        if self.value is None or self.interval is None:
            return f"{self.name}: {'–' if self.value is None else signed(self.value)}"
        verdict = (
            _("too close to call") if not self.decided else _("better") if self.value > 0 else _("worse")
        )
        low, high = map(signed, self.interval)
        return _("{name}: {value}, between {low} and {high}, {verdict}").format(
            name=self.name, value=signed(self.value), low=low, high=high, verdict=verdict
        )


@dataclass(frozen=True)
class Forest:
    title: str
    rows: Sequence[Difference]

    def scene(self, width: float, measure: Measure = estimate) -> Scene:
        scene = Scene(self.title, width)
        left, boxes = name_rows(scene, [row.name for row in self.rows], measure)
        texts = ["–" if row.value is None else signed(row.value) for row in self.rows]
        left, right = left + 8, width - max(map(measure, texts), default=0) - 20
        values = [value for row in self.rows for value in (row.value or 0, *(row.interval or ()))]
        ticks = ticks_over(min([-1, *values]), max([1, *values]), min(7, int((right - left) // 56)))
        scale = Scale(ticks[0], ticks[-1], left, right)
        scene.line((scale.at(0), 0), (scale.at(0), scene.height), "edge", 1.5)
        scale_below(scene, scale, ticks, grid=False)
        for row, text, box in zip(self.rows, texts, boxes, strict=True):
            y, is_up = box.centre[1], (row.value or 0) > 0
            colour, shape = (
                (("passed", _UP) if is_up else ("failed", _DOWN)) if row.decided else ("quiet", _DOT)
            )
            if row.interval:
                scene.line((scale.at(row.interval[0]), y), (scale.at(row.interval[1]), y), colour, 2)
            if row.value is not None:
                scene.add(symbol(shape, (scale.at(row.value), y), 5 if row.decided else 4.5, colour))
            scene.add(Text(width - 4, y, text, "text" if row.decided else "quiet", "end"))
            scene.spots.append(Spot(row.key, row.tip, box))
        return scene
