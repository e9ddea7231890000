"""The verifier of a whole or rational solution of stated equations and bounds."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from zxdesk.core.messages import Message
from zxdesk.core.text import excerpt
from zxdesk.kinds.text.maths.verifiers import phrases
from zxdesk.kinds.text.maths.verifiers.conditions import Condition
from zxdesk.kinds.text.maths.verifiers.verifier import MOST_NUMBERS, Verifier, Witness, miscount


class Equations(Verifier):
    name: Literal["equations"]
    variables: tuple[Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")], ...] = Field(
        min_length=1, max_length=MOST_NUMBERS
    )
    conditions: tuple[str, ...] = Field(min_length=1, max_length=100)
    domain: Literal["integer", "rational"] = "integer"

    @model_validator(mode="after")
    def _is_readable(self) -> Self:
        if len(set(self.variables)) < len(self.variables):
            raise ValueError(str(phrases.REPEATED_VARIABLE()))
        for condition in self.conditions:
            try:
                Condition(condition, self.variables)
            except ValueError as error:
                raise ValueError(str(phrases.BAD_CONDITION(condition=excerpt(condition)))) from error
        return self

    @property
    def field_names(self) -> tuple[str, ...]:
        return self.variables

    def fault(self, witness: Witness) -> Message | None:
        if fault := miscount(witness, len(self.variables)):
            return fault
        for number in witness:
            if self.domain == "integer" and number.denominator != 1:
                return phrases.NOT_WHOLE(number=number)
        values = dict(zip(self.variables, witness, strict=True))
        broken = (text for text in self.conditions if not Condition(text, self.variables).holds(values))
        return next((phrases.BROKEN(condition=text) for text in broken), None)
