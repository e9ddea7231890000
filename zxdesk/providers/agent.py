"""An outside agent, which is sent a web task's files and answers with files of its own."""

import json
import re
import threading
import time
from collections.abc import Callable
from urllib.parse import urlsplit

from zxdesk.core.errors import BadInput, EnvironmentFault, Stopped
from zxdesk.core.evidence import Exchange, FailedRequest, Reply, Request, StopReason, Timings, Usage
from zxdesk.core.messages import Message
from zxdesk.core.targets import AgentTarget, Api
from zxdesk.core.text import excerpt, well_formed
from zxdesk.providers import phrases
from zxdesk.providers.address import base_url
from zxdesk.providers.chat import Call
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.http import Connection, Response, supervise

MOST_FILES = 2000
_KEPT_OF_A_BAD_REPLY = 100_000
_MOST_TOKENS = 10**10
_REACH_S = 10


def agent_at(written: str) -> AgentTarget:
    """The address is checked as a server's is, but its path stays as it is. Raises BadInput."""
    base, text = urlsplit(base_url(written, Api.OPENAI)), written.strip().strip("\"'")
    path = urlsplit(text if "://" in text else f"//{text}").path
    if "#" in text or re.search(r"[\x00-\x1f\x7f]", path):
        raise BadInput(phrases.BAD_ADDRESS(url=written))
    return AgentTarget(url=f"{base.scheme}://{base.netloc}{path}")


class _OutOfTime(Exception):
    pass


class Agent:
    def __init__(self, target: AgentTarget, stall_timeout_s: float) -> None:
        self._url, self._stall_timeout_s = target.url, stall_timeout_s
        self._connection = Connection(target.url, {})

    def reach(self, cancelled: threading.Event) -> None:
        """A GET costs no tokens, and any answer to it shows that something listens."""
        started = time.monotonic()

        def watch() -> None:
            if cancelled.is_set():
                raise Stopped
            if time.monotonic() - started > _REACH_S:
                raise _OutOfTime

        try:
            supervise(self._connection.fetch(self._url), watch)
        except _OutOfTime:
            return
        except RequestFailed as failure:
            if failure.trouble is not Trouble.PASSING:
                raise

    def exchange(self, call: Call) -> Exchange:
        """Raises RequestFailed, with what was sent and what arrived."""
        if call.ask.order is None:
            raise EnvironmentFault(phrases.AGENT_ONLY_WEB())
        request = Request(url=self._url, body=call.ask.order.model_dump(mode="json"))
        started_at, started, response = time.time(), time.monotonic(), None
        try:
            response = supervise(self._connection.fetch(self._url, request.body), self._watch(call, started))
            reply = self._reply_in(response)
        except _OutOfTime:
            reply = Reply(content="", stop_reason=StopReason.TIME_LIMIT)
        except RequestFailed as failure:
            if failure.trouble is Trouble.UNREACHABLE:
                # An agent has no other model to load or replica to try: it returns soon, or it is dead.
                failure.trouble = Trouble.PASSING
            arrived = Reply(content=well_formed(response.text[:_KEPT_OF_A_BAD_REPLY])) if response else None
            failure.record = FailedRequest(cause=failure.message, request=request, partial=arrived)
            raise
        timings = Timings(started_at=started_at, total_s=time.monotonic() - started)
        return Exchange(ask=call.ask, request=request, reply=reply.but(timings=timings))

    def close(self) -> None:
        self._connection.close()

    def _watch(self, call: Call, started: float) -> Callable[[], None]:
        def watch() -> None:
            waited_s = time.monotonic() - started
            if call.cancelled.is_set():
                raise Stopped
            if call.time_left_s is not None and waited_s > call.time_left_s:
                raise _OutOfTime
            if waited_s > self._stall_timeout_s:
                cause = phrases.AGENT_SILENT(url=self._url, seconds=self._stall_timeout_s)
                raise RequestFailed(Trouble.REJECTED, cause)

        return watch

    def _reply_in(self, response: Response) -> Reply:
        if not 200 <= response.status < 300:
            may_pass = response.status in (408, 429) or response.status >= 500
            cause = phrases.AGENT_FAILED(url=self._url, status=response.status, detail=excerpt(response.text))
            raise RequestFailed(Trouble.PASSING if may_pass else Trouble.REJECTED, cause)
        body = response._replace(text=response.text.removeprefix("\ufeff")).json()
        if flaw := _flaw_in(body):
            raise RequestFailed(Trouble.REJECTED, phrases.AGENT_MALFORMED(url=self._url, flaw=flaw))
        files = {well_formed(path): well_formed(text) for path, text in body["files"].items()}
        trajectory = body.get("trajectory") or ""
        if not isinstance(trajectory, str):
            trajectory = json.dumps(trajectory, ensure_ascii=False, indent=1)
        return Reply(
            content=json.dumps({"files": files}, ensure_ascii=False, indent=1),
            reasoning=well_formed(trajectory),
            files=files,
            usage=Usage(
                prompt_tokens=_count(body.get("inputTokens")),
                completion_tokens=_count(body.get("outputTokens")),
            ),
        )


def _flaw_in(body: object) -> Message | None:
    if not isinstance(body, dict):
        return phrases.AGENT_NOT_AN_OBJECT()
    files = body.get("files")
    if not isinstance(files, dict) or not all(isinstance(text, str) for text in files.values()):
        return phrases.AGENT_BAD_FILES()
    return phrases.AGENT_TOO_MANY_FILES(most=MOST_FILES) if len(files) > MOST_FILES else None


def _count(value: object) -> int | None:
    """A count that makes no sense is unknown, and no reason to lose the files."""
    if isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= _MOST_TOKENS:
        return round(value)
    return None
