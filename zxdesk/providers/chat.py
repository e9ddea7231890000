"""One request to one server, from its body to its finished reply."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from zxdesk.core.evidence import Ask, Exchange, FailedRequest, Reply, Request, ServerFacts, StopReason
from zxdesk.core.messages import Message
from zxdesk.core.record import JsonObject
from zxdesk.core.settings import Settings
from zxdesk.providers import phrases
from zxdesk.providers.adapting import Adaptations, room_for_reply
from zxdesk.providers.complaints import Complaint, complaint_in, complaint_of
from zxdesk.providers.dialects.dialect import Order
from zxdesk.providers.draft import Draft, Enough, Limits
from zxdesk.providers.endpoint import Endpoint
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.finishing import Terms, notes_on, stop_reason
from zxdesk.providers.frames import DONE, Frames, NotEvents
from zxdesk.providers.http import read_whole, supervise
from zxdesk.providers.makes import MAKES
from zxdesk.providers.model_names import listed_as, resembles
from zxdesk.providers.probe import ServerInfo
from zxdesk.providers.tokens import TEMPLATE_TOKENS, estimate_tokens

_MOST_ADAPTATIONS = 16
_KEPT_OF_A_FAILED_REPLY = 100_000


@dataclass(frozen=True)
class Call:
    """One turn's request, whoever answers it."""

    ask: Ask
    repeat: int
    time_left_s: float | None
    cancelled: threading.Event
    on_text: Callable[[str, str], None]
    """Given each piece of (content, reasoning) as it arrives, on the network's thread."""


class Chat:
    """Puts calls to one endpoint. Any number of threads may use it at once."""

    def __init__(self, endpoint: Endpoint, info: ServerInfo, facts: ServerFacts, settings: Settings) -> None:
        self.info = info
        self.facts = facts
        self._endpoint = endpoint
        self._url = info.url + endpoint.dialect.chat_path
        self._listed = info.models or ()
        self._settings = settings
        self._adaptations = Adaptations(settings.thinking)

    def exchange(self, call: Call) -> Exchange:
        """Raises RequestFailed, with what was sent and what had arrived."""
        prompt = "\n".join(message.content for message in call.ask.messages)
        budget = min(self._settings.max_tokens, call.ask.max_tokens or self._settings.max_tokens)
        room = self._accepted_room(prompt) or budget
        limits = Limits(self._settings.stall_timeout_s, call.time_left_s, self._settings.thinking_cap)
        adaptations_left = _MOST_ADAPTATIONS
        while True:
            output_cap = self._adaptations.output_cap
            terms = Terms(
                prompt,
                budget,
                min(budget, room, output_cap or budget),
                output_cap,
                self._settings,
                self.facts,
            )
            body, notes = self._adaptations.apply(self._body(call, terms.cap))
            request = Request(url=self._url, body=body)
            draft = Draft(limits, call.cancelled, call.on_text)
            try:
                reply = self._receive(request, draft, terms, notes)
            except Complaint as complaint:
                smaller = room_for_reply(complaint, terms.cap, estimate_tokens(prompt) + TEMPLATE_TOKENS)
                room = smaller or room
                adaptations_left -= 1
                mendable = smaller or self._adaptations.learn(complaint, body, terms.cap)
                if draft.has_text or not (mendable and adaptations_left):
                    raise self._recorded(self._endpoint.diagnose(complaint), request, draft) from None
            except RequestFailed as failure:
                raise self._recorded(failure, request, draft) from None
            else:
                return Exchange(ask=call.ask, request=request, server=self.facts, reply=reply)

    def _accepted_room(self, prompt: str) -> int | None:
        """An accepted context is the budget of every model in a batch, also of one whose server has more."""
        accepted = self._settings.accepted_context
        if accepted is None or (self.facts.context or accepted) <= accepted:
            return None
        return max(1, accepted - estimate_tokens(prompt) - TEMPLATE_TOKENS)

    def _body(self, call: Call, cap: int) -> JsonObject:
        target = self._endpoint.target
        order = Order(
            model=target.model,
            messages=call.ask.messages,
            max_tokens=cap,
            seed=self._settings.sampling_seed + call.repeat,
            settings=self._settings,
            make=MAKES.get(self.facts.make or ""),
            context=self.facts.context,
        )
        body = self._endpoint.dialect.body(order)
        for name, extra in target.body.items():
            own = body.get(name)
            body[name] = own | extra if isinstance(own, dict) and isinstance(extra, dict) else extra
        return body

    def _receive(self, request: Request, draft: Draft, terms: Terms, notes: list[Message]) -> Reply:
        try:
            with suppress(Enough):
                supervise(self._stream(request, draft), draft.watch)
        except RequestFailed as failure:
            # A connection that breaks after the finish reason has taken nothing but the usage with it.
            if not (draft.ended and failure.trouble is Trouble.PASSING):
                raise
        reply = draft.reply(stop_reason(draft, terms), self._endpoint.clean)
        return reply.but(notes=(*notes, *self._check_name(reply.model), *notes_on(reply, draft, terms)))

    async def _stream(self, request: Request, draft: Draft) -> None:
        async with self._endpoint.connection.open(request.url, request.body) as response:
            if response.status_code != 200:
                raise complaint_of(await read_whole(response))
            frames = Frames()
            try:
                async for chunk in response.aiter_bytes():
                    self._read(frames.feed(chunk), draft)
                    # A fast stream never leaves the loop idle long enough for the regular look.
                    draft.watch()
                self._read(frames.finish(), draft)
            except NotEvents as page:
                cause = phrases.NOT_AN_API(url=self._endpoint.url, detail=self._endpoint.clean(str(page)))
                raise RequestFailed(Trouble.REJECTED, cause) from None

    def _read(self, events: Iterable[Any], draft: Draft) -> None:
        for event in events:
            if event is DONE:
                draft.done = True
            elif complaint := complaint_in(event):
                raise complaint
            else:
                try:
                    self._endpoint.dialect.read(event, draft)
                except (AttributeError, KeyError, TypeError) as error:
                    raise RequestFailed(
                        Trouble.PASSING, phrases.GARBLED(detail=type(error).__name__)
                    ) from None

    def _check_name(self, answered: str | None) -> list[Message]:
        """Some servers answer with whichever model is loaded, whatever name was asked for."""
        target = self._endpoint.target
        if answered is None or answered == target.model:
            return []
        meant, given = listed_as(target.model, self._listed), listed_as(answered, self._listed)
        is_dated_copy = answered.removeprefix(target.model).replace("-", "").isdecimal()
        if meant and given and meant != given and not (is_dated_copy or target.unlisted):
            raise RequestFailed(Trouble.RUN, phrases.OTHER_MODEL(model=target.model, answered=answered))
        if resembles(target.model, answered):
            return []
        return [phrases.ANSWERED_AS(model=target.model, answered=answered)]

    def _recorded(self, failure: RequestFailed, request: Request, draft: Draft) -> RequestFailed:
        def shortened(text: str) -> str:
            return self._endpoint.clean(text)[:_KEPT_OF_A_FAILED_REPLY]

        partial = draft.reply(StopReason.PROTOCOL_ERROR, shortened) if draft.has_text else None
        failure.record = FailedRequest(cause=failure.message, request=request, partial=partial)
        return failure
