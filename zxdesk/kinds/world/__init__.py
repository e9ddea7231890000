"""Agents at work in simulated services, graded by what they did."""

from zxdesk.kinds.world.kind import WorldKind

__all__ = ["WorldKind"]
