"""Rubric questions."""

from zxdesk.kinds.rubric.kind import RubricKind

__all__ = ["RubricKind"]
