"""Each way in which Docker can be unusable has its own cause and remedy."""

import base64
import json
import socket
import sys
import threading
import time

import pytest

from tests.support.jobs import python, run
from zxdesk.core.errors import EnvironmentFault, Stopped
from zxdesk.sandbox.choice import Sandboxes
from zxdesk.sandbox.docker import engine, recipes
from zxdesk.sandbox.docker.sandbox import DockerSandbox

JOB = python("")
HEALTHY = {"OSType": "linux", "MemoryLimit": True, "PidsLimit": True}


def cause(sandbox):
    """Preflight and a job must give the same one."""
    obstacle = sandbox.obstacle(JOB.need)
    with pytest.raises(EnvironmentFault) as raised:
        run(sandbox, JOB)
    assert raised.value.message.code == obstacle.code
    assert obstacle.remedy
    return obstacle.code


@pytest.fixture
def silent():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"tcp://127.0.0.1:{listener.getsockname()[1]}"


def pretending(server, about):
    server.pages["/version"] = {"ApiVersion": "1.41"}
    server.pages["/v1.41/info"] = about
    server.pages["/v1.41/containers/json"] = []
    return DockerSandbox(f"tcp://127.0.0.1:{server.port}")


@pytest.mark.parametrize(
    ("about", "code"),
    [
        ({"OSType": "windows"}, "docker.windows_containers"),
        (HEALTHY | {"MemoryLimit": False}, "docker.no_limits"),
        (HEALTHY | {"PidsLimit": False}, "docker.no_limits"),
        (HEALTHY, "docker.failed"),
        (lambda wire: wire.json({"message": "paused"}, 503), "docker.failed"),
        (lambda wire: wire.raw(b"<html>"), "docker.failed"),
        (["not", "docker"], "docker.failed"),
    ],
)
def test_an_engine_that_cannot_serve(server, about, code):
    assert cause(pretending(server, about)) == code


def test_a_missing_image(server):
    missing = f"/v1.41/images/{recipes.tag(JOB.need.runtime)}/json"
    server.pages[missing] = lambda wire: wire.json({"message": "No such image"}, 404)
    assert cause(pretending(server, HEALTHY)) == "docker.no_image"


def test_an_engine_that_is_not_running(server):
    address = f"tcp://127.0.0.1:{server.port}"
    server.stop()
    assert cause(DockerSandbox(address)) == "docker.not_running"


def test_a_bad_address():
    assert cause(DockerSandbox("gopher://127.0.0.1")) == "docker.failed"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has a named pipe")
@pytest.mark.parametrize(
    ("installed", "code"), [(False, "docker.not_installed"), (True, "docker.not_running")]
)
def test_no_socket_in_the_usual_place(tmp_path, monkeypatch, installed, code):
    import docker

    monkeypatch.delenv("DOCKER_HOST")
    monkeypatch.setattr(docker, "from_env", lambda **_: docker.DockerClient("unix:///nonexistent/test.sock"))
    monkeypatch.setattr(engine, "_USUAL_FOLDERS", [str(tmp_path)])
    monkeypatch.setenv("PATH", "")
    if installed:
        (tmp_path / "docker").touch(0o755)
    assert cause(DockerSandbox()) == code


def test_no_permission(silent, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    # Tests may run as root, whom no socket's mode refuses.
    monkeypatch.setattr(socket.socket, "connect", refuse)
    assert cause(DockerSandbox(silent)) == "docker.no_permission"


class PipeError(Exception):
    """Like pywin32's, which is no OSError, and which the SDK lets through."""

    def __init__(self, winerror):
        self.winerror = winerror


@pytest.mark.parametrize(
    ("winerror", "code"),
    [
        (2, "docker.not_running"),
        (109, "docker.not_running"),
        (233, "docker.not_running"),
        (231, "docker.not_answering"),
        (5, "docker.no_permission"),
    ],
)
def test_a_named_pipe_that_fails_after_it_has_worked(server, monkeypatch, winerror, code):
    import docker

    def fail(*_, **__):
        raise PipeError(winerror)

    sandbox = pretending(server, HEALTHY)
    server.pages["/v1.41/version"] = {"Version": "29.0"}
    assert sandbox.images.engine_version() == "29.0"
    monkeypatch.setattr(docker.APIClient, "send", fail)
    assert cause(sandbox) == code


@pytest.mark.parametrize("event", [{"error": "no space"}, {"errorDetail": {"message": "no space"}}])
def test_old_and_new_engines_word_a_failed_build_differently(server, monkeypatch, event):
    import docker

    monkeypatch.setattr(docker.APIClient, "build", lambda *_, **__: iter([event]))
    with pytest.raises(EnvironmentFault, match="couldn't be built: no space"):
        pretending(server, HEALTHY).images.build(JOB.need.runtime)


@pytest.mark.parametrize(("base", "users"), [("mirror.test/debian:12", {"ours"}), (None, {None})])
def test_a_build_sends_only_the_password_of_its_bases_registry(server, tmp_path, monkeypatch, base, users):
    import docker

    def build(api, **_):
        api._set_auth_headers(headers)
        return iter([{"error": "no space"}])

    logins = {"mirror.test": b"ours:a", "other.test": b"theirs:b"}
    auths = {registry: {"auth": base64.b64encode(login).decode()} for registry, login in logins.items()}
    (tmp_path / "config.json").write_text(json.dumps({"auths": auths}))
    monkeypatch.setenv("DOCKER_CONFIG", str(tmp_path))
    monkeypatch.setattr(docker.APIClient, "build", build)
    headers = {}
    with pytest.raises(EnvironmentFault, match="no space"):
        pretending(server, HEALTHY).images.build(JOB.need.runtime, base=base)
    sent = json.loads(base64.urlsafe_b64decode(headers["X-Registry-Config"]))
    assert {login.get("username") for login in sent.values()} == users


def test_an_engine_that_hangs(silent, monkeypatch):
    monkeypatch.setattr(engine, "_FIRST_ANSWER_S", 0.2)
    assert cause(DockerSandbox(silent)) == "docker.not_answering"


def test_a_cancel_does_not_wait_for_an_engine_that_hangs(silent, monkeypatch):
    monkeypatch.setattr(engine, "_FIRST_ANSWER_S", 60)
    monkeypatch.setenv("DOCKER_HOST", silent)
    cancelled, began = threading.Event(), time.monotonic()
    cancelled.set()
    with pytest.raises(Stopped):
        Sandboxes().executor("docker", cancelled).run(JOB)
    with pytest.raises(Stopped):
        DockerSandbox().run(JOB, cancelled)
    assert time.monotonic() - began < 30
