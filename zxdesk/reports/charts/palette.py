"""The colour of each role."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Literal, TypeAlias

from zxdesk.core.paths import resource

Palette: TypeAlias = Mapping[str, str]
PaletteName: TypeAlias = Literal["light", "dark", "print"]

_FROM_THE_THEME = (
    *("card", "line", "edge", "hover", "text", "quiet", "accent", "bar"),
    *("passed", "partial", "failed", "environment", "review", "pending"),
)
_SERIES = {
    "light": ("#3b5bdb", "#12866a", "#b9770a", "#c2409a", "#1a86ad", "#d1502b", "#7c52d1", "#5b6578"),
    "dark": ("#7c96ff", "#3cc39a", "#e8b339", "#ee82c8", "#56bde0", "#f58d68", "#b79cf5", "#aab2c3"),
}
# A printer loses the faint lines that suit a screen.
_IN_PRINT = {"text": "#000000", "quiet": "#3d4454", "line": "#cfd4de", "edge": "#9aa2b1"}


def series_colour(index: int) -> str:
    return f"series{index % len(_SERIES['light'])}"


@cache
def palette(name: PaletteName) -> Palette:
    if name == "print":
        return {**palette("light"), **_IN_PRINT}
    theme = json.loads(resource("themes", f"{name}.json").read_text(encoding="utf-8"))
    series = {series_colour(index): colour for index, colour in enumerate(_SERIES[name])}
    return {role: theme[role] for role in _FROM_THE_THEME} | series
