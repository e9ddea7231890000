"""Where Pyodide differs from a real Python, the difference is made up or is never the model's fault."""

import pytest

from tests.sandbox.embedded.jobs import printed, python, run
from zxdesk.core.errors import EnvironmentFault
from zxdesk.sandbox.embedded import step as steps


def test_what_pyodide_does_its_own_way_works_as_usual(embedded):
    source = """
        import ast, asyncio, atexit, functools, itertools, sqlite3, sys, time, queue
        async def patience():
            try:
                await asyncio.wait_for(asyncio.sleep(60), 0.01)
            except TimeoutError:
                return "gave up"
        print(asyncio.get_event_loop().run_until_complete(patience()), asyncio.run(patience()))
        print(sys.maxsize == 2**63 - 1, *itertools.islice("abc", 1, sys.maxsize))
        print(*sqlite3.connect("a.db").execute("select sum(1) over (), json_extract('[7]', '$[0]')"))
        number = ast.parse("4", mode="eval").body
        print(isinstance(number, ast.Num), isinstance(number, ast.Str), number.n)
        sys.setrecursionlimit(10**6)
        depth = functools.cache(lambda n: n and depth(n - 1) + 1)
        print(depth(40_000), queue.MINE, __name__, sys.stdout.isatty())
        atexit.register(print, "bye")
        left_open = open("left", "w")
        left_open.write("flushed")
    """
    result = run(embedded, {"main.py": source, "queue.py": "MINE = 1"}, "python3 main.py", collect=("left",))
    assert printed(result.steps[0]) == [
        *("gave up gave up", "True b c", "(1, 7)", "True False 4", "40000 1 __main__ False", "bye")
    ]
    assert (result.files["left"].content, result.files["left"].mode) == (b"flushed", 0o644)


def test_each_step_has_random_numbers_of_its_own(embedded):
    source = "import random, os; print(random.random(), os.urandom(8).hex(), sep='\\n')"
    first, second = run(embedded, {"main.py": source}, "python3 main.py", "python3 main.py").steps
    assert len({*printed(first), *printed(second)}) == 4


@pytest.mark.parametrize(
    ("source", "needs"),
    [
        ("import concurrent.futures as c; c.ThreadPoolExecutor().submit(print)", "threads"),
        ("import subprocess; subprocess.run(['true'])", "other processes"),
        ("import os; os.fork()", "other processes"),
        ("import resource", "the module resource"),
        ("from hashlib import pbkdf2_hmac", "the module hashlib.pbkdf2_hmac"),
        ("import random; random.sample(range(10**12), 2)", "beyond 32 bits"),
        ("import zoneinfo\ntry: zoneinfo.ZoneInfo('Asia/Tokyo')\nexcept Exception: pass", "time zones"),
        # A harness that catches the answer's errors doesn't hide the cause, even behind another error.
        (
            "import signal\ndef answer():\n try: signal.alarm(1)\n except OSError: raise ValueError\n"
            "try: answer()\nexcept Exception: print('failed')",
            "timer signals",
        ),
    ],
)
def test_what_only_a_real_python_has_is_a_fault_of_the_environment(embedded, source, needs):
    with pytest.raises(EnvironmentFault) as raised:
        python(embedded, source)
    assert needs in raised.value.message.text
    assert "Docker" in raised.value.message.remedy


def test_a_lack_cannot_be_imitated_or_merely_touched(embedded):
    step = python(
        embedded,
        """
        import multiprocessing, os, subprocess, threading, zoneinfo
        def touch():
            try: threading.Thread(target=print).start()
            except RuntimeError as error: print(error)
            try: import resource
            except ImportError as error: print(error)
        def imitate(error): raise error
        def flood():
            for _ in range(2000): os.fork()
        touch()
        for attempt in (
            lambda: imitate(RuntimeError("can't start new thread")),
            lambda: imitate(ModuleNotFoundError("No module named 'resource'", name="resource")),
            lambda: imitate(OverflowError("Python int too large to convert to C ssize_t")),
            lambda: __import__("numpy"), lambda: [0] * 10**10, lambda: os.made_up, flood,
        ):
            try: attempt()
            except Exception as error: print(type(error).__name__)
        raise KeyboardInterrupt
        """,
    )
    assert step.exit_code == 130
    assert step.stdout.decode().splitlines() == [
        *("can't start new thread", "No module named 'resource'", "RuntimeError", "ModuleNotFoundError"),
        *("OverflowError", "ModuleNotFoundError", "OverflowError", "AttributeError", "BlockingIOError"),
    ]


def test_endless_recursion_through_c_is_the_programs_own_crash(embedded):
    source = (
        "import functools, sys; sys.setrecursionlimit(10**9); f = functools.cache(lambda n: f(n + 1)); f(0)"
    )
    assert python(embedded, source).exit_code == 139


def test_a_long_step_starts_again_and_its_first_try_leaves_no_trace(embedded, monkeypatch):
    monkeypatch.setattr(steps, "_QUICK_S", 0.3)
    source = "import time; print(input(), flush=True); open('log', 'a').write('+'); time.sleep(0.5)"
    result = run(
        embedded, {"main.py": source, "log": "start"}, "python3 main.py", collect=("log",), stdin=b"in"
    )
    assert printed(result.steps[0]) == ["in"]
    assert result.files["log"].content == b"start+"
