"""Shell questions."""

from zxdesk.kinds.shell.kind import ShellKind

__all__ = ["ShellKind"]
