"""How every Python harness starts, so that a second run repeats the first, and how it reports."""

import importlib
import io
import json
import os
import random
import sys
import tempfile
import types
from pathlib import Path

_MARK = "\x1ezx "
_MOST_ON_STDOUT = 400_000
_MOST_PRINTED = 20_000


class Printed(io.TextIOBase):
    """Takes the place of standard output, so that an answer's prints can't use up the sandbox's limit."""

    encoding = "utf-8"

    def __init__(self):
        self.text, self.buffer = "", io.BytesIO()

    def write(self, text):
        if len(self.text) < _MOST_PRINTED:
            self.text += text[:_MOST_PRINTED]
        return len(text)

    def reconfigure(self, **settings):
        pass

    def take(self):
        text, self.text = self.text, ""
        return text


def imported(name):
    """Newer Pythons put off evaluating annotations, which would let an answer pass in one sandbox only."""
    module = importlib.import_module(name)
    for value in list(vars(module).values()):
        if isinstance(value, types.FunctionType) and value.__module__ == name:
            _ = value.__annotations__
    return module


class Process:
    def __init__(self):
        if sys.flags.hash_randomization and sys.platform != "emscripten":
            os.execve(sys.executable, [sys.executable, *sys.argv], {**os.environ, "PYTHONHASHSEED": "0"})
        self.home = Path.cwd()
        self.given = json.loads(Path("zx_input.json").read_text("utf-8"))
        self._stdout, self._written = sys.stdout, 0
        self.printed = sys.stdout = Printed()
        self.complaints = sys.stderr = Printed()
        sys.dont_write_bytecode = True
        random.seed(0)

    def enter_shared_folder(self):
        """Files made here are carried to the other side."""
        Path("zx_shared").mkdir()
        os.chdir("zx_shared")
        tempfile.tempdir = str(Path.cwd())
        tempfile._get_candidate_names().rng.seed(0)

    def report(self, record):
        line = f"\n{_MARK}{json.dumps(record)}\n"
        self._written += len(line)
        if self._written < _MOST_ON_STDOUT:
            self._stdout.write(line)
            self._stdout.flush()
        else:
            with (self.home / "zx_overflow").open("a") as overflow:
                overflow.write(line)

    def leave(self):
        """Threads and exit handlers that the answer left behind are no part of any test."""
        self._stdout.flush()
        if sys.platform != "emscripten":
            os._exit(0)
