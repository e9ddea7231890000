"""The runtimes' images: finding, building, moving and removing them. Every method may block."""

import contextlib
import os
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zxdesk.core.errors import BadInput, EnvironmentFault, Stopped
from zxdesk.core.patterns import deferred
from zxdesk.sandbox.docker import phrases, recipes, transfer
from zxdesk.sandbox.docker.engine import Engine, error_in
from zxdesk.sandbox.job import Runtime
from zxdesk.sandbox.waiting import unless_cancelled

VOLUME_LABEL = "zxdesk.runtime"
"""Marks what was installed for a runtime, and goes when that is removed."""
_STEP = deferred(r"Step (\d+)/(\d+) : (\w+)")
_COLOUR = deferred(r"\x1b\[[0-9;]*m")
# How many lines a step has printed when it is shown as half done.
_HALF_A_STEP = 100


@dataclass(frozen=True)
class Image:
    id: str
    size: int
    """In bytes, counting the layers that it shares with the others."""


class Images:
    def __init__(self, engine: Engine, release: Callable[[Runtime], None]) -> None:
        """`release` ends a runtime's warm containers, which would keep its image on the disk."""
        self._engine, self._release = engine, release

    def engine_version(self) -> str:
        with self._engine.api() as api:
            return str(api.version()["Version"])

    def image(self, runtime: Runtime) -> Image | None:
        from docker.errors import NotFound

        with self._engine.api() as api, contextlib.suppress(NotFound):
            found = api.inspect_image(recipes.tag(runtime))
            return Image(found["Id"], found["Size"])
        return None

    def require(self, runtime: Runtime) -> Image:
        if image := self.image(runtime):
            return image
        raise EnvironmentFault(phrases.NO_IMAGE(runtime=runtime))

    def remove(self, runtime: Runtime) -> None:
        """Images from earlier releases' recipes go too. A job that is running is not disturbed."""
        from docker.errors import APIError

        self._release(runtime)
        name = recipes.tag(runtime).partition(":")[0]
        with self._engine.api() as api:
            for image in api.images(name):
                for tag in image["RepoTags"] or ():
                    if tag.startswith(f"{name}:"):
                        api.remove_image(tag, force=True)
            for volume in api.volumes({"label": f"{VOLUME_LABEL}={runtime}"})["Volumes"] or ():
                # One that is in use stays.
                with contextlib.suppress(APIError):
                    api.remove_volume(volume["Name"])

    def build(
        self,
        runtime: Runtime,
        on_progress: Callable[[float, str], None] = lambda share, line: None,
        cancelled: threading.Event | None = None,
        *,
        base: str | None = None,
        network: str | None = None,
    ) -> Image:
        """`on_progress` is called from another thread, with the share done and a line of the build's log."""
        from docker.types import CancellableStream

        cancelled = cancelled or threading.Event()
        base = base or os.environ.get("ZXDESK_BASE_IMAGE")
        responses: list[Any] = []

        def follow() -> None:
            with self._engine.own_api() as api:
                _sign_in_for(api, base)
                api.hooks["response"].append(lambda response, **_: responses.append(response))
                events = api.build(
                    fileobj=recipes.build_context(runtime),
                    custom_context=True,
                    tag=recipes.tag(runtime),
                    buildargs={"BASE": base} if base else {},
                    network_mode=network or os.environ.get("ZXDESK_BUILD_NETWORK") or None,
                    rm=True,
                    forcerm=True,
                    decode=True,
                )
                for share, line in _progress(runtime, events):
                    if cancelled.is_set():
                        raise Stopped
                    on_progress(share, line)

        try:
            unless_cancelled(follow, cancelled)
        finally:
            # The engine gives up a build when its connection closes.
            for response in responses:
                with contextlib.suppress(Exception):
                    CancellableStream(iter(()), response).close()
        image = self.require(runtime)
        on_progress(1.0, image.id)
        return image

    def export_archive(
        self,
        runtimes: Iterable[Runtime],
        path: Path,
        on_progress: Callable[[float, str], None] = lambda share, line: None,
        cancelled: threading.Event | None = None,
    ) -> str:
        """Gives the SHA-256 of the file."""
        wanted = list(dict.fromkeys(runtimes))
        if not wanted:
            raise BadInput(phrases.NOTHING_TO_EXPORT())
        for runtime in wanted:
            self.require(runtime)
        meter = transfer.Meter(path, on_progress, cancelled or threading.Event())
        return transfer.save(self._engine, wanted, path, meter)

    def import_archive(
        self,
        path: Path,
        on_progress: Callable[[float, str], None] = lambda share, line: None,
        cancelled: threading.Event | None = None,
    ) -> dict[Runtime, Image]:
        """Nothing reaches the engine until the whole archive has been checked."""
        meter = transfer.Meter(path, on_progress, cancelled or threading.Event())
        return {runtime: self.require(runtime) for runtime in transfer.load(self._engine, path, meter)}


def _sign_in_for(api: Any, base: str | None) -> None:
    """Left alone, the SDK sends the engine every registry's password, and fails if it can't get one."""
    from docker import auth

    registry, found = auth.resolve_repository_name(base)[0] if base else auth.INDEX_NAME, None
    warnings.filterwarnings("ignore", "docker-credential-")
    # A credential helper may be off the PATH, locked or broken. A public image needs none.
    with contextlib.suppress(Exception):
        found = auth.load_config().resolve_authconfig(registry)
    api._auth_configs = auth.AuthConfig({"auths": {registry: found or {}}})


def _progress(runtime: Runtime, events: Iterator[dict[str, Any]]) -> Iterator[tuple[float, str]]:
    step, steps, lines = 1, 1, 0
    share = 0.0
    latest: deque[str] = deque(maxlen=3)
    for event in events:
        if error := error_in(event):
            # For a failed command, the engine's own message only quotes the command.
            reason = " ".join(latest) if "non-zero code" in error else error
            raise EnvironmentFault(phrases.BUILD_FAILED(runtime=runtime, reason=reason))
        text = _COLOUR.sub("", event.get("stream") or event.get("status") or "")
        for line in filter(None, map(str.strip, text.splitlines())):
            if started := _STEP.match(line):
                step, steps, lines = int(started[1]), int(started[2]), 0
            lines += 1
            if not line.startswith(("--->", "Removing intermediate")):
                latest.append(line)
            share = max(share, (step - 1 + lines / (lines + _HALF_A_STEP)) / steps)
            yield share, line
