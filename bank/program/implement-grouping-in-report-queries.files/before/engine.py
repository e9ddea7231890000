"""执行查询。"""

from evaluate import evaluate
from lexer import QueryError
from nodes import Column, walk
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
        if select.where is not None:
            rows = [row for row in rows if evaluate(select.where, row)]
        for expression, descending in reversed(select.order):
            rows = sorted(rows, key=lambda row: _rank(evaluate(expression, row)), reverse=descending)
        return [[evaluate(output, row) for output in select.outputs] for row in rows[: select.limit]]


def _check_columns(select, columns):
    for expression in select.expressions():
        for node in walk(expression):
            if isinstance(node, Column) and node.name not in columns:
                raise QueryError(f"没有列 {node.name}")


def _rank(value):
    """NULL 比任何值都小。"""
    return (value is not None, value)
