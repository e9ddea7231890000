"""Web projects: a chain of tasks on one body of code, each judged by Playwright tests."""

from zxdesk.kinds.web.kind import WebKind

__all__ = ["WebKind"]
