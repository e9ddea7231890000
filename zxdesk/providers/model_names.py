"""Whether two names mean one model."""

import re
from collections.abc import Sequence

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
    for same in (_same, resembles):
        matches = [entry for entry in listed if same(name, entry)]
        if len(matches) == 1:
            return matches[0]
    return None


def resembles(asked: str, answered: str) -> bool:
    """Servers add a size, a quantisation or a vendor to the name that was asked for."""
    return _adds(asked, answered, rf"([-._:@]({_DETAIL})){{0,8}}") or stands_for(asked, answered)


def stands_for(asked: str, answered: str) -> bool:
    """Services list a model both with and without its date, or a route such as `:free`."""
    return _adds(asked, answered, rf"[-@]({_DATE})") or _adds(answered, asked, ":[a-z]+")


def _adds(short: str, long: str, ending: str) -> bool:
    return re.fullmatch(re.escape(_plain(short)) + ending, _plain(long)) is not None


def _same(first: str, second: str) -> bool:
    return _plain(first) == _plain(second)


def _plain(name: str) -> str:
    last = re.split(r"[/\\]", name.strip().casefold())[-1]
    return re.sub(r"(\.gguf|[:-]latest)$", "", last)
