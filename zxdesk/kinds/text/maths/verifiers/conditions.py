"""Equations and bounds such as `0 < 3*x + y^2 <= 40`, worked out in exact fractions.

Python's parser only supplies the tree. Nothing is compiled or run, and any node but arithmetic is refused.
"""

import ast
import operator
import re
from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from itertools import pairwise

from zxdesk.core.patterns import deferred

_LONGEST = 400
_HIGHEST_DEGREE = 200
_SPELLING = deferred(r"[a-z0-9_ .+\-*/%^()<>=!]+")
_DECIMAL = deferred(r"\d+(?:\.\d+)?")
_ARITHMETIC: dict[type[ast.operator], Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
}
_RELATIONS: dict[type[ast.cmpop], Callable[[Fraction, Fraction], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


class Condition:
    def __init__(self, text: str, variables: Collection[str]) -> None:
        """Raises ValueError unless the text compares sums of these variables."""
        if len(text) > _LONGEST or not _SPELLING.fullmatch(text):
            raise ValueError(text)
        self._variables = variables
        self._source = re.sub(r"(?<![<>=!])=(?!=)", "==", text.strip()).replace("^", "**")
        try:
            tree = ast.parse(self._source, mode="eval").body
        except SyntaxError as error:
            raise ValueError(text) from error
        if not isinstance(tree, ast.Compare) or any(type(sign) not in _RELATIONS for sign in tree.ops):
            raise ValueError(text)
        self._sides = [tree.left, *tree.comparators]
        self._relations = [_RELATIONS[type(sign)] for sign in tree.ops]
        if max(map(self._degree, self._sides)) > _HIGHEST_DEGREE:
            raise ValueError(text)

    def holds(self, values: Mapping[str, Fraction]) -> bool:
        try:
            sides = [self._value(side, values) for side in self._sides]
        except ZeroDivisionError:
            return False
        return all(holds(*pair) for holds, pair in zip(self._relations, pairwise(sides), strict=True))

    def _degree(self, node: ast.expr) -> int:
        """How many times longer than its longest number a result can be. Refuses what is not arithmetic."""
        match node:
            case ast.Name(id=name) if name in self._variables:
                return 1
            case ast.Constant() if _DECIMAL.fullmatch(self._written(node)):
                return 1
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return self._degree(operand)
            case ast.BinOp(left=base, op=ast.Pow(), right=ast.Constant(value=int(power))) if power > 0:
                return self._degree(base) * power * self._degree(node.right)
            case ast.BinOp(op=sign) if type(sign) in _ARITHMETIC and not isinstance(sign, ast.Pow):
                return self._degree(node.left) + self._degree(node.right)
        raise ValueError(self._written(node))

    def _value(self, node: ast.expr, values: Mapping[str, Fraction]) -> Fraction:
        match node:
            case ast.Name(id=name):
                return values[name]
            case ast.UnaryOp(operand=operand):
                return -self._value(operand, values)
            case ast.BinOp(left=left, op=sign, right=right):
                return _ARITHMETIC[type(sign)](self._value(left, values), self._value(right, values))
        return Fraction(self._written(node))  # The tree holds 0.1 as a float.

    def _written(self, node: ast.expr) -> str:
        return self._source[node.col_offset : node.end_col_offset]
