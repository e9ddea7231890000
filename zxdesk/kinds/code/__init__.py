"""Code questions."""

from zxdesk.kinds.code.kind import CodeKind

__all__ = ["CodeKind"]
