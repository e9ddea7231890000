"""The schema of one part of a progressive exam."""

from collections import Counter
from typing import Annotated, Self, TypeAlias

from pydantic import ConfigDict, Field, ValidationInfo, field_validator, model_validator

from zxdesk.core.record import Record
from zxdesk.core.text import locale_of
from zxdesk.kinds.progressive import phrases
from zxdesk.kinds.progressive.records import LONGEST_ANSWER, committed, is_answer
from zxdesk.kinds.progressive.sheet import instructions, listing
from zxdesk.kinds.text.graders.choice import ChoiceGrader
from zxdesk.kinds.text.graders.exact import ExactGrader
from zxdesk.kinds.text.graders.math import MathGrader

ItemGrader: TypeAlias = Annotated[MathGrader | ChoiceGrader | ExactGrader, Field(discriminator="type")]


class Item(Record):
    model_config = ConfigDict(str_strip_whitespace=True)

    name: str = Field(min_length=1, max_length=60)
    question: str = Field(min_length=1)
    """It is all that the grader knows of the prompt, so one item's “in any order” can't loosen another."""
    points: int = Field(default=1, ge=1, le=100)
    grader: ItemGrader

    @model_validator(mode="after")
    def _can_be_committed(self) -> Self:
        if not is_answer(self.grader.answer):
            raise ValueError(str(phrases.UNCOMMITTABLE(name=self.name, limit=LONGEST_ANSWER)))
        return self


class ProgressiveTask(Record):
    prompt: str = Field(min_length=1)
    # With at most 3,000 points, rounding a score to two places never lifts it to the pass mark.
    items: tuple[Item, ...] = Field(min_length=1, max_length=30)
    sheet: str = Field(default="", validate_default=True)
    """The items as the model sees them. Made on load and then frozen, it lets the interaction fingerprint
    cover their names and questions without their golds, and keeps a paper's wording across releases."""
    max_tokens: int | None = Field(default=None, ge=1)
    time_limit_s: float | None = Field(default=None, gt=0)
    reference: str | None = None
    also_right: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        return [item.name for item in self.items]

    @property
    def message(self) -> str:
        return f"{self.prompt.rstrip()}\n\n{self.sheet}"

    @field_validator("sheet")
    @classmethod
    def _lists_the_items(cls, sheet: str, info: ValidationInfo) -> str:
        if not {"prompt", "items"} <= info.data.keys():
            return sheet  # Their own errors are reported.
        listed = listing((item.name, item.question) for item in info.data["items"])
        if sheet and not sheet.startswith(listed):
            raise ValueError(str(phrases.STALE_SHEET()))
        questions = "".join(item.question for item in info.data["items"])
        # A Chinese prompt may be mostly a table of figures, so its questions are asked too.
        is_chinese = "zh" in (locale_of(info.data["prompt"]), locale_of(questions))
        return sheet or listed + instructions("zh" if is_chinese else "en")

    @model_validator(mode="after")
    def _is_unambiguous(self) -> Self:
        ((name, count),) = Counter(name.casefold() for name in self.names).most_common(1)
        if count > 1:
            raise ValueError(str(phrases.REPEATED_ITEM(name=name)))
        if echoed := committed(self.message, self.names):
            raise ValueError(str(phrases.RECORD_IN_PROMPT(name=next(iter(echoed)))))
        return self
