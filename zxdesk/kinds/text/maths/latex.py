"""Turning a formula into the small, float-free part of LaTeX that the worker is given."""

import re
from fractions import Fraction

from zxdesk.core.patterns import deferred
from zxdesk.kinds.text.maths.formulas import FUNCTIONS

_LONGEST = 1000
_COMMANDS = frozenset(
    f"{FUNCTIONS}|frac|binom|sec|csc|sinh|cosh|tanh|cdot|infty|le|ge|lfloor|rfloor|lceil|rceil|begin|end"
    "|alpha|beta|gamma|delta|theta|lambda|mu|sigma|phi|omega".split("|")
)
_SIGNS = str.maketrans(
    {"π": r"\pi ", "∞": r"\infty ", "×": r"\cdot ", "·": r"\cdot ", "*": r"\cdot ", "÷": "/", "≤": r"\le "}
    | {"≥": r"\ge ", "α": r"\alpha ", "β": r"\beta ", "θ": r"\theta ", "λ": r"\lambda ", "ω": r"\omega "}
    | {"%": "/100"}
)
# No quotes, dots or colons: nothing that could spell Python, wherever the parser may send it.
_ALLOWED = deferred(r"[A-Za-z0-9\\{}()\[\]+\-/^_=<>|!,& ]+")
_TOWER = deferred(r"\^(\w+(?:\^\w+)+)")  # Read from the top down: 2^3^2 is 2^9.
_BRACKETED_ARGUMENT = deferred(r"(\\sqrt|\^) ?\(")


def to_latex(formula: str) -> str | None:
    """None for what is too long, or is not mathematics that we compare."""
    if len(formula) > _LONGEST:
        return None
    text = re.sub("√|根号", "sqrt", formula).replace("!{}", "!").replace("<=", "≤").replace(">=", "≥")
    text = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text)
    text = re.sub(r"(?<=\d) x (?=\d)", "×", text)
    text = re.sub(r"(?<=\d)[eE]([-+]?\d+)", r"×10^{\1}", text)
    text = re.sub(rf"(?<![A-Za-z\\])({FUNCTIONS})(?![A-Za-z])", r"\\\1 ", text.translate(_SIGNS))
    text = _TOWER.sub(
        lambda tower: "^" + "^".join(f"{{{t}" for t in tower[1].split("^")) + "}" * tower[0].count("^"), text
    )
    text = re.sub(r"(\\sqrt|\^) *(-?\d+(?:\.\d+)?|[A-Za-z])", r"\1{\2}", text)
    text = re.sub(r"\\frac ?(\d) ?(\d)", r"\\frac{\1}{\2}", text)
    text = re.sub(r"(\\frac ?\{[^{}]*\}) ?(\w)", r"\1{\2}", text)
    # math-verify rounds floats to six places before comparing them, so it is never shown one.
    text = re.sub(r"\d*\.\d+", lambda decimal: f"({fraction_latex(Fraction(decimal[0]))})", text)
    text = _brace_arguments(text).strip()
    commands = re.findall(r"\\([A-Za-z]+)", text.replace("\\\\", " "))
    return text if _ALLOWED.fullmatch(text) and _COMMANDS.issuperset(commands) else None


def fraction_latex(value: Fraction) -> str:
    return str(value) if value.denominator == 1 else rf"\frac{{{value.numerator}}}{{{value.denominator}}}"


def _brace_arguments(text: str) -> str:
    """`sqrt(x+1)` and `2^(n-1)` need braces in LaTeX."""
    arguments = {found.end() - 1 for found in _BRACKETED_ARGUMENT.finditer(text)}
    characters, opened = list(text), []
    for index, character in enumerate(text):
        if character == "(":
            opened.append(index)
        elif character == ")" and opened and (start := opened.pop()) in arguments:
            characters[start], characters[index] = "{", "}"
    return "".join(characters)
