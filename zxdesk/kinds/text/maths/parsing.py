"""From the text of one formula to its value."""

import re

from zxdesk.core.patterns import deferred
from zxdesk.kinds.text.maths.numbers import parse_number
from zxdesk.kinds.text.maths.values import Expression, Group, Value

INFINITY, MINUS_INFINITY = Expression("∞"), Expression("-∞")
_DEEPEST = 8
_LONGEST = 4000
_ENCLOSED = deferred(r"(\\\{|[(\[{])(.*?)(\\\}|[)\]}])", re.DOTALL)
_RELATION = deferred(r" ?(<=|>=|[<>≤≥]) ?")
_THOUSANDS = deferred(r"(?<=\d),(?=\d{3}(?!\d))")


def parse_formula(text: str, depth: int = 0) -> Value:
    text = text.strip()
    if number := parse_number(text):
        return number
    if infinite := re.fullmatch(r"([-+]?) ?(?:∞|inf|infinity)", text):
        return MINUS_INFINITY if infinite[1] == "-" else INFINITY
    if text == "∅":
        return Group("{}", ())
    if depth < _DEEPEST and len(text) <= _LONGEST:
        for parse in (_joined, _enclosed, _interval, _plus_or_minus):
            if (value := parse(text, depth + 1)) is not None:
                return value
    return Expression(text)


def _split(text: str, separators: str) -> list[str] | None:
    """The parts between separators that stand outside all brackets; None if a bracket closes early."""
    parts, start, depth = [], 0, 0
    for index, character in enumerate(text):
        depth += (character in "([{") - (character in ")]}")
        if depth < 0:
            return None
        if depth == 0 and character in separators:
            parts.append(text[start:index])
            start = index + 1
    return [*parts, text[start:]]


def _joined(text: str, depth: int) -> Value | None:
    for mark in "∪:":
        parts = _split(text, mark) or []
        if len(parts) > 1:
            return Group(mark, tuple(parse_formula(part, depth) for part in parts))
    return None


def _enclosed(text: str, depth: int) -> Value | None:
    found = _ENCLOSED.fullmatch(text)
    if not found:
        return None
    # Where items are set apart by a comma and a space, a bare comma groups thousands.
    inside = _THOUSANDS.sub("", found[2]) if ", " in found[2] else found[2]
    parts = _split(inside, ",;")
    if parts is None:
        return None
    marks = found[1][-1] + found[3][-1]
    items = tuple(parse_formula(part, depth) for part in parts if part.strip())
    return items[0] if len(items) == 1 and marks != "{}" else Group(marks, items)


def _interval(text: str, depth: int) -> Value | None:
    """`1 < x ≤ 3` and `x > 2`, as intervals."""
    pieces = _RELATION.split(text)
    terms, relations = pieces[::2], pieces[1::2]
    if all(relation[0] in ">≥" for relation in relations):
        terms, relations = terms[::-1], relations[::-1]
    elif not all(relation[0] in "<≤" for relation in relations):
        return None
    variables = [index for index, term in enumerate(terms) if re.fullmatch("[A-Za-z]", term)]
    if len(terms) == 2 and variables == [0]:
        terms, relations = ["-∞", *terms], ["<", *relations]
    elif len(terms) == 2 and variables == [1]:
        terms, relations = [*terms, "∞"], [*relations, "<"]
    elif len(terms) != 3 or variables != [1]:
        return None
    marks = ("(" if relations[0] in "<>" else "[") + (")" if relations[1] in "<>" else "]")
    return Group(marks, (parse_formula(terms[0], depth), parse_formula(terms[2], depth)))


def _plus_or_minus(text: str, depth: int) -> Value | None:
    if text.count("±") != 1:
        return None
    return Group("{}", tuple(parse_formula(text.replace("±", sign), depth) for sign in "+-"))
