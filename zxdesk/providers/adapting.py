"""Fitting requests to what a server accepts, once it has said what it doesn't."""

import re
from dataclasses import dataclass, replace
from typing import Self

from zxdesk.core.messages import Message
from zxdesk.core.patterns import deferred
from zxdesk.core.record import JsonObject
from zxdesk.core.settings import Thinking
from zxdesk.providers import phrases
from zxdesk.providers.complaints import Complaint
from zxdesk.providers.dialects.dialect import EFFORTS

# In the order in which they are given up, when an error names several.
_OPTIONAL_FIELDS = (
    "min_p",
    "top_k",
    "top_p",
    "temperature",
    "seed",
    "stream_options",
    "chat_template_kwargs",
    "reasoning_effort",
    "output_config",
    "reasoning",
    "thinking",
    "think",
)
_OUTPUT_CAP = deferred(r"(?:at most|\[1, ?|> |less than or equal to `?|maximum (?:value )?(?:is|of)) ?(\d+)")
_CONTEXT = deferred(r"(?:context (?:length|size)(?: is| of)? \(?|max_model_len\D{0,20}|\+ \d+ > )(\d+)")
_PROMPT = deferred(
    r"(?<!least )\b(\d+) (?:in the messages|input tokens|of text input|tokens from the input)"
    r"|(?:resulted in |request \(|input \(|context limit: )(\d+)"
)
_PASSBACK = deferred(r"reasoning_(content|details)|messages\b.{0,80}\b(reasoning|thinking)\b|signature")
_WANTED = deferred(r"passed back|missing|required|must start with|expected `thinking")
LEAST_USEFUL_ROOM = 16


@dataclass(frozen=True)
class Adaptations:
    """What one server has refused."""

    thinking: Thinking
    output_cap: int | None = None
    left_out: tuple[str, ...] = ()
    cap_is_renamed: bool = False
    thinking_is_plain: bool = False
    passback_is_refused: bool = False

    def apply(self, body: JsonObject) -> tuple[JsonObject, list[Message]]:
        """The body to send, and a note for each setting that it lacks."""
        body = dict(body)
        if self.cap_is_renamed and "max_tokens" in body:
            body["max_completion_tokens"] = body.pop("max_tokens")
        if self.thinking_is_plain:
            body |= self._plain_thinking(body)
        left_out = [name for name in self.left_out if body.pop(name, None) is not None]
        notes = [phrases.FIELD_REFUSED(field=name) for name in left_out]
        return body, [*notes, phrases.PASSBACK_REFUSED()] if self.passback_is_refused else notes

    def after(self, complaint: Complaint, sent: JsonObject, cap: int) -> Self | None:
        """What to try next; None where the error names nothing in `sent` that can be changed."""
        if not complaint.is_about_the_request or complaint.is_overflow:
            return None
        words = f"{complaint.param} {complaint.words}"
        if "max_completion_tokens" in words and "support" in words and "max_tokens" in sent:
            return replace(self, cap_is_renamed=True)
        limit = _OUTPUT_CAP.search(words) if re.search(r"max_(completion_)?tokens", words) else None
        if limit and LEAST_USEFUL_ROOM <= int(limit[1]) < cap:
            return replace(self, output_cap=int(limit[1]))
        if "tools" in sent and _PASSBACK.search(words):
            # Switching the thinking off would get past this error too, and change what is measured.
            is_unwanted = not (self.passback_is_refused or _WANTED.search(words))
            return replace(self, passback_is_refused=True) if is_unwanted else None
        if "think" in words and self._plain_thinking(sent):
            return replace(self, thinking_is_plain=True)
        named = [name for name in _OPTIONAL_FIELDS if name in sent and _names(words, name)]
        if not named:
            return None
        name = complaint.param if complaint.param in named else named[0]
        return replace(self, left_out=(*self.left_out, name))

    def _plain_thinking(self, body: JsonObject) -> JsonObject:
        """Thinking without a budget or a level, for models that take neither."""
        if isinstance(body.get("think"), str):
            return {"think": True}
        if isinstance(body.get("thinking"), dict) and "budget_tokens" in body["thinking"]:
            effort = {"output_config": {"effort": self.thinking}} if self.thinking in EFFORTS else {}
            return {"thinking": {"type": "adaptive"}} | effort
        return {}


def _names(words: str, field: str) -> bool:
    # Ollama says "does not support thinking" of both of its switches.
    of_thinking = field in ("think", "reasoning_effort") and "think" in words
    return of_thinking or bool(re.search(rf"\b{field}\b", words))


def room_for_reply(complaint: Complaint, cap: int, estimated_prompt: int) -> int | None:
    """A smaller cap that fits, for servers that count the cap against the context before they start."""
    context = _CONTEXT.search(complaint.words) if complaint.is_overflow else None
    if context is None:
        return None
    counted = _PROMPT.search(complaint.words)
    size = int(context[1])
    # Where the server doesn't give its count, the refusal shows that the prompt is over `size - cap`.
    prompt = int(counted[1] or counted[2]) if counted else round(max(estimated_prompt, size - cap) * 1.3)
    room = size - prompt - 1
    return room if LEAST_USEFUL_ROOM <= room < cap else None
