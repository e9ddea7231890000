"""Making sure that the model which answers is the one that was asked for."""

from zxdesk.core.targets import ServerTarget
from zxdesk.providers import makes, phrases
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.model_names import adds_date, drops_route, listed_as, same_file_name, same_name
from zxdesk.providers.probe import ServerInfo

_EXACT_ABOUT_NAMES = (makes.VLLM.id, makes.OLLAMA.id)


class Pin:
    """Holds a run to the listed model that it started with, since a short name fits several."""

    def __init__(self, target: ServerTarget, name: str | None) -> None:
        self.name = name
        self._target = target
        self._by_url: dict[str, str] = {}

    def require(self, info: ServerInfo) -> None:
        require_listed(self._target, info)
        listed = info.facts.model
        if listed is None or self._target.unlisted:
            return
        self.name = self.name or listed
        pinned = self._by_url.get(info.url, self.name)
        # Each replica may keep the file in a folder of its own.
        is_new_replica = len(self._target.urls) > 1 and info.url not in self._by_url
        if not (same_file_name if is_new_replica else same_name)(pinned, listed):
            cause = phrases.MODEL_CHANGED(url=info.url, listed=listed, pinned=pinned)
            raise RequestFailed(Trouble.RUN, cause)
        self._by_url.setdefault(info.url, listed)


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
    make = makes.MAKES.get(info.facts.make or "")
    # Services list one model with and without its date. Elsewhere these are two sets of weights.
    is_snapshot = make is not None and make.hosted and adds_date(target.model, answered)
    if target.unlisted or is_snapshot or drops_route(target.model, answered):
        return
    given = listed_as(answered, info.models or ())
    if given is not None and given != listed_as(target.model, info.models or ()):
        raise RequestFailed(Trouble.RUN, phrases.OTHER_MODEL(model=target.model, answered=answered))
