"""The Docker sandbox."""

from zxdesk.sandbox.docker.sandbox import DockerSandbox

__all__ = ["DockerSandbox"]
