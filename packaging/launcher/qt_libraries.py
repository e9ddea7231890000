"""On Linux, sees to the system libraries and fonts that Qt's wheels leave out."""

import os
import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from launcher import system_packages
from launcher.console import SetupFailed, say
from launcher.environment import Environment

QT_MODULES = ("Widgets", "Svg", "Network", "OpenGLWidgets")
FONT_PATTERNS = {system_packages.LATIN_FONT: ":lang=en", system_packages.CHINESE_FONT: ":lang=zh-cn"}


def platform_plugin(variables: Mapping[str, str]) -> str | None:
    """The plugin through which Qt would draw, or None when there is no display."""
    # The variable may list fallbacks and options: "wayland-egl;xcb", "offscreen:size=…".
    if chosen := re.match(r"[a-z]+", variables.get("QT_QPA_PLATFORM", "")):
        return chosen[0]
    if variables.get("WAYLAND_DISPLAY"):
        return "wayland"
    return "xcb" if variables.get("DISPLAY") else None


def provide(environment: Environment, plugin: str) -> None:
    """Install what is missing, or name the command that does. Only a missing library is fatal."""
    # Looking for the files found last time is much quicker than ldd, and still notices their removal.
    memo = environment.site_packages() / "PySide6" / f"system-libraries-{plugin}.txt"
    binaries = qt_binaries(memo.parent / "Qt", plugin)
    if _still_there(memo, binaries) or not shutil.which("ldd"):
        return
    libraries = _linked_libraries(binaries)
    fonts = _missing_fonts()
    manager = system_packages.find_manager()
    if manager:
        # Apart, so that a font which this distribution names otherwise cannot hold up the libraries.
        if manager.install_if_root(manager.packages_for(_unresolved(libraries))):
            libraries = _linked_libraries(binaries)
        if manager.install_if_root(manager.packages_for(fonts)):
            fonts = _missing_fonts()
    if missing := _unresolved(libraries):
        raise SetupFailed(f"Qt needs system libraries that are missing: {_remedy([*missing, *fonts])}")
    if fonts:
        say(f"Some text may show as boxes, for want of {_remedy(fonts)}\n")
    with suppress(OSError):  # Another user's environment is only slower to launch.
        memo.write_bytes(os.fsencode("\n".join(filter(None, libraries.values()))))


def qt_binaries(qt: Path, plugin: str) -> list[Path]:
    libraries = [qt / "lib" / f"libQt6{module}.so.6" for module in QT_MODULES]
    return [*libraries, *qt.glob(f"plugins/platforms/libq{plugin}*.so")]


def _still_there(memo: Path, binaries: Sequence[Path]) -> bool:
    try:
        found = os.fsdecode(memo.read_bytes()).splitlines()
        same_qt = memo.stat().st_mtime >= binaries[0].stat().st_mtime
    except OSError:
        return False
    return same_qt and bool(found) and all(map(os.path.exists, found))


def _linked_libraries(binaries: Sequence[Path]) -> dict[str, str | None]:
    """Each library that the binaries load, with its path, or None when the system lacks it."""
    listing = re.findall(
        r"^\s*(\S+) => (?:not found|(.+) \(0x\w+\))$", _output("ldd", *binaries), re.MULTILINE
    )
    return {name: path or None for name, path in listing}


def _unresolved(libraries: Mapping[str, str | None]) -> list[str]:
    return sorted(name for name, path in libraries.items() if path is None)


def _missing_fonts() -> list[str]:
    if not shutil.which("fc-list"):
        return list(FONT_PATTERNS)
    return [font for font, pattern in FONT_PATTERNS.items() if not _output("fc-list", pattern).strip()]


def _output(*command: str | Path) -> str:
    untranslated = {**os.environ, "LC_ALL": "C"}
    finished = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, env=untranslated, check=False
    )
    return os.fsdecode(finished.stdout)


def _remedy(missing: Sequence[str]) -> str:
    manager = system_packages.find_manager()
    packages = manager.packages_for(missing) if manager else []
    if manager and packages:
        return f"{', '.join(missing)}.\nTo install them:\n\n    {manager.command_for_user(packages)}"
    return f"{', '.join(missing)}.\nInstall them with your system's package manager."
