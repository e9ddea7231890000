"""Replies that were saved elsewhere, to be graded without asking a model."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.columns import rows_by_field
from zxdesk.catalog.files.formats import read_table
from zxdesk.catalog.files.layouts import SAVED_ANSWERS
from zxdesk.catalog.files.prompts import without_options
from zxdesk.catalog.files.table import Place, Row
from zxdesk.core.errors import BadInput
from zxdesk.core.paper import Instance
from zxdesk.core.text import excerpt
from zxdesk.core.written import typed
from zxdesk.kinds.registry import open_instance


class SavedTurns(str):
    """A reply that was a list, as JSON: the turns of a conversation with tools."""

    refusal: BadInput
    """For a question without tools, which takes one reply."""


class _Saved(NamedTuple):
    reply: str
    prompt: str
    place: Place


class SavedAnswers:
    def __init__(self, rows: list[Row]) -> None:
        self._by_id: dict[str, _Saved] = {}
        without_id: dict[str, _Saved] = {}
        for row in rows:
            name, saved = (
                row.text("id").strip(),
                _Saved(_reply_in(row), _key(row.text("prompt")), row.place),
            )
            key = name or saved.prompt
            if not key:
                raise row.place.refusal(phrases.NO_REPLY_KEY)
            first = (self._by_id if name else without_id).setdefault(key, saved)
            if first.reply != saved.reply:
                raise row.place.refusal(
                    phrases.CONFLICTING_REPLIES, key=excerpt(key, 60), other=first.place.said
                )
        self._count = len(self._by_id) + len(without_id)
        self._by_prompt: dict[str, set[str]] = {}
        for saved in self._by_id.values():
            self._by_prompt.setdefault(saved.prompt, set()).add(saved.reply)
        self._by_prompt |= {prompt: {saved.reply} for prompt, saved in without_id.items()}

    def reply_to(self, instance: Instance) -> str | None:
        kind, task = open_instance(instance)
        return self.reply_for(instance.id, kind.prompt(task), getattr(task, "prompt", ""))

    def reply_for(self, instance_id: str, prompt: str, as_written: str = "") -> str | None:
        """By id, else by the whole prompt, else by the question without what is added to it."""
        whole = _key(prompt)
        keys = [key for key in (whole, (without_options(whole) or "").strip(), _key(as_written)) if key]
        replies = next((self._by_prompt[key] for key in keys if key in self._by_prompt), set())
        named = self._by_id.get(instance_id)
        # Another tool may count its ids from 0. Where the prompts show that, they outrank the ids.
        if named and (not replies or not named.prompt or named.prompt in keys):
            return named.reply
        # Questions that share a prompt can be told apart only by id.
        return next(iter(replies)) if len(replies) == 1 else None

    def __len__(self) -> int:
        return self._count


def read_saved_answers(path: Path) -> SavedAnswers:
    table = read_table(path, SAVED_ANSWERS)
    rows = rows_by_field(table, SAVED_ANSWERS)
    if table.is_grid:
        return SavedAnswers(rows)
    for row in rows:
        if "reply" not in row.cells:
            raise row.place.refusal(phrases.MISSING_VALUE, field="reply")
    # Tools write null where the request failed. That is no reply, and must not cost the model a point.
    return SavedAnswers([row for row in rows if row.cells["reply"] is not None])


def _reply_in(row: Row) -> str:
    cell = row.cells.get("reply")
    if isinstance(cell, list) and cell and all(map(_is_turn, cell)):
        with suppress(ValueError):
            turns = SavedTurns(json.dumps(typed(cell), ensure_ascii=False))
            turns.refusal = row.place.refusal(phrases.NOT_TEXT, field="reply")
            return turns
    return row.text("reply")


def _is_turn(value: object) -> bool:
    return "role" in value if isinstance(value, dict) else type(value) is str


def _key(prompt: str) -> str:
    return prompt.replace("\r\n", "\n").replace("\r", "\n").strip()
