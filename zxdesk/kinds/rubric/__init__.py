"""Questions in prose, which a judge or a person grades against criteria."""

from zxdesk.kinds.rubric.criteria import rubric_task
from zxdesk.kinds.rubric.kind import RubricKind

__all__ = ["RubricKind", "rubric_task"]
