"""Finding llama-server, and asking it about this computer."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from zxdesk.core.errors import BadInput
from zxdesk.core.frozen import USUAL_ON_A_MAC
from zxdesk.core.paths import cache_folder
from zxdesk.core.patterns import deferred
from zxdesk.core.processes import NO_WINDOW, child_environment
from zxdesk.core.text import excerpt
from zxdesk.providers.gguf import phrases

_DEVICE = deferred(r"^\s+(\S+): (.+) \((\d+) MiB, (\d+) MiB free\)", re.MULTILINE)
_ANSWER_S = 60


@dataclass(frozen=True)
class Gpu:
    name: str
    free_bytes: int
    shares_ram: bool


def fetched_folder() -> Path:
    return cache_folder() / "llama.cpp"


def fetched_mark() -> Path:
    """Names the installation in use. Written last, so that a fetch which was cut off changes nothing."""
    return fetched_folder() / "current"


def fetched_program() -> Path:
    """No such file exists until a fetch has succeeded."""
    try:
        return program_in(fetched_folder() / fetched_mark().read_text("ascii"))
    except (OSError, ValueError):
        return program_in(fetched_folder())


def program_in(prefix: Path) -> Path:
    return prefix / ("Library/bin/llama-server.exe" if sys.platform == "win32" else "bin/llama-server")


def package_of(program: Path) -> str | None:
    """The conda package's version and build. Its program calls itself build 1, whatever the release."""
    prefixes = program.resolve().parents[1:3]
    records = (record for prefix in prefixes for record in prefix.glob("conda-meta/llama.cpp-*.json"))
    return next((record.stem.removeprefix("llama.cpp-") for record in records), None)


def find_program(chosen: str | None) -> Path:
    """The one that the user named; else the one fetched, which they asked for; else the system's."""
    if named := os.environ.get("ZXDESK_LLAMA_SERVER") or chosen:
        return Path(named).expanduser()
    if fetched_program().is_file():
        return fetched_program()
    found = shutil.which("llama-server", path=os.pathsep.join([*os.get_exec_path(), *USUAL_ON_A_MAC]))
    if found is None:
        raise BadInput(phrases.NO_LLAMA_CPP())
    return Path(found)


def version_of(program: Path) -> str:
    status, output = _ask(program, "--version")
    if status != 0:
        raise BadInput(phrases.BAD_PROGRAM(path=program, detail=excerpt(output, 200) or status))
    version = re.search(r"^version: (.+)", output, re.MULTILINE)
    return package_of(program) or excerpt(version[1] if version else output)


def gpus_of(program: Path) -> list[Gpu]:
    devices = _DEVICE.findall(_ask(program, "--list-devices")[1])
    gpus = [(backend, name, int(free) * 2**20) for backend, name, total, free in devices if int(total)]
    # A card that both CUDA and Vulkan can drive is listed twice.
    return [
        Gpu(name, free, shares_ram=backend.startswith(("Metal", "MTL")))
        for backend, name, free in gpus
        if backend.rstrip("0123456789") == gpus[0][0].rstrip("0123456789")
    ]


def _ask(program: Path, option: str) -> tuple[int, str]:
    try:
        done = subprocess.run(
            [program, option],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=child_environment(),
            timeout=_ANSWER_S,
            creationflags=NO_WINDOW,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise BadInput(phrases.BAD_PROGRAM(path=program, detail=getattr(error, "strerror", error))) from error
    return done.returncode, done.stdout.decode("utf-8", "replace")
