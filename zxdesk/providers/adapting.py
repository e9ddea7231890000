"""Fitting requests to what a server accepts, once it has said what it doesn't."""

import re
import threading

from zxdesk.core.messages import Message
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
_OUTPUT_CAP = re.compile(
    r"(?:at most|\[1, ?|> |less than or equal to `?|maximum (?:value )?(?:is|of)) ?(\d+)"
)
_CONTEXT = re.compile(r"(?:context (?:length|size)(?: is| of)? \(?|max_model_len\D{0,20}|\+ \d+ > )(\d+)")
_PROMPT = re.compile(
    r"(?<!least )\b(\d+) (?:in the messages|input tokens|of text input|tokens from the input)"
    r"|(?:resulted in |request \(|input \(|context limit: )(\d+)"
)
_LEAST_USEFUL_ROOM = 16


class Adaptations:
    """What one server has refused. Shared by all requests to it, so that each refusal is met once."""

    def __init__(self, thinking: Thinking) -> None:
        self.output_cap: int | None = None
        self._thinking = thinking
        self._left_out: list[str] = []
        self._cap_is_renamed = False
        self._thinking_is_plain = False
        self._lock = threading.Lock()

    def apply(self, body: JsonObject) -> tuple[JsonObject, list[Message]]:
        """The body to send, and a note for each setting that it lacks."""
        with self._lock:
            body = dict(body)
            if self._cap_is_renamed and "max_tokens" in body:
                body["max_completion_tokens"] = body.pop("max_tokens")
            if self._thinking_is_plain:
                body |= self._plain_thinking(body)
            left_out = [name for name in self._left_out if body.pop(name, None) is not None]
            return body, [phrases.FIELD_REFUSED(field=name) for name in left_out]

    def learn(self, complaint: Complaint, sent: JsonObject, cap: int) -> bool:
        """Whether the error names something in `sent` that the next request will do differently."""
        if complaint.status not in (400, 422) or complaint.is_overflow:
            return False
        words = f"{complaint.param} {complaint.words}"
        with self._lock:
            if "max_completion_tokens" in words and "support" in words and "max_tokens" in sent:
                self._cap_is_renamed = True
                return True
            limit = _OUTPUT_CAP.search(words) if re.search(r"max_(completion_)?tokens", words) else None
            if limit and _LEAST_USEFUL_ROOM <= int(limit[1]) < cap:
                self.output_cap = int(limit[1])
                return True
            if "think" in words and self._plain_thinking(sent):
                self._thinking_is_plain = True
                return True
            return self._leave_out(complaint.param, words, sent)

    def _leave_out(self, param: str, words: str, sent: JsonObject) -> bool:
        named = [name for name in _OPTIONAL_FIELDS if name in sent and _names(words, name)]
        if not named:
            return False
        name = param if param in named else named[0]
        if name not in self._left_out:
            self._left_out.append(name)
        return True

    def _plain_thinking(self, body: JsonObject) -> JsonObject:
        """Thinking without a budget or a level, for models that take neither."""
        if isinstance(body.get("think"), str):
            return {"think": True}
        if isinstance(body.get("thinking"), dict) and "budget_tokens" in body["thinking"]:
            effort = {"output_config": {"effort": self._thinking}} if self._thinking in EFFORTS else {}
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
    prompt = int(counted[1] or counted[2]) if counted else round(estimated_prompt * 1.3)
    room = int(context[1]) - prompt - 1
    return room if _LEAST_USEFUL_ROOM <= room < cap else None
