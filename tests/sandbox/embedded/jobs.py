"""Short ways to run a program in the embedded sandbox."""

import threading
from textwrap import dedent

from zxdesk.sandbox.job import Entry, Job, Need, Runtime, Step

PORTABLE = Need(Runtime.PYTHON, portable=True)


def run(sandbox, files, *commands, collect=(), timeout_s=60, stdin=b"", cancelled=None):
    entries = {
        path: Entry(dedent(given).encode()) if isinstance(given, str) else given
        for path, given in files.items()
    }
    steps = tuple(Step(tuple(command.split()), stdin, timeout_s) for command in commands)
    return sandbox.run(Job(PORTABLE, entries, steps, collect), cancelled or threading.Event())


def python(sandbox, source, **options):
    return run(sandbox, {"main.py": source}, "python3 main.py", **options).steps[0]


def node(sandbox, source, **options):
    return run(sandbox, {"main.js": source}, "node main.js", **options).steps[0]


def printed(step):
    assert step.exit_code == 0, step.stderr.decode()
    return step.stdout.decode().splitlines()
