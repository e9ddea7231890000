"""The base of every record that is stored or crosses a thread."""

from typing import Any, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

JsonObject: TypeAlias = dict[str, Any]


class Record(BaseModel):
    # Validators are built on first use, so that a short command pays only for the records it touches.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    def but(self, **changes: Any) -> Self:
        """A validated copy with some fields changed."""
        fields = {name: getattr(self, name) for name in type(self).model_fields}
        return type(self)(**fields | changes)


class Numerous(Record):
    """A record of which a large run holds 100,000. Its set of given fields would be a third of its size."""

    def model_post_init(self, context: Any) -> None:
        given = self.__pydantic_fields_set__
        object.__setattr__(self, "__pydantic_fields_set__", _FIELD_SETS.setdefault(frozenset(given), given))


_FIELD_SETS: dict[frozenset[str], set[str]] = {}


def seldom() -> Any:
    """A field that most records lack. It is left out of their JSON, and so of their hashes."""
    return Field(default=None, exclude_if=lambda value: value is None)
