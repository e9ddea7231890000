import sys
from types import SimpleNamespace

import psutil
import pytest

from tests.providers.gguf.files import FIELDS, write_gguf, write_program
from tests.support.commands import zxdesk
from tests.support.questions import write_sums
from zxdesk.core.targets import GgufTarget
from zxdesk.providers.gguf.header import Header
from zxdesk.providers.gguf.model_file import GgufModel
from zxdesk.providers.gguf.program import Gpu
from zxdesk.providers.gguf.sizing import size_for, thread_limit

GIB = 2**30
# The shape of Llama 3 8B, whose f16 cache takes 1 GiB for 8,192 tokens.
MODEL = GgufModel((), Header("llama", True, True, "Q4_K_M", 32768, True, 32 * 8 * 256), 5 * GIB)


def sized(ram_gib, gpus=(), needed=8192, **options):
    return size_for(GgufTarget(path="m.gguf", **options), MODEL, needed, 4, gpus, ram_gib * GIB)


@pytest.mark.parametrize(
    ("ram_gib", "slots", "fits"), [(64, 4, True), (8, 2, True), (7, 1, True), (6, 1, False)]
)
def test_short_memory_takes_slots_and_never_context(ram_gib, slots, fits):
    sizing = sized(ram_gib)
    assert (sizing.context, sizing.slots, sizing.fits) == (8192, slots, fits)


def test_a_quantised_cache_leaves_room_for_more_slots():
    assert [sized(7, kv_cache=kind).slots for kind in ("f16", "q8_0", "q4_0")] == [1, 2, 4]


def test_context_is_the_users_or_the_papers_up_to_what_the_model_was_trained_for():
    assert sized(64, context=1024).context == 1024
    assert sized(64, needed=50_000).context == sized(64, context=50_000).context == 32768


def test_slots_never_push_a_model_off_its_gpu():
    card = [Gpu("card", 8 * GIB, shares_ram=False)]
    assert (sized(64, card).slots, sized(64, card).free_bytes) == (2, 72 * GIB)
    assert (sized(64, card, gpu_layers=0).slots, sized(64, card, gpu_layers=0).free_bytes) == (4, 64 * GIB)


def test_shared_memory_is_counted_once():
    assert not sized(5, [Gpu("Apple M1", 5 * GIB, shares_ram=True)]).fits


@pytest.mark.parametrize(("layers", "code"), [(2, "check.memory_fits"), (10**9, "check.memory_short")])
def test_preflight_warns_of_a_model_that_will_not_fit(tmp_path, monkeypatch, layers, code):
    monkeypatch.setenv("ZXDESK_LLAMA_SERVER", str(write_program(tmp_path / "llama-server")))
    path = write_gguf(tmp_path / "m.gguf", fields=FIELDS | {"block_count": layers})
    questions = write_sums(tmp_path / "q.jsonl", 1)
    ran = zxdesk("run", "--gguf", path, "--questions", questions, "--max-tokens", 9, "--check-only", "--json")
    assert code in [finding["code"] for finding in ran.json["findings"]]
    assert ran.status == (code == "check.memory_short")


@pytest.mark.parametrize(
    ("system", "cores", "usable", "limit"),
    [
        *(("linux", 2, 2, 1), ("linux", 1, 1, 1), ("linux", 64, 4, 3), ("win32", 4, 4, 3)),
        *(("linux", 8, 16, None), ("linux", None, 4, None), ("darwin", 8, 8, None)),
    ],
)
def test_one_processor_is_left_free(monkeypatch, system, cores, usable, limit):
    with monkeypatch.context() as patch:
        patch.setattr(psutil, "cpu_count", lambda logical: cores)
        patch.setattr(psutil, "Process", lambda: SimpleNamespace(cpu_affinity=lambda: range(usable)))
        patch.setattr(sys, "platform", system)
        found = thread_limit()
    assert found == limit
