import os

import pytest

from tests.providers.gguf.files import write_gguf, write_program
from tests.support.commands import spawn_zxdesk, zxdesk
from tests.workbench.file_keyring import file_keyring
from zxdesk.workbench.preferences import change_preferences


@pytest.fixture(autouse=True)
def llama_cpp(home, tmp_path, monkeypatch):
    monkeypatch.delenv("ZXDESK_LLAMA_SERVER", raising=False)
    program = write_program(tmp_path / "llama-server", devices="  Vulkan0: Card (9 MiB, 8 MiB free)")
    home.mkdir()
    change_preferences(home, llama_server=str(program))
    with file_keyring(tmp_path / "keys.json", monkeypatch):
        yield program


def troubles(ran):
    """Apart from Docker, which these tests go without."""
    return [each for each in ran.json["findings"] if each["level"] != "ok" and "docker" not in each["code"]]


def test_docker_is_a_warning_until_it_runs(docker_address, monkeypatch):
    def levels():
        return [
            each["level"] for each in zxdesk("doctor", "--json").json["findings"] if "docker" in each["code"]
        ]

    assert levels() == ["warning"]
    monkeypatch.setenv("DOCKER_HOST", docker_address)
    assert levels() == ["ok"]


def test_a_healthy_installation_spends_no_tokens(server, tmp_path):
    zxdesk("models", "add", "--url", server.url, "--model", "model-a", "--gguf", write_gguf(tmp_path / "m"))
    ran = zxdesk("doctor", "--json")
    assert (ran.status, troubles(ran), server.chats) == (0, [], [])
    for text in ("model-a is ready", "m is ready", "llama.cpp 9999", "runs on: Card"):
        assert text in ran.out


def test_what_is_gone_is_a_warning_with_its_remedy(server, tmp_path, llama_cpp):
    file = write_gguf(tmp_path / "m.gguf")
    zxdesk("models", "add", "--url", server.url, "--model", "model-a", "--gguf", file)
    zxdesk("models", "add", "--url", server.url, "--model", "model-b", "--api-key-env", "NEVER_SET")
    server.stop()
    file.unlink()
    llama_cpp.unlink()
    ran = zxdesk("doctor", "--json")
    assert ran.status == 0
    for finding, subject in zip(troubles(ran), (llama_cpp, server.url, file, "NEVER_SET"), strict=True):
        assert (finding["level"], bool(finding["remedy"])) == ("warning", True)
        assert str(subject) in finding["message"]


@pytest.mark.parametrize("start", [0, 4096], ids=["header", "pages"])
def test_a_damaged_database_is_a_blocker_and_is_left_alone(home, start):
    zxdesk("models")
    database = home / "zxdesk.db"
    damaged = database.read_bytes()[:start].ljust(database.stat().st_size, b"\x55")
    database.write_bytes(damaged)
    ran = zxdesk("doctor", "--json")
    assert (ran.status, [finding["code"] for finding in troubles(ran)]) == (1, ["store.damaged"])
    assert "llama.cpp 9999" in ran.out
    assert database.read_bytes() == damaged


@pytest.mark.parametrize("backend", ["keyring.backends.fail.Keyring", "not_installed.Keyring"])
def test_a_missing_or_broken_keyring_is_a_warning(backend):
    with spawn_zxdesk("doctor", env=os.environ | {"PYTHON_KEYRING_BACKEND": backend}) as doctor:
        out, _ = doctor.communicate()
    assert doctor.returncode == 0
    assert "has no keyring" in out
