"""Opening a file in the user's editor.

Never through the file's own association: that shows a page in the browser, and on Windows runs a script.
"""

import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

from zxdesk.core.errors import BadInput
from zxdesk.core.patterns import deferred
from zxdesk.core.processes import NO_WINDOW, child_environment
from zxdesk.workbench.studio import phrases

_CODE_EDITORS = ("code", "cursor", "codium", "zed", "subl", "webstorm")
_DESKTOP_EDITORS = ("gnome-text-editor", "gedit", "kate", "kwrite", "xed", "pluma", "mousepad", "notepad")
_OF_THE_DESKTOP = deferred(r"(WAYLAND_)?DISPLAY|XAUTHORITY|DBUS_\w+|SHELL|(QT|GTK)_IM_MODULE|XMODIFIERS")
_MEANS_SOMETHING_TO_CMD = deferred(r'[&|<>^%!"]')


def open_in_editor(file: Path, chosen: str | None) -> None:
    if not file.is_file():
        raise BadInput(phrases.NO_SUCH_FILE(path=file))
    command = [*_editor(chosen), str(file.absolute())]
    if command[0].lower().endswith((".cmd", ".bat")) and _MEANS_SOMETHING_TO_CMD.search(command[-1]):
        command[0] = "notepad"
    desktop = {name: value for name, value in os.environ.items() if _OF_THE_DESKTOP.fullmatch(name)}
    try:
        process = subprocess.Popen(
            command,
            env=child_environment() | desktop,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=NO_WINDOW,
            start_new_session=True,
        )
    except OSError as error:
        raise BadInput(phrases.EDITOR_FAILED(program=command[0], detail=error.strerror or error)) from error
    threading.Thread(target=process.wait, name="editor", daemon=True).start()


def _editor(chosen: str | None) -> list[str]:
    if chosen:
        return ["open", "-a", chosen] if chosen.rstrip("/").endswith(".app") else [chosen]
    if found := next(filter(None, map(shutil.which, (*_CODE_EDITORS, *_DESKTOP_EDITORS))), None):
        return [found]
    if sys.platform == "darwin":
        return ["open", "-t"]
    raise BadInput(phrases.NO_EDITOR())
