"""Running the driver on this computer. Nothing confines the code here, beyond an environment without keys."""

import contextlib
import os
import platform
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.leash import Leash
from zxdesk.core.messages import Message
from zxdesk.core.paths import cache_folder
from zxdesk.core.processes import child_environment
from zxdesk.core.record import JsonObject
from zxdesk.web import npm, phrases
from zxdesk.web.host_programs import Node, fetch_node, find_browser, find_node
from zxdesk.web.place import BOOT, events_of, order_line
from zxdesk.web.results import OnNews, PlaceName

_ABANDONED_S = 86400


class OnHost:
    name: PlaceName = "host"

    def obstacle(self) -> Message | None:
        return None if find_browser() else phrases.NO_BROWSER()

    def identity(self, cancelled: threading.Event, on_news: OnNews) -> tuple[str, str]:
        if not find_node():
            on_news(phrases.FETCHING_NODE())
        browser = _browser()
        changed = time.strftime("%Y-%m-%d", time.gmtime(browser.stat().st_mtime))
        return f"{_node(cancelled).version} {platform.machine()}", f"{browser.name} of {changed}"

    @contextlib.contextmanager
    def drive(
        self, packages: str, order: JsonObject, cancelled: threading.Event
    ) -> Iterator[Iterator[JsonObject]]:
        node = _node(cancelled)
        with contextlib.ExitStack() as stack:
            try:
                order = {**order, **_folders(stack, packages, "install" in order), **_access(order)}
                order |= {
                    "npm": str(node.npm),
                    "browser": str(_browser()),
                    "port": free_port(),
                    "confined": False,
                }
                complaints = stack.enter_context(tempfile.TemporaryFile())
                leash = stack.enter_context(contextlib.closing(Leash()))
                driver = leash.start(
                    [str(node.program), "-e", BOOT],
                    stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=complaints,
                    cwd=order["temporary"], env=_environment(node),
                )  # fmt: skip
            except OSError as error:
                raise EnvironmentFault(phrases.RUNNER_FAILED(detail=error)) from error
            stack.callback(_end, driver)

            def converse() -> Iterator[bytes]:
                assert driver.stdin and driver.stdout
                with driver.stdin, driver.stdout:
                    driver.stdin.write(order_line(order) + b"\n")
                    driver.stdin.flush()
                    yield from driver.stdout

            def last_words() -> str:
                complaints.seek(0)
                return complaints.read().decode(errors="replace").strip()[-300:]

            yield events_of(converse, last_words, cancelled)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _node(cancelled: threading.Event) -> Node:
    return find_node() or fetch_node(cancelled)


def _browser() -> Path:
    if browser := find_browser():
        return browser
    raise EnvironmentFault(phrases.NO_BROWSER())


def _environment(node: Node) -> dict[str, str]:
    environment = child_environment()
    return environment | {"PATH": os.pathsep.join([str(node.program.parent), environment.get("PATH", "")])}


def _folders(stack: contextlib.ExitStack, packages: str, installing: bool) -> dict[str, str]:
    def temporary(parent: Path | None) -> str:
        folder = Path(tempfile.mkdtemp(prefix="zxw", dir=parent)).resolve()
        stack.callback(shutil.rmtree, folder, ignore_errors=True)
        return str(folder)

    home = cache_folder().resolve() / "web" / "packages" / packages
    # The code lies below the packages, or its tools couldn't find them.
    (home / "runs").mkdir(parents=True, exist_ok=True)
    for run in (home / "runs").iterdir():
        with contextlib.suppress(OSError):
            if time.time() - run.stat().st_mtime > _ABANDONED_S:
                shutil.rmtree(run)
    # Sockets go into this one, and their paths must be short.
    short = temporary(None)
    return {
        "packages": str(home),
        "temporary": short,
        "folder": short if installing else temporary(home / "runs"),
    }


def _access(order: JsonObject) -> JsonObject:
    """npm itself gets all of the user's variables, since `.npmrc` may name any as its token."""
    trust = {name: os.environ[name] for name in ("NODE_EXTRA_CA_CERTS",) if name in os.environ}
    if "install" in order:
        everything = {name: value for name, value in os.environ.items() if name not in child_environment()}
        return {
            "install": order["install"]
            | {"environment": everything, "scriptEnvironment": trust | npm.proxies()}
        }
    if not order["fetches"]:
        return {}
    settings = {
        f"npm_config_{name}": value
        for name, value in npm.fetch_settings().items()
        if name in ("registry", "cafile")
    }
    public = {name: value for name, value in (settings | npm.proxies()).items() if "@" not in value}
    downloads = {"npm_config_cache": str(cache_folder() / "web" / "downloads")}
    return {"environment": order["environment"] | trust | public | downloads}


def _end(driver: subprocess.Popen[bytes]) -> None:
    """Playwright starts the browser in a process group of its own, which the leash doesn't hold."""
    family: list[psutil.Process] = []
    with contextlib.suppress(psutil.Error):
        family = psutil.Process(driver.pid).children(recursive=True)
    driver.kill()
    for process in family:
        with contextlib.suppress(psutil.Error):
            process.kill()
    driver.wait()
