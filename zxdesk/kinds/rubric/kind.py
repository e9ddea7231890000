"""The rubric kind's ask, observe and grade."""

from zxdesk.kinds.text import TextKind


class RubricKind(TextKind):
    name = "rubric"
