"""Running the driver in a container of the web runtime, a new one each time."""

from __future__ import annotations

import contextlib
import os
import threading
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.messages import Message
from zxdesk.core.patterns import deferred
from zxdesk.core.record import JsonObject
from zxdesk.sandbox.docker import ownership
from zxdesk.sandbox.docker.channel import Channel
from zxdesk.sandbox.docker.images import VOLUME_LABEL
from zxdesk.sandbox.docker.sandbox import DockerSandbox
from zxdesk.sandbox.job import Need, Runtime
from zxdesk.sandbox.waiting import in_background, unless_cancelled
from zxdesk.web import npm
from zxdesk.web.place import BOOT, events_of, order_line
from zxdesk.web.results import OnNews, PlaceName

if TYPE_CHECKING:
    from docker import APIClient

MEMORY_BYTES = 4 * 2**30
MOST_THREADS = 2048
# What native packages are built for. Change it with the recipe's Node or Debian.
_PLATFORM = "Node 22 on Debian 12"
_DISK = "rw,exec,nosuid,nodev,size=1g,nr_inodes=200000"
_PATHS = {
    "packages": "/web",
    "npm": "/opt/node/lib/node_modules/npm/bin/npm-cli.js",
    "browser": "/usr/lib/chromium/chromium-headless-shell",
    "confined": True,
}
_TESTING = {"folder": "/web/runs", "temporary": "/run/tester", "port": 3211}
_INSTALLING = {"folder": "/tmp", "temporary": "/tmp"}
_ON_THIS_COMPUTER = deferred(r"//([^/@]*@)?(localhost|127\.[\d.]+|\[::1\])[:/]")


class InDocker:
    name: PlaceName = "docker"

    def __init__(self, sandbox: DockerSandbox) -> None:
        self._sandbox = sandbox

    def obstacle(self) -> Message | None:
        return self._sandbox.obstacle(Need(Runtime.WEB))

    def identity(self, cancelled: threading.Event, on_news: OnNews) -> tuple[str, str]:
        image = unless_cancelled(lambda: self._sandbox.images.require(Runtime.WEB), cancelled).id
        return _PLATFORM, f"Chromium of image {image.removeprefix('sha256:')[:12]}"

    @contextlib.contextmanager
    def drive(
        self, packages: str, order: JsonObject, cancelled: threading.Event
    ) -> Iterator[Iterator[JsonObject]]:
        if "install" in order:
            settings = {name: value for name, value in npm.fetch_settings().items() if name != "cafile"}
            access = {
                "npmrc": "".join(f"{name}={value}\n" for name, value in settings.items()),
                "authorities": npm.authorities(),
                "environment": npm.proxies(),
                "scriptEnvironment": npm.proxies(),
            }
            order = {**order, **_INSTALLING, "install": order["install"] | access}
        else:
            order = order | _TESTING
        container = _Container(self._sandbox, f"zxdesk-web-{packages}", order | _PATHS)
        try:
            yield events_of(container.converse, container.last_words, cancelled)
        finally:
            container.end()


class _Container:
    def __init__(self, sandbox: DockerSandbox, volume: str, order: JsonObject) -> None:
        self._sandbox, self._volume, self._order = sandbox, volume, order
        self._id = ""
        self._channel: Channel | None = None
        self._ended = False
        self._starting = threading.Lock()

    def converse(self) -> Iterator[bytes]:
        with self._starting:
            if self._ended:
                return
            image = self._sandbox.images.require(Runtime.WEB).id
            with self._sandbox.engine.api() as api:
                if "install" in self._order:
                    ownership.sweep(api)
                api.create_volume(self._volume, labels={VOLUME_LABEL: Runtime.WEB})
                self._id = api.create_container(image, **self._settings(api))["Id"]
                streams = {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1, "detachKeys": "ctrl-@"}
                channel = self._channel = Channel(api.attach_socket(self._id, streams))
                api.start(self._id)
        channel.send(order_line(self._order))
        yield from channel.lines()

    def last_words(self) -> str:
        return self._channel.complaint.decode(errors="replace").strip()[-300:] if self._channel else ""

    def end(self) -> None:
        self._ended = True
        in_background(self._remove)

    def _remove(self) -> None:
        with self._starting:
            if self._channel:
                self._channel.close()
        if self._id:
            from docker.errors import APIError

            # It ends with its input, so the engine may be removing it already.
            with (
                contextlib.suppress(EnvironmentFault),
                self._sandbox.engine.api() as api,
                contextlib.suppress(APIError),
            ):
                api.remove_container(self._id, force=True)

    def _settings(self, api: APIClient) -> dict[str, Any]:
        from docker.types import LogConfig, Mount, Ulimit

        installing = "install" in self._order
        disks = {"/tmp": f"{_DISK},mode=1777"}
        if not installing:
            disks |= {"/web/runs": f"{_DISK},mode=755", "/run/tester": f"{_DISK},mode=755"}
        host = api.create_host_config(
            network_mode=_network(api) if installing else "none",
            ipc_mode="private",
            read_only=True,
            mounts=[Mount("/web", self._volume, read_only=not installing)],
            tmpfs=disks,
            cap_drop=["ALL"],
            # The driver hands files and processes to two users, who have no capabilities at all.
            cap_add=[] if installing else ["CHOWN", "SETUID", "SETGID", "KILL"],
            security_opt=["no-new-privileges"],
            mem_limit=MEMORY_BYTES,
            memswap_limit=MEMORY_BYTES,
            pids_limit=MOST_THREADS,
            ulimits=[Ulimit(name="core", soft=1, hard=1), Ulimit(name="nofile", soft=16384, hard=16384)],
            log_config=LogConfig(type="none"),
            init=False,
            auto_remove=True,
        )
        return {
            # As process 1, the shell reaps the orphans, which would otherwise count against the limit.
            "entrypoint": ["sh", "-c", 'node -e "$0"; exit', BOOT],
            "user": "sandbox" if installing else "root",
            "working_dir": "/tmp",
            "environment": {"HOME": "/tmp", "LANG": "C.UTF-8", "TZ": "UTC"},
            "use_config_proxy": installing,
            "labels": ownership.labels(),
            "stdin_open": True,
            "stop_signal": "SIGKILL",
            "host_config": host,
        }


def _network(api: APIClient) -> str:
    """An engine may have no bridge, and a bridge doesn't reach a registry or proxy on localhost."""
    if chosen := os.environ.get("ZXDESK_BUILD_NETWORK"):
        return chosen
    is_local = any(map(_ON_THIS_COMPUTER.search, (*npm.fetch_settings().values(), *npm.proxies().values())))
    has_bridge = any(each["Name"] == "bridge" for each in api.networks())
    return "bridge" if has_bridge and not is_local else "host"
