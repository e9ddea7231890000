"""The sandbox that needs no Docker: Deno runs JavaScript, and Python by way of Pyodide."""

from zxdesk.sandbox.embedded.sandbox import EmbeddedSandbox

__all__ = ["EmbeddedSandbox"]
