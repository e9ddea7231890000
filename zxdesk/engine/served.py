"""Models that answer over HTTP: on the user's server, or on one that we start for a GGUF file."""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from zxdesk.core.errors import BadInput, RunFault, Stopped
from zxdesk.core.evidence import Exchange, ModelFile, ServerFacts
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance, Paper
from zxdesk.core.run import Run
from zxdesk.core.targets import GgufTarget, ServerTarget
from zxdesk.engine import phrases
from zxdesk.engine.awake import kept_awake
from zxdesk.engine.needs import Needs, needs_of
from zxdesk.engine.patience import Patience
from zxdesk.providers.chat import Call
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.gguf import phrases as gguf_phrases
from zxdesk.providers.gguf.model_file import identify, open_model
from zxdesk.providers.gguf.program import gpus_of, package_of
from zxdesk.providers.gguf.server import LlamaServer
from zxdesk.providers.gguf.sizing import free_ram, size_for
from zxdesk.providers.keys import key_for
from zxdesk.providers.server_model import ServerModel
from zxdesk.providers.tools import trial


@dataclass(frozen=True)
class Sitting:
    run: Run
    paper: Paper
    cancelled: threading.Event
    on_wait: Callable[[Message], None]
    find_llama_server: Callable[[], Path]


@dataclass(frozen=True)
class Served:
    facts: ServerFacts | None
    model: ServerModel

    def respond(self, instance: Instance, turn: int, call: Call) -> Exchange:
        return self.model.exchange(call)


@dataclass(frozen=True)
class ServedFile:
    facts: ServerFacts
    model: ServerModel
    server: LlamaServer

    def respond(self, instance: Instance, turn: int, call: Call) -> Exchange:
        self.server.ensure_running(call.cancelled)
        return self.model.exchange(call).but(server=self.facts)


@contextmanager
def on_server(target: ServerTarget, sitting: Sitting) -> Iterator[Served]:
    settings = sitting.run.plan.settings
    needs = needs_of(sitting.paper, settings)
    pinned = sitting.run.facts.model if sitting.run.facts else None
    model = ServerModel(target, key_for(target), settings, needs.ample_context, pinned=pinned)
    with closing(model), kept_awake():
        facts = _connect(model, sitting)
        if needs.with_tools and settings.tools == "native":
            _require_tools(target, facts, needs, sitting)
        yield Served(facts, model)


@contextmanager
def from_file(target: GgufTarget, sitting: Sitting) -> Iterator[ServedFile]:
    settings, program = sitting.run.plan.settings, sitting.find_llama_server()
    gguf = open_model(Path(target.path))
    sitting.on_wait(gguf_phrases.HASHING(name=target.label))
    file = identify(gguf, sitting.cancelled)
    earlier = sitting.run.facts and sitting.run.facts.file
    check_file = partial(_require_same_file, target, earlier or file, sitting.cancelled)
    context = needs_of(sitting.paper, settings).ample_context
    slots = min(settings.concurrency, len(sitting.paper.instances) * settings.repeats)
    sizing = size_for(target, gguf, context, slots, gpus_of(program), free_ram())
    sitting.on_wait(gguf_phrases.STARTING(name=target.label))
    with kept_awake(), closing(LlamaServer(program, target, gguf, sizing, check_file)) as server:
        server.ensure_running(sitting.cancelled)
        with closing(ServerModel(server.address, None, settings, context, file)) as model:
            facts = _connect(model, sitting)
            if package := package_of(program):
                facts = facts.but(build=f"{package} ({facts.build})")
            yield ServedFile(facts, model, server)


def _require_same_file(target: GgufTarget, expected: ModelFile, cancelled: threading.Event) -> None:
    try:
        file = identify(open_model(Path(target.path)), cancelled)
    except BadInput as error:
        raise RunFault(error.message) from error
    if file.sha256 != expected.sha256:
        raise RunFault(gguf_phrases.FILE_CHANGED(path=target.path))


def _require_tools(target: ServerTarget, facts: ServerFacts, needs: Needs, sitting: Sitting) -> None:
    """A run that goes on has had no fresh preflight, and its server may have been started otherwise."""
    run = sitting.run
    if (run.facts or run.pause_reason) and facts.supports_tools is None and trial.is_needed(facts):
        with suppress(RequestFailed):
            if cause := trial.why_tools_fail(
                target, run.plan.settings, needs.ample_context, sitting.cancelled
            ):
                raise RunFault(phrases.TOOLS_LOST(cause=cause))


def _connect(model: ServerModel, sitting: Sitting) -> ServerFacts:
    patience = Patience()
    while True:
        try:
            return model.connect(sitting.cancelled).facts
        except RequestFailed as failure:
            if failure.trouble is not Trouble.LOADING:
                raise RunFault(failure.message) from failure
            sitting.on_wait(failure.message)
            if sitting.cancelled.wait(patience.delay_after(failure)):
                raise Stopped from None
