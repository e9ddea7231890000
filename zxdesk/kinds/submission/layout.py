"""Putting right the indentation that a reply's wrapping added or took away."""

import re

from zxdesk.kinds.submission.fences import margin_of
from zxdesk.kinds.submission.literals import inside_literals

_REMARK = re.compile(r"\s#[^\"']*+$")


def trimmed(text: str) -> str:
    """Without blank lines at either end, and with a last line feed."""
    lines = text.split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip()]
    return "\n".join(lines[filled[0] : filled[-1] + 1]) + "\n" if filled else ""


def dedented(text: str, language: str) -> str:
    lines = trimmed(text).removesuffix("\n").split("\n")
    inside = inside_literals(lines, language)
    margins = [margin_of(line) for line, held in zip(lines, inside, strict=True) if line.strip() and not held]
    # Some servers put a space before the first token.
    if lines[0].startswith(" ") and margins[0] == 1 and (margins.count(1) == 1 or 0 in margins):
        return "\n".join(lines)[1:]
    margin = min(margins, default=0)
    return "\n".join(line[min(margin, margin_of(line)) :] for line in lines)


def as_body(text: str, stub: str) -> str:
    """Indented to follow the stub, whether it came so, flush left, or with only its first line stripped."""
    last = next((line for line in reversed(stub.split("\n")) if line.strip()), "")
    indent = last[: margin_of(last)] or "    "
    lines = trimmed(text).removesuffix("\n").split("\n")
    inside = inside_literals(lines, "python")
    margins = [margin_of(line) for line, held in zip(lines, inside, strict=True) if line.strip() and not held]
    if margins[0] >= len(indent):
        return "\n".join(lines) + "\n"
    opens = _REMARK.sub("", lines[0][:1000]).rstrip().endswith((":", "(", "[", "{", "\\", ","))
    if len(margins) > 1 and margins[1] >= len(indent) + opens:
        return "\n".join([indent + lines[0].lstrip(), *lines[1:]]) + "\n"
    margin = min(margins)
    shifted = (
        line if held or not line.strip() else indent + line[margin:]
        for line, held in zip(lines, inside, strict=True)
    )
    return "\n".join(shifted) + "\n"
