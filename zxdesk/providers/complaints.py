"""Reading a server's error, in any of the shapes that servers use, and deciding what it calls for."""

import math
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC
from email.utils import parsedate_to_datetime
from typing import Any

from zxdesk.core.patterns import deferred
from zxdesk.core.targets import Api, ServerTarget
from zxdesk.core.text import excerpt
from zxdesk.providers import phrases
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.http import Response
from zxdesk.providers.keys import without_key

LONGEST_WAIT_S = 600

_OVERFLOW = deferred(
    r"exceed_context_size|context_length_exceeded|context size has been exceeded"
    r"|available context size|maximum context length|(longer|greater) than the (model's )?context length"
    r"|maximum allowed input length|prompt is too long|exceeds? (the )?context (length|limit|window)"
    r"|max_model_len|context overflow|maximum prompt length|input token count.{0,40}exceeds"
    r"|reduce the length of the messages"
)
_NO_CREDIT = deferred(
    r"insufficient[_ ](quota|balance|credits)|credit[_ ]balance|spend(ing)?[_ ](limit|cap)"
    r"|usage limits|billing_"
)
# Not Ollama's "error loading model", which no wait will mend.
_LOADING = deferred(r"(?<!error )(?<!failed )(?<!while )\bloading model|model is (currently |still )?loading")
# Ollama gave up on what the model wrote. Asking until it writes something else would inflate the score.
_BAD_OUTPUT = deferred(r"token repeat limit|error parsing tool call")
_NO_SUCH_MODEL = deferred(
    r"model_not_found|model\b.{0,120}(not found|not exist)|not a valid model|no models loaded|error model:"
)
_STATUS_OF_TYPE = {"invalid_request_error": 400, "authentication_error": 401, "permission_error": 403}


@dataclass
class Complaint(Exception):
    status: int
    """The HTTP status; for an error inside a 200, the one that the error names, or 500."""
    message: str
    labels: str = ""
    """The error's type and code."""
    param: str = ""
    retry_after_s: float | None = None

    @property
    def words(self) -> str:
        return f"{self.labels} {self.message}".casefold()

    @property
    def is_about_the_request(self) -> bool:
        return self.status in (400, 422)

    @property
    def is_overflow(self) -> bool:
        return self.status == 413 or bool(_OVERFLOW.search(self.words))

    @property
    def may_be_crowding(self) -> bool:
        """llama.cpp says this also when other requests have filled the cache that they share."""
        return self.status == 500 and "context size has been exceeded" in self.words


def complaint_in(event: Any) -> Complaint | None:
    """The error that a 200 response, or one of its events, carries."""
    if not isinstance(event, dict):
        return None
    choices = event.get("choices")
    choice = choices[0] if isinstance(choices, list) and choices and isinstance(choices[0], dict) else {}
    # A reply's message is an object in every protocol, so one in words is an error's.
    in_words = not choices and isinstance(event.get("message") or event.get("detail"), str)
    is_error = in_words or "error" in (event.get("object"), event.get("type"))
    error = event.get("error") or choice.get("error") or (event if is_error else None)
    return _read(error, None) if error else None


def complaint_of(response: Response) -> Complaint:
    body = response.json()
    error = body.get("error") or body if isinstance(body, dict) else response.text
    complaint = _read(error or response.headers.get("location", ""), response.status)
    complaint.retry_after_s = _retry_after(response.headers)
    return complaint


def _read(error: Any, status: int | None) -> Complaint:
    fields = error if isinstance(error, dict) else {"message": error}
    code, kind, metadata = fields.get("code"), str(fields.get("type") or ""), fields.get("metadata")
    message = str(fields.get("message") or fields.get("detail") or error)
    if isinstance(metadata, dict) and metadata.get("raw"):
        # OpenRouter's own message only says that its provider failed.
        message = f"{message}: {metadata['raw']}"
    named = code if isinstance(code, int) and 400 <= code < 600 else _STATUS_OF_TYPE.get(kind, 500)
    return Complaint(
        status or named, message[:20_000], f"{code or ''} {kind}", str(fields.get("param") or "")
    )


def _retry_after(headers: Mapping[str, str]) -> float | None:
    header = headers.get("retry-after", "")
    try:
        seconds = float(header)
    except ValueError:
        if (moment := _moment(header)) is None:
            return None
        # By the server's own clock, which may differ from ours.
        seconds = moment - (_moment(headers.get("date", "")) or time.time())
    return max(seconds, 0.0) if math.isfinite(seconds) else None


def _moment(date: str) -> float | None:
    try:
        moment = parsedate_to_datetime(date)
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    except (ValueError, OverflowError):
        return None


def diagnose(complaint: Complaint, target: ServerTarget, url: str, key: str | None) -> RequestFailed:
    status, words = complaint.status, complaint.words
    detail = f"HTTP {status}: {excerpt(without_key(complaint.message, key), 240)}".rstrip(": ")
    if _is_out_of_credit(complaint, target.api):
        return RequestFailed(Trouble.RUN, phrases.NO_CREDIT(url=url, detail=detail))
    if status != 429 and complaint.is_overflow:
        return RequestFailed(Trouble.QUESTION, phrases.PROMPT_TOO_LONG(detail=detail))
    if _BAD_OUTPUT.search(words):
        return RequestFailed(Trouble.QUESTION, phrases.FAILING(detail=detail))
    if status in (401, 407) or (status == 403 and not re.search("moderation|flagged", words)):
        return RequestFailed(Trouble.RUN, phrases.BAD_KEY(url=url, detail=detail))
    if status >= 500 and _LOADING.search(complaint.message.casefold()):
        return RequestFailed(Trouble.LOADING, phrases.LOADING(url=url))
    if status in (400, 404) and _NO_SUCH_MODEL.search(words):
        return RequestFailed(Trouble.RUN, phrases.NO_SUCH_MODEL(url=url, model=target.model, detail=detail))
    if 300 <= status < 400 or status in (404, 405, 501) or "unexpected endpoint" in words:
        return RequestFailed(Trouble.RUN, phrases.NOT_AN_API(url=url, detail=detail))
    if status < 500 and status not in (408, 409, 425, 429):
        return RequestFailed(Trouble.REJECTED, phrases.REJECTED(detail=detail))
    wait_s = complaint.retry_after_s
    if wait_s and wait_s > LONGEST_WAIT_S:
        return RequestFailed(Trouble.RUN, phrases.LONG_WAIT(minutes=math.ceil(wait_s / 60)))
    phrase = phrases.RATE_LIMITED if status == 429 else phrases.FAILING
    return RequestFailed(Trouble.PASSING, phrase(detail=detail), wait_s)


def _is_out_of_credit(complaint: Complaint, api: Api) -> bool:
    if complaint.status == 402 or _NO_CREDIT.search(complaint.words):
        return "rate_limit_exceeded" not in complaint.labels
    # Anthropic's passing limits always say when to come back.
    return api is Api.ANTHROPIC and complaint.status == 429 and complaint.retry_after_s is None
