"""The process in which formulas are compared, so that a costly one can be killed."""

import contextlib
import logging
import multiprocessing
import signal
import threading
from enum import StrEnum
from typing import TYPE_CHECKING

import psutil

from zxdesk.core.errors import EnvironmentFault
from zxdesk.kinds.text import phrases
from zxdesk.kinds.text.maths import lifetime

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

CPU_LIMIT_S = 4.0
"""Processor time, so that a busy or sleeping machine never makes an answer look costly."""
MEMORY_LIMIT_BYTES = 1024**3
_STALL_LIMIT_S = 120.0
_POLL_S = 0.05


class Result(StrEnum):
    EQUAL = "equal"
    DIFFERENT = "different"
    TOO_COSTLY = "too_costly"
    BAD_GOLD = "bad_gold"


class Worker:
    """Starts on first use. Threads take turns, and each gets the whole time limit."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: tuple[BaseProcess, Connection] | None = None

    def compare(self, expected: str, given: str, absolute: str = "0", relative: str = "0") -> Result:
        with self._lock:
            try:
                result = self._ask((expected, given, absolute, relative))
                # The cost may be the gold's, and then it is no fault of the model.
                in_doubt = result is Result.TOO_COSTLY and not expected.lstrip("-").isdigit()
                if in_doubt and self._ask((expected, "0", "0", "0")) is Result.TOO_COSTLY:
                    return Result.BAD_GOLD
            except (OSError, EOFError, RuntimeError, psutil.Error) as error:
                self.stop()
                raise EnvironmentFault(
                    phrases.WORKER_FAILED(detail=str(error) or type(error).__name__)
                ) from error
            return result

    def stop(self) -> None:
        running, self._running = self._running, None
        if running:
            process, connection = running
            process.kill()
            process.join()
            connection.close()

    def _ask(self, request: tuple[str, str, str, str]) -> Result:
        if self._running and not self._running[0].is_alive():
            self.stop()
        process, connection = self._running or self._start()
        usage = psutil.Process(process.pid)
        cpu_at_start = _cpu_s(usage)
        connection.send(request)
        # Counting polls instead of reading a clock leaves out the time that the machine slept.
        for _ in range(int(_STALL_LIMIT_S / _POLL_S)):
            if connection.poll(_POLL_S):
                result = Result(connection.recv())
                break
            if _cpu_s(usage) - cpu_at_start > CPU_LIMIT_S or usage.memory_info().rss > MEMORY_LIMIT_BYTES:
                result = Result.TOO_COSTLY
                break
        else:
            raise TimeoutError
        if result is Result.TOO_COSTLY:
            self.stop()
        return result

    def _start(self) -> "tuple[BaseProcess, Connection]":
        # Forking a process that has threads is unsafe. A frozen app must call freeze_support() first.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), name="zxdesk-maths", daemon=True)
        with theirs:
            process.start()
        self._running = process, ours
        if not ours.poll(_STALL_LIMIT_S):
            raise TimeoutError
        if problem := ours.recv():
            raise RuntimeError(problem)
        return process, ours


def _cpu_s(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


def _serve(connection: "Connection") -> None:
    signal.signal(
        signal.SIGINT, signal.SIG_IGN
    )  # Ctrl+C reaches the whole group, and is the app's to handle.
    logging.disable()
    lifetime.end_with_parent()
    try:
        from zxdesk.kinds.text.maths.algebra import formulas_equal

        # This loads the grammar and sympy's lazy parts, which must not be charged to an answer.
        works = formulas_equal(r"(x+\sqrt{2})^{2}", r"x^{2}+\sqrt{8}x+2", "0", "0")
    except Exception as error:  # noqa: BLE001 (whatever went wrong is reported by the app)
        connection.send(f"{type(error).__name__}: {error}")
        return
    connection.send("" if works else "math-verify failed its self-test")
    lifetime.cap_memory(2 * MEMORY_LIMIT_BYTES)
    with contextlib.suppress(EOFError, OSError):
        while True:
            request = connection.recv()
            lifetime.limit_cpu(2 * CPU_LIMIT_S)
            try:
                result = {True: Result.EQUAL, False: Result.DIFFERENT, None: Result.BAD_GOLD}[
                    formulas_equal(*request)
                ]
            except (MemoryError, RecursionError, OverflowError):
                result = Result.TOO_COSTLY
            connection.send(result.value)


WORKER = Worker()
