"""The shell kind's ask, observe and grade."""

from zxdesk.kinds.text import TextKind


class ShellKind(TextKind):
    name = "shell"
