"""One file from an answer that is spread over several blocks."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from textwrap import indent

from zxdesk.core.patterns import deferred
from zxdesk.kinds.submission.languages import family
from zxdesk.kinds.submission.units import EXPORTS, Unit

_NOT_BOUND = frozenset({"import", "from", "as", "use", "const", "let", "var", "require", "static", "type"})
_METHOD = deferred(r"(?m)^(?:async )?def \w++\((?:self|cls)\b")
_MOST_METHODS = 30
_MOST_ROUNDS = 20


def corrected(base: list[Unit], later: Sequence[Unit], *, variables_too: bool) -> list[Unit]:
    """With the definitions that a later block gives again. Its `main` only shows how to call the rest."""
    for method in (each for each in later[:_MOST_METHODS] if _METHOD.search(each.text)):
        base = _with_method(base, method)
    later = [each for each in later if not _METHOD.search(each.text)]
    new = {each.name: each for each in later if each.name not in ("", "main", "Main")}
    return [
        new[each.name] if each.name in new and (variables_too or not each.variable) else each for each in base
    ]


def _with_method(base: list[Unit], method: Unit) -> list[Unit]:
    """A Python method that is shown without its class. At the class's end, it replaces one of its name."""
    classes = [each for each in base if each.name and f"class {each.name}" in each.text]
    owners = [each for each in classes if f"def {method.name}(" in each.text] or classes
    margin = re.search(r"(?m)^[ \t]++(?=\S)", owners[-1].text) if owners else None
    if margin is None:
        return base
    grown = replace(owners[-1], text=f"{owners[-1].text.rstrip()}\n\n{indent(method.text, margin[0])}\n")
    return [grown if each is owners[-1] else each for each in base]


def completed(
    base: list[Unit], before: Sequence[Unit], after: Sequence[Unit], names: Collection[str], language: str
) -> list[Unit]:
    """With what it uses but doesn't define. The rest of a draft stays out: it may not even compile."""
    defined = {each.name for each in base if each.name}
    # What came before a type's last definition, or exported other names, belongs to a draft.
    before = [each for each in before if each.name != EXPORTS and each.name.partition(".")[0] not in defined]
    offered = {each.name: each for each in (*before, *after) if each.name and each.name not in defined}
    offered = {name: each for name, each in offered.items() if not _METHOD.search(each.text)}
    used = {*names, EXPORTS}.union(*(each.words for each in base))
    used.discard("main")
    taken: set[str] = set()
    for _round in range(_MOST_ROUNDS):
        more = {name for name in offered if name not in taken and _is_used(name, used)}
        if not more:
            break
        taken |= more
        used.update(*(offered[name].words for name in more))

    def kept(units: Sequence[Unit]) -> list[Unit]:
        return [each for each in units if each.name in taken and offered[each.name] is each]

    split = next((at for at, each in enumerate(base) if not each.header), len(base))
    headers = _headers(
        base, [each for each in (*before, *after) if each.header], used - defined - taken, language
    )
    first = [each for each in kept(after) if not each.words & defined]
    last = [each for each in kept(after) if each.words & defined]
    return [*base[:split], *headers, *kept(before), *first, *base[split:], *last]


def _is_used(name: str, used: set[str]) -> bool:
    owner, _dot, method = name.rpartition(".")
    return (owner or method) in used


def _headers(base: list[Unit], offered: list[Unit], used: set[str], language: str) -> list[Unit]:
    own = [each for each in base if each.header]
    bound = set().union(*(_bound_by(each, language) for each in own))
    seen = {each.text.strip() for each in own}
    taken = []
    for header in offered:
        binds = _bound_by(header, language)
        unknowable = not binds or "*" in header.text or header.words & {"package", "include", "__future__"}
        wanted = not own if unknowable else (binds - bound) & used
        if wanted and header.text.strip() not in seen:
            taken.append(header)
            bound |= binds
            seen.add(header.text.strip())
    return taken


def _bound_by(header: Unit, language: str) -> set[str]:
    text = re.sub(r"(?m)^\s*+(?:#(?! *include)|//).*", "", header.text[:5000])
    if language == "python":
        text = text.partition("import")[2]
    elif family(language) == "javascript":
        text = re.split(r"\bfrom\b|=", text)[0]
    elif language in ("java", "rust"):
        text = re.sub(r"\b\w++(?:\.|::)", "", text)
    return set(re.findall(r"\w+", text)) - _NOT_BOUND
