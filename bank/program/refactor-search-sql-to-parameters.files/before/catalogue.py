"""The seed shop's searches, over a DB-API connection to SQLite."""

from query import Compare, Contains, In, Not, Query

PAGE = 20


class Catalogue:
    def __init__(self, connection):
        self._connection = connection

    def rows(self, query):
        return self._connection.execute(query.to_sql()).fetchall()

    def total(self, query):
        """How many rows match, on all pages."""
        return self._connection.execute(f"SELECT COUNT(*) FROM ({query.page(None).to_sql()})").fetchone()[0]

    def search(self, text, page=0, featured=None):
        query = Query("seeds").select("name").where(Contains(["name", "notes"], text)).order_by("name")
        if featured is not None:
            query = query.pin("grower", featured)
        query = query.page(PAGE, page * PAGE)
        return [name for (name,) in self.rows(query)], self.total(query)

    def unsold_since(self, day):
        sold = Query("sales").select("seed").where(Compare("day", ">=", day))
        query = Query("seeds").select("name").where(Not(In("name", sold))).order_by("name")
        return [name for (name,) in self.rows(query)]
