import json
from contextlib import closing

import pytest

from tests.real_model.watching import guards, servers
from tests.support.commands import zxdesk
from tests.support.questions import write_jsonl
from tests.support.real_model import llama_server_path
from zxdesk.core.settings import Selection, Settings
from zxdesk.workbench.batch import NewBatch
from zxdesk.workbench.questions import read_sources, select
from zxdesk.workbench.workbench import Workbench


@pytest.fixture(autouse=True)
def real_llama_cpp(monkeypatch):
    monkeypatch.setenv("ZXDESK_LLAMA_SERVER", str(llama_server_path()))
    monkeypatch.setenv("LLAMA_ARG_THREADS", "1")
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    yield
    assert servers() + guards() == []


@pytest.fixture
def capital(tmp_path):
    row = {"id": "france", "question": "Name the capital of France.", "answer": "Paris"}
    return write_jsonl(tmp_path / "capital.jsonl", [row])


@pytest.fixture
def stories(tmp_path):
    """Questions whose replies use up any small budget, which leaves time to interfere."""
    rows = [
        {"id": animal, "question": f"Write a very long story about a {animal}.", "answer": "none"}
        for animal in ("cat", "dog")
    ]
    return write_jsonl(tmp_path / "stories.jsonl", rows)


@pytest.fixture
def start(home, stories):
    """Starts the stories as the window would. Returns the workbench and the batch's runners."""
    listeners = []

    def tell_latest(event):
        listeners[-1](event)

    with closing(Workbench(home, tell_latest)) as bench:

        def start(targets, listener):
            listeners.append(listener)
            selection = Selection(files=(str(stories),))
            paper = select(read_sources(selection.files), selection)
            batch = NewBatch(targets, paper, "stories", selection, Settings(max_tokens=16, concurrency=1))
            return bench, bench.control.start(batch)

        yield start


@pytest.fixture
def exported(tmp_path):
    def exported(run="last"):
        path = tmp_path / "export.json"
        assert zxdesk("export", run, "--output", path).status == 0
        return json.loads(path.read_text("utf-8"))

    return exported
