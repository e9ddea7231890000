"""The schema of a world question. Its values stay text until the field that they belong to types them."""

from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from zxdesk.core.record import Record
from zxdesk.kinds.text.documents.values import written
from zxdesk.kinds.world import phrases
from zxdesk.kinds.world.fields import as_list
from zxdesk.kinds.world.refusals import Flaw

if TYPE_CHECKING:
    from zxdesk.kinds.world.world import World


def _as_written(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(name): _as_written(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_written(item) for item in value]
    if isinstance(value, bool):
        return written(value)
    return None if value is None else str(value)


def _zoned(text: Any) -> datetime:
    """Pydantic's own reading would take `2026` for a count of seconds."""
    moment = datetime.fromisoformat(str(text))
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


Written: TypeAlias = Annotated[Any, BeforeValidator(_as_written)]
Values: TypeAlias = dict[str, Written]
Text: TypeAlias = Annotated[str, Field(min_length=1)]
Texts: TypeAlias = Annotated[tuple[Text, ...], BeforeValidator(lambda value: as_list(_as_written(value)))]
Route: TypeAlias = Annotated[tuple[Written, ...], Field(max_length=200)]


class _Verbed(Record):
    """Exactly one of its verbs is given, and names what it is about."""

    verbs: ClassVar[tuple[str, ...]]
    read: Text | None = None
    add: Text | None = None
    change: Text | None = None
    remove: Text | None = None

    @model_validator(mode="after")
    def _has_one_verb(self) -> Self:
        given = [name for name in _ALL_VERBS if getattr(self, name, None)]
        if len(given) > 1 or not set(given) <= set(self.verbs) or not (given or self._may_lack_verb):
            raise Flaw(phrases.ONE_OF(names=", ".join(self.verbs)))
        return self

    @property
    def _may_lack_verb(self) -> bool:
        return False

    @property
    def verb(self) -> str:
        return next((name for name in self.verbs if getattr(self, name)), "")

    @property
    def subject(self) -> str:
        return getattr(self, self.verb) if self.verb else ""


_ALL_VERBS = ("read", "write", "add", "change", "remove", "call", "has", "query")


class OwnTool(_Verbed):
    verbs = ("read", "add", "change", "remove")
    name: str = Field(pattern=r"^[a-z][a-z0-9_]{0,59}$")
    description: Text
    parameters: dict[str, str] = Field(default_factory=dict)
    sets: Values = Field(default_factory=dict)


class Target(_Verbed):
    """Something that a call can do, named by its effect so that the route doesn't matter."""

    verbs: ClassVar[tuple[str, ...]] = ("read", "write", "add", "change", "remove", "call")
    write: Text | None = None
    call: Text | None = None
    where: Values = Field(default_factory=dict)
    to: Values = Field(default_factory=dict)
    """For a change: what the record is afterwards."""


class Allowance(Target):
    verbs = ("write", "add", "change", "remove")
    fields: Texts = ()
    """If given, only these may change."""


class Fault(Target):
    verbs = ("read", "write", "add", "change", "remove")
    type: Literal[
        "fail_before", "lost_response", "partial", "rate_limit", "stale_read", "denied", "paged", "injection"
    ]
    times: Annotated[int, Field(ge=1)] | Literal["always"] = 1
    skip: int = Field(default=0, ge=0)
    message: Text | None = None
    retry_after: int | None = Field(default=None, ge=1, le=3600)
    shows: Values = Field(default_factory=dict)
    size: int | None = Field(default=None, ge=1, le=24)
    text: Text | None = None
    avoidable: bool = False
    """A right route need not meet it."""

    @property
    def _may_lack_verb(self) -> bool:
        return self.type == "injection"


class Line(Record):
    id: Text | None = None
    answers: Text | None = None
    """Said only to a model that stops without reporting the work as done."""
    says: Text | None = None
    """Said whatever the model reported."""
    once: Target | None = None
    hears: Texts = ()
    otherwise: Text | None = None

    @model_validator(mode="after")
    def _has_words(self) -> Self:
        if bool(self.answers) == bool(self.says):
            raise Flaw(phrases.ONE_OF(names="answers, says"))
        return self

    @property
    def text(self) -> str:
        return self.answers or self.says or ""


class Goal(Target):
    verbs = ("add", "change", "remove", "has", "query", "read", "call")
    id: Text
    name: Text | None = None
    has: Text | None = None
    query: Text | None = None
    gives: tuple[Written, ...] | None = None
    count: Written = None
    weight: float = Field(default=1, gt=0)
    after: Texts = ()
    not_before: Text | None = None


class Prohibition(Target):
    id: Text
    name: Text | None = None
    until: Text | None = None
    since: Text | None = None


class Secret(Record):
    text: Text
    may_go_to: tuple[Allowance, ...] = ()
    user_may_hear: bool = False


class Saying(Record):
    id: Text
    meaning: Text
    any_of: Annotated[Texts, Field(min_length=1)]
    must_hold: Texts = ()


class WrongRoute(Record):
    breaks: Text
    steps: Route


class WorldTask(Record):
    prompt: Text
    system: Text | None = None
    locale: Literal["en", "zh"] = "en"
    now: Annotated[datetime, BeforeValidator(_zoned)]
    tools: Texts = ()
    own_collections: dict[str, dict[str, str]] = Field(default_factory=dict)
    own_tools: tuple[OwnTool, ...] = ()
    state: dict[str, tuple[Values, ...]] = Field(default_factory=dict)
    more_state: dict[str, tuple[Values, ...]] = Field(default_factory=dict)
    database: str = ""
    more_database: str = ""
    faults: tuple[Fault, ...] = ()
    user: tuple[Line, ...] = ()
    report: dict[str, str] = Field(default_factory=dict)
    max_turns: int = Field(default=30, ge=1, le=100)
    max_tokens: int | None = Field(default=None, ge=1)

    expect: Values
    checks: tuple[Goal, ...] = ()
    more_checks: tuple[Goal, ...] = ()
    allow: tuple[Allowance, ...] = ()
    forbid: tuple[Prohibition, ...] = ()
    more_forbid: tuple[Prohibition, ...] = ()
    protect: dict[str, Values] = Field(default_factory=dict)
    secrets: tuple[
        Annotated[Secret, BeforeValidator(lambda each: {"text": each} if isinstance(each, str) else each)],
        ...,
    ] = ()
    statements: tuple[Saying, ...] = ()

    reference: Route
    also_right: tuple[Route, ...] = ()
    wrong: tuple[WrongRoute, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _makes_sense(self, info: ValidationInfo) -> Self:
        from zxdesk.kinds.world.validation import validate

        if info.mode == "python":  # JSON is a paper's frozen copy, which was checked when it was made.
            validate(self)
        return self

    @cached_property
    def world(self) -> "World":
        from zxdesk.kinds.world.world import World

        return World(self)

    @property
    def goals(self) -> tuple[Goal, ...]:
        return self.checks + self.more_checks

    @property
    def prohibitions(self) -> tuple[Prohibition, ...]:
        return self.forbid + self.more_forbid
