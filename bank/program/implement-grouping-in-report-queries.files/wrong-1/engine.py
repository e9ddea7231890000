"""执行查询。"""

from evaluate import evaluate
from lexer import QueryError
from nodes import Aggregate, Binary, Column, IsNull, Literal, walk
from parser import parse

__all__ = ["Engine", "QueryError"]


class Engine:
    def __init__(self):
        self._tables = {}

    def load(self, name, columns, rows):
        if any(len(row) != len(columns) for row in rows):
            raise ValueError("行的长度与列数不符")
        self._tables[name] = (list(columns), [dict(zip(columns, row)) for row in rows])

    def query(self, text):
        select = parse(text)
        if select.table not in self._tables:
            raise QueryError(f"没有表 {select.table}")
        columns, rows = self._tables[select.table]
        _check_columns(select, columns)
        grouped = _check_grouping(select)
        if select.where is not None:
            rows = [row for row in rows if evaluate(select.where, row)]
        if grouped:
            rows = _groups(select, rows)
        for expression, descending in reversed(select.order):
            rows = sorted(rows, key=lambda row: _rank(evaluate(expression, row)), reverse=descending)
        return [[evaluate(output, row) for output in select.outputs] for row in rows[: select.limit]]


def _check_columns(select, columns):
    for expression in select.expressions():
        for node in walk(expression):
            if isinstance(node, Column) and node.name not in columns:
                raise QueryError(f"没有列 {node.name}")


def _aggregates(expressions):
    return [node for expression in expressions for node in walk(expression) if isinstance(node, Aggregate)]


def _is_grouped(node, keys):
    if node in keys or isinstance(node, (Aggregate, Literal)):
        return True
    if isinstance(node, Binary):
        return _is_grouped(node.left, keys) and _is_grouped(node.right, keys)
    return isinstance(node, IsNull) and _is_grouped(node.operand, keys)


def _check_grouping(select):
    """返回它是不是分组查询。"""
    aggregates = _aggregates(select.results())
    if _aggregates([select.where, *select.group, *(node.operand for node in aggregates)]):
        raise QueryError("这里不能用聚合")
    grouped = bool(aggregates or select.group or select.having)
    if grouped and not all(_is_grouped(node, select.group) for node in select.results()):
        raise QueryError("有的列没有分组")
    return grouped


def _total(node, rows):
    if node.operand is None:
        return len(rows)
    values = [value for row in rows if (value := evaluate(node.operand, row)) is not None]
    if node.distinct:
        values = set(values)
    if node.name == "COUNT":
        return len(values)
    return {"SUM": sum, "MAX": max}[node.name](values) if values else None


def _groups(select, rows):
    """每组化成一行：它的首行，加上以节点为键的聚合值。"""
    groups = {}
    for row in rows:
        groups.setdefault(tuple(evaluate(key, row) for key in select.group), []).append(row)
    aggregates = _aggregates(select.results())
    rows = [
        {**(members[0] if members else {}), **{node: _total(node, members) for node in aggregates}}
        for members in groups.values()
    ]
    return [row for row in rows if select.having is None or evaluate(select.having, row)]


def _rank(value):
    """NULL 比任何值都小。"""
    return (value is not None, value)
