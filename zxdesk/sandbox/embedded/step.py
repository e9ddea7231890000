"""One step in one Deno process, watched from outside for time, memory and output."""

import copy
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from io import BufferedReader
from pathlib import Path
from typing import IO

import psutil

from zxdesk.core.errors import EnvironmentFault, Stopped
from zxdesk.core.leash import Leash
from zxdesk.core.text import excerpt
from zxdesk.sandbox.embedded import phrases
from zxdesk.sandbox.embedded.clock import Clock
from zxdesk.sandbox.embedded.deno import Deno, bare_environment
from zxdesk.sandbox.embedded.wire import Wire
from zxdesk.sandbox.embedded.workspace import Workspace
from zxdesk.sandbox.job import LONGEST_WAIT_S, MEMORY_BYTES, OUTPUT_BYTES, Ending, Step, StepResult

RUNNERS = {"python3": "python.mjs", "node": "node.mjs", "to-cjs": "to_cjs.mjs"}

# The heap's own limit makes V8 collect its garbage before the watch would end the process.
_HEAP = f"--max-old-space-size={MEMORY_BYTES * 7 // 8 // 2**20}"
# Python runs on a stack of its own. JavaScript keeps V8's usual one, which is as deep as Node's.
_STACK_KB = 128 * 1024
_DEEP_STACK = f"--stack-size={_STACK_KB},--wasm-stack-switching-stack-size={_STACK_KB}"
_V8_OUT_OF_MEMORY = (b"Fatal JavaScript out of memory", b"Fatal process out of memory", b"invalid size error")
_QUICK_S = 2
_TICK_S = 0.01
_START_S = 120
_CHUNK = 2**16
_ABORTED = 134
_SIGNALS_FROM_OUTSIDE = (-1, -2, -9, -15)


def run_step(
    deno: Deno, parts: Path, step: Step, workspace: Workspace, is_cancelled: Callable[[], bool]
) -> StepResult:
    if step.argv[0] != "python3":
        return _run(_command(deno, step), parts, step, workspace, is_cancelled)
    # Python that starts quickly runs at a third of its speed, which could cost a right answer its time.
    # So a step that proves long starts again, optimised and with all of its time. It has left no trace.
    draft, brief = copy.deepcopy(workspace), replace(step, timeout_s=min(step.timeout_s, _QUICK_S))
    result = _run(_command(deno, step, _DEEP_STACK), parts, brief, draft, is_cancelled)
    if result.ending is not Ending.TIMED_OUT:
        workspace.become(draft)
        return result
    command = [*_command(deno, step, _DEEP_STACK, "--wasm-sync-tier-up"), "optimised"]
    return _run(command, parts, step, workspace, is_cancelled)


def _command(deno: Deno, step: Step, *v8_flags: str) -> list[str]:
    return deno.command(RUNNERS[step.argv[0]], "--deny-write", f"--v8-flags={','.join((_HEAP, *v8_flags))}")


def _run(
    command: list[str], parts: Path, step: Step, workspace: Workspace, is_cancelled: Callable[[], bool]
) -> StepResult:
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    try:
        with (
            closing(Leash()) as leash,
            leash.start(command, cwd=parts, env=bare_environment(), **pipes) as process,
        ):
            return _Watch(process, step, workspace).result(is_cancelled)
    except OSError as error:
        raise EnvironmentFault(phrases.FAILED(detail=error.strerror or error)) from error


class _Watch:
    def __init__(self, process: subprocess.Popen[bytes], step: Step, workspace: Workspace) -> None:
        self._process, self._step, self._workspace = process, step, workspace
        self._wire = Wire()
        self._stdout, self._stderr = bytearray(), bytearray()
        self._over = threading.Event()
        self._clock: Clock | None = None
        self._ended: float | None = None
        self._exit_code: int | None = None
        self._lack = self._doubt = ""

    def result(self, is_cancelled: Callable[[], bool]) -> StepResult:
        process = self._process
        chores = ((self._send, process.stdin), (self._read, process.stdout), (self._listen, process.stderr))
        threads = [threading.Thread(target=chore, args=[pipe], daemon=True) for chore, pipe in chores]
        try:
            for thread in threads:
                thread.start()
            ending = self._wait(is_cancelled)
            seconds = self._clock.reading(self._ended or time.monotonic()) if self._clock else 0.0
        finally:
            process.kill()
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join()
            process.wait()
        if self._clock is None:
            raise self._failure()
        if self._is_flooded():
            ending = Ending.TOO_MUCH_OUTPUT
        if lack := self._lack or self._doubt:
            raise EnvironmentFault(phrases.lacks(lack))
        if ending is Ending.EXITED and self._exit_code is None:
            ending = self._crash()
        code = self._exit_code if ending is Ending.EXITED else None
        stdout, stderr = bytes(self._stdout[:OUTPUT_BYTES]), bytes(self._stderr[:OUTPUT_BYTES])
        return StepResult(ending, code, stdout, stderr, seconds)

    def _wait(self, is_cancelled: Callable[[], bool]) -> Ending:
        started = time.monotonic()
        at_start = 0
        while not self._over.wait(_TICK_S):
            if is_cancelled():
                raise Stopped
            memory = self._memory()
            if self._clock is None:
                # The interpreter's own size is no more the program's than its start-up time is.
                at_start = memory
                if time.monotonic() - started > _START_S:
                    return Ending.TIMED_OUT
                continue
            self._clock.tick()
            if memory - at_start > MEMORY_BYTES:
                return Ending.OUT_OF_MEMORY
            if self._clock.seconds > self._step.timeout_s:
                return Ending.TIMED_OUT
            if self._clock.waited_s > LONGEST_WAIT_S:
                raise EnvironmentFault(phrases.TOO_BUSY())
        return Ending.EXITED

    def _memory(self) -> int:
        try:
            memory = psutil.Process(self._process.pid).memory_info()
        except psutil.NoSuchProcess:
            return 0
        except psutil.Error as error:
            raise EnvironmentFault(phrases.FAILED(detail=error)) from error
        return int(memory.rss)

    def _is_flooded(self) -> bool:
        return max(len(self._stdout), len(self._stderr)) > OUTPUT_BYTES

    def _crash(self) -> Ending:
        """The process ended without a word from the runner."""
        code = self._process.returncode
        if code in _SIGNALS_FROM_OUTSIDE:
            raise self._failure()
        if code and any(words in self._stderr for words in _V8_OUT_OF_MEMORY):
            return Ending.OUT_OF_MEMORY
        self._exit_code = 128 - code if code < 0 else code if code < 256 else _ABORTED
        return Ending.EXITED

    def _failure(self) -> EnvironmentFault:
        said = excerpt(self._stderr.decode(errors="replace"), 300) if self._clock is None else ""
        return EnvironmentFault(phrases.FAILED(detail=said or f"exit {self._process.returncode}"))

    def _send(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            pipe.writelines(self._wire.request(self._step, self._workspace))

    def _read(self, pipe: BufferedReader) -> None:
        while not self._is_flooded() and (chunk := pipe.read1(_CHUNK)):
            self._stdout += chunk
        if self._is_flooded():
            self._over.set()

    def _listen(self, pipe: BufferedReader) -> None:
        try:
            chunk = b"..."
            while chunk and not self._is_flooded():
                chunk = pipe.read1(_CHUNK)
                for message, body in self._wire.read(chunk):
                    if not self._heed(message, body):
                        return
            # The pipe closes a moment before the process has its exit status.
            if not chunk:
                self._process.wait()
        except (ValueError, LookupError, RecursionError):
            # Only a program that has tampered with the runner gets here.
            self._exit_code = _ABORTED
        finally:
            self._over.set()

    def _heed(self, message: object, body: bytes) -> bool:
        """False when the step is over."""
        match message:
            case None:
                self._stderr += body
            case ["begin"]:
                self._clock = self._clock or Clock(self._process.pid, time.monotonic())
            case ["doubt", str(what)]:
                self._doubt = what
            case ["lack", str(what)] if what:
                self._lack = what
                return False
            case ["end", int(code)]:
                self._ended, self._exit_code = time.monotonic(), code % 256
                return False
            case _:
                self._workspace.apply(message, body)
        return True
