"""A user's prompt is sent as it is, so the model may not know that only the standard library is there."""

import ast
import re
from collections.abc import Sequence

from zxdesk.core.patterns import deferred
from zxdesk.kinds.code.asserts import LIBRARIES, parse
from zxdesk.kinds.code.observation import Result
from zxdesk.kinds.code.task import CodeTask

_RULED_OUT = deferred(r"(?i)standard librar|stdlib|third.party|external (?:librar|packag)|标准库|第三方")
_MISSING = deferred(r"ModuleNotFoundError: No module named '(\w+)'")


def without_idle_libraries(task: CodeTask, source: str) -> str:
    """Imports that nothing but a demonstration uses are left out, so that the tests can decide."""
    tree = parse(source) if _may_use_them(task) else None
    if tree is None:
        return source
    body = [each for each in tree.body if not _is_demonstration(each)]
    used = {node.id for each in body for node in ast.walk(each) if isinstance(node, ast.Name)}
    used |= {"*", *re.findall(r"\w+", task.asserts.source if task.asserts else "")}
    lines = source.split("\n")
    for node in body:
        match node:
            case ast.Import(names=[ast.alias(name=module)]) | ast.ImportFrom(module=str(module), level=0):
                bound = {(each.asname or each.name).partition(".")[0] for each in node.names}
                span = slice(node.lineno - 1, node.end_lineno)
                if module.partition(".")[0] in LIBRARIES and not bound & used and ";" not in str(lines[span]):
                    lines[span] = [""] * len(lines[span])
    return "\n".join(lines)


def missing_library(task: CodeTask, results: Sequence[Result]) -> str | None:
    """The library for want of which the tests can't tell. None if one got a wrong value even so."""
    if not _may_use_them(task) or any(each.how == "asserted" and not each.held for each in results):
        return None
    found = (_MISSING.fullmatch(each.got) for each in results if each.how == "raised")
    return next((each[1] for each in found if each and each[1] in LIBRARIES), None)


def _may_use_them(task: CodeTask) -> bool:
    return bool(task.asserts and not task.asserts.stub) and not _RULED_OUT.search(
        f"{task.system} {task.prompt}"
    )


def _is_demonstration(statement: ast.stmt) -> bool:
    match statement:
        case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]), orelse=[]):
            return True
    return False
