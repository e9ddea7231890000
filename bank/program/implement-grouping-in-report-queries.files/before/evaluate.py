"""在一行上求表达式的值。NULL 用 None 表示，按三值逻辑运算。"""

import operator

from nodes import Column, IsNull, Literal

OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
}


def evaluate(node, row):
    if isinstance(node, Literal):
        return node.value
    if isinstance(node, Column):
        return row[node.name]
    if isinstance(node, IsNull):
        return evaluate(node.operand, row) is None
    sides = [evaluate(node.left, row), evaluate(node.right, row)]
    if node.operator in ("AND", "OR"):
        decisive = node.operator == "OR"
        if any(side is not None and bool(side) == decisive for side in sides):
            return decisive
        return None if None in sides else not decisive
    return None if None in sides else OPERATORS[node.operator](*sides)
