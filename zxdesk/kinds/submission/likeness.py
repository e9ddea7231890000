"""Whether one piece of code only repeats another."""

from functools import lru_cache

from zxdesk.core.patterns import deferred

_REMARK = deferred(r"(?:^|\s)(?:#|//|--)\s.*")


@lru_cache(maxsize=8)
def code_lines(text: str) -> tuple[str, ...]:
    """Without blank lines and remarks, which a model adds to what it quotes."""
    lines = (_REMARK.sub("", line).rstrip() for line in text.split("\n"))
    return tuple(line for line in lines if line.strip())


def same_code(one: str, other: str) -> bool:
    return code_lines(one) == code_lines(other)


@lru_cache(maxsize=8)
def flat(text: str) -> str:
    """The code with its layout taken out, in which an excerpt can be looked for."""
    return " ".join(" ".join(code_lines(text)).split())


def share_of_lines(text: str, other: str) -> float:
    """How much of the text is also in the other."""
    own, others = ({line.strip() for line in code_lines(each)} for each in (text, other))
    return len(own & others) / len(own) if own else 0
