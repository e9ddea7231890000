"""Queries are immutable: each method returns a new one."""

from dataclasses import dataclass, replace

from conditions import All, Any, Compare, Contains, In, Not
from quoting import Binder, identifier, literal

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

    def compile(self, style="qmark"):
        binder = Binder(style)
        return self.to_sql(binder.bind), binder.parameters

    def to_sql(self, write=literal):
        columns = ", ".join(map(identifier, self.columns)) or "*"
        sql = f"SELECT {columns} FROM {identifier(self.table)}"
        if self.conditions:
            sql += " WHERE " + " AND ".join(condition.to_sql(write) for condition in self.conditions)
        return sql + self._order_clause(write) + self._page_clause(write)

    def _order_clause(self, write):
        terms = [identifier(column) + (" DESC" if descending else "") for column, descending in self.ordering]
        if self.pinned:
            column, value = self.pinned
            terms.insert(0, f"{identifier(column)} IS {write(value)} DESC")
        return " ORDER BY " + ", ".join(terms) if terms else ""

    def _page_clause(self, write):
        if self.count is None and not self.skip:
            return ""
        limit = " LIMIT -1" if self.count is None else f" LIMIT {write(self.count)}"
        return limit + (f" OFFSET {write(self.skip)}" if self.skip else "")
