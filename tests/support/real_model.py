"""A real llama.cpp server with a small real model. `python -m tests.support.real_model` fetches both."""

import socket
import subprocess
import sys
import tempfile
import time

import httpx

from tests.support import model_cache
from tests.support.needs import need

REMEDY = "fetch it with `python -m tests.support.real_model`"
START_LIMIT_SECONDS = 120


def llama_server_path():
    path = model_cache.server_program()
    need(path.is_file(), f"llama-server is not at {path}; {REMEDY}")
    return path


def smol_gguf(quant="q8_0"):
    """SmolLM2-135M-Instruct as "q8_0" or "q4_0"."""
    path = model_cache.gguf_file(quant)
    need(path.is_file(), f"the test model is not at {path}; {REMEDY}")
    return path


class LlamaServer:
    """Serves SmolLM2 on a free loopback port for the length of a `with` block.

    `context_size` is the total, which llama.cpp divides evenly among the slots.
    `url` is the OpenAI-style base, ending in /v1; `origin` is the same without that ending.
    """

    def __init__(self, *, quant="q8_0", context_size=4096, slots=2, alias=model_cache.MODEL_NAME):
        self.alias = alias
        self.port = _free_port()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = f"{self.origin}/v1"
        self._process = None
        self._command = [
            llama_server_path(),
            *("--model", smol_gguf(quant), "--alias", alias),
            *("--ctx-size", str(context_size), "--parallel", str(slots)),
            *("--host", "127.0.0.1", "--port", str(self.port), "--offline"),
            # Its threads spin while they wait for each other, and crawl when a test competes for the cores.
            *("--threads", "1"),
        ]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.kill()

    def start(self):
        """Return once the model is loaded. After `kill`, the server comes back at the same address."""
        if self._process is not None:
            raise RuntimeError("the server is already running")
        with tempfile.TemporaryFile() as log:
            self._process = subprocess.Popen(self._command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
            ready = False
            try:
                ready = self._wait_until_ready()
            finally:
                if not ready:
                    self.kill()
            if not ready:
                log.seek(0)
                raise RuntimeError(
                    f"llama-server did not start:\n{log.read().decode(errors='replace')[-3000:]}"
                )

    def kill(self):
        """End the server without warning, as a crash would."""
        if self._process is not None:
            self._process.kill()
            self._process.wait()
            self._process = None

    def ask(self, prompt, *, max_tokens=16):
        """The model's greedy reply, fetched without any of the app's code."""
        request = {
            "messages": [{"role": "user", "content": prompt}],
            "temperature": 0,
            "max_tokens": max_tokens,
        }
        response = httpx.post(f"{self.url}/chat/completions", json=request, timeout=120, trust_env=False)
        return response.raise_for_status().json()["choices"][0]["message"]["content"]

    def _wait_until_ready(self):
        deadline = time.monotonic() + START_LIMIT_SECONDS
        with httpx.Client(timeout=5, trust_env=False) as client:
            while self._process.poll() is None and time.monotonic() < deadline:
                try:
                    if client.get(f"{self.origin}/health").is_success:
                        return True
                except httpx.TransportError:
                    pass  # Not listening yet.
                time.sleep(0.1)
        return False


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def main():
    model_cache.fill()
    if not model_cache.server_program().is_file():
        sys.exit(f"There is no llama-server at {model_cache.server_program()}.")
    for quant in model_cache.QUANTS:
        with LlamaServer(quant=quant) as server:
            reply = server.ask("What is the capital of France?")
        print(f"{smol_gguf(quant)}: {reply}")
        # A wrong conversion still loads, but writes nonsense.
        if "The capital of France is Paris" not in reply:
            sys.exit("That reply is wrong. Delete the file and run this again.")


if __name__ == "__main__":
    main()
