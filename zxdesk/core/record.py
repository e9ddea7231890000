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


def seldom() -> Any:
    """A field that most records lack. It is left out of their JSON, and so of their hashes."""
    return Field(default=None, exclude_if=lambda value: value is None)
