"""Runs inside Pyodide, and makes it behave like `python3 FILE`."""

import asyncio
import builtins
import gc
import importlib
import io
import json
import operator
import os
import random
import selectors
import sys
import time
import types

import _sandbox_lacks
import _sandbox_shims

# Compiling these would cost each step that imports them up to a second of its time limit.
COMMON = """
    abc argparse array ast base64 bisect calendar cmath collections concurrent.futures contextlib copy csv
    dataclasses datetime decimal difflib doctest enum fnmatch fractions functools glob graphlib hashlib
    heapq hmac html importlib.util inspect ipaddress itertools logging math numbers pathlib pickle pkgutil
    pprint queue re runpy secrets shlex shutil signal sqlite3 statistics string struct tempfile textwrap
    threading traceback typing unicodedata unittest unittest.mock urllib.parse uuid weakref _strptime
"""


class Alarm(selectors.SelectSelector):
    def select(self, timeout=None):
        time.sleep(3600 if timeout is None else timeout)
        return []


class Loop(asyncio.SelectorEventLoop):
    """The usual loop, less the socket through which other threads would wake it."""

    def __init__(self, selector=None):
        super().__init__(Alarm())

    def _make_self_pipe(self):
        self._csock = None

    def _close_self_pipe(self):
        pass

    def run_in_executor(self, executor, func, *args):
        _sandbox_lacks.host.lack("threads")


def prepare():
    """Before the snapshot."""
    for name in COMMON.split():
        importlib.import_module(name)
    asyncio.run = asyncio.runners.run
    asyncio._set_running_loop(None)
    asyncio.events._set_event_loop_policy(None)
    asyncio.DefaultEventLoopPolicy._loop_factory = asyncio.SelectorEventLoop = asyncio.EventLoop = Loop
    _sandbox_lacks.prepare()
    _sandbox_shims.prepare()
    gc.collect()
    gc.freeze()


def start(request, host):
    """After the snapshot, just before the program."""
    request = json.loads(request)
    sys.orig_argv, sys.argv = request["argv"], request["argv"][1:]
    os.environ.clear()
    os.environ.update(request["environment"])
    random.seed()
    sys.excepthook = sys.__excepthook__
    asyncio._set_running_loop(None)
    asyncio.set_event_loop(Loop())
    open_streams()
    time.sleep = sleeper(host)

    folder = os.path.dirname(os.path.realpath(sys.argv[0]))  # noqa: PTH120
    sys.path[:] = [folder, *filter(None, sys.path)]
    sys.path_importer_cache.pop(folder, None)
    forget_shadowed_modules(folder)
    sys.modules["__main__"] = main = types.ModuleType("__main__")
    main.__builtins__ = builtins
    _sandbox_lacks.start(host, request["limits"]["processes"])


def warm_up():
    """V8 optimises the interpreter's loop once it has run a while, but only for calls made after that."""
    total = 0
    for number in range(200_000):
        total += number % 7


def was_interrupted():
    return isinstance(getattr(sys, "last_exc", None), KeyboardInterrupt)


def open_streams():
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        binary = open(descriptor, "wb" if descriptor else "rb", closefd=False)  # noqa: SIM115
        binary.raw.name = f"<{name}>"
        errors = "backslashreplace" if name == "stderr" else "surrogateescape"
        stream = io.TextIOWrapper(binary, "utf-8", errors, "\n", line_buffering=name == "stderr")
        stream.mode = "w" if descriptor else "r"
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def sleeper(host):
    """Emscripten's own sleep keeps a processor busy."""

    def sleep(seconds, /):
        if not isinstance(seconds, float):
            seconds = operator.index(seconds)
        if not seconds >= 0:
            raise ValueError("sleep length must be non-negative")
        host.sleep(float(seconds))

    return staticmethod(sleep)


def forget_shadowed_modules(folder):
    """A `queue.py` beside the program comes before the standard one, which the snapshot has loaded."""
    if not os.path.isdir(folder):  # noqa: PTH112
        return
    beside = {
        entry.name.removesuffix(".py")
        for entry in os.scandir(folder)
        if entry.name.endswith(".py") or os.path.isfile(f"{entry.path}/__init__.py")  # noqa: PTH113
    }
    for name in list(sys.modules):
        if name.partition(".")[0] in beside:
            del sys.modules[name]
