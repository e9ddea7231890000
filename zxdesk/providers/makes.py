"""The servers that ZxDesk knows by name."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from zxdesk.core.targets import Api, ServerTarget


@dataclass(frozen=True)
class Make:
    id: str
    name: str
    url: str
    api: Api = Api.OPENAI
    key_env: str | None = None
    """Set for hosted services, which need a key."""
    other_ports: tuple[int, ...] = ()
    owned_by: tuple[str, ...] = ()
    """How it signs the entries of its model list."""
    takes_top_k_and_min_p: bool = True

    @property
    def hosted(self) -> bool:
        return self.key_env is not None


LLAMA_CPP = Make(
    "llama.cpp", "llama.cpp", "http://127.0.0.1:8080/v1", other_ports=(9931,), owned_by=("llamacpp",)
)
OLLAMA = Make("ollama", "Ollama", "http://127.0.0.1:11434", Api.OLLAMA, owned_by=("library", "ollama"))
LM_STUDIO = Make("lm-studio", "LM Studio", "http://127.0.0.1:1234/v1", owned_by=("organization_owner",))
VLLM = Make("vllm", "vLLM", "http://127.0.0.1:8000/v1", owned_by=("vllm",))
SGLANG = Make("sglang", "SGLang", "http://127.0.0.1:30000/v1", owned_by=("sglang",))
OPENAI = Make(
    "openai", "OpenAI", "https://api.openai.com/v1", key_env="OPENAI_API_KEY", takes_top_k_and_min_p=False
)
OPENROUTER = Make("openrouter", "OpenRouter", "https://openrouter.ai/api/v1", key_env="OPENROUTER_API_KEY")
DEEPSEEK = Make(
    "deepseek",
    "DeepSeek",
    "https://api.deepseek.com/v1",
    key_env="DEEPSEEK_API_KEY",
    takes_top_k_and_min_p=False,
)
ANTHROPIC = Make("anthropic", "Anthropic", "https://api.anthropic.com/v1", Api.ANTHROPIC, "ANTHROPIC_API_KEY")

MAKES = {
    make.id: make
    for make in (LLAMA_CPP, OLLAMA, LM_STUDIO, VLLM, SGLANG, OPENAI, OPENROUTER, DEEPSEEK, ANTHROPIC)
}
USUAL_PORTS = tuple(
    port
    for make in MAKES.values()
    if not make.hosted
    for port in (urlsplit(make.url).port or 0, *make.other_ports)
)


def hosted_at(url: str) -> Make | None:
    host = urlsplit(url).hostname
    return next(
        (make for make in MAKES.values() if make.hosted and urlsplit(make.url).hostname == host), None
    )


def declared_make(target: ServerTarget) -> Make | None:
    """The make, as far as it is known before the server has been asked."""
    if target.api is Api.OLLAMA:
        return OLLAMA
    return MAKES.get(target.preset or "") or hosted_at(target.urls[0])


def signed_by(owner: object) -> Make | None:
    return next((make for make in MAKES.values() if owner in make.owned_by), None)
