import threading
from contextlib import contextmanager

import pytest
import wakepy

from tests.real_model.watching import wait_for
from tests.support.commands import zxdesk
from tests.support.questions import write_sums
from tests.support.scripted_server import adds_up
from zxdesk.engine import awake


@pytest.fixture
def run_once(server, tmp_path, monkeypatch):
    """Runs a question whose reply waits until `ready()`."""
    monkeypatch.setattr(awake, "_AFTER_S", 0)

    def run_once(ready):
        server.script = lambda wire: wait_for(ready) and adds_up(wire)
        questions = write_sums(tmp_path / "q.jsonl", 1)
        return zxdesk("run", "--url", server.url, "--model", "model-a", "--questions", questions, "--json")

    return run_once


def test_it_lasts_as_long_as_the_run(run_once, monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    running, states = wakepy.keep.running, []

    @contextmanager
    def watched(**options):
        with running(**options) as mode:
            states.append(mode.active)
            yield
        states.append("left")

    monkeypatch.setattr(wakepy.keep, "running", watched)
    assert run_once(lambda: states == [True]).json["score"] == 100
    assert wait_for(lambda: states[1:]) == ["left"]


def test_its_failure_is_only_logged(run_once, monkeypatch, caplog):
    monkeypatch.setattr(wakepy.keep, "running", lambda **options: 1 / 0)
    ran = run_once(lambda: "could not be kept awake" in caplog.text)
    assert (ran.json["score"], ran.err.count("awake")) == (100, 0)


def test_a_desktop_that_never_answers_holds_nothing_up(run_once, monkeypatch):
    asked, released = threading.Event(), threading.Event()

    @contextmanager
    def silent(**options):
        asked.set()
        released.wait()
        yield

    monkeypatch.setattr(wakepy.keep, "running", silent)
    try:
        assert run_once(asked.is_set).json["score"] == 100
    finally:
        released.set()
