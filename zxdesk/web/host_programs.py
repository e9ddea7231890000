"""Finding Node and a browser on this computer, and fetching Node if there is none."""

import os
import re
import secrets
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from zxdesk.core.errors import EnvironmentFault, Stopped
from zxdesk.core.frozen import USUAL_ON_A_MAC
from zxdesk.core.paths import cache_folder
from zxdesk.core.processes import NO_WINDOW, child_environment
from zxdesk.core.text import excerpt
from zxdesk.providers.gguf.transfer import Progress, transfer
from zxdesk.web import phrases

_OLDEST_NODE = (20, 19)
_COMMANDS = (
    "chromium-headless-shell",
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "microsoft-edge",
)
_MAC_APPS = ("Google Chrome", "Microsoft Edge", "Chromium")
_WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
_WINDOWS_PROGRAMS = (
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
    "Chromium/Application/chrome.exe",
)
_NPM = ("node_modules/npm/bin/npm-cli.js", "../lib/node_modules/npm/bin/npm-cli.js")


@dataclass(frozen=True)
class Node:
    program: Path
    npm: Path
    version: str


def find_browser(system: str = sys.platform) -> Path | None:
    if named := os.environ.get("ZXDESK_BROWSER"):
        candidates = [Path(shutil.which(named) or named)]
    elif system == "win32":
        folders = [os.environ[name] for name in _WINDOWS_FOLDERS if name in os.environ]
        candidates = [Path(folder, program) for program in _WINDOWS_PROGRAMS for folder in folders]
    elif system == "darwin":
        homes = (Path("/Applications"), Path.home() / "Applications")
        candidates = [home / f"{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS for home in homes]
    else:
        candidates = [Path(found) for found in map(shutil.which, _COMMANDS) if found]
    return next((path.absolute() for path in candidates if path.is_file()), None)


def find_node() -> Node | None:
    found = [shutil.which("node", path=folder) for folder in (None, *USUAL_ON_A_MAC)]
    with suppress(OSError):
        found.append(str(_program_in(_fetched() / (_fetched() / "current").read_text("ascii"))))
    return next(
        filter(
            None,
            (
                _usable(Path(each), Path(each).stat().st_mtime)
                for each in found
                if each and Path(each).is_file()
            ),
        ),
        None,
    )


def fetch_node(cancelled: threading.Event) -> Node:
    try:
        transfer(_install, _fetched() / "lock", lambda done, total: None, cancelled)
    except Stopped:
        raise
    except Exception as error:
        # rattler's errors have no common base.
        raise EnvironmentFault(phrases.NO_NODE(reason=excerpt(str(error), 200))) from error
    if node := find_node():
        return node
    raise EnvironmentFault(phrases.NO_NODE(reason=_fetched()))


async def _install(progress: Progress) -> None:
    import rattler

    if find_node():
        return
    for unfinished in _fetched().glob("*/"):
        shutil.rmtree(unfinished, ignore_errors=True)
    gateway = rattler.Gateway(cache_dir=cache_folder() / "conda" / "index")
    features = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], ["nodejs 22.*"], gateway, virtual_packages=features)
    # A conda folder can't be moved once it is filled, so a file names the one that is complete.
    prefix, downloads = _fetched() / secrets.token_hex(4), _fetched() / "downloads"
    await rattler.install(records, prefix, downloads, show_progress=False)
    (_fetched() / "current").write_text(prefix.name, "ascii")
    shutil.rmtree(downloads, ignore_errors=True)


def _fetched() -> Path:
    return cache_folder() / "node"


def _program_in(prefix: Path) -> Path:
    return prefix / ("node.exe" if sys.platform == "win32" else "bin/node")


@lru_cache(maxsize=8)
def _usable(program: Path, changed: float) -> Node | None:
    """Version managers put a script on the PATH, so Node itself is asked where it is."""
    try:
        answer = subprocess.run(
            [program, "-p", "process.version + ' ' + process.execPath"],
            stdin=subprocess.DEVNULL, capture_output=True, timeout=60, check=True,
            env=child_environment(), creationflags=NO_WINDOW,
        )  # fmt: skip
    except (OSError, subprocess.SubprocessError):
        return None
    match = re.fullmatch(r"v((\d+)\.(\d+)\S*) (.+)", answer.stdout.decode(errors="replace").strip())
    if not match or (int(match[2]), int(match[3])) < _OLDEST_NODE:
        return None
    real = Path(match[4])
    places = [*(real.parent / each for each in _NPM), program.with_name("npm")]
    npm = next((path for path in map(Path.resolve, places) if path.suffix == ".js" and path.is_file()), None)
    return Node(real, npm, match[1]) if npm else None
