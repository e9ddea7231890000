"""Queries are immutable: each method returns a new one."""

from dataclasses import dataclass, replace

from conditions import All, Any, Compare, Contains, In, Not
from quoting import identifier, literal

__all__ = ["All", "Any", "Compare", "Contains", "In", "Not", "Query"]


@dataclass(frozen=True)
class Query:
    table: str
    columns: tuple = ()
    conditions: tuple = ()
    ordering: tuple = ()
    pinned: tuple | None = None
    count: int | None = None
    skip: int = 0

    def select(self, *columns):
        return replace(self, columns=columns)

    def where(self, condition):
        return replace(self, conditions=(*self.conditions, condition))

    def order_by(self, column, descending=False):
        return replace(self, ordering=(*self.ordering, (column, descending)))

    def pin(self, column, value):
        """Puts the rows with this value first."""
        return replace(self, pinned=(column, value))

    def page(self, count, skip=0):
        if skip < 0 or (count is not None and count < 0):
            raise ValueError("a page cannot be negative")
        return replace(self, count=count, skip=skip)

    def to_sql(self):
        tail = self._order_clause() + self._page_clause()
        columns = ", ".join(map(identifier, self.columns)) or "*"
        sql = f"SELECT {columns} FROM {identifier(self.table)}"
        if self.conditions:
            sql += " WHERE " + " AND ".join(condition.to_sql() for condition in self.conditions)
        return sql + tail

    def _order_clause(self):
        terms = [identifier(column) + (" DESC" if descending else "") for column, descending in self.ordering]
        if self.pinned:
            column, value = self.pinned
            terms.insert(0, f"{identifier(column)} IS {literal(value)} DESC")
        return " ORDER BY " + ", ".join(terms) if terms else ""

    def _page_clause(self):
        offset = f" OFFSET {self.skip}" if self.skip else ""
        if self.count is None:
            return " LIMIT -1" + offset if offset else ""
        return f" LIMIT {self.count}{offset}"
