"""What a run asks, and under which budgets."""

from typing import Literal, TypeAlias

from pydantic import Field

from zxdesk.core.record import Record

MAX_CONCURRENCY = 64
MAX_REPEATS = 10
MAX_MODELS = 8
MIN_MARGIN, MAX_MARGIN = 0.1, 50
MAX_TRIES = 5
MAX_SEED = 2**31 - 1 - MAX_REPEATS
RELEASED_SEED = 1

Preset: TypeAlias = Literal["quick", "standard", "full"]
Thinking: TypeAlias = Literal["default", "on", "off", "low", "medium", "high"]
SandboxChoice: TypeAlias = Literal["auto", "docker", "embedded"]
ToolProtocol: TypeAlias = Literal["native", "text"]


REFERENCE_STATE = "src"


class WebOptions(Record):
    """How web projects are put to a model."""

    attempts: int = Field(default=2, ge=1, le=MAX_TRIES)
    go_on: bool = False
    """Ask the later tasks even when one has failed."""
    first: int | None = Field(default=None, ge=1)
    last: int | None = Field(default=None, ge=1)
    state: str | None = None
    """The run whose code `first` starts from, or `REFERENCE_STATE`. None takes the newest that fits."""


class Selection(Record):
    """Which questions make the paper: the user's files if any are named, otherwise a preset of the bank."""

    files: tuple[str, ...] = ()
    preset: Preset = "full"
    dimensions: tuple[str, ...] = ()
    difficulties: tuple[str, ...] = ()
    ids: tuple[str, ...] = ()
    limit: int | None = Field(default=None, ge=1)
    seed: int = Field(default=RELEASED_SEED, ge=0, le=MAX_SEED)
    left_out: tuple[str, ...] = ()
    """Questions that were chosen, and then dropped because no sandbox could run them."""
    web: WebOptions = Field(default_factory=WebOptions)


class Settings(Record):
    concurrency: int = Field(default=4, ge=1, le=MAX_CONCURRENCY)
    repeats: int = Field(default=1, ge=1, le=MAX_REPEATS)

    max_tokens: int = Field(default=16384, ge=1, le=10_000_000)
    thinking_cap: int | None = Field(default=None, ge=1)
    time_limit_s: float | None = Field(default=None, gt=0)
    accepted_context: int | None = Field(default=None, ge=1)
    """A context that the user took as a budget, so that a reply which fills it is graded."""
    stall_timeout_s: float = Field(default=300, gt=0)

    temperature: float = Field(default=0.0, ge=0, le=2)
    top_p: float = Field(default=1.0, gt=0, le=1)
    top_k: int = Field(default=0, ge=0)
    min_p: float = Field(default=0.0, ge=0, le=1)
    sampling_seed: int = Field(default=1, ge=0, le=MAX_SEED)
    """The first repeat's seed; each later repeat adds one."""
    thinking: Thinking = "default"
    system: str | None = None

    sandbox: SandboxChoice = "auto"
    allow_host: bool = False
    """The user agreed, for this run alone, that a model's web code may run outside a sandbox."""
    tools: ToolProtocol = "native"

    stop_margin: float | None = Field(default=None, ge=MIN_MARGIN, le=MAX_MARGIN)
    """With this, the batch stops once one model is better, or they are within so many points."""
