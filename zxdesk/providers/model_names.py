"""Whether two names mean one model."""

import re
from collections.abc import Sequence
from functools import lru_cache

_DATE = r"\d{4}-\d\d-\d\d|\d{3,8}"
# What a name may leave unsaid. Any other word, such as "mini" or "coder", makes another model.
_DETAIL = (
    rf"{_DATE}|(\d+x|[ae])?\d+(\.\d+)?[bm]|instruct|it|chat|of|gguf|mlx|awq|gptq|ud|qat"
    r"|(iq|tq|q|f|fp|bf|mxfp|int)\d+(_[a-z0-9]{1,3})*|\d+bit"
)


def listed_as(name: str, listed: Sequence[str]) -> str | None:
    """The entry of a server's list that a name means, allowing for paths, letter case and default tags."""
    if name in listed:
        return name
    for same in (same_name, resembles):
        matches = [entry for entry in listed if same(name, entry)]
        if len(matches) == 1:
            return matches[0]
    return None


@lru_cache(maxsize=64)
def resembles(asked: str, answered: str) -> bool:
    """Servers add a size, a quantisation or a vendor to the name that was asked for."""
    return _adds(asked, answered, rf"([-._:@]({_DETAIL})){{0,8}}") or drops_route(asked, answered)


def adds_date(asked: str, answered: str) -> bool:
    return _adds(asked, answered, rf"[-@]({_DATE})")


def drops_route(asked: str, answered: str) -> bool:
    """Such as `:free`."""
    return _adds(answered, asked, ":[a-z]+")


def same_name(first: str, second: str) -> bool:
    return _adds(first, second, "")


def same_file_name(first: str, second: str) -> bool:
    return _plain(first) == _plain(second)


def _adds(short: str, long: str, ending: str) -> bool:
    """Folders are compared as far up as both names give them."""
    folders = zip(_folders(short), _folders(long), strict=False)
    matches = re.fullmatch(re.escape(_plain(short)) + ending, _plain(long))
    return matches is not None and all(first == second for first, second in folders)


def _folders(name: str) -> list[str]:
    """The innermost first."""
    parts = re.split(r"[/\\]", name.strip().casefold())[:-1]
    return [part for part in reversed(parts) if part not in ("", ".", "..", "~")]


def _plain(name: str) -> str:
    last = re.split(r"[/\\]", name.strip().casefold())[-1]
    return re.sub(r"(\.gguf|[:-]latest)$", "", last)
