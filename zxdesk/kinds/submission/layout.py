"""Putting right what a reply's wrapping added to its code, or took away."""

from zxdesk.core.patterns import deferred
from zxdesk.kinds.submission.fences import margin_of
from zxdesk.kinds.submission.literals import inside_literals

_REMARK = deferred(r"\s#[^\"']*+$")
_FILE_NAME = deferred(r"\A\s*+[\w/-]++\.(?:py|js|ts|go|rs|java|cpp|c|sql):? *+\n")
_HARD_SPACES = deferred(r"^[ \xa0]++")


def cleaned(text: str, language: str) -> str:
    """Without a file's name above it, no-break spaces in its margin, or a Python session below it."""
    if language == "bash":
        return text
    lines = _FILE_NAME.sub("", text).split("\n")
    kept: list[str] = []
    for line, held in zip(lines, inside_literals(lines, language), strict=True):
        if language == "python" and line.startswith(">>> ") and any(kept) and not held:
            break
        kept.append(line if held else _HARD_SPACES.sub(lambda margin: " " * len(margin[0]), line))
    return "\n".join(kept)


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
