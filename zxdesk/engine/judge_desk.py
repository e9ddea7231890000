"""The attempts of one sitting that wait for the judge, and the threads that put them to it."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor, wait

from zxdesk.core.attempt import Attempt
from zxdesk.engine.casebook import Casebook
from zxdesk.engine.context import EngineContext
from zxdesk.engine.crew import Shift
from zxdesk.engine.judge_model import AT_ONCE, JudgeModel


class JudgeDesk:
    """It takes attempts from the start, but asks nothing until it is opened."""

    def __init__(
        self, model: JudgeModel, casebook: Casebook, shift: Shift, cancelled: threading.Event
    ) -> None:
        self._model, self._casebook, self._shift, self._cancelled = model, casebook, shift, cancelled
        self._pool = ThreadPoolExecutor(AT_ONCE, thread_name_prefix="judge")
        self._lock = threading.Lock()
        self._held_back: list[Attempt] | None = []
        self._under_way: list[Future[None]] = []

    @property
    def has_work(self) -> bool:
        return bool(self._held_back) or not self.wait(0)

    def submit(self, attempt: Attempt) -> None:
        with self._lock:
            if self._held_back is None:
                self._under_way.append(self._pool.submit(self._judge, attempt))
            else:
                self._held_back.append(attempt)

    def open(self) -> None:
        with self._lock:
            held_back, self._held_back = self._held_back or [], None
        for attempt in held_back:
            self.submit(attempt)

    def wait(self, timeout_s: float) -> bool:
        """Whether all are done. For when nothing more is submitted."""
        return not wait(self._under_way, timeout_s).not_done

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
        self._model.close()

    def _judge(self, attempt: Attempt) -> None:
        try:
            if not self._cancelled.is_set() and (ask := self._casebook.ask_about(attempt)):
                judgement = self._model.judge(ask)
                with self._shift.numbering:
                    self._casebook.add(attempt, judgement)
                    self._shift.tell_of([attempt.trial])
        except Exception as error:  # noqa: BLE001 (halt logs and reports it)
            self._shift.halt(error)


def judge_desk(
    context: EngineContext, casebook: Casebook, shift: Shift, cancelled: threading.Event
) -> JudgeDesk | None:
    plan = casebook.run.plan
    if plan.judge is None:
        return None
    model = JudgeModel(plan.judge, plan.settings.stall_timeout_s, context.find_llama_server, cancelled)
    return JudgeDesk(model, casebook, shift, cancelled)
