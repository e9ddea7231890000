"""The code kind's ask, observe and grade."""

from zxdesk.kinds.text import TextKind


class CodeKind(TextKind):
    name = "code"
