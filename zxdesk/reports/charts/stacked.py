"""Bars that are each split into the same parts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zxdesk.reports.charts.lettering import elided, estimate
from zxdesk.reports.charts.parts import Entry, Scale, legend, name_rows, symbol
from zxdesk.reports.charts.scene import Block, Box, Measure, Scene, Spot, Text

_THINNEST = 3


class Part(NamedTuple):
    key: str
    name: str
    value: float
    text: str
    colour: str
    note: str = ""


class Stack(NamedTuple):
    name: str
    parts: Sequence[Part]
    text: str = ""
    """Their sum."""


@dataclass(frozen=True)
class Stacked:
    """One stack fills the width, with its parts listed beneath. Several share a scale and a legend."""

    title: str
    stacks: Sequence[Stack]
    named: bool = False
    """Even a lone stack is drawn as one of several."""

    def scene(self, width: float, measure: Measure = estimate) -> Scene:
        scene = Scene(self.title, width)
        if len(self.stacks) == 1 and not self.named:
            self._one(scene, measure)
        elif self.stacks:
            self._several(scene, measure)
        return scene

    def _one(self, scene: Scene, measure: Measure) -> None:
        parts, width = self.stacks[0].parts, scene.width
        _split(scene, "", parts, Box(4, 4, width - 8, 24), sum(part.value for part in parts))
        figures = max((measure(part.text) for part in parts), default=0)
        notes = max((measure(part.note) for part in parts), default=0)
        for index, part in enumerate(parts):
            row = Box(0, 36 + index * 24, width, 24)
            y, colour = row.centre[1], "text" if part.value else "quiet"
            scene.add(
                symbol(index, (11, y), 5, part.colour),
                Text(25, y, elided(part.name, width - figures - notes - 56, measure), colour),
                Text(width - figures - 20, y, part.note, anchor="end"),
                Text(width - 4, y, part.text, colour, "end"),
            )
            if part.value:
                scene.spots.append(Spot(part.key, _tip("", part), row))
        scene.height = 38 + len(parts) * 24

    def _several(self, scene: Scene, measure: Measure) -> None:
        left, rows = name_rows(scene, [stack.name for stack in self.stacks], measure)
        room = scene.width - left - max(measure(stack.text) for stack in self.stacks) - 14
        highest = max(sum(part.value for part in stack.parts) for stack in self.stacks)
        for stack, row in zip(self.stacks, rows, strict=True):
            _split(scene, stack.name, stack.parts, Box(left, row.centre[1] - 9, room, 18), highest)
            scene.add(Text(scene.width - 4, row.centre[1], stack.text, "text", "end"))
        parts = self.stacks[0].parts
        legend(scene, [Entry("", part.name, "", at, part.colour) for at, part in enumerate(parts)], measure)


def _split(scene: Scene, owner: str, parts: Sequence[Part], box: Box, highest: float) -> None:
    """The smallest part stays visible, and a gap keeps neighbours apart without their colours."""
    present = [(index, part) for index, part in enumerate(parts) if part.value > 0]
    scale, x = Scale(0, highest, 0, box.width - len(present) * (_THINNEST + 2) + 2), box.x
    for index, part in present:
        piece = Box(x, box.y, scale.at(part.value) + _THINNEST, box.height)
        scene.add(Block(piece, part.colour, 2))
        if piece.width >= 13:
            scene.add(symbol(index, piece.centre, 3.5, "card"))
        scene.spots.append(Spot(part.key, _tip(owner, part), piece))
        x = piece.right + 2


def _tip(owner: str, part: Part) -> str:
    return " · ".join(filter(None, (owner, f"{part.name}: {part.text}", part.note)))
