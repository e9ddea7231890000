"""Tells what has changed in an object since it was last saved."""

from copy import deepcopy


class Entity:
    """One attribute for each column. Columns are never removed."""

    def __init__(self, **values):
        vars(self).update(values)

    def __repr__(self):
        return f"Entity({vars(self)})"


class Tracked:
    def __init__(self, table, key, entity, is_new):
        self.table = table
        self.key = key
        self.entity = entity
        self.is_new = is_new
        self.is_deleted = False
        self._saved = deepcopy(vars(entity))

    def changes(self):
        return {
            column: value
            for column, value in vars(self.entity).items()
            if column not in self._saved or self._saved[column] != value
        }

    def mark_saved(self):
        self._saved.update(self.changes())
        self.is_new = False

    def restore(self):
        vars(self.entity).clear()
        vars(self.entity).update(self._saved)
        self.is_deleted = False
