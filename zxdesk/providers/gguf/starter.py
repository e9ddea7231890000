"""A small model for someone who has none, from Hugging Face. Downloads resume, and are checked."""

import os
import re
import threading
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import httpx

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.hashing import file_hash
from zxdesk.core.paths import cache_folder
from zxdesk.providers.address import is_loopback
from zxdesk.providers.gguf import phrases
from zxdesk.providers.gguf.transfer import OnProgress, Progress, transfer

_TRIES_WITHOUT_PROGRESS = 3


@dataclass(frozen=True)
class HubFile:
    repository: str
    name: str
    about_bytes: int


# Apache-2.0 and converted by its makers. It runs on any laptop, yet reads English and Chinese, thinks and
# calls tools, so that every part of the bank means something for it.
STARTER = HubFile("Qwen/Qwen3-0.6B-GGUF", "Qwen3-0.6B-Q8_0.gguf", 640_000_000)


def download(file: HubFile, on_progress: OnProgress, cancelled: threading.Event) -> Path:
    path = cache_folder() / "models" / file.name
    hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    url = f"{hub}/{file.repository}/resolve/main/{file.name}"
    try:
        transfer(partial(_download, url, path), Path(f"{path}.lock"), on_progress, cancelled)
    except httpx.HTTPStatusError as error:
        detail = f"HTTP {error.response.status_code}"
        raise EnvironmentFault(phrases.DOWNLOAD_FAILED(name=file.name, detail=detail)) from error
    # The last two come from a proxy setting that httpx can't use.
    except (httpx.HTTPError, httpx.InvalidURL, OSError, ImportError, ValueError) as error:
        detail = getattr(error, "strerror", None) or type(error).__name__
        raise EnvironmentFault(phrases.DOWNLOAD_FAILED(name=file.name, detail=detail)) from error
    return path


async def _download(url: str, path: Path, progress: Progress) -> None:
    if path.is_file():
        return
    async with httpx.AsyncClient(
        headers={"Accept-Encoding": "identity"},
        timeout=20,
        follow_redirects=True,
        trust_env=not is_loopback(url),
    ) as client:
        checksum, progress.total = await _describe(client, url, path.name)
        # Named for its checksum, so that a newer upload is never appended to an older one.
        part = path.with_name(f"{path.name}.{checksum[:12]}.part")
        for stale in set(path.parent.glob(f"{path.name}.*.part")) - {part}:
            stale.unlink()
        part.touch()
        await _fill(client, url, part, progress)
    if file_hash(part) != checksum:
        part.unlink()
        raise EnvironmentFault(phrases.WRONG_CHECKSUM(name=path.name))
    part.replace(path)


async def _describe(client: httpx.AsyncClient, url: str, name: str) -> tuple[str, int]:
    """The hub gives a large file's SHA-256 as its ETag, on the redirect that leads to the file."""
    response = await client.head(url)
    for hop in (*response.history, response):
        checksum = re.search("[0-9a-f]{64}", hop.headers.get("x-linked-etag") or hop.headers.get("etag", ""))
        size = hop.headers.get("x-linked-size") or (
            hop.headers.get("content-length") if hop.is_success else None
        )
        if checksum and size and size.isdecimal():
            return checksum[0], int(size)
    response.raise_for_status()
    raise EnvironmentFault(phrases.DOWNLOAD_FAILED(name=name, detail=phrases.NO_CHECKSUM()))


async def _fill(client: httpx.AsyncClient, url: str, part: Path, progress: Progress) -> None:
    # Against the furthest point, because a server that ignores Range starts from nothing each time.
    furthest = progress.done = part.stat().st_size
    tries_left = _TRIES_WITHOUT_PROGRESS
    while furthest < progress.total:
        failure = httpx.TransportError("the transfer ended early")
        try:
            await _append(client, url, part, progress)
        except httpx.TransportError as error:
            failure = error
        reached = part.stat().st_size
        tries_left = _TRIES_WITHOUT_PROGRESS if reached > furthest else tries_left - 1
        if not tries_left:
            raise failure
        furthest = max(furthest, reached)


async def _append(client: httpx.AsyncClient, url: str, part: Path, progress: Progress) -> None:
    async with client.stream("GET", url, headers={"Range": f"bytes={part.stat().st_size}-"}) as response:
        response.raise_for_status()
        with part.open("ab" if response.status_code == httpx.codes.PARTIAL_CONTENT else "wb") as file:
            async for chunk in response.aiter_bytes():
                file.write(chunk)
                progress.done = min(file.tell(), progress.total)
                if file.tell() > progress.total:
                    return
