"""What an ES module may do and CommonJS, which the tests run it as, may not."""

import re
from dataclasses import replace

from zxdesk.core.patterns import deferred
from zxdesk.kinds.code.languages import Language
from zxdesk.kinds.code.remarks import without_remarks
from zxdesk.kinds.submission.units import Unit, units_of

_META = deferred(r"\bimport\.meta(?=\??\.(?:url|main|dirname|filename)\b)")
_OWN_PLACE = deferred(r"(?m)^(?:const|let)(?= +__(?:file|dir)name\b)")
_QUOTED = deferred(r"""(["'`])(?:(?!\1)[^\\]|\\.)*+\1""")


def convertible(source: str) -> str:
    source = _OWN_PLACE.sub("var", _META.sub("globalThis.zxMeta", source))
    if "await" not in source:
        return source
    units = _whole(units_of(source, Language.JAVASCRIPT))
    start = next((at for at, unit in enumerate(units) if _is_statement(unit) and _awaits(unit)), len(units))
    # From the first top-level `await` on, statements are a demonstration, which no test needs.
    return "\n".join(
        f";async () => {{ {unit.text}\n}};" if at >= start and _is_statement(unit) else unit.text
        for at, unit in enumerate(units)
    )


def _whole(units: list[Unit]) -> list[Unit]:
    """In a file without indents, a function's lines each look like a statement."""
    groups: list[list[Unit]] = []
    depth = 0
    for unit in units:
        if not depth:
            groups.append([])
        groups[-1].append(unit)
        code = _code(unit)
        depth += code.count("{") - code.count("}")
    return [replace(group[0], text="\n".join(each.text for each in group)) for group in groups]


def _is_statement(unit: Unit) -> bool:
    is_export = re.match(r"\s*(?:export|module\.exports)\b", _code(unit))
    return not (unit.header or is_export) and (unit.variable or not unit.name)


def _awaits(unit: Unit) -> bool:
    code = _code(unit)
    return bool(re.search(r"(?<![.\w])await\s", code)) and not re.search(r"\basync\b", code)


def _code(unit: Unit) -> str:
    return _QUOTED.sub("", without_remarks(unit.text, Language.JAVASCRIPT))
