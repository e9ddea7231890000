"""Fetching llama.cpp from conda-forge, for people who have none."""

import asyncio
import shutil
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from filelock import FileLock

from zxdesk.core.errors import EnvironmentFault, Stopped, ZxDeskError
from zxdesk.core.paths import cache_folder
from zxdesk.core.text import excerpt
from zxdesk.providers.gguf import phrases
from zxdesk.providers.gguf.program import fetched_folder, fetched_mark, fetched_program, version_of

OnProgress: TypeAlias = Callable[[int, int], None]
"""Given the bytes done and the bytes in all."""


def builds_for(system_features: set[str]) -> list[str]:
    """Best first. conda-forge's "cpu" builds drive a GPU too: by Metal on a Mac, by Vulkan elsewhere."""
    return ["llama.cpp * cuda*"] * ("__cuda" in system_features) + ["llama.cpp * cpu*"]


def fetch_llama_cpp(on_progress: OnProgress, cancelled: threading.Event) -> Path:
    """Install the newest build that fits this computer, in place of any fetched before."""
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        with FileLock(cache_folder() / "llama.cpp.lock"):
            asyncio.run(_until_cancelled(on_progress, cancelled))
            fetched_mark().write_text(version_of(fetched_program()), encoding="utf-8")
    except (Stopped, ZxDeskError):
        raise
    except Exception as error:
        # rattler's errors have no common base.
        raise EnvironmentFault(phrases.FETCH_FAILED(detail=excerpt(str(error), 200))) from error
    return fetched_program()


async def _until_cancelled(on_progress: OnProgress, cancelled: threading.Event) -> None:
    task = asyncio.ensure_future(_install(on_progress))
    while not (await asyncio.wait([task], timeout=0.1))[0]:
        if cancelled.is_set():
            task.cancel()
            raise Stopped
    task.result()


async def _install(on_progress: OnProgress) -> None:
    import rattler
    from rattler.exceptions import SolverError

    features = rattler.VirtualPackage.detect()
    gateway = rattler.Gateway(cache_dir=cache_folder() / "conda" / "index")
    *preferred, fallback = builds_for({feature.into_generic().name.normalized for feature in features})
    for build in (*preferred, fallback):
        try:
            records = await rattler.solve(["conda-forge"], [build], gateway, virtual_packages=features)
            break
        except SolverError:
            if build == fallback:
                raise
    shutil.rmtree(fetched_folder(), ignore_errors=True)
    reporter: Any = _Reporter({record.name.normalized: record.size or 0 for record in records}, on_progress)
    packages = cache_folder() / "conda" / "packages"
    await rattler.install(records, fetched_folder(), packages, show_progress=False, reporter=reporter)


class _Reporter:
    """rattler calls these from its own threads, and hands back each number that we return."""

    def __init__(self, sizes: dict[str, int], on_progress: OnProgress) -> None:
        self._names, self._sizes = list(sizes), list(sizes.values())
        self._done = [0] * len(sizes)
        self._on_progress = on_progress

    def on_populate_cache_start(self, operation: int, package_name: str) -> int:
        return self._names.index(package_name)

    def on_download_start(self, package: int) -> int:
        return package

    def on_download_progress(self, package: int, done: int, total: int | None) -> None:
        self._done[package] = min(done, self._sizes[package])
        self._on_progress(sum(self._done), sum(self._sizes))

    def on_populate_cache_complete(self, package: int) -> None:
        self.on_download_progress(package, self._sizes[package], None)

    def __getattr__(self, other_callback: str) -> Callable[..., int]:
        return lambda *arguments: 0
