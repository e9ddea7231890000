"""Failures that the app expects. Each carries a message with a remedy, and is shown without a traceback."""

from zxdesk.core.messages import Message


class ZxDeskError(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message.code)
        self.message = message

    def __str__(self) -> str:
        return str(self.message)


class BadInput(ZxDeskError):
    """The user gave something that can't be used: a file, an option, an address."""


class EnvironmentFault(ZxDeskError):
    """Something outside the model failed. In an attempt, it never costs a point."""


class RunFault(EnvironmentFault):
    """A fault that every other question would meet too, so the run pauses instead of failing them."""


class Stopped(Exception):
    """Raised inside a worker to leave its work, unfinished, when the user pauses or cancels."""
