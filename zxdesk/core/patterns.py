"""Regular expressions that are compiled on first use: all at once would slow the app's start."""

import re
from typing import cast

HAN = "\u3400-\u9fff"


class _Deferred:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self.flags = pattern, flags

    def __getattr__(self, name: str) -> object:
        found = getattr(re.compile(self.pattern, self.flags), name)
        setattr(self, name, found)
        return found


def deferred(pattern: str, flags: int = 0) -> re.Pattern[str]:
    return cast("re.Pattern[str]", _Deferred(pattern, flags))


def cue(pattern: str) -> re.Pattern[str]:
    """Wording, in any case. `\\b` is the edge of an English word, even where a Chinese one touches it."""
    return deferred(pattern, re.IGNORECASE | re.ASCII)
