"""An in-memory database. Unique columns are checked when a transaction ends."""

from contextlib import contextmanager
from copy import deepcopy

from query import matches


class Conflict(Exception):
    pass


class Database:
    def __init__(self, **unique_columns):
        self._unique = unique_columns
        self._tables = {table: {} for table in unique_columns}
        self.writes = 0

    def read(self, table, key):
        return deepcopy(self._tables[table].get(key))

    def select(self, table, conditions):
        return [key for key, row in self._tables[table].items() if matches(row, conditions)]

    def insert(self, table, key, row):
        if key in self._tables[table]:
            raise Conflict(f"{table} {key} exists")
        self._tables[table][key] = deepcopy(row)
        self.writes += 1

    def update(self, table, key, changes):
        if key not in self._tables[table]:
            raise Conflict(f"{table} {key} is gone")
        self._tables[table][key].update(deepcopy(changes))
        self.writes += 1

    def delete(self, table, key):
        self._tables[table].pop(key, None)
        self.writes += 1

    @contextmanager
    def transaction(self):
        before = {table: dict(rows) for table, rows in self._tables.items()}
        try:
            yield
            self._check_unique()
        except BaseException:
            self._tables = before
            raise

    def _check_unique(self):
        for table, columns in self._unique.items():
            for column in columns:
                values = [row[column] for row in self._tables[table].values() if row.get(column) is not None]
                if len(values) != len(set(values)):
                    raise Conflict(f"{table}.{column} is not unique")
