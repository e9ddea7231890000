"""Questions as they come from one file or pack."""

from dataclasses import dataclass, field

from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance


@dataclass(frozen=True)
class Source:
    name: str
    instances: tuple[Instance, ...]
    dimension_weights: dict[str, float]
    notes: tuple[Message, ...] = ()
    """What was inferred or ignored while reading, for the user to see."""
    numbered: bool = False
    """The ids are row numbers, so they may collide with another file's."""
    rows: dict[str, dict[str, object]] = field(default_factory=dict)
    """By id, the fields as written of those rows that can't be told from their task."""
    presets: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The questions of each, as released."""
    is_pack: bool = False
    """Its families were named by their author, and are not just its rows."""
