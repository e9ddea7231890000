"""A unit of work."""

from database import Conflict, Database
from query import matches
from tracking import Entity, Tracked

__all__ = ["Conflict", "Database", "Session"]


class Session:
    def __init__(self, database):
        self._database = database
        self._tracked = {}

    def add(self, table, key, **values):
        if (table, key) in self._tracked:
            raise Conflict(f"{table} {key} is already in this session")
        tracked = Tracked(table, key, Entity(**values), is_new=True)
        self._tracked[table, key] = tracked
        return tracked.entity

    def get(self, table, key):
        if (table, key) not in self._tracked:
            row = self._database.read(table, key)
            if row is None:
                return None
            self._tracked[table, key] = Tracked(table, key, Entity(**row), is_new=False)
        tracked = self._tracked[table, key]
        return None if tracked.is_deleted else tracked.entity

    def find(self, table, **conditions):
        """The keys of the matching objects, sorted."""
        keys = set(self._database.select(table, conditions))
        keys.update(key for (name, key), tracked in self._tracked.items() if name == table and tracked.is_new)
        found = ((key, self.get(table, key)) for key in sorted(keys))
        return [key for key, entity in found if entity is not None and matches(vars(entity), conditions)]

    def delete(self, table, key):
        if self.get(table, key) is None:
            raise KeyError(key)
        if self._tracked[table, key].is_new:
            del self._tracked[table, key]
        else:
            self._tracked[table, key].is_deleted = True

    def commit(self):
        with self._database.transaction():
            for tracked in self._tracked.values():
                if tracked.is_deleted:
                    self._database.delete(tracked.table, tracked.key)
                elif tracked.is_new:
                    self._database.insert(tracked.table, tracked.key, vars(tracked.entity))
                elif changes := tracked.changes():
                    self._database.update(tracked.table, tracked.key, changes)
        self._tracked = {place: tracked for place, tracked in self._tracked.items() if not tracked.is_deleted}
        for tracked in self._tracked.values():
            tracked.mark_saved()

    def rollback(self):
        self._tracked = {place: tracked for place, tracked in self._tracked.items() if not tracked.is_new}
        for tracked in self._tracked.values():
            tracked.restore()
