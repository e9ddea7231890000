"""The world kind's ask, observe and grade."""

from zxdesk.kinds.text import TextKind


class WorldKind(TextKind):
    name = "world"
