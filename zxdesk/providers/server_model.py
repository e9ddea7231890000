"""A model behind one or more addresses. Replicas share its load and cover for each other."""

import threading
import time
from dataclasses import dataclass, replace

from zxdesk.core.errors import Stopped
from zxdesk.core.evidence import Exchange, ModelFile, ServerFacts
from zxdesk.core.messages import Message
from zxdesk.core.settings import Settings
from zxdesk.core.targets import Api, ServerTarget
from zxdesk.providers import phrases
from zxdesk.providers.chat import Call, Chat
from zxdesk.providers.endpoint import Endpoint
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.identity import Pin, is_listed
from zxdesk.providers.probe import probe
from zxdesk.providers.tools.settling import with_written_calls
from zxdesk.providers.tools.text_protocol import in_text, uses_tools

_REST_S = 5.0
"""How long a replica that failed is passed over."""
_LASTING = (Trouble.UNREACHABLE, Trouble.LOADING, Trouble.RUN)
_OVERFLOWS = (phrases.PROMPT_TOO_LONG.code, phrases.PROMPT_CUT.code, phrases.CONTEXT_USED_UP.code)


@dataclass(frozen=True)
class Contact:
    url: str
    is_listed: bool
    facts: ServerFacts
    """What the replicas offer together."""
    missing_replicas: tuple[Message, ...]


@dataclass(eq=False)
class _Replica:
    endpoint: Endpoint
    chat: Chat | None = None
    """None until it has been probed, and again after it went away: it may come back with another model."""
    in_flight: int = 0
    resting_until: float = 0.0
    out_until: float = 0.0
    """Set by a failure that another try would meet too."""


class ServerModel:
    def __init__(
        self,
        target: ServerTarget,
        key: str | None,
        settings: Settings,
        context_needed: int,
        file: ModelFile | None = None,
        pinned: str | None = None,
    ) -> None:
        """`pinned` is the listed name that an earlier sitting of the run had."""
        self._target = target
        self._pin = Pin(target, pinned)
        self._settings = settings
        self._context_needed = context_needed
        self._file = file
        self._replicas = [_Replica(Endpoint(target, url, key)) for url in target.urls]
        self._lock = threading.Lock()

    def connect(self, cancelled: threading.Event) -> Contact:
        """Raises RequestFailed if no replica answers."""
        chats, failures = [], []
        for replica in self._replicas:
            try:
                chats.append(self._chat_of(replica, cancelled))
            except RequestFailed as failure:
                replica.resting_until = replica.out_until = time.monotonic() + _REST_S
                failures.append(failure)
        if not chats:
            raise next((failure for failure in failures if failure.trouble is Trouble.LOADING), failures[0])
        contexts = [chat.facts.context for chat in chats if chat.facts.context]
        slots = [chat.facts.slots or 0 for chat in chats]
        first = chats[0]
        facts = first.facts.but(context=min(contexts, default=None), slots=sum(slots) if all(slots) else None)
        facts = facts.but(model=self._pin.name)
        if any(chat.facts.supports_tools is False for chat in chats):
            facts = facts.but(supports_tools=False)
        listed = is_listed(self._target.model, first.info)
        return Contact(first.info.url, listed, facts, tuple(failure.message for failure in failures))

    def exchange(self, call: Call) -> Exchange:
        if self._settings.tools == "native" or not uses_tools(call.ask):
            return self._exchange(call)
        exchange = self._exchange(replace(call, ask=in_text(call.ask)))
        return exchange.but(ask=call.ask, reply=with_written_calls(exchange.reply, call.ask))

    def _exchange(self, call: Call) -> Exchange:
        replica = self._least_busy(self._untried(call))
        try:
            chat = self._chat_of(replica, call.cancelled)
            if call.ask.tools and chat.facts.supports_tools is False:
                # The server would drop them, and the model would be marked down for not using them.
                raise RequestFailed(Trouble.QUESTION, phrases.NO_TOOLS())
            return chat.exchange(call)
        except RequestFailed as failure:
            is_out = failure.trouble in _LASTING
            self._note_failure(replica, failure)
            if failure.message.code in _OVERFLOWS or (is_out and call.tries.overflows):
                raise self._after_overflow(replica, failure, call) from None
            raise
        finally:
            with self._lock:
                replica.in_flight -= 1

    def close(self) -> None:
        for replica in self._replicas:
            replica.endpoint.connection.close()

    def _untried(self, call: Call) -> list[_Replica]:
        return [replica for replica in self._replicas if replica.endpoint.url not in call.tries.overflows]

    def _after_overflow(self, replica: _Replica, failure: RequestFailed, call: Call) -> RequestFailed:
        """Replicas can differ in their context, so each gets a turn. One that is out loses its turn."""
        overflows = call.tries.overflows
        overflow = failure if failure.message.code in _OVERFLOWS else next(iter(overflows.values()))
        overflows[replica.endpoint.url] = overflow
        outcome = RequestFailed(
            Trouble.ELSEWHERE if self._untried(call) else overflow.trouble, overflow.message
        )
        outcome.record = failure.record
        return outcome

    def _least_busy(self, preferred: list[_Replica]) -> _Replica:
        def load(replica: _Replica) -> tuple[float, float, float]:
            slots = replica.chat.facts.slots if replica.chat else None
            return (
                max(replica.out_until, now),
                max(replica.resting_until, now),
                replica.in_flight / (slots or 1),
            )

        with self._lock:
            now = time.monotonic()
            replica = min([each for each in self._replicas if each in preferred] or self._replicas, key=load)
            replica.in_flight += 1
            # To the back of the line, so that equally busy replicas take turns.
            self._replicas = [other for other in self._replicas if other is not replica] + [replica]
            return replica

    def _note_failure(self, replica: _Replica, failure: RequestFailed) -> None:
        if failure.trouble in (Trouble.QUESTION, Trouble.REJECTED, Trouble.ABANDONED):
            return
        now = time.monotonic()
        replica.resting_until = now + _REST_S
        if failure.trouble in _LASTING:
            replica.chat, replica.out_until = None, now + _REST_S
        if failure.trouble is Trouble.RUN and any(other.out_until <= now for other in self._replicas):
            failure.trouble = Trouble.PASSING

    def _chat_of(self, replica: _Replica, cancelled: threading.Event) -> Chat:
        chat = replica.chat
        if chat is None:
            if cancelled.is_set():
                raise Stopped
            info = probe(replica.endpoint, cancelled)
            self._pin.require(info)
            facts = info.facts.but(file=self._file)
            if self._target.api is Api.OLLAMA:
                wanted = self._target.context or self._context_needed
                facts = facts.but(context=min(wanted, facts.context or wanted))
            chat = replica.chat = Chat(replica.endpoint, info, facts, self._settings, self._pin)
        return chat
