"""What can be told about a formula's LaTeX without the worker, which takes seconds to start."""

import math
import re

from zxdesk.core.patterns import deferred

_TWO_ARGUMENTS = deferred(r"\\(?:frac|binom)(?![A-Za-z]) *")
_ARGUMENT = deferred(r" *(?:\\[A-Za-z]+|[A-Za-z0-9])")
_MISSING_OPERAND = deferred(r"(?:[-+/^_]|\\cdot|\\sqrt) *(?:$|[})\]/^_=]|\\cdot)|\\(?:frac|sqrt) *\{ *\}")
_TOWER = deferred(r"(?<![\d_])\d++(?:\^\{\d++)++\}")
_MOST_DIGITS = 10**8


def is_broken(latex: str) -> bool:
    """A brace without its partner, or a command or sign without its operand. The worker finds the rest."""
    partners: dict[int, int] = {}
    opened: list[int] = []
    for brace in re.finditer(r"[{}]", latex):
        if brace[0] == "{":
            opened.append(brace.start())
        elif opened:
            partners[opened.pop()] = brace.end()
        else:
            return True
    if opened or _MISSING_OPERAND.search(latex):
        return True
    for command in _TWO_ARGUMENTS.finditer(latex):
        position = command.end()
        for _ in range(2):
            position += len(latex[position:]) - len(latex[position:].lstrip())
            bare = _ARGUMENT.match(latex, position)
            if not bare and (position not in partners or latex.startswith("{}", position)):
                return True
            position = bare.end() if bare else partners[position]
    return False


def has_huge_tower(latex: str) -> bool:
    """Whether it holds a power of whole numbers, such as 9^9^9, with more digits than could be worked out."""
    for tower in _TOWER.finditer(latex):
        *bases, exponent = map(int, re.findall(r"\d+", tower[0]))
        if min(bases) < 2:
            continue
        for base in reversed(bases):
            if exponent > _MOST_DIGITS / math.log10(base):
                return True
            # Anything above the limit is as good as the true value for the next step.
            exponent = min(base ** min(exponent, 64), 10 * _MOST_DIGITS)
    return False
