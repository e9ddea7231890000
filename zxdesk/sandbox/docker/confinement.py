"""How a container is shut in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from zxdesk.sandbox.docker import ownership, wire
from zxdesk.sandbox.job import DISK_BYTES, MEMORY_BYTES, MOST_FILES, MOST_PROCESSES

if TYPE_CHECKING:
    from docker import APIClient

_USER = 61000
_SHARED_MEMORY_BYTES = 64 * 2**20
_OPEN_FILES = 4096
_ENVIRONMENT = {
    "HOME": "/tmp",
    "USER": "sandbox",
    "LANG": "C.UTF-8",
    "TZ": "UTC",
    "PYTHONHASHSEED": "0",
    "PYTHONDONTWRITEBYTECODE": "1",
}


def settings(api: APIClient) -> dict[str, Any]:
    """The arguments of `create_container`, all but the image."""
    from docker.types import LogConfig, Ulimit

    disk = f"rw,exec,nosuid,nodev,size={DISK_BYTES},nr_inodes={MOST_FILES + 1}"
    host = api.create_host_config(
        network_mode="none",
        ipc_mode="private",
        read_only=True,
        tmpfs={"/work": f"{disk},mode=755,uid={_USER},gid={_USER}", "/tmp": f"{disk},mode=1777"},
        shm_size=_SHARED_MEMORY_BYTES,
        cap_drop=["ALL"],
        security_opt=["no-new-privileges"],
        mem_limit=MEMORY_BYTES,
        memswap_limit=MEMORY_BYTES,
        pids_limit=MOST_PROCESSES,
        # At 1, unlike 0, the kernel doesn't hand a dump to the host's crash reporter either.
        ulimits=[
            Ulimit(name="core", soft=1, hard=1),
            Ulimit(name="nofile", soft=_OPEN_FILES, hard=_OPEN_FILES),
        ],
        # The supervisor must be process 1, and its results must not fill the engine's logs.
        init=False,
        log_config=LogConfig(type="none"),
        auto_remove=True,
    )
    return {
        "entrypoint": wire.COMMAND,
        "user": f"{_USER}:{_USER}",
        "working_dir": "/work",
        "hostname": "sandbox",
        "environment": _ENVIRONMENT,
        # The user's proxy addresses may hold passwords.
        "use_config_proxy": False,
        "labels": ownership.labels(),
        # Without `detach`, the engine closes this input when our connection ends, however it ends.
        "stdin_open": True,
        "stop_signal": "SIGKILL",
        "host_config": host,
    }
