"""A failed request, and what could mend it."""

from enum import Enum, auto

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.evidence import FailedRequest
from zxdesk.core.messages import Message


class Trouble(Enum):
    PASSING = auto()
    """The same request may well work next time."""
    STALL = auto()
    """Like PASSING, but each try costs a whole time-out."""
    CROWDED = auto()
    """Like QUESTION, but it may have been other requests that filled the context."""
    ELSEWHERE = auto()
    """This replica can't hold the question, and another has yet to be asked."""
    UNREACHABLE = auto()
    LOADING = auto()
    QUESTION = auto()
    """This question can't be answered as the server stands; others can."""
    REJECTED = auto()
    """Trying again is useless, and it is not clear whether other questions would fare better."""
    RUN = auto()
    """Every request will fail until a person acts."""
    ABANDONED = auto()
    """We hung up, because the run was stopped."""


class RequestFailed(EnvironmentFault):
    def __init__(self, trouble: Trouble, cause: Message, retry_after_s: float | None = None) -> None:
        super().__init__(cause)
        self.trouble = trouble
        self.retry_after_s = retry_after_s
        self.record = FailedRequest(cause=cause)
