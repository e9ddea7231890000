"""Where the driver of resources/web runs, and the conversation with it."""

import functools
import json
import queue
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from typing import Protocol

from zxdesk.core.errors import EnvironmentFault, Stopped
from zxdesk.core.hashing import fingerprint
from zxdesk.core.messages import Message
from zxdesk.core.paths import resource
from zxdesk.core.record import JsonObject
from zxdesk.sandbox.waiting import LOOK_EVERY_S, in_background
from zxdesk.web import phrases
from zxdesk.web.results import OnNews, PlaceName

# The driver comes with its order, so that a change to it needs no new image. It ends when its input does.
BOOT = (
    "const fs=require('fs'),path=require('path'),lines=require('readline').createInterface(process.stdin);"
    "lines.on('close',()=>process.exit()).once('line',line=>{const order=JSON.parse(line),"
    "home=path.join(order.folder,'driver');fs.mkdirSync(home,{recursive:true});"
    "for(const name in order.driver)fs.writeFileSync(path.join(home,name),order.driver[name]);"
    "require(path.join(home,'main.cjs'))(order)})"
)
_SILENCE_S = 180


class Place(Protocol):
    name: PlaceName

    def obstacle(self) -> Message | None: ...

    def identity(self, cancelled: threading.Event, on_news: OnNews) -> tuple[str, str]:
        """What its installed packages depend on, and its browser in words. It may fetch what it lacks."""

    def drive(
        self, packages: str, order: JsonObject, cancelled: threading.Event
    ) -> AbstractContextManager[Iterator[JsonObject]]:
        """The driver's events. `packages` names a set of dependencies. Leaving ends all that was started."""


@functools.cache
def driver_files() -> dict[str, str]:
    return {path.name: path.read_text("utf-8") for path in sorted(resource("web").glob("[!.]*.cjs"))}


@functools.cache
def driver_version() -> str:
    return fingerprint(driver_files())


def order_line(order: JsonObject) -> bytes:
    return json.dumps({**order, "driver": driver_files()}).encode("ascii")


def events_of(
    converse: Callable[[], Iterable[bytes]], last_words: Callable[[], str], cancelled: threading.Event
) -> Iterator[JsonObject]:
    """Up to the event `done`. `converse` sends the order and gives the lines, on a thread of its own."""
    lines: queue.SimpleQueue[bytes | EnvironmentFault | None] = queue.SimpleQueue()

    def listen() -> None:
        # Each transport reports a broken connection with errors of its own.
        with suppress(Exception):
            try:
                for line in converse():
                    lines.put(line)
            except EnvironmentFault as fault:
                lines.put(fault)
        lines.put(None)

    in_background(listen)
    looks = 0
    # Counting looks, not reading the clock, leaves out the time that the computer slept.
    while (looks := looks + 1) < _SILENCE_S / LOOK_EVERY_S:
        if cancelled.is_set():
            raise Stopped
        try:
            line = lines.get(timeout=LOOK_EVERY_S)
        except queue.Empty:
            continue
        if isinstance(line, EnvironmentFault):
            raise line
        if line is None:
            break
        looks, event = 0, json.loads(line)
        yield dict(event)
        if event["event"] == "done":
            return
    raise EnvironmentFault(phrases.RUNNER_FAILED(detail=last_words()))
