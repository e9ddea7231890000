"""Set-up talks on standard error only, so that `--json` output stays clean."""

import os
import sys
from collections.abc import Sequence


class SetupFailed(Exception):
    """Its text says what happened and what to do."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run_aloud(command: Sequence[str | os.PathLike[str]]) -> bool:
    """Run a set-up step, leaving standard input and output to the app. Return whether it succeeded."""
    import subprocess  # An ordinary launch never gets here, and is quicker without it.

    # close_fds=False passes on the set-up lock, which then lasts if the launcher alone is killed.
    step = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, close_fds=False, check=False)
    return step.returncode == 0
