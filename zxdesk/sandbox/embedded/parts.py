"""The downloaded parts of the sandbox: pinned, checked by hash, and kept in the cache folder."""

import functools
import hashlib
import json
import re
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import TypedDict

from filelock import FileLock, Timeout

from zxdesk.core.errors import EnvironmentFault, Stopped
from zxdesk.core.i18n import _
from zxdesk.core.leash import run_leashed
from zxdesk.core.paths import resource
from zxdesk.core.text import excerpt
from zxdesk.sandbox.embedded import phrases
from zxdesk.sandbox.embedded.deno import Deno, bare_environment
from zxdesk.sandbox.embedded.npm import download_environment

OnProgress = Callable[[float, str], None]

_IN_SNAPSHOT = ("start.py", "lacks.py", "shims.py")
_SNAPSHOT = "snapshot.bin"
_MANIFEST = "hashes.json"
_LOOK_EVERY_S = 0.1
_PATIENCE_S = 900
_KEPT_S = 90 * 24 * 3600


class Pin(TypedDict):
    version: str
    files: dict[str, str]


@functools.cache
def pins() -> dict[str, Pin]:
    pinned: dict[str, Pin] = json.loads(resource("embedded", "parts.json").read_bytes())
    return pinned


@functools.cache
def _edition() -> str:
    """Changes with anything that goes into the folder, so that releases can share a cache."""
    sources = ("parts.json", "snapshot.mjs", "python_engine.mjs", *_IN_SNAPSHOT)
    # Git may change the ends of lines, and the folder is meant to be copied between systems.
    text = "".join(resource("embedded", name).read_text("utf-8") for name in sources)
    return hashlib.sha256(text.encode()).hexdigest()[:12]


class Parts:
    """The folder appears whole or not at all, and no step can write to it."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self.folder = home / _edition()

    def are_there(self) -> bool:
        return all((self.folder / name).is_file() for name in (*_pinned_hashes(), _SNAPSHOT, _MANIFEST))

    def are_sound(self) -> bool:
        try:
            expected = {_SNAPSHOT: json.loads((self.folder / _MANIFEST).read_bytes())[_SNAPSHOT]}
            return all(
                _hash(self.folder / name) == sha for name, sha in (expected | _pinned_hashes()).items()
            )
        except (OSError, ValueError, LookupError, TypeError):
            return False

    def set_up(self, deno: Deno, on_progress: OnProgress, cancelled: threading.Event) -> None:
        """Does nothing if they are sound, and repairs them if they are damaged."""
        try:
            if not self.are_sound():
                with self._turn(cancelled):
                    if not self.are_sound():
                        self._build(deno, on_progress, cancelled)
        except OSError as error:
            detail = error.strerror or str(error)
            raise EnvironmentFault(phrases.SET_UP_FAILED(folder=self._home, detail=detail)) from error
        on_progress(1.0, _("The embedded sandbox is ready."))

    @contextmanager
    def _turn(self, cancelled: threading.Event) -> Iterator[None]:
        self._home.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self._home / "lock")
        while not lock.is_locked:
            if cancelled.is_set():
                raise Stopped
            with suppress(Timeout):
                lock.acquire(timeout=_LOOK_EVERY_S)
        try:
            yield
        finally:
            lock.release()

    def _build(self, deno: Deno, on_progress: OnProgress, cancelled: threading.Event) -> None:
        self._sweep()
        scratch = self._home / "unfinished"
        made = scratch / "parts"
        made.mkdir(parents=True, exist_ok=True)
        try:
            for done, (package, pin) in enumerate(pins().items()):
                line = _("Downloading {package} {version}").format(package=package, version=pin["version"])
                on_progress(0.7 * done / len(pins()), line)
                self._download(deno, package, scratch, cancelled)
                _take(package, scratch, made)
            on_progress(0.7, _("Preparing Python"))
            for name in _IN_SNAPSHOT:
                shutil.copyfile(resource("embedded", name), made / name)
            command = deno.command("snapshot.mjs", "--allow-write=.")
            if complaint := _complaint_of(command, made, bare_environment(), cancelled):
                raise EnvironmentFault(phrases.SET_UP_FAILED(folder=self._home, detail=complaint))
            (made / _MANIFEST).write_text(json.dumps({_SNAPSHOT: _hash(made / _SNAPSHOT)}), "utf-8")
            shutil.rmtree(self.folder, ignore_errors=True)
            made.rename(self.folder)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)

    def _download(self, deno: Deno, package: str, scratch: Path, cancelled: threading.Event) -> None:
        """Deno knows the registry, and runs none of a package's scripts."""
        wanted = f"npm:{package}@{pins()[package]['version']}"
        command = [deno.program, "cache", "--quiet", "--no-config", "--no-lock", wanted]
        if complaint := _complaint_of(command, scratch, download_environment(scratch), cancelled):
            raise EnvironmentFault(phrases.FETCH_FAILED(detail=complaint, folder=self.folder))

    def _sweep(self) -> None:
        """What a crash left, and the parts of releases long gone."""
        for folder in self._home.glob("*/"):
            if folder.name == "unfinished" or time.time() - folder.stat().st_mtime > _KEPT_S:
                shutil.rmtree(folder, ignore_errors=True)


@functools.cache
def shipped_parts() -> Parts | None:
    """Those that came with an installer. Damaged ones are passed over, as the app can't write there."""
    parts = Parts(resource("embedded", "parts"))
    return parts if parts.are_sound() else None


def _take(package: str, store: Path, made: Path) -> None:
    pin = pins()[package]
    for path, sha in pin["files"].items():
        # The store is laid out by the registry's address, which may have a path of its own.
        found = next(store.glob(f"npm/**/{package}/{pin['version']}/{path}"), None)
        if found is None or _hash(found) != sha:
            raise EnvironmentFault(phrases.WRONG_PART(package=package, file=path))
        shutil.copyfile(found, made / found.name)


def _pinned_hashes() -> dict[str, str]:
    return {PurePosixPath(path).name: sha for pin in pins().values() for path, sha in pin["files"].items()}


def _hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _complaint_of(
    command: list[str], folder: Path, environment: Mapping[str, str], cancelled: threading.Event
) -> str:
    """Empty if the command succeeds."""
    with tempfile.TemporaryFile() as log:
        status = run_leashed(
            command, _PATIENCE_S, cancelled, cwd=folder, env=environment, stdout=log, stderr=log
        )
        log.seek(0)
        # A registry's address may hold a password.
        said = re.sub(r"//[^/\s]*@", "//", log.read(10_000).decode(errors="replace"))
    return "" if status == 0 else excerpt(said, 300) or f"exit {status}"
