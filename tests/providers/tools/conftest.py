import pytest

from tests.providers.tools.errands import Errands
from tests.support.errand_kind import ErrandKind, write_errand
from zxdesk.kinds.registry import KINDS


@pytest.fixture
def errand(ask, server, tmp_path, monkeypatch):
    """Runs one question with tools against `server`, through the command line."""
    monkeypatch.setitem(KINDS, "errand", ErrandKind())
    return Errands(server, write_errand(tmp_path / "errand"))
