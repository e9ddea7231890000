"""Whether two names mean one model."""

import re
from collections.abc import Sequence


def listed_as(name: str, listed: Sequence[str]) -> str | None:
    """The entry of a server's list that a name means, allowing for paths, letter case and default tags."""
    if name in listed:
        return name
    for same in (_same, resembles):
        matches = [entry for entry in listed if same(name, entry)]
        if len(matches) == 1:
            return matches[0]
    return None


def resembles(asked: str, answered: str) -> bool:
    """Servers add a date, a quantisation or a vendor to the name that was asked for, or drop a route."""
    short, long = _plain(asked), _plain(answered)
    return (long.startswith(short) and long[len(short) :][:1] in ("", "-", ".", "_", ":", "@")) or (
        short.startswith(f"{long}:")
    )


def _same(first: str, second: str) -> bool:
    return _plain(first) == _plain(second)


def _plain(name: str) -> str:
    last = re.split(r"[/\\]", name.strip().casefold())[-1]
    return re.sub(r"(\.gguf|[:-]latest)$", "", last)
