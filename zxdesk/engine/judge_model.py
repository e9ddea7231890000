"""The model that judges. It has a connection of its own, and never takes one of the run's slots."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from zxdesk.core.errors import RunFault, Stopped, ZxDeskError
from zxdesk.core.evidence import Ask, Exchange
from zxdesk.core.messages import Message
from zxdesk.core.review import Judgement
from zxdesk.core.settings import Settings
from zxdesk.core.targets import GgufTarget, JudgeTarget
from zxdesk.engine.awake import kept_awake
from zxdesk.engine.patience import GIVE_UPS_BEFORE_PAUSE, Patience
from zxdesk.providers.chat import Call
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.gguf.model_file import open_model
from zxdesk.providers.gguf.program import gpus_of
from zxdesk.providers.gguf.server import LlamaServer
from zxdesk.providers.gguf.sizing import free_ram, size_for
from zxdesk.providers.keys import key_for
from zxdesk.providers.server_model import ServerModel

AT_ONCE = 4
MAX_TOKENS = 8192
CONTEXT = 24_576
"""Asked for where ZxDesk sets the context. A reply that doesn't fit goes to review; it is never shortened."""
TIME_LIMIT_S = 900.0


class JudgeModel:
    def __init__(
        self,
        target: JudgeTarget,
        stall_timeout_s: float,
        find_llama_server: Callable[[], Path],
        cancelled: threading.Event,
    ) -> None:
        self._target = target
        self._settings = Settings(max_tokens=MAX_TOKENS, stall_timeout_s=stall_timeout_s, concurrency=AT_ONCE)
        self._find_llama_server = find_llama_server
        self._cancelled = cancelled
        self._opened = ExitStack()
        self._opening = threading.Lock()
        self._model: ServerModel | None = None
        self._slots = threading.Semaphore(0)
        self._give_ups = 0
        self._out_because: Message | None = None

    def judge(self, ask: Ask) -> Judgement:
        """A failure is a judgement too. Raises only Stopped."""
        asked = Judgement(judge=self._target.label, at=time.time(), ask=ask)
        try:
            exchange = self._exchange(ask)
        except RequestFailed as failure:
            self._give_ups += failure.trouble not in (Trouble.QUESTION, Trouble.CROWDED)
            if self._give_ups >= GIVE_UPS_BEFORE_PAUSE:
                self._out_because = failure.message
            return asked.but(request=failure.record.request, failure=failure.message)
        except ZxDeskError as error:
            self._out_because = error.message
            return asked.but(failure=error.message)
        self._give_ups = 0
        return asked.but(request=exchange.request, reply=exchange.reply)

    def close(self) -> None:
        self._opened.close()

    def _exchange(self, ask: Ask) -> Exchange:
        model, patience = self._connected(), Patience()
        call = Call(ask, 0, TIME_LIMIT_S, self._cancelled, lambda content, reasoning: None)
        with self._slots:
            while True:
                # Once it is out, the rest are not made to wait for the same failure one by one.
                if self._out_because:
                    raise RunFault(self._out_because)
                try:
                    return model.exchange(call)
                except RequestFailed as failure:
                    if failure.trouble is Trouble.STALL:
                        raise
                    if failure.trouble is Trouble.ABANDONED or self._cancelled.wait(
                        patience.delay_after(failure)
                    ):
                        raise Stopped from None

    def _connected(self) -> ServerModel:
        with self._opening:
            if self._out_because:
                raise RunFault(self._out_because)
            if self._model is None:
                try:
                    self._model = self._opened.enter_context(self._open())
                except ZxDeskError as error:
                    if self._cancelled.is_set():
                        raise Stopped from None
                    self._out_because = error.message
                    raise
            return self._model

    @contextmanager
    def _open(self) -> Iterator[ServerModel]:
        target = self._target
        with ExitStack() as stack:
            stack.enter_context(kept_awake())
            if isinstance(target, GgufTarget):
                program, gguf = self._find_llama_server(), open_model(Path(target.path))
                sizing = size_for(target, gguf, CONTEXT, 1, gpus_of(program), free_ram())
                server = stack.enter_context(
                    closing(LlamaServer(program, target, gguf, sizing, lambda: None))
                )
                server.ensure_running(self._cancelled)
                model = ServerModel(server.address, None, self._settings, CONTEXT)
            else:
                model = ServerModel(target, key_for(target), self._settings, CONTEXT)
            stack.enter_context(closing(model))
            self._slots.release(min(AT_ONCE, model.connect(self._cancelled).facts.slots or AT_ONCE))
            yield model
