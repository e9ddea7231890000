"""The `zxdesk` command: the window with no arguments, and the command line with any."""

import builtins
import gc
import os
import sys
from importlib import import_module


def main() -> int:
    try:
        return _dispatch()
    except KeyboardInterrupt:
        # While the app is still loading, and so has begun nothing.
        return 1


def _dispatch() -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        from zxdesk.core.frozen import keep_libraries_private

        keep_libraries_private()
        # A frozen app is its own worker program, and must become the worker before anything else loads.
        multiprocessing.freeze_support()
    # Imports make no garbage, and searching all that they made would only slow the start.
    gc.disable()
    if sys.argv[1:]:
        from zxdesk.cli.main import run_command

        gc.freeze()
        gc.set_threshold(10_000)
        gc.enable()
        return run_command(sys.argv[1:])
    # Asked before Qt is loaded, which would abort the process.
    if not _has_display():
        from zxdesk.cli.main import explain_no_display

        return explain_no_display()
    plain_import = builtins.__import__
    import_module("PySide6.QtCore")
    # PySide would read the source of each module imported from now on, for a feature that we don't use.
    builtins.__import__ = plain_import
    from zxdesk.ui.app import run_window

    gc.freeze()
    return run_window()


def _has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, names))


if __name__ == "__main__":
    sys.exit(main())
