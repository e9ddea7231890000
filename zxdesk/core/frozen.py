"""This app as a program, whether Python runs it or an installer brought it, frozen."""

import os
import sys
from collections.abc import MutableMapping
from pathlib import Path

IS_FROZEN: bool = getattr(sys, "frozen", False)
LIBRARIES: str = getattr(sys, "_MEIPASS", "")
TOUR = "ZXDESK_SELF_TEST_PICTURE"
"""With this variable, the window tests itself and saves a picture to the file that it names."""
USUAL_ON_A_MAC = ("/opt/homebrew/bin", "/usr/local/bin")
"""An app that Finder starts gets a PATH without these."""


def own_command(*, window: bool = False) -> list[str]:
    """What starts another copy of this app."""
    if not IS_FROZEN:
        return [sys.executable, "-m", "zxdesk"]
    if sys.platform == "win32":
        return [str(Path(sys.executable).with_name("zxdesk-window.exe" if window else "zxdesk.exe"))]
    return [sys.executable]


def keep_libraries_private() -> None:
    """A browser or an editor that we start must find the system's libraries, and not our copies."""
    restore_environment(os.environ, sys.platform)
    if sys.platform == "win32":
        import ctypes

        # Children inherit the second of these folders, and not the first.
        os.add_dll_directory(LIBRARIES)
        ctypes.windll.kernel32.SetDllDirectoryW(None)


def restore_environment(environment: MutableMapping[str, str], system: str) -> None:
    # Our own children then set their paths up for themselves.
    environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        environment.pop(name, None)
    if system == "linux":
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    elif system == "win32":
        environment["PATH"] = ";".join(
            each for each in environment.get("PATH", "").split(";") if each != LIBRARIES
        )
    elif system == "darwin":
        folders = [*environment.get("PATH", os.defpath).split(":"), *USUAL_ON_A_MAC, "~/.docker/bin"]
        environment["PATH"] = ":".join(dict.fromkeys(str(Path(each).expanduser()) for each in folders))
