"""A field that holds any grader. Only those in use are loaded, which shortens the start."""

import operator
from contextlib import suppress
from functools import cache, reduce
from importlib import import_module
from typing import Annotated, Any, TypeAlias

from pydantic import Field, PlainValidator, SerializeAsAny, TypeAdapter, ValidationError

from zxdesk.kinds.text.graders.grader import Grader

TYPES = ("math", "choice", "exact", "instructions", "contains", "regex", "json", "structured", "grounded")
"""The grader of type `math` is `MathGrader`, in the module `math`."""


@cache
def _schema_of(name: str) -> type[Grader]:
    schema: type[Grader] = getattr(import_module(f"{__package__}.{name}"), f"{name.title()}Grader")
    return schema


@cache
def _all_schemas() -> TypeAdapter[Grader]:
    union: Any = reduce(operator.or_, map(_schema_of, TYPES))
    return TypeAdapter(Annotated[union, Field(discriminator="type")])


def _grader_of(given: object) -> Grader:
    if isinstance(given, Grader):
        return given
    if isinstance(given, dict) and given.get("type") in TYPES:
        with suppress(ValidationError):
            return _schema_of(given["type"]).model_validate(given)
    # It words each refusal, with the type in its place.
    return _all_schemas().validate_python(given)


AnyGrader: TypeAlias = Annotated[Grader, PlainValidator(_grader_of), SerializeAsAny()]
