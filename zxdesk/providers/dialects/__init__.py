"""The wire protocols: how a request is written, and how its events are read."""

from zxdesk.core.targets import Api
from zxdesk.providers.dialects.anthropic import AnthropicDialect
from zxdesk.providers.dialects.dialect import Dialect
from zxdesk.providers.dialects.ollama import OllamaDialect
from zxdesk.providers.dialects.openai import OpenAiDialect

DIALECTS: dict[Api, Dialect] = {
    Api.OPENAI: OpenAiDialect(),
    Api.ANTHROPIC: AnthropicDialect(),
    Api.OLLAMA: OllamaDialect(),
}
