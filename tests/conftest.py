import os

import pytest

from tests.support.docker_engine import docker_address, docker_host, docker_sandbox  # noqa: F401
from tests.support.embedded import embedded, embedded_in_cache  # noqa: F401
from tests.support.scripted_server import ScriptedServer
from tests.support.small_images import bare_docker, recipe, small_engine  # noqa: F401
from zxdesk.core.i18n import set_language

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty data folder, so that no test can touch the user's."""
    folder = tmp_path / "data 数据"
    monkeypatch.setenv("ZXDESK_HOME", str(folder))
    monkeypatch.setenv("ZXDESK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("ZXDESK_LANG", "en")
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    # Nor may a test reach the user's Docker engine. Those that need one start their own.
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path / 'no-docker.sock'}")
    yield folder
    set_language("en")


@pytest.fixture
def server():
    with ScriptedServer() as started:
        yield started
