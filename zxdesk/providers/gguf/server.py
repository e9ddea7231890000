"""llama-server, started for one model on a free loopback port."""

import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from zxdesk.core.errors import RunFault, Stopped
from zxdesk.core.leash import Leash
from zxdesk.core.processes import child_environment
from zxdesk.core.targets import GgufTarget, ServerTarget
from zxdesk.core.text import excerpt
from zxdesk.providers.endpoint import Endpoint
from zxdesk.providers.failure import RequestFailed
from zxdesk.providers.gguf import phrases
from zxdesk.providers.gguf.model_file import GgufModel
from zxdesk.providers.gguf.sizing import Sizing, thread_limit
from zxdesk.providers.makes import LLAMA_CPP
from zxdesk.providers.probe import probe

MOST_RESTARTS = 3
_LONGEST_LOAD_MINUTES = 15
_THREADS = "LLAMA_ARG_THREADS"
# The most telling first.
_ERROR_LINES = (r"(?<=error loading model: ).+", r"(?i).*(error|failed|abort).*")
# As variables, which a build that doesn't know one ignores; an unknown option would stop it.
_OPTIONS = {
    "LLAMA_OFFLINE": "1",
    "LLAMA_ARG_JINJA": "1",
    "LLAMA_ARG_CONTEXT_SHIFT": "0",
    "LLAMA_ARG_CACHE_RAM": "0",
}


class LlamaServer:
    """`check_file` is called before each start, and raises if the file is no longer the run's."""

    def __init__(
        self,
        program: Path,
        target: GgufTarget,
        model: GgufModel,
        sizing: Sizing,
        check_file: Callable[[], None],
    ) -> None:
        port = _free_port()
        alias = re.sub(r"[^\w.-]", "_", target.label).lstrip("-") or "model"
        self.address = ServerTarget(model=alias, urls=(f"http://127.0.0.1:{port}/v1",), preset=LLAMA_CPP.id)
        self._name = model.parts[0].name
        self._command = [
            *(str(program), "--model", str(model.parts[0].absolute()), "--alias", alias),
            *("--host", "127.0.0.1", "--port", str(port)),
            *("--ctx-size", str(sizing.context * sizing.slots), "--parallel", str(sizing.slots)),
            *("--cache-type-k", target.kv_cache, "--cache-type-v", target.kv_cache),
            *(("--gpu-layers", str(target.gpu_layers)) if target.gpu_layers is not None else ()),
        ]
        self._environment = child_environment() | _OPTIONS
        if threads := os.environ.get(_THREADS) or thread_limit():
            self._environment[_THREADS] = str(threads)
        self._check_file = check_file
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (closed with the server)
        self._leash = Leash()
        self._process: subprocess.Popen[bytes] | None = None
        self._starts = 0
        self._lock = threading.Lock()

    def ensure_running(self, cancelled: threading.Event) -> None:
        """Start it, or start it again if it has died, and wait until the model is loaded.

        Every failure is a RunFault: it pauses the run, instead of failing each remaining question.
        """
        with self._lock:
            if self._process is not None and self._process.poll() is None:
                return
            if self._starts > MOST_RESTARTS:
                raise self._exited()
            self._check_file()
            self._starts += 1
            self._log.truncate(self._log.seek(0))
            try:
                self._process = self._leash.start(
                    self._command,
                    env=self._environment,
                    stdin=subprocess.DEVNULL,
                    stdout=self._log,
                    stderr=subprocess.STDOUT,
                )
            except OSError as error:
                raise RunFault(phrases.BAD_PROGRAM(path=self._command[0], detail=error.strerror)) from error
            self._wait_until_loaded(self._process, cancelled)

    def close(self) -> None:
        self._leash.close()
        if self._process is not None:
            self._process.kill()
            self._process.wait()
        self._log.close()

    def _wait_until_loaded(self, process: subprocess.Popen[bytes], cancelled: threading.Event) -> None:
        deadline = time.monotonic() + _LONGEST_LOAD_MINUTES * 60
        endpoint = Endpoint(self.address, self.address.urls[0], None)
        with closing(endpoint.connection):
            while time.monotonic() < deadline:
                if cancelled.wait(0.1):
                    raise Stopped
                if process.poll() is not None:
                    self._starts = MOST_RESTARTS + 1
                    raise self._exited()
                try:
                    if probe(endpoint, cancelled).facts.slots:
                        return
                except RequestFailed:
                    continue
        raise RunFault(phrases.LOADING_TOO_LONG(name=self._name, minutes=_LONGEST_LOAD_MINUTES))

    def _exited(self) -> RunFault:
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - 8000))
        log = self._log.read().decode("utf-8", "replace")
        errors = [found[0] for pattern in _ERROR_LINES for found in re.finditer(pattern, log)]
        status = self._process.returncode if self._process else 0
        if sys.platform != "win32" and status == -signal.SIGKILL:
            # It had no chance to say why, so any error in its log is an earlier one.
            detail: object = phrases.KILLED()
        else:
            detail = excerpt(errors[0], 300).rstrip(".") if errors else phrases.EXIT_STATUS(status=status)
        return RunFault(phrases.SERVER_EXITED(name=self._name, detail=detail))


def _free_port() -> int:
    with socket.socket() as probe_socket:
        probe_socket.bind(("127.0.0.1", 0))
        return int(probe_socket.getsockname()[1])
