"""How much context, and how many slots, a model gets on this computer."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

from zxdesk.core.targets import GgufTarget
from zxdesk.providers.gguf.model_file import GgufModel
from zxdesk.providers.gguf.program import Gpu

_BYTES_PER_CACHE_VALUE = {"f16": 2, "q8_0": 34 / 32, "q4_0": 18 / 32}
_WORKING_BYTES = 600 * 2**20


@dataclass(frozen=True)
class Sizing:
    context: int
    """For each slot."""
    slots: int
    needed_bytes: int
    free_bytes: int

    @property
    def fits(self) -> bool:
        return self.needed_bytes <= self.free_bytes


def size_for(
    target: GgufTarget,
    model: GgufModel,
    context_needed: int,
    concurrency: int,
    gpus: Sequence[Gpu],
    free_ram: int,
) -> Sizing:
    """Context comes first, because it can cost answers; slots only cost time."""
    wanted = target.context or context_needed
    # llama.cpp would set the memory aside for more, and still stop each request at the trained size.
    context = min(wanted, model.header.trained_context or wanted)
    per_slot = round(context * model.header.cache_values_per_token * _BYTES_PER_CACHE_VALUE[target.kv_cache])
    fixed = model.size + _WORKING_BYTES
    gpus = gpus if target.gpu_layers != 0 else ()
    on_gpus = sum(gpu.free_bytes for gpu in gpus)
    free = max(free_ram, on_gpus) if any(gpu.shares_ram for gpu in gpus) else free_ram + on_gpus
    # More slots are not worth pushing part of the model off the GPU.
    room = on_gpus if fixed + per_slot <= on_gpus else free
    slots = max(1, min(concurrency, (room - fixed) // max(per_slot, 1)))
    return Sizing(context, slots, fixed + slots * per_slot, free)


def free_ram() -> int:
    import psutil

    return psutil.virtual_memory().available


def thread_limit() -> int | None:
    """One processor fewer than we may use, where llama.cpp's thread for each core would take them all.

    Its threads spin while they wait for each other, so one that must share its processor stalls the rest.
    None leaves the choice to llama.cpp: there are spare processors, such as a Mac's efficiency cores.
    """
    import psutil

    if sys.platform == "darwin":
        return None
    usable = len(psutil.Process().cpu_affinity() or ())
    return max(1, usable - 1) if 0 < usable <= (psutil.cpu_count(logical=False) or 0) else None
