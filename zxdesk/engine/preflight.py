"""Finding what would spoil a run before it starts."""

import math
import threading
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path

from zxdesk.catalog.files.saved_answers import SavedTurns, read_saved_answers
from zxdesk.core.errors import ZxDeskError
from zxdesk.core.evidence import ServerFacts
from zxdesk.core.messages import Message
from zxdesk.core.paper import Paper
from zxdesk.core.settings import Settings
from zxdesk.core.summary import Summary
from zxdesk.core.targets import (
    AgentTarget,
    AnswersTarget,
    BaselineTarget,
    GgufTarget,
    Prices,
    ServerTarget,
    Target,
)
from zxdesk.engine import phrases
from zxdesk.engine.needs import ASSUMED_TURNS, Needs, needs_of
from zxdesk.kinds.registry import open_instance
from zxdesk.providers import makes
from zxdesk.providers import phrases as server_phrases
from zxdesk.providers.agent import Agent
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.gguf.model_file import open_model
from zxdesk.providers.gguf.program import gpus_of, version_of
from zxdesk.providers.gguf.sizing import free_ram, size_for
from zxdesk.providers.keys import key_for
from zxdesk.providers.server_model import ServerModel
from zxdesk.providers.tools import trial

ASSUMED_REPLY_TOKENS = 400
ASSUMED_TOKENS_PER_S = 30
_MAY_PASS = {
    p.code
    for p in (
        server_phrases.UNREACHABLE,
        server_phrases.BAD_KEY,
        server_phrases.NO_CREDIT,
        server_phrases.LONG_WAIT,
    )
}


class Level(StrEnum):
    OK = "ok"
    WARNING = "warning"
    NOT_YET = "not_yet"
    """The run is sound, but would pause at once."""
    BLOCKER = "blocker"
    """The run as it is set up can't work."""


@dataclass(frozen=True)
class Finding:
    level: Level
    message: Message
    acceptable_context: int | None = None
    """The user may settle this finding by accepting this context as the budget."""

    @property
    def offers_text_protocol(self) -> bool:
        """The user may settle this finding by setting `Settings.tools` to "text"."""
        return self.message.code == phrases.NEEDS_TEXT_PROTOCOL.code


class Preflight:
    def __init__(
        self,
        paper: Paper,
        settings: Settings,
        find_llama_server: Callable[[], Path],
        cancelled: threading.Event,
    ) -> None:
        self._paper = paper
        self._settings = settings
        self._find_llama_server = find_llama_server
        self._cancelled = cancelled

    def check(self, target: Target, last_run: Summary | None) -> list[Finding]:
        """`last_run` is this model's latest, from which time and cost are estimated."""
        try:
            match target:
                case BaselineTarget():
                    return [Finding(Level.OK, phrases.BASELINE())]
                case AnswersTarget():
                    return [_check_answers(target, self._paper)]
                case AgentTarget():
                    return [self._check_agent(target)]
                case GgufTarget():
                    (facts, findings), prices = self._check_file(target), None
                case ServerTarget():
                    (facts, findings), prices = self._check_server(target), target.prices
        except ZxDeskError as error:
            return [_finding_for(error)]
        return [
            *findings,
            *_check_context(facts, self._needs, self._settings),
            *_check_slots(facts, self._settings),
            *self._check_tools(target, facts),
            *_estimate(facts, self._needs, self._settings, prices, last_run),
        ]

    @cached_property
    def _needs(self) -> Needs:
        return needs_of(self._paper, self._settings)

    def _check_server(self, target: ServerTarget) -> tuple[ServerFacts, list[Finding]]:
        model = ServerModel(target, key_for(target), self._settings, self._needs.ample_context)
        with closing(model):
            contact = model.connect(self._cancelled)
        make = makes.MAKES.get(contact.facts.make or "")
        server = make.name if make else phrases.A_SERVER()
        if contact.is_listed:
            found = Finding(Level.OK, phrases.CONNECTED(server=server, url=contact.url))
        else:
            found = Finding(Level.WARNING, phrases.CONNECTED_UNLISTED(url=contact.url))
        return contact.facts, [found, *(Finding(Level.WARNING, cause) for cause in contact.missing_replicas)]

    def _check_agent(self, target: AgentTarget) -> Finding:
        if any(each.stage is None for each in self._paper.instances):
            return Finding(Level.BLOCKER, server_phrases.AGENT_ONLY_WEB())
        with closing(Agent(target, self._settings.stall_timeout_s)) as agent:
            agent.reach(self._cancelled)
        return Finding(Level.OK, phrases.AGENT_LISTENS(url=target.url))

    def _check_tools(self, target: ServerTarget | GgufTarget, facts: ServerFacts) -> list[Finding]:
        count, supported = len(self._needs.with_tools), facts.supports_tools
        stated = [Finding(Level.OK, phrases.TOOLS() if supported else phrases.NO_TOOLS())]
        if not count:
            return [] if supported is None else stated
        if self._settings.tools == "text":
            return [Finding(Level.OK, phrases.TOOLS_IN_TEXT())]
        if supported is False:
            cause: Message | None = server_phrases.NO_TOOLS()
        elif isinstance(target, GgufTarget) or not trial.is_needed(facts):
            return stated if supported else []
        else:
            try:
                cause = trial.why_tools_fail(
                    target, self._settings, self._needs.ample_context, self._cancelled
                )
            except RequestFailed as failure:
                return [Finding(Level.WARNING, phrases.TOOLS_UNTRIED(cause=failure.message))]
        if cause is None:
            return [Finding(Level.OK, phrases.TOOLS_ACCEPTED())]
        return [Finding(Level.BLOCKER, phrases.NEEDS_TEXT_PROTOCOL(cause=cause, count=count))]

    def _check_file(self, target: GgufTarget) -> tuple[ServerFacts, list[Finding]]:
        model, program = open_model(Path(target.path)), self._find_llama_server()
        version_of(program)
        gpus = gpus_of(program)
        sizing = size_for(
            target, model, self._needs.ample_context, self._settings.concurrency, gpus, free_ram()
        )
        device = ", ".join(gpu.name for gpu in gpus if target.gpu_layers != 0) or "CPU"
        found = phrases.FILE_READY(
            quantisation=model.header.quantisation, size=model.size / 1e9, device=device
        )
        phrase = phrases.MEMORY_FITS if sizing.fits else phrases.MEMORY_SHORT
        memory = phrase(needed=sizing.needed_bytes / 1e9, free=sizing.free_bytes / 1e9)
        findings = [Finding(Level.OK, found), Finding(Level.OK if sizing.fits else Level.WARNING, memory)]
        facts = ServerFacts(
            context=sizing.context, slots=sizing.slots, supports_tools=model.header.mentions_tools
        )
        return facts, findings


def _finding_for(error: ZxDeskError) -> Finding:
    if isinstance(error, RequestFailed) and error.trouble is Trouble.LOADING:
        return Finding(Level.WARNING, error.message)
    return Finding(Level.NOT_YET if error.message.code in _MAY_PASS else Level.BLOCKER, error.message)


def _check_answers(target: AnswersTarget, paper: Paper) -> Finding:
    answers, total = read_saved_answers(Path(target.path)), len(paper.instances)
    missing = []
    for instance in paper.instances:
        saved = answers.reply_to(instance)
        if saved is None:
            missing.append(instance.id)
        elif isinstance(saved, SavedTurns):
            kind, task = open_instance(instance)
            if not ((ask := kind.ask(task, (), ())) and ask.tools):
                raise saved.refusal
    if not missing:
        return Finding(Level.OK, phrases.ANSWERS_MATCH(total=total))
    message = phrases.ANSWERS_MISSING(path=target.path, count=len(missing), total=total, example=missing[0])
    return Finding(Level.BLOCKER if len(missing) == total else Level.WARNING, message)


def _check_context(facts: ServerFacts, needs: Needs, settings: Settings) -> Iterator[Finding]:
    context, accepted = facts.context, settings.accepted_context
    if context is None:
        if facts.make == makes.OLLAMA.id:
            yield Finding(Level.WARNING, phrases.OLLAMA_CONTEXT_UNKNOWN(needed=needs.context))
        else:
            yield Finding(Level.OK, phrases.CONTEXT_UNKNOWN(needed=needs.context))
        return
    usable = min(context, accepted or context)
    too_long, total = sum(tokens >= usable for tokens in needs.prompts), len(needs.prompts)
    if too_long:
        message = phrases.PROMPTS_TOO_LONG(
            context=usable, count=too_long, total=total, needed=needs.ample_context
        )
        yield Finding(Level.WARNING, message)
    if context < needs.context:
        yield Finding(Level.WARNING, phrases.CONTEXT_SHORT(context=context, needed=needs.context), context)
    elif accepted is not None:
        yield Finding(Level.OK, phrases.CONTEXT_ACCEPTED(context=accepted))
    else:
        yield Finding(Level.OK, phrases.CONTEXT_FITS(context=context))


def _check_slots(facts: ServerFacts, settings: Settings) -> Iterator[Finding]:
    if facts.slots is not None and facts.slots < settings.concurrency:
        yield Finding(Level.OK, phrases.FEWER_SLOTS(slots=facts.slots, concurrency=settings.concurrency))


def _estimate(
    facts: ServerFacts, needs: Needs, settings: Settings, prices: Prices | None, last_run: Summary | None
) -> Iterator[Finding]:
    requests = needs.requests * settings.repeats
    at_once = min(settings.concurrency, facts.slots or settings.concurrency, requests)
    if needs.with_tools:
        yield Finding(Level.OK, phrases.CONVERSATIONS(count=len(needs.with_tools), turns=ASSUMED_TURNS))
    if last_run and last_run.tokens_per_s and last_run.adopted.reported:
        length = min(settings.max_tokens, round(last_run.adopted.completion / last_run.adopted.reported))
        seconds = requests / at_once * (length / last_run.tokens_per_s + (last_run.first_token_s or 0))
        message = phrases.ESTIMATE_FROM_HISTORY(tokens=requests * length, minutes=math.ceil(seconds / 60))
    else:
        length = min(settings.max_tokens, ASSUMED_REPLY_TOKENS)
        minutes = math.ceil(requests / at_once * length / ASSUMED_TOKENS_PER_S / 60)
        message = phrases.ESTIMATE_BLIND(length=length, speed=ASSUMED_TOKENS_PER_S, minutes=minutes)
    yield Finding(Level.OK, message)
    if prices:
        prompts = needs.prompt_tokens * settings.repeats
        likely, most = (prices.cost(prompts, requests * each) for each in (length, settings.max_tokens))
        most += settings.repeats * sum(prices.cost(each, settings.max_tokens) for each in needs.further_tries)
        yield Finding(Level.OK, phrases.COST(likely=likely, most=most))
