"""One prompt, one reply, graded by rules."""

from zxdesk.kinds.text.kind import TextKind

__all__ = ["TextKind"]
