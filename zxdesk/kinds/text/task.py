"""The schema of a text question."""

from typing import Annotated, Literal

from pydantic import Field

from zxdesk.core.record import Record


class MathGrader(Record):
    type: Literal["math"]
    answer: str


class ChoiceGrader(Record):
    type: Literal["choice"]
    answer: str
    choices: dict[str, str] = Field(default_factory=dict)


class ExactGrader(Record):
    type: Literal["exact"]
    answer: str
    also: tuple[str, ...] = ()
    case_sensitive: bool = False


class TextTask(Record):
    prompt: str = Field(min_length=1)
    system: str | None = None
    max_tokens: int | None = Field(default=None, ge=1)
    grader: Annotated[MathGrader | ChoiceGrader | ExactGrader, Field(discriminator="type")]
    answer_line: bool = False
    """The prompt asks for a last line `ANSWER: …`: content earns 90, and that format 10 more."""
    reference: str | None = None
    also_right: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
