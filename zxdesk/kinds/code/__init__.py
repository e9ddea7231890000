"""Code questions."""

from zxdesk.kinds.code.imported import humaneval_task, python_task
from zxdesk.kinds.code.kind import CodeKind

__all__ = ["CodeKind", "humaneval_task", "python_task"]
