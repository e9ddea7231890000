"""Finding Deno, and starting it with nothing of the user's."""

import functools
import platform
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.frozen import IS_FROZEN, LIBRARIES
from zxdesk.core.paths import resource
from zxdesk.core.processes import NO_WINDOW, child_environment
from zxdesk.sandbox.embedded import phrases

OLDEST = (2, 9)
_PATIENCE_S = 60
_ALONE = ("--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm", "--no-code-cache")
_DENIED = tuple(f"--deny-{what}" for what in ("net", "env", "run", "ffi", "sys", "import"))


@dataclass(frozen=True)
class Deno:
    program: str
    version: str

    def command(self, runner: str, *options: str) -> list[str]:
        """It may read the folder that it starts in. Naming that "." keeps commas in its path harmless."""
        script = str(resource("embedded", runner))
        return [self.program, "run", "--quiet", *_ALONE, *_DENIED, "--allow-read=.", *options, script]


def find_deno() -> Deno:
    return _first_fit(tuple(_candidates()))


def bare_environment() -> dict[str, str]:
    # No permission covers the Cache API or localStorage. A folder beneath a file can never be made.
    nowhere = str(resource("embedded", "parts.json", "nowhere"))
    needed = ("SYSTEMROOT", "WINDIR", "LD_LIBRARY_PATH")
    return {
        **{name: value for name, value in child_environment().items() if name.upper() in needed},
        **dict.fromkeys(("DENO_DIR", "TMPDIR", "TMP", "TEMP"), nowhere),
        **dict.fromkeys(("HOME", "USERPROFILE"), str(resource("embedded"))),
        **dict.fromkeys(("NO_COLOR", "DENO_NO_UPDATE_CHECK", "DENO_NO_PACKAGE_JSON"), "1"),
        "TZ": "UTC",
        "LANG": "en_US.UTF-8",
    }


def shipped_deno() -> Path:
    return Path(LIBRARIES, "deno.exe" if sys.platform == "win32" else "deno")


def _candidates() -> list[str]:
    """An installer's own copy, the wheel's, then the user's."""
    found: list[str | None] = []
    if IS_FROZEN:
        found.append(str(shipped_deno()))
    with suppress(ImportError, FileNotFoundError):
        from deno import find_deno_bin

        found.append(find_deno_bin())
    found.append(shutil.which("deno"))
    return [program for program in found if program]


@functools.cache
def _first_fit(programs: tuple[str, ...]) -> Deno:
    for program in programs:
        with suppress(OSError, subprocess.SubprocessError):
            said = subprocess.run(
                [program, "-V"],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                env=bare_environment(),
                creationflags=NO_WINDOW,
                timeout=_PATIENCE_S,
                check=True,
            )
            version = re.match(r"deno ((\d+)\.(\d+)\S*)", said.stdout.decode(errors="replace"))
            if version and (int(version[2]), int(version[3])) >= OLDEST:
                return Deno(program, version[1])
    computer = f"{platform.system()} {platform.machine()}"
    raise EnvironmentFault(phrases.NO_DENO(version=".".join(map(str, OLDEST)), platform=computer))
