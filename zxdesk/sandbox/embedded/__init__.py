"""The Embedded sandbox."""

from zxdesk.sandbox.embedded.sandbox import EmbeddedSandbox

__all__ = ["EmbeddedSandbox"]
