"""An engine of the tests' own, on which tiny stand-ins for the recipes build in a moment."""

import io
import re
import subprocess
import tarfile

import pytest

from tests.support.docker_engine import OwnEngine, client
from zxdesk.sandbox.docker import recipes
from zxdesk.sandbox.job import Runtime

BASE = "only-a-shell:1"


@pytest.fixture(scope="session")
def small_engine():
    with OwnEngine() as engine, client(engine.address) as api:
        libraries = re.findall(r"/\S+", subprocess.check_output(["ldd", "/bin/sh"], text=True))
        root = io.BytesIO()
        with tarfile.open(fileobj=root, mode="w", dereference=True) as archive:
            for path in ["/bin/sh", *libraries]:
                archive.add(path)
        api.import_image_from_data(root.getvalue(), *BASE.split(":"))
        yield engine


@pytest.fixture
def recipe(tmp_path, monkeypatch):
    def write(runtime, command):
        (tmp_path / runtime).mkdir(exist_ok=True)
        (tmp_path / runtime / "Dockerfile").write_text(f"ARG BASE\nFROM $BASE\nRUN {command}\n")

    monkeypatch.setattr(recipes, "resource", lambda _, runtime: tmp_path / runtime)
    monkeypatch.setattr(recipes, "tag", recipes.tag.__wrapped__)
    monkeypatch.setenv("ZXDESK_BASE_IMAGE", BASE)
    monkeypatch.setenv("ZXDESK_BUILD_NETWORK", "none")
    for runtime in Runtime:
        write(runtime, f"echo {runtime} >/name")
    return write


@pytest.fixture
def bare_docker(small_engine, recipe, home, monkeypatch):
    """The app finds a running engine that has no runtime yet."""
    monkeypatch.setenv("DOCKER_HOST", small_engine.address)
    yield
    with client(small_engine.address) as api:
        for image in api.images("zxdesk-*"):
            api.remove_image(image["Id"], force=True)
