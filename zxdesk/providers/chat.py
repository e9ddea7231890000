"""One request to one server, from its body to its finished reply."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from zxdesk.core.errors import Stopped
from zxdesk.core.evidence import Ask, Exchange, FailedRequest, Reply, Request, ServerFacts, StopReason
from zxdesk.core.messages import Message
from zxdesk.core.record import JsonObject
from zxdesk.core.settings import Settings
from zxdesk.core.targets import Api
from zxdesk.core.text import excerpt
from zxdesk.providers import phrases
from zxdesk.providers.adapting import LEAST_USEFUL_ROOM, Adaptations, room_for_reply
from zxdesk.providers.complaints import Complaint, complaint_in, complaint_of
from zxdesk.providers.dialects.dialect import Order
from zxdesk.providers.draft import Draft, Enough, Limits, Traffic
from zxdesk.providers.endpoint import Endpoint
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.finishing import (
    CountLost,
    RoomMisjudged,
    Terms,
    may_have_overflowed,
    notes_on,
    stop_reason,
)
from zxdesk.providers.frames import DONE, Frames, NotEvents
from zxdesk.providers.http import read_whole, supervise
from zxdesk.providers.identity import Pin, require_same_model
from zxdesk.providers.loopback import Answer
from zxdesk.providers.makes import MAKES
from zxdesk.providers.model_names import resembles
from zxdesk.providers.pacing import PACER
from zxdesk.providers.probe import ServerInfo, probe
from zxdesk.providers.tokens import estimate_prompt, words_of
from zxdesk.providers.tools import native

_MOST_ADAPTATIONS = 16
_KEPT_OF_A_FAILED_REPLY = 100_000


@dataclass
class Tries:
    """What the earlier tries of one call have shown."""

    count_was_lost: bool = False
    overflows: dict[str, RequestFailed] = field(default_factory=dict)
    """By address, the replicas that have had their turn since the first context overflow."""


@dataclass(frozen=True)
class Call:
    """One turn's request, whoever answers it."""

    ask: Ask
    repeat: int
    time_left_s: float | None
    cancelled: threading.Event
    on_text: Callable[[str, str], None]
    """Given each piece of (content, reasoning) as it arrives, on the network's thread."""
    tries: Tries = field(default_factory=Tries)


class Chat:
    """Puts calls to one endpoint. Any number of threads may use it at once."""

    def __init__(
        self, endpoint: Endpoint, info: ServerInfo, facts: ServerFacts, settings: Settings, pin: Pin
    ) -> None:
        self.info = info
        self.facts = facts
        self._endpoint = endpoint
        self._url = info.url + endpoint.dialect.chat_path
        self._settings = settings
        self._adaptations = Adaptations(settings.thinking)
        self._traffic = Traffic()
        self._pin = pin
        self._vetted_names: set[str | None] = {None, endpoint.target.model}
        self._prompt_tokens: dict[int, int] = {}
        """By a prompt's hash, the server's count where our estimate proved too high."""

    def exchange(self, call: Call) -> Exchange:
        """Raises RequestFailed, with what was sent and what had arrived."""
        settings, adaptations = self._settings, self._adaptations
        prompt = words_of(call.ask)
        prompt_size, clean = estimate_prompt(call.ask), self._endpoint.clean_reply
        budget = min(settings.max_tokens, call.ask.max_tokens or settings.max_tokens)
        room = self._accepted_room(prompt, prompt_size) or budget
        limits = Limits(
            budget,
            settings.stall_timeout_s,
            call.time_left_s,
            settings.thinking_cap,
            settings.concurrency,
            cap=budget,
        )
        tools = [tool.name for tool in call.ask.tools]
        adaptations_left = _MOST_ADAPTATIONS
        while True:
            cap = min(budget, room, adaptations.output_cap or budget)
            terms = Terms(
                prompt, budget, cap, adaptations.output_cap, settings, self.facts, call.tries.count_was_lost
            )
            body, notes = adaptations.apply(self._body(call, cap, adaptations))
            request = Request(url=self._url, body=body)
            draft = Draft(replace(limits, cap=cap), self._traffic, call.cancelled, call.on_text, tools)
            try:
                reply = self._receive(request, draft, terms, call.cancelled)
                reply = native.with_tool_use(reply, call.ask, draft, clean)
            except Complaint as complaint:
                if tools and native.is_about_models_call(complaint, self.facts):
                    reply = native.unreadable_reply(complaint, call.ask, draft, clean)
                    return Exchange(ask=call.ask, request=request, server=self.facts, reply=reply)
                smaller = room_for_reply(complaint, cap, prompt_size)
                adapted = adaptations.after(complaint, body, cap)
                adaptations_left -= 1
                if draft.has_text or not ((smaller or adapted) and adaptations_left):
                    refusal = self._diagnose(complaint, prompt_size, bool(tools))
                    raise self._recorded(refusal, request, draft) from None
                room, adaptations = smaller or room, adapted or adaptations
            except RequestFailed as failure:
                call.tries.count_was_lost |= isinstance(failure, CountLost)
                if isinstance(failure, RoomMisjudged):
                    self._prompt_tokens[hash(prompt)] = failure.prompt_tokens
                raise self._recorded(failure, request, draft) from None
            else:
                # Kept only once they have helped: an error can name a setting by chance, or quote the prompt.
                self._adaptations = adaptations
                reply = reply.but(notes=(*notes, *reply.notes))
                return Exchange(ask=call.ask, request=request, server=self.facts, reply=reply)
            finally:
                draft.discard()

    def _diagnose(self, complaint: Complaint, prompt_size: int, has_tools: bool) -> RequestFailed:
        if has_tools and native.refuses_tools(complaint):
            detail = excerpt(self._endpoint.clean(complaint.message), 240)
            return RequestFailed(Trouble.QUESTION, phrases.TOOLS_REFUSED(detail=detail))
        failure, context = self._endpoint.diagnose(complaint), self.facts.context
        if complaint.may_be_crowding and (context is None or prompt_size < context):
            failure.trouble = Trouble.CROWDED
        return failure

    def _accepted_room(self, prompt: str, estimated: int) -> int | None:
        """An accepted context is the budget of every model in a batch, also of one whose server has more."""
        accepted, counted = self._settings.accepted_context, self._prompt_tokens.get(hash(prompt))
        if accepted is None or (self.facts.context == accepted and counted is None):
            return None
        size = counted or estimated
        return max(LEAST_USEFUL_ROOM, accepted - size - 1)

    def _body(self, call: Call, cap: int, adaptations: Adaptations) -> JsonObject:
        target = self._endpoint.target
        messages = call.ask.messages
        if adaptations.passback_is_refused:
            messages = tuple(message.but(passback=None) for message in messages)
        order = Order(
            model=target.model,
            messages=messages,
            tools=call.ask.tools,
            max_tokens=cap,
            seed=self._settings.sampling_seed + call.repeat,
            settings=self._settings,
            make=MAKES.get(self.facts.make or ""),
            context=self.facts.context,
            refused=adaptations.left_out,
        )
        body = self._endpoint.dialect.body(order)
        for name, extra in target.body.items():
            own = body.get(name)
            body[name] = own | extra if isinstance(own, dict) and isinstance(extra, dict) else extra
        return body

    def _receive(self, request: Request, draft: Draft, terms: Terms, cancelled: threading.Event) -> Reply:
        try:
            with suppress(Enough):
                supervise(self._stream(request, draft), draft.watch)
        except RequestFailed:
            # A connection that breaks after the finish reason has taken nothing but the usage with it.
            if not draft.ended:
                raise
        if self._endpoint.target.api is not Api.OLLAMA and may_have_overflowed(draft.usage, self.facts):
            # Ollama tells its window only while the model is loaded, as it is now.
            window = self._info_now(cancelled).facts.context
            self.facts = self.facts.but(context=window or self.facts.context)
            terms = replace(terms, facts=self.facts)
        draft.finish_reason = draft.finish_reason and self._endpoint.clean(draft.finish_reason)
        reply = draft.reply(stop_reason(draft, terms), self._endpoint.clean_reply)
        self._check_name(reply.model, cancelled)
        notes = notes_on(reply, draft, terms, self._endpoint.target.api)
        return reply.but(notes=(*self._notes_on_name(reply.model), *notes))

    async def _stream(self, request: Request, draft: Draft) -> None:
        async with self._endpoint.connection.open(request.url, request.body) as response:
            if response.status_code != 200:
                raise complaint_of(await read_whole(response))
            frames = Frames()
            try:
                with PACER.stream(has_time_limit=draft.has_time_limit) as rest_s:
                    async for chunk in response.aiter_bytes():
                        self._read(frames.feed(chunk), draft)
                        draft.count_bytes(len(chunk))
                        # A fast stream never leaves the loop idle long enough for the regular look.
                        draft.watch()
                        if isinstance(response, Answer) and draft.has_text and not draft.ended:
                            response.rest_s = rest_s()
                self._read(frames.finish(), draft)
                draft.done |= draft.looks_unstreamed and not frames.is_sse
            except NotEvents as page:
                detail = excerpt(self._endpoint.clean(str(page)))
                cause = phrases.NOT_AN_API(url=self._endpoint.url, detail=detail)
                raise RequestFailed(Trouble.REJECTED, cause) from None
            finally:
                frames.discard()

    def _read(self, events: Iterable[Any], draft: Draft) -> None:
        for event in events:
            if event is DONE or draft.done:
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

    def _check_name(self, answered: str | None, cancelled: threading.Event) -> None:
        """Some servers answer with whichever model is loaded, and that can change during a run."""
        target, listed = self._endpoint.target, self.info.facts.model
        # A short name fits other models too, so a reply that doesn't give the full one can hide a swap.
        is_vague = listed and not {listed, listed.removesuffix(":latest")} & {target.model, answered}
        if answered in self._vetted_names and not is_vague:
            return
        info = self._info_now(cancelled)
        if answered is not None:
            require_same_model(target, answered, info)
        self._pin.require(info)
        # A list that couldn't be had this time is asked for again with the next reply.
        if info is not self.info or info.models is None:
            self._vetted_names.add(answered)

    def _notes_on_name(self, answered: str | None) -> list[Message]:
        asked = self._endpoint.target.model
        listed = self.info.facts.model or asked
        if answered is None or resembles(listed, answered):
            return []
        if resembles(asked, answered) and resembles(answered, listed):
            return []
        return [phrases.ANSWERED_AS(model=listed, answered=answered)]

    def _info_now(self, cancelled: threading.Event) -> ServerInfo:
        """A finished reply is waiting, so a server that doesn't say is taken to be as it was."""
        with suppress(RequestFailed, Stopped):
            info = probe(self._endpoint, cancelled)
            if info.models is not None:
                return info
        return self.info

    def _recorded(self, failure: RequestFailed, request: Request, draft: Draft) -> RequestFailed:
        def shortened(text: str) -> str:
            return self._endpoint.clean(text)[:_KEPT_OF_A_FAILED_REPLY]

        partial = draft.reply(StopReason.PROTOCOL_ERROR, shortened) if draft.has_text else None
        if partial and draft.calls.calls:
            partial = partial.but(notes=(phrases.CALL_CUT_OFF(call=shortened(draft.calls.text)),))
        failure.record = FailedRequest(cause=failure.message, request=request, partial=partial)
        return failure
