"""The schema of a text question."""

from pydantic import Field

from zxdesk.core.record import Record
from zxdesk.kinds.text.graders.any_grader import AnyGrader


class TextTask(Record):
    prompt: str = Field(min_length=1)
    system: str | None = None
    max_tokens: int | None = Field(default=None, ge=1)
    grader: AnyGrader
    answer_line: bool = False
    """The prompt asks for a last line `ANSWER: …`: content earns 90, and that format 10 more."""
    reference: str | None = None
    also_right: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
