"""Who answers a run's questions."""

from enum import StrEnum
from pathlib import PurePath
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from zxdesk.core.record import JsonObject, Record


class Api(StrEnum):
    OPENAI = "openai"
    ANTHROPIC = "anthropic"
    OLLAMA = "ollama"


class Prices(Record):
    """For a million tokens, in whatever currency the user pays in."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)

    def cost(self, prompt_tokens: int, completion_tokens: int) -> float:
        return (prompt_tokens * self.input + completion_tokens * self.output) / 1e6


class ServerTarget(Record):
    """A model on a server. It is stored, so it says where the key is and never holds it."""

    type: Literal["server"] = "server"
    model: str
    urls: tuple[str, ...] = Field(min_length=1)
    """Base URLs. Several are replicas of one model."""
    api: Api = Api.OPENAI
    preset: str | None = None
    """The server's make, where the user chose it; otherwise it is recognised on connecting."""
    key_env: str | None = None
    key_id: str | None = None
    """The key's name in the system keyring."""
    headers: dict[str, str] = Field(default_factory=dict)
    body: JsonObject = Field(default_factory=dict)
    context: int | None = Field(default=None, ge=256)
    """Tokens of context: set on Ollama's own API, and taken on trust from servers that don't report it."""
    unlisted: bool = False
    """The name is right although the server's list lacks it, as with an alias."""
    prices: Prices | None = None

    @property
    def label(self) -> str:
        return self.model


KvCache: TypeAlias = Literal["f16", "q8_0", "q4_0"]


class GgufTarget(Record):
    """A model file that ZxDesk serves with llama.cpp for the length of the run."""

    type: Literal["gguf"] = "gguf"
    path: str
    gpu_layers: int | None = Field(default=None, ge=0)
    """None leaves it to llama.cpp, which offloads what fits."""
    kv_cache: KvCache = "f16"
    context: int | None = Field(default=None, ge=256)
    """Tokens for each request; None gives the paper what it needs."""

    @property
    def label(self) -> str:
        return PurePath(self.path).stem.partition("-00001-of-")[0]


JudgeTarget: TypeAlias = ServerTarget | GgufTarget


class AnswersTarget(Record):
    """Replies that were saved elsewhere."""

    type: Literal["answers"] = "answers"
    path: str

    @property
    def label(self) -> str:
        return f"answers:{PurePath(self.path).name}"


class AgentTarget(Record):
    """A program behind an HTTP address that does web tasks in a model's place."""

    type: Literal["agent"] = "agent"
    url: str

    @property
    def label(self) -> str:
        return f"agent:{self.url.partition('://')[2].rstrip('/')}"


BaselineName: TypeAlias = Literal["reference", "wrong", "empty", "echo", "claim"]
BASELINES: tuple[BaselineName, ...] = ("reference", "wrong", "empty")
"""Those offered to users. The others serve `bank check`."""


class BaselineTarget(Record):
    """Built-in answers, which show the pipeline at work and are never ranked."""

    type: Literal["baseline"] = "baseline"
    name: BaselineName
    variant: int = 0
    """Which of a question's right or wrong answers to give."""

    @property
    def label(self) -> str:
        return f"baseline:{self.name}"


Target: TypeAlias = Annotated[
    ServerTarget | GgufTarget | AnswersTarget | AgentTarget | BaselineTarget, Field(discriminator="type")
]


class SavedModel(Record):
    """An entry of the Models page."""

    id: str
    target: Target
