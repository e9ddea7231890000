"""The schema of a text question."""

from typing import Annotated, TypeAlias

from pydantic import Field

from zxdesk.core.record import Record
from zxdesk.kinds.text.graders.choice import ChoiceGrader
from zxdesk.kinds.text.graders.contains import ContainsGrader
from zxdesk.kinds.text.graders.exact import ExactGrader
from zxdesk.kinds.text.graders.grounded import GroundedGrader
from zxdesk.kinds.text.graders.instructions import InstructionsGrader
from zxdesk.kinds.text.graders.json import JsonGrader
from zxdesk.kinds.text.graders.math import MathGrader
from zxdesk.kinds.text.graders.regex import RegexGrader
from zxdesk.kinds.text.graders.structured import StructuredGrader

__all__ = [
    "AnyGrader",
    "ChoiceGrader",
    "ContainsGrader",
    "ExactGrader",
    "GroundedGrader",
    "JsonGrader",
    "MathGrader",
    "RegexGrader",
    "StructuredGrader",
    "TextTask",
]

AnyGrader: TypeAlias = Annotated[
    MathGrader
    | ChoiceGrader
    | ExactGrader
    | InstructionsGrader
    | ContainsGrader
    | RegexGrader
    | JsonGrader
    | StructuredGrader
    | GroundedGrader,
    Field(discriminator="type"),
]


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
