"""A small model for someone who has none, from Hugging Face. Downloads resume, and are checked."""

import os
import re
import threading
from dataclasses import dataclass
from pathlib import Path

import httpx
from filelock import FileLock

from zxdesk.core.errors import EnvironmentFault, Stopped
from zxdesk.core.hashing import file_hash
from zxdesk.core.paths import cache_folder
from zxdesk.providers.address import is_loopback
from zxdesk.providers.gguf import phrases
from zxdesk.providers.gguf.fetch import OnProgress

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
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock"), httpx.Client(timeout=20, trust_env=not is_loopback(hub)) as client:
            if not path.is_file():
                url = f"{hub}/{file.repository}/resolve/main/{file.name}"
                _download(client, url, path, on_progress, cancelled)
    except httpx.HTTPStatusError as error:
        detail = f"HTTP {error.response.status_code}"
        raise EnvironmentFault(phrases.DOWNLOAD_FAILED(name=file.name, detail=detail)) from error
    except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
        detail = getattr(error, "strerror", None) or type(error).__name__
        raise EnvironmentFault(phrases.DOWNLOAD_FAILED(name=file.name, detail=detail)) from error
    return path


def _download(
    client: httpx.Client, url: str, path: Path, on_progress: OnProgress, cancelled: threading.Event
) -> None:
    checksum, size = _describe(client, url, path.name)
    # Named for its checksum, so that a newer upload is never appended to an older one.
    partial = path.with_name(f"{path.name}.{checksum[:12]}.part")
    partial.touch()
    tries_left = _TRIES_WITHOUT_PROGRESS
    while (had := partial.stat().st_size) < size:
        failure = httpx.TransportError("the transfer ended early")
        try:
            _append(client, url, partial, size, on_progress, cancelled)
        except httpx.TransportError as error:
            failure = error
        tries_left = _TRIES_WITHOUT_PROGRESS if partial.stat().st_size > had else tries_left - 1
        if not tries_left:
            raise failure
    if file_hash(partial) != checksum:
        partial.unlink()
        raise EnvironmentFault(phrases.WRONG_CHECKSUM(name=path.name))
    partial.replace(path)


def _describe(client: httpx.Client, url: str, name: str) -> tuple[str, int]:
    """The hub gives a large file's SHA-256 as its ETag, on the redirect that leads to the file."""
    response = client.head(url, headers={"Accept-Encoding": "identity"}, follow_redirects=True)
    for hop in (*response.history, response):
        checksum = re.search("[0-9a-f]{64}", hop.headers.get("x-linked-etag") or hop.headers.get("etag", ""))
        size = hop.headers.get("x-linked-size") or (
            hop.headers.get("content-length") if hop.is_success else None
        )
        if checksum and size and size.isdecimal():
            return checksum[0], int(size)
    response.raise_for_status()
    raise EnvironmentFault(phrases.DOWNLOAD_FAILED(name=name, detail=phrases.NO_CHECKSUM()))


def _append(
    client: httpx.Client,
    url: str,
    partial: Path,
    size: int,
    on_progress: OnProgress,
    cancelled: threading.Event,
) -> None:
    headers = {"Range": f"bytes={partial.stat().st_size}-", "Accept-Encoding": "identity"}
    with client.stream("GET", url, headers=headers, follow_redirects=True) as response:
        response.raise_for_status()
        with partial.open("ab" if response.status_code == httpx.codes.PARTIAL_CONTENT else "wb") as file:
            for chunk in response.iter_bytes():
                if cancelled.is_set():
                    raise Stopped
                file.write(chunk)
                on_progress(min(file.tell(), size), size)
                if file.tell() > size:
                    return
