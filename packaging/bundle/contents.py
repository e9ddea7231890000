"""What goes into the app beyond what PyInstaller finds by itself, and what stays out."""

import re
import subprocess
import threading
from collections.abc import Iterator, Sequence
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
    *("mypy", "numpy.f2py", "pydantic.mypy", "pyqtgraph.examples", "pyqtgraph.opengl"),
    "PySide6.QtNetwork",
    # Under the GPL.
    "readline",
]
_UNUSED_FILES = re.compile(
    r"opengl32sw|/translations/(?!qtbase_(zh_CN|en)\.)"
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


def without_orphans(binaries: Sequence[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    """Of a Linux system's libraries, only those that the rest needs. A plug-in that we drop brings GTK."""
    of_system = {name: source for name, source, _ in binaries if is_systems_library(Path(source))}
    needed: set[str] = set()
    to_read = [source for name, source, _ in binaries if name not in of_system]
    while of_system and to_read:
        names = re.findall(
            r"NEEDED +(\S+)", subprocess.check_output(["objdump", "-p", to_read.pop()], text=True)
        )
        found = (of_system.keys() & names) - needed
        needed |= found
        to_read += (of_system[name] for name in found)
    return [each for each in binaries if each[0] in needed or each[0] not in of_system]


def is_systems_library(source: Path) -> bool:
    # Not what lies deeper, such as the modules of a Python that the system provides.
    return (
        any(source.parent.parent == Path(top) for top in ("/lib", "/usr/lib"))
        and "libpython" not in source.name
    )


def is_wanted(name_in_app: str) -> bool:
    path = Path(name_in_app)
    return path.is_relative_to(_DATA) or not _UNUSED_FILES.search(path.as_posix())
