"""The models that the user has added."""

from zxdesk.core.targets import SavedModel
from zxdesk.store import tables
from zxdesk.store.database import Database

_column = tables.saved_model.c


class SavedModels:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[SavedModel]:
        with self._database.reading() as db:
            rows = tables.saved_model.select(_column.body).order_by(_column.sequence).tuples().execute(db)
            return [SavedModel.model_validate_json(body) for (body,) in rows]

    def save(self, model: SavedModel) -> None:
        body = model.model_dump_json()
        insert = tables.saved_model.insert(id=model.id, body=body)
        upsert = insert.on_conflict(conflict_target=[_column.id], update={_column.body: body})
        self._database.writer.commit(upsert.execute)

    def delete(self, model_id: str) -> None:
        self._database.writer.commit(tables.saved_model.delete().where(_column.id == model_id).execute)
