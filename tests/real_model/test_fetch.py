"""Fetching llama.cpp from conda-forge for real: about 200 MB."""

import shutil
import threading

import httpx
import pytest
from rattler import Channel

from tests.support.commands import zxdesk
from tests.support.needs import need
from tests.support.real_model import smol_gguf
from zxdesk.core.errors import Stopped
from zxdesk.providers.gguf.fetch import fetch_llama_cpp
from zxdesk.providers.gguf.program import fetched_folder, fetched_program, find_program, package_of


@pytest.fixture
def cache(tmp_path, monkeypatch):
    try:
        httpx.head(f"{Channel('conda-forge').base_url}noarch/repodata.json.zst", timeout=20)
    except httpx.TransportError:
        need(False, "conda-forge can't be reached")
    monkeypatch.delenv("ZXDESK_LLAMA_SERVER")
    monkeypatch.setenv("ZXDESK_CACHE", str(folder := tmp_path / "缓存 folder"))
    yield folder
    # pytest keeps its temporary folders, and this one holds a gigabyte.
    shutil.rmtree(folder, ignore_errors=True)


def fetch_and_cancel():
    cancelled = threading.Event()
    with pytest.raises(Stopped):
        fetch_llama_cpp(lambda done, total: done and cancelled.set(), cancelled)


def test_fetching_can_be_cancelled_and_gives_a_program_that_serves(cache, capital):
    fetch_and_cancel()
    assert not fetched_program().exists()

    seen = []
    program = fetch_llama_cpp(lambda done, total: seen.append((done, total)), threading.Event())
    assert any(0 < done < total for done, total in seen)
    assert seen[-1][0] == seen[-1][1]
    assert zxdesk("fetch", "llama.cpp", "--json").json == {"path": str(program)}
    assert len(list(fetched_folder().glob("*/"))) == 1
    assert not (cache / "conda" / "packages").exists()

    # As if a newer release had come out, and its fetch were cancelled.
    (record,) = fetched_folder().glob("*/conda-meta/llama.cpp-*.json")
    record.rename(record.with_name("llama.cpp-1-older.json"))
    fetch_and_cancel()
    assert (find_program(None), package_of(program)) == (program, "1-older")

    ran = zxdesk("run", "--gguf", smol_gguf(), "--questions", capital, "--max-tokens", 10, "--json")
    assert ran.json["score"] == 100
    assert ran.json["server"]["build"].startswith("1-older")
