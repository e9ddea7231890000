"""The schema of a rubric question."""

from typing import Annotated, Any

from pydantic import Field, StringConstraints, model_validator

from zxdesk.core.record import Record

MOST_CRITERIA = 30
LONGEST_CRITERION = 8000

_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_CRITERION)]


class Criterion(Record):
    text: _Text
    must_hold: tuple[_Text, ...] | None = None
    """The amounts, dates and identifiers that the judge's quote must hold. None reads them from the text."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, given: Any) -> Any:
        return {"text": given} if isinstance(given, str) else given


class RubricTask(Record):
    prompt: str = Field(min_length=1)
    system: str | None = None
    max_tokens: int | None = Field(default=None, ge=1)
    criteria: tuple[Criterion, ...] = Field(min_length=1, max_length=MOST_CRITERIA)
    reference: str | None = None
    wrong: tuple[str, ...] = ()
