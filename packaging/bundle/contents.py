"""What goes into the app beyond what PyInstaller finds by itself, and what stays out."""

import re
import threading
from collections.abc import Iterator
from pathlib import Path

from bundle.places import CHECKOUT
from zxdesk.core.paths import cache_folder
from zxdesk.sandbox.embedded.deno import find_deno
from zxdesk.sandbox.embedded.parts import Parts

_DATA = Path("zxdesk", "_data")
_LITTER = {"__pycache__", ".DS_Store", "node_modules"}
UNUSED_MODULES = [
    # Libraries import these where they happen to be installed.
    *("IPython", "PIL", "matplotlib", "pandas", "pytest", "scipy", "setuptools", "tkinter", "yaml"),
    *("mypy", "numpy.f2py", "pydantic.mypy", "pydantic.v1", "pyqtgraph.examples", "pyqtgraph.opengl"),
    "PySide6.QtNetwork",
    # Under the GPL.
    "readline",
]
_UNUSED_FILES = re.compile(
    r"opengl32sw|/translations/(?!qtbase_(zh_CN|en)\.|zh_CN\.po)"
    r"|/plugins/(egldeviceintegrations|generic|networkinformation|tls)/"
    r"|q(gtk3|eglfs|linuxfb|minimalegl|vkkhrdisplay|vnc|direct2d|pdf|tiff|tvirtualkeyboardplugin)\."
    r"|Qt6?(Egl|Network|Pdf|Qml|Quick|VirtualKeyboard)"
    # A Linux desktop's own must be used: they go with its graphics drivers, fonts and keyboard layouts.
    r"|^lib(stdc\+\+|gcc_s|fontconfig|freetype|X11|X11-xcb)\.so"
)


def own_modules() -> list[str]:
    """All of them, because kinds, graders, generators and pages are imported by name."""
    paths = (path.relative_to(CHECKOUT).with_suffix("") for path in (CHECKOUT / "zxdesk").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def own_data() -> Iterator[tuple[str, str]]:
    """(file, the folder that it goes into), laid out as in the wheel."""
    for name in ("bank", "docs", "resources"):
        for path in sorted((CHECKOUT / name).rglob("*")):
            inside = path.relative_to(CHECKOUT)
            if path.is_file() and _LITTER.isdisjoint(inside.parts):
                yield str(path), str(_DATA / inside.parent)


def sandbox_parts() -> tuple[str, str]:
    """Downloaded now unless they are in the cache, so that the package needs no network."""
    parts = Parts(cache_folder() / "embedded")
    if not parts.are_sound():
        parts.set_up(find_deno(), lambda _share, line: print(line), threading.Event())
    return str(parts.folder), str(_DATA / "resources" / "embedded" / "parts" / parts.folder.name)


def is_wanted(name_in_app: str) -> bool:
    path = Path(name_in_app)
    return path.is_relative_to(_DATA) or not _UNUSED_FILES.search(path.as_posix())
