"""What a chart is made of. Lengths are pixels at 100%, and colours are roles of a palette."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol, TypeAlias

Point: TypeAlias = tuple[float, float]
Anchor: TypeAlias = Literal["start", "middle", "end"]
Measure: TypeAlias = Callable[[str], float]
"""The width of a line of text at `TEXT_SIZE`."""

TEXT_SIZE = 12
LINE = 15
NARROWEST = 240


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, radius: float) -> "Box":
        return cls(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom

    def overlap(self, other: "Box") -> float:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)


class Block(NamedTuple):
    box: Box
    fill: str
    radius: float = 0


class Outline(NamedTuple):
    """A line through points. With a fill, or if it is closed, a polygon."""

    points: tuple[Point, ...]
    stroke: str | None = None
    width: float = 1
    fill: str | None = None
    opacity: float = 1
    """Of the fill."""
    closed: bool = False
    dashes: tuple[float, ...] = ()


class Text(NamedTuple):
    x: float
    y: float
    """The middle of the line."""
    text: str
    colour: str = "quiet"
    anchor: Anchor = "start"

    @property
    def baseline(self) -> float:
        return self.y + TEXT_SIZE * 0.36

    def box(self, measure: Measure) -> Box:
        width = measure(self.text)
        left = self.x - width * {"start": 0, "middle": 0.5, "end": 1}[self.anchor]
        return Box(left, self.y - LINE / 2, width, LINE)


Shape: TypeAlias = Block | Outline | Text


class Spot(NamedTuple):
    """A mark that can be pointed at."""

    key: str
    tip: str
    """All that the mark says, with nothing elided."""
    box: Box
    emphasis: tuple[Shape, ...] = ()
    """Drawn on top while it is pointed at."""


@dataclass
class Scene:
    title: str
    width: float
    height: float = 0
    shapes: list[Shape] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    """In reading order."""

    @property
    def description(self) -> str:
        return "; ".join(dict.fromkeys(spot.tip for spot in self.spots))

    def add(self, *shapes: Shape) -> None:
        self.shapes += shapes

    def line(self, start: Point, end: Point, stroke: str = "line", width: float = 1) -> None:
        self.add(Outline((start, end), stroke, width))

    def spot_at(self, x: float, y: float) -> Spot | None:
        """Where marks overlap, the nearest."""
        under = (spot for spot in self.spots if spot.box.holds(x, y))
        return min(under, key=lambda spot: math.dist(spot.box.centre, (x, y)), default=None)


class Chart(Protocol):
    @property
    def title(self) -> str: ...

    def scene(self, width: float, measure: Measure = ...) -> Scene:
        """Laid out for a width, of which it needs `NARROWEST`. The height follows from the content."""
