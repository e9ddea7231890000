"""Making sure that the model which answers is the one that was asked for."""

from zxdesk.core.targets import ServerTarget
from zxdesk.providers import makes, phrases
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.model_names import listed_as, stands_for
from zxdesk.providers.probe import ServerInfo

_EXACT_ABOUT_NAMES = (makes.VLLM.id, makes.OLLAMA.id)


def is_listed(model: str, info: ServerInfo) -> bool:
    listed = info.models or ()
    if info.facts.make in _EXACT_ABOUT_NAMES:
        return any(name.casefold() in (model.casefold(), f"{model.casefold()}:latest") for name in listed)
    return listed_as(model, listed) is not None


def require_listed(target: ServerTarget, info: ServerInfo) -> None:
    """llama.cpp and LM Studio answer to any name, so only the list guards against the wrong model."""
    if info.models is None or target.unlisted or is_listed(target.model, info):
        return
    listed = ", ".join(info.models[:8]) + (", …" if len(info.models) > 8 else "")
    cause = phrases.NOT_LISTED(url=info.url, model=target.model, listed=listed or "—")
    raise RequestFailed(Trouble.RUN, cause)


def require_same_model(target: ServerTarget, answered: str, info: ServerInfo) -> None:
    """A name that the server doesn't list is let through: gateways answer with the one behind an alias."""
    if target.unlisted or stands_for(target.model, answered):
        return
    given = listed_as(answered, info.models or ())
    if given is not None and given != listed_as(target.model, info.models or ()):
        raise RequestFailed(Trouble.RUN, phrases.OTHER_MODEL(model=target.model, answered=answered))
