"""Questions that are drawn from a seed, with their gold computed. Each module is one family."""

import re
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import TypeAlias

from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject

Generator: TypeAlias = Callable[[Draw], JsonObject]
"""Gives the fields of a task. It is pure."""

_NAME = re.compile(r"([a-z][a-z_]*)\.[a-z][a-z0-9_]*")


def find_generator(name: str) -> Generator | None:
    """A pack can only name the generators that ZxDesk ships, so it holds no code."""
    named = _NAME.fullmatch(name)
    package = named and find_spec(f"{__name__}.{named[1]}")
    if not (package and package.submodule_search_locations and find_spec(f"{__name__}.{name}")):
        return None
    return getattr(import_module(f"{__name__}.{name}"), "generate", None)
