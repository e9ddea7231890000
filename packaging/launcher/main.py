"""Decides what a launch needs, sets that up, and hands over to the app or to pytest."""

import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

from launcher.console import SetupFailed, say
from launcher.environment import Environment

CHECKOUT = Path(__file__).resolve().parents[2]
INTERRUPTED = 130


def main(arguments: list[str]) -> int:
    environment = Environment(CHECKOUT)
    for_tests = arguments[:1] == ["test"]
    if for_tests and not os.environ.get("QT_QPA_PLATFORM"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    try:
        _set_up(environment, for_tests=for_tests, for_qt=for_tests or not arguments)
        if for_tests:
            os.chdir(CHECKOUT)
            _hand_over([str(environment.python), "-m", "pytest", *arguments[1:]])
        _hand_over([str(environment.program("zxdesk")), *arguments])
    except SetupFailed as failure:
        say(f"\n{failure}")
    except OSError as error:
        say(
            f"\nZxDesk could not be set up: {error}\n"
            f"Check that you may write to {CHECKOUT}, and that its disk has room.\n"
            f"To start afresh, delete {environment.folder}."
        )
    except KeyboardInterrupt:
        say("\nSet-up was interrupted. Run this again to finish it.")
        return INTERRUPTED
    return 1


def _set_up(environment: Environment, *, for_tests: bool, for_qt: bool) -> None:
    # Imported on use: most launches need neither, and should not wait for them.
    if environment.outdated(for_tests=for_tests):
        from launcher.installation import bring_up_to_date

        bring_up_to_date(environment, for_tests=for_tests)
    if for_qt and sys.platform == "linux":
        from launcher import qt_libraries

        # With no display, the app explains that by itself, without loading Qt.
        if plugin := qt_libraries.platform_plugin(os.environ):
            qt_libraries.provide(environment, plugin)


def _hand_over(command: list[str]) -> NoReturn:
    if sys.platform == "win32":
        import subprocess

        # Windows has no true exec. Ctrl+C reaches the whole console, and the app decides what it means.
        signal.signal(signal.SIGINT, lambda *_: None)
        signal.signal(signal.SIGBREAK, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
