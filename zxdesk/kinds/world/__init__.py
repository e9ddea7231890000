"""World questions."""

from zxdesk.kinds.world.kind import WorldKind

__all__ = ["WorldKind"]
