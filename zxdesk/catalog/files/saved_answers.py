"""Replies that were saved elsewhere, to be graded without asking a model."""

from dataclasses import dataclass
from pathlib import Path

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.columns import rows_by_field
from zxdesk.catalog.files.formats import read_table
from zxdesk.catalog.files.layouts import SAVED_ANSWERS
from zxdesk.catalog.files.prompts import without_options
from zxdesk.catalog.files.table import Place
from zxdesk.core.text import excerpt


@dataclass(frozen=True)
class SavedAnswers:
    by_id: dict[str, str]
    by_prompt: dict[str, str]
    count: int

    def reply_for(self, instance_id: str, prompt: str) -> str | None:
        """By id, else by the whole prompt, else by a choice question's text without its options."""
        if instance_id in self.by_id:
            return self.by_id[instance_id]
        key = _prompt_key(prompt)
        if key in self.by_prompt:
            return self.by_prompt[key]
        question = without_options(key)
        return None if question is None else self.by_prompt.get(question.strip())

    def __len__(self) -> int:
        return self.count


def read_saved_answers(path: Path) -> SavedAnswers:
    table = read_table(path, SAVED_ANSWERS)
    by_id, by_prompt = _Replies(), _Replies()
    prompts_with_ids: dict[str, set[str]] = {}
    for row in rows_by_field(table, SAVED_ANSWERS):
        # A table may leave out the empty cells at the end of a row; a record without the field has no reply.
        if "reply" not in row.cells and not table.is_grid:
            raise row.place.refusal(phrases.MISSING_VALUE, field="reply")
        reply, name, prompt = row.text("reply"), row.text("id").strip(), _prompt_key(row.text("prompt"))
        if name:
            by_id.add(name, reply, row.place)
            prompts_with_ids.setdefault(prompt, set()).add(reply)
        elif prompt:
            by_prompt.add(prompt, reply, row.place)
        else:
            raise row.place.refusal(phrases.NO_REPLY_KEY)
    # Two questions may share a prompt. Their ids tell them apart, and that prompt then finds neither.
    sole = {
        prompt: min(replies) for prompt, replies in prompts_with_ids.items() if prompt and len(replies) == 1
    }
    return SavedAnswers(by_id.replies, sole | by_prompt.replies, len(by_id.replies) + len(by_prompt.replies))


class _Replies:
    def __init__(self) -> None:
        self.replies: dict[str, str] = {}
        self._places: dict[str, Place] = {}

    def add(self, key: str, reply: str, place: Place) -> None:
        first = self._places.setdefault(key, place)
        if self.replies.setdefault(key, reply) != reply:
            raise place.refusal(phrases.CONFLICTING_REPLIES, key=excerpt(key, 60), other=first.said)


def _prompt_key(prompt: str) -> str:
    return prompt.replace("\r\n", "\n").replace("\r", "\n").strip()
