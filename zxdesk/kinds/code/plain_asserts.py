"""Assert statements that only compare calls on literals with literals, as most do.

The app can rule on those by itself, which saves starting the tests' sandbox twice.
"""

import ast
import reprlib
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from zxdesk.kinds.code.asserts import parse
from zxdesk.kinds.code.observation import Result
from zxdesk.kinds.code.task import Asserts

_LONGEST_LITERAL = 100_000
_SHOWN = reprlib.Repr()
_SHOWN.maxstring = _SHOWN.maxlong = 300
_SHOWN.maxlist = _SHOWN.maxtuple = _SHOWN.maxdict = _SHOWN.maxset = 40


class NotPlain(Exception):
    """The statements must really be run."""


@dataclass(frozen=True)
class PlainAssert:
    line: int
    call: str
    how: Literal["equals", "is", "truth"]
    expected: Any

    def ruling(self, name: str, written: object) -> Result:
        """`written` is the call's result as a literal. Reading one runs no code."""
        if not isinstance(written, str) or len(written) > _LONGEST_LITERAL:
            raise NotPlain
        got = _literal(written)
        if self.how == "equals":
            held = bool(got == self.expected)
        else:
            held = (got if self.how == "is" else bool(got)) is self.expected
        if held or self.how == "truth":
            return Result(name=name, how="asserted", held=held)
        return Result(name=name, how="asserted", got=_shown(got), expected=_shown(self.expected))


def plain_asserts(asserts: Asserts) -> list[PlainAssert]:
    body = (parse(asserts.source) or ast.Module([], [])).body
    names = {name: name for name in asserts.names}
    match body:
        case [
            *preamble,
            ast.FunctionDef(name="check", args=ast.arguments(args=[candidate]), decorator_list=[]) as check,
            ast.Expr(ast.Call(ast.Name("check"), [ast.Name(entry)], [])),
        ] if entry in names and all(_does_nothing(each, names) for each in preamble):
            return list(_read(check.body, names | {candidate.arg: entry}))
    return list(_read(body, names))


def _does_nothing(statement: ast.stmt, names: Mapping[str, str]) -> bool:
    match statement:
        case ast.FunctionDef(name=name, decorator_list=[]):
            return name not in names and not name.startswith("test")
        case ast.Assign(targets=[ast.Name("METADATA")], value=ast.Dict()):
            return True
        case ast.Import(names=imported) | ast.ImportFrom(names=imported):
            return not any((each.asname or each.name) in (*names, "*") for each in imported)
    return False


def _read(statements: list[ast.stmt], names: Mapping[str, str]) -> Iterator[PlainAssert]:
    for statement in statements:
        match statement:
            case ast.Assert(test=ast.Constant(value=True)) | ast.Expr(ast.Constant()) | ast.Pass():
                pass
            case ast.Assert(test=test):
                yield from _claims(statement.lineno, test, names)
            case _:
                raise NotPlain


def _claims(line: int, test: ast.expr, names: Mapping[str, str]) -> Iterator[PlainAssert]:
    match test:
        case ast.BoolOp(ast.And(), parts):
            for part in parts:
                yield from _claims(line, part, names)
        case ast.Compare(call, [ast.Eq()], [expected]):
            yield PlainAssert(line, _call(call, names), "equals", _literal(expected))
        case ast.Compare(call, [ast.Is()], [ast.Constant(value=None | True | False as value)]):
            yield PlainAssert(line, _call(call, names), "is", value)
        case ast.UnaryOp(ast.Not(), call):
            yield PlainAssert(line, _call(call, names), "truth", False)
        case _:
            yield PlainAssert(line, _call(test, names), "truth", True)


def _call(node: ast.expr, names: Mapping[str, str]) -> str:
    match node:
        case ast.Call(ast.Name(name), arguments, keywords) if name in names:
            for argument in (*arguments, *(each.value for each in keywords)):
                _literal(argument)
            return ast.unparse(ast.Call(ast.Name(names[name]), arguments, keywords))
    raise NotPlain


def _literal(source: str | ast.expr) -> Any:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(source)
    except (ValueError, TypeError, SyntaxError, ArithmeticError, MemoryError, RecursionError):
        raise NotPlain from None


def _shown(value: object) -> str:
    try:
        return _SHOWN.repr(value)[:1000]
    except ValueError:  # A number with more digits than Python will print.
        raise NotPlain from None
