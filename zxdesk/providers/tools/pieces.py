"""Putting calls together from a stream's fragments, whose ids and indexes can't be relied on."""

from collections.abc import Collection
from dataclasses import dataclass, field
from io import StringIO

from zxdesk.core.record import JsonObject
from zxdesk.providers.tools.arguments import as_object


@dataclass(frozen=True)
class Fragment:
    id: str = ""
    index: int | None = None
    name: str = ""
    arguments: str = ""
    opens: bool = False
    """The protocol says that a new call begins here."""
    extra: JsonObject | None = None
    """What the server wants to see again on this call, such as Gemini's signature."""


@dataclass
class Arriving:
    id: str
    index: int | None
    name: str = ""
    extra: JsonObject | None = None
    named_again: bool = False
    written: StringIO = field(default_factory=StringIO)

    @property
    def arguments(self) -> str:
        return self.written.getvalue()

    @property
    def is_whole(self) -> bool:
        arguments = self.arguments.rstrip()
        return arguments.endswith("}") and as_object(arguments) is not None


class CallPieces:
    def __init__(self, offered: Collection[str] = ()) -> None:
        self.calls: list[Arriving] = []
        self.size = 0
        self.last_may_lack_fields = False
        self._offered = offered
        self._latest: dict[str | int | None, Arriving] = {}
        """By id, by index, and under None the one that was last added to."""

    @property
    def text(self) -> str:
        return " ".join(f"{call.name} {call.arguments}" for call in self.calls)

    @property
    def last_is_open(self) -> bool:
        return bool(self.calls) and (self.last_may_lack_fields or not self.calls[-1].is_whole)

    def add(self, fragment: Fragment) -> None:
        self.size += len(fragment.name) + len(fragment.arguments)
        call = None if fragment.opens else self._addressed(fragment)
        if call is not None and _is_resent(fragment, call):
            return
        if call is None or self._begins_another(fragment, call):
            if not (fragment.id or fragment.name or fragment.arguments):
                return
            name = call.name if call and call.named_again and not fragment.name else ""
            call = Arriving(fragment.id, fragment.index, name)
            self.calls.append(call)
        _extend(call, fragment)
        self._latest |= dict.fromkeys((call.id, call.index, None), call)

    def _addressed(self, fragment: Fragment) -> Arriving | None:
        by_id = self._latest.get(fragment.id) if fragment.id else None
        if by_id and (fragment.index in (None, by_id.index) or by_id.index is None):
            return by_id
        by_index = self._latest.get(fragment.index)
        # Some gateways count the fragments and not the calls.
        goes_on = not fragment.name and (by_id or not fragment.id)
        return by_index or ((by_id or self._latest.get(None)) if goes_on else None)

    def _begins_another(self, fragment: Fragment, call: Arriving) -> bool:
        if fragment.name and call.name:
            if fragment.id and call.id and fragment.id != call.id:
                return True
            if fragment.name != call.name:
                return bool(call.written.tell()) or call.name in self._offered
        is_announced = fragment.name or call.named_again or fragment.id not in ("", call.id)
        return bool(is_announced) and fragment.arguments.lstrip().startswith("{") and call.is_whole


def _is_resent(fragment: Fragment, call: Arriving) -> bool:
    """Some gateways send each call once more when it is complete. Running it twice could pay twice."""
    if not fragment.id or fragment.id != call.id or fragment.name not in ("", call.name):
        return False
    arguments = as_object(fragment.arguments)
    return arguments is not None and arguments == as_object(call.arguments)


def _extend(call: Arriving, fragment: Fragment) -> None:
    call.id, call.extra = call.id or fragment.id, fragment.extra or call.extra
    if fragment.name == call.name:
        call.named_again = bool(call.name and call.written.tell() and not fragment.arguments)
    else:
        call.name += fragment.name
    if call.written.tell() == 2 and call.arguments == "{}" and fragment.arguments.startswith("{"):
        # It was a placeholder, with which gateways in front of Anthropic open each call.
        call.written = StringIO()
    call.written.write(fragment.arguments)
