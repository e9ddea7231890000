"""The folder that holds llama.cpp and a small model for tests, and how it is filled."""

import asyncio
import os
import shutil
import sys
import tempfile
from pathlib import Path

import platformdirs
from filelock import FileLock

MODEL_REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
MODEL_NAME = MODEL_REPOSITORY.partition("/")[2]
QUANTS = ("q8_0", "q4_0")
LLAMA_CPP = "llama.cpp >=9222 cpu*"

# Read once, at import: tests point the app's own folders, and perhaps HOME, at temporary ones.
FOLDER = Path(
    os.environ.get("ZXDESK_TEST_CACHE") or platformdirs.user_cache_path("ZxDesk-tests", appauthor=False)
).absolute()
_PREFIX = FOLDER / "llama.cpp"
_INSTALLED = _PREFIX / "installed"


def server_program():
    chosen = os.environ.get("ZXDESK_TEST_LLAMA_SERVER")
    if chosen:
        return Path(chosen)
    return _PREFIX / ("Library/bin/llama-server.exe" if sys.platform == "win32" else "bin/llama-server")


def gguf_file(quant):
    if quant not in QUANTS:
        raise ValueError(f"{quant!r} is not one of {QUANTS}")
    return FOLDER / f"{MODEL_NAME}-{quant}.gguf"


def fill():
    """Fetch whatever is missing. An interrupted step is done again the next time."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    with FileLock(FOLDER / "lock"):
        if server_program().is_relative_to(_PREFIX) and not _llama_cpp_is_current():
            asyncio.run(_install_llama_cpp())
        missing = [quant for quant in QUANTS if not gguf_file(quant).is_file()]
        if missing:
            _convert_model(missing)


def _llama_cpp_is_current():
    return server_program().is_file() and _INSTALLED.is_file() and _INSTALLED.read_text("utf-8") == LLAMA_CPP


async def _install_llama_cpp():
    import rattler

    print("Installing llama.cpp from conda-forge", flush=True)
    shutil.rmtree(_PREFIX, ignore_errors=True)
    records = await rattler.solve(
        ["conda-forge"], [LLAMA_CPP], virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, _PREFIX, show_progress=False)
    _INSTALLED.write_text(LLAMA_CPP, "utf-8")


def _convert_model(quants):
    from huggingface_hub import hf_hub_download

    from tests.support.gguf_conversion import SOURCE_FILES, write_gguf

    print(f"Downloading {MODEL_REPOSITORY}", flush=True)
    with tempfile.TemporaryDirectory(dir=FOLDER) as scratch:
        source = Path(scratch)
        for name in SOURCE_FILES:
            hf_hub_download(MODEL_REPOSITORY, name, local_dir=source)
        for quant in quants:
            print(f"Converting it to {quant}", flush=True)
            write_gguf(source, source / quant, name=MODEL_NAME, quant=quant)
            (source / quant).replace(gguf_file(quant))
