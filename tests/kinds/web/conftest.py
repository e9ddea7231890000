import pytest

from tests.support.rig import Rig, shorten_waits
from tests.support.web_runs import use_word_tester, worker


@pytest.fixture
def tester(monkeypatch):
    return use_word_tester(monkeypatch)


@pytest.fixture
def rig(home, server, tester, monkeypatch):
    shorten_waits(monkeypatch)
    server.script = worker()
    with Rig(home, server) as made:
        yield made
