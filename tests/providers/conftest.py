import pytest

from tests.providers.asking import Asker
from zxdesk.engine import patience
from zxdesk.providers import keys
from zxdesk.providers.loopback import LoopbackClient


@pytest.fixture
def ask(server, tmp_path, monkeypatch):
    """Runs questions against `server` through the command line, with few tries and short waits."""
    for name, value in {"TRIES": 3, "FIRST_DELAY_S": 0.001, "POLL_S": 0.01, "WAIT_FOR_RETURN_S": 0.2}.items():
        monkeypatch.setattr(patience, name, value)
    monkeypatch.setattr(patience, "LONGEST_DELAY_S", 0.005)
    monkeypatch.setattr(keys, "_taken", {})
    return Asker(server, tmp_path)


@pytest.fixture(params=["h11", "httpx"])
def either_client(request, monkeypatch):
    """A test's server is on this computer, so without this it would never meet the client of remote ones."""
    if request.param == "httpx":
        monkeypatch.setattr(LoopbackClient, "reaches", lambda client, url: False)
