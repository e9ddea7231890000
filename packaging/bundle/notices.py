"""The licences of all that the app carries, read from what was really collected."""

import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata, resources
from pathlib import Path
from typing import NamedTuple

from bundle.contents import is_systems_library
from zxdesk.sandbox.embedded.parts import pins

_LICENCE_FILE = re.compile(r"(?i)(^|/)(licen[sc]es/|(licen[sc]e|copying|notice)[^/]*$)")
_WITHOUT_A_FILE = {
    "antlr4-python3-runtime": "BSD-3-Clause",
    "arro3-core": "Apache-2.0",
    "arro3-io": "Apache-2.0",
    "py-rattler": "BSD-3-Clause",
    "pyside6-essentials": "LGPL-3.0",
    "shiboken6": "LGPL-3.0",
}
"""Their wheels name a licence, and hold no text of it."""
_SANDBOX_PARTS = {
    "pyodide": ("MPL-2.0", "https://github.com/pyodide/pyodide"),
    "esbuild-wasm": ("MIT", "Copyright (c) 2020 Evan Wallace, https://github.com/evanw/esbuild"),
}
# The LGPL is written as an addition to the GPL.
_STANDARD_TEXTS = ("Apache-2.0", "BSD-3-Clause", "GPL-3.0", "LGPL-2.1", "LGPL-3.0", "MIT", "MPL-2.0")
_PREFACE = """\
ZxDesk carries the software below, unchanged, each under its own licence.

Qt and PySide6 are used under the LGPL, version 3. They are separate libraries in the app's folder, and
you may replace them with other builds. Their source is at https://download.qt.io/official_releases/, and
the notices for what Qt itself contains are at https://doc.qt.io/qt-6/licenses-used-in-qt.html."""


class Notice(NamedTuple):
    title: str
    text: str


def notices(modules: Iterable[str], libraries: Iterable[Path]) -> str:
    """`libraries` are the shared libraries, by the paths that they were taken from."""
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    packages = {_canonical(name) for name in (*names, "deno", "pyinstaller")} - {"zxdesk"}
    found = [_of_python(), *map(of_package, sorted(packages)), *_of_sandbox(), *_of_debian(libraries)]
    found += [
        Notice(f"The text of {name}", (resources.files("spdx") / "data" / f"{name}.txt").read_text("utf-8"))
        for name in _STANDARD_TEXTS
    ]
    return (
        "\n\n".join([_PREFACE, *(f"{'=' * 78}\n{title}\n\n{text.strip()}" for title, text in found)]) + "\n"
    )


def of_package(name: str) -> Notice:
    """Stops the build where a package's licence is not known."""
    package = metadata.distribution(name)
    files = (each for each in package.files or () if each.suffix not in (".py", ".pyc"))
    texts = [_read(Path(each.locate())) for each in files if _LICENCE_FILE.search(each.as_posix())]
    if not texts and name not in _WITHOUT_A_FILE:
        sys.exit(f"{name} holds no licence file. Name its licence in packaging/bundle/notices.py.")
    fields = ("Author", "Author-email", "Home-page", "Project-URL")
    credits = [f"{field}: {value}" for field in fields for value in package.metadata.get_all(field, ())]
    texts = texts or [_named(_WITHOUT_A_FILE[name], "\n".join(credits))]
    return Notice(f"{package.name} {package.version}", "\n\n".join(dict.fromkeys(texts)))


def _of_python() -> Notice:
    places = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    file = next(file for place in places for file in place.glob("LICENSE*.txt"))
    return Notice(f"Python {platform.python_version()}", _read(file))


def _of_sandbox() -> Iterator[Notice]:
    for name, pin in pins().items():
        yield Notice(f"{name} {pin['version']}", _named(*_SANDBOX_PARTS[name]))


def _of_debian(libraries: Iterable[Path]) -> Iterator[Notice]:
    packages = set()
    for library in libraries:
        if is_systems_library(library):
            # dpkg knows a library by one of two paths, as /lib is a link to /usr/lib.
            pattern = f"*/{library.parent.name}/{library.resolve().name}"
            owner = subprocess.check_output(["dpkg-query", "--search", pattern], encoding="utf-8")
            packages.add(owner.partition(":")[0])
    for package in sorted(packages):
        yield Notice(package, _read(Path("/usr/share/doc", package, "copyright")))


def _named(licence: str, credit: str) -> str:
    return f"{credit}\nLicence: {licence}, whose text is at the end of this file."


def _read(file: Path) -> str:
    return file.read_text("utf-8", errors="replace").strip()


def _canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()
