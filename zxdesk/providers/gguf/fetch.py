"""Fetching llama.cpp from conda-forge, for people who have none."""

import secrets
import shutil
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from zxdesk.core.errors import BadInput, EnvironmentFault, Stopped, ZxDeskError
from zxdesk.core.paths import cache_folder
from zxdesk.core.text import excerpt
from zxdesk.providers.gguf import phrases
from zxdesk.providers.gguf.program import (
    fetched_folder,
    fetched_mark,
    fetched_program,
    package_of,
    program_in,
    version_of,
)
from zxdesk.providers.gguf.transfer import OnProgress, Progress, transfer

if TYPE_CHECKING:
    from rattler import RepoDataRecord

__all__ = ["OnProgress", "builds_for", "fetch_llama_cpp"]

# Without a floor, an old CUDA driver would get a build of its own age, which knows no recent model.
_OLDEST = 9222


def builds_for(system_features: set[str]) -> list[str]:
    """Best first. conda-forge's "cpu" builds drive a GPU too: by Metal on a Mac, by Vulkan elsewhere."""
    kinds = ("cuda", "cpu") if "__cuda" in system_features else ("cpu",)
    return [f"llama.cpp >={_OLDEST} {kind}*" for kind in kinds]


def fetch_llama_cpp(on_progress: OnProgress, cancelled: threading.Event) -> Path:
    """Install the newest build that fits this computer. An earlier one stays in use until that works."""
    try:
        transfer(_install, cache_folder() / "llama.cpp.lock", on_progress, cancelled)
    except (Stopped, ZxDeskError):
        raise
    except Exception as error:
        # rattler's errors have no common base.
        raise EnvironmentFault(phrases.FETCH_FAILED(detail=excerpt(str(error), 200))) from error
    return fetched_program()


async def _install(progress: Progress) -> None:
    import rattler

    records = await _solve()
    if _is_installed(records):
        return
    _remove_unused_installations()
    # A conda folder can't be moved once it is filled, so each fetch gets its own.
    prefix, packages = fetched_folder() / secrets.token_hex(4), cache_folder() / "conda" / "packages"
    reporter: Any = _Reporter({record.name.normalized: record.size or 0 for record in records}, progress)
    await rattler.install(records, prefix, packages, show_progress=False, reporter=reporter)
    version_of(program_in(prefix))
    mark = prefix / "mark"
    mark.write_text(prefix.name, encoding="ascii")
    mark.replace(fetched_mark())
    _remove_unused_installations()
    # Kept until now for a fetch that is tried again. Left for good, each release would add a gigabyte.
    shutil.rmtree(packages, ignore_errors=True)


async def _solve() -> "list[RepoDataRecord]":
    import rattler
    from rattler.exceptions import SolverError

    features = rattler.VirtualPackage.detect()
    gateway = rattler.Gateway(cache_dir=cache_folder() / "conda" / "index")
    *preferred, fallback = builds_for({feature.into_generic().name.normalized for feature in features})
    for build in preferred:
        with suppress(SolverError):
            return await rattler.solve(["conda-forge"], [build], gateway, virtual_packages=features)
    return await rattler.solve(["conda-forge"], [fallback], gateway, virtual_packages=features)


def _is_installed(records: "Sequence[RepoDataRecord]") -> bool:
    newest = next(f"{each.version}-{each.build}" for each in records if each.name.normalized == "llama.cpp")
    with suppress(BadInput):
        version_of(fetched_program())
        return package_of(fetched_program()) == newest
    return False


def _remove_unused_installations() -> None:
    for prefix in fetched_folder().glob("*/"):
        if not fetched_program().is_relative_to(prefix):
            shutil.rmtree(prefix, ignore_errors=True)


class _Reporter:
    """rattler calls these from its own threads, and hands back each number that we return."""

    def __init__(self, sizes: dict[str, int], progress: Progress) -> None:
        self._names, self._sizes = list(sizes), list(sizes.values())
        self._done = [0] * len(sizes)
        self._progress = progress
        progress.total = sum(self._sizes)

    def on_populate_cache_start(self, operation: int, package_name: str) -> int:
        return self._names.index(package_name)

    def on_download_start(self, package: int) -> int:
        return package

    def on_download_progress(self, package: int, done: int, total: int | None) -> None:
        self._done[package] = min(done, self._sizes[package])
        self._progress.done = sum(self._done)

    def on_populate_cache_complete(self, package: int) -> None:
        self.on_download_progress(package, self._sizes[package], None)

    def __getattr__(self, other_callback: str) -> Callable[..., int]:
        return lambda *arguments: 0
