"""Whose a container is, so that ZxDesk clears up after its own crashes and nothing else.

A started container needs no clearing: it ends when its connection closes, and the engine removes it.
What can stay behind is one that was created and never started.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
import socket
import uuid
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import psutil

if TYPE_CHECKING:
    from docker import APIClient

LABEL = "zxdesk.sandbox"
_MACHINE, _PROCESS = f"{LABEL}.machine", f"{LABEL}.process"
_NEVER_STARTING_S = 3600


def labels() -> dict[str, str]:
    return {LABEL: "1", _MACHINE: _machine(), _PROCESS: str(os.getpid())}


def sweep(api: APIClient) -> None:
    from docker.errors import APIError

    containers = api.containers(all=True, filters={"label": LABEL})
    now = engine_time(api) if containers else 0
    for container in containers:
        owner = container["Labels"]
        process = owner.get(_PROCESS, "")
        if not process.isdecimal():
            continue
        orphaned = owner.get(_MACHINE) == _machine() and not psutil.pid_exists(int(process))
        stopped = container["State"] in ("created", "exited", "dead")
        if orphaned or (stopped and now - container["Created"] > _NEVER_STARTING_S):
            # Another process may be removing it too.
            with contextlib.suppress(APIError):
                api.remove_container(container["Id"], force=True)


def engine_time(api: APIClient) -> float:
    """The engine may be on a machine whose clock differs from ours."""
    return datetime.fromisoformat(api.info()["SystemTime"]).timestamp()


def _machine() -> str:
    """The same for processes that can see each other's ids, unlike Windows and WSL on one computer."""
    parts = [socket.gethostname(), os.name, str(uuid.getnode())]
    with contextlib.suppress(OSError):
        parts.append(str(Path("/proc/self/ns/pid").readlink()))
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:16]
