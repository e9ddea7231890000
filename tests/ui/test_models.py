import keyring
import pytest
from keyring.backend import KeyringBackend

from tests.support.scripted_server import ScriptedServer
from tests.ui.journeys import connect, go_to_check, start, wait_for_end
from zxdesk.core.targets import Api, Prices

KEY = "sk-marked-0123456789abcdef"


class MemoryKeyring(KeyringBackend):
    priority = 0.1

    def __init__(self):
        super().__init__()
        self.keys = {}

    def get_password(self, service, name):
        return self.keys.get(name)

    def set_password(self, service, name, password):
        self.keys[name] = password

    def delete_password(self, service, name):
        del self.keys[name]


@pytest.fixture
def stored_keys():
    earlier, memory = keyring.get_keyring(), MemoryKeyring()
    keyring.set_keyring(memory)
    yield memory.keys
    keyring.set_keyring(earlier)


@pytest.mark.parametrize(
    ("address", "complaint"),
    [
        ("not an address", "is not a server address"),
        ("dead", "No server answers"),
        ("web", "not as a model server"),
    ],
)
def test_a_wrong_address_gets_a_remedy_and_saves_nothing(person, server, address, complaint):
    server.pages["/v1/models"] = lambda wire: wire.raw(b"<html>Hello</html>", content_type="text/html")
    if address == "dead":
        server.stop()
    person.type("Address", server.url if address in ("dead", "web") else address)
    person.press("Connect")
    person.sees(complaint)
    person.press("Add")
    assert person.session.bench.models.all() == []


def test_local_servers_are_found_and_ollama_gets_its_own_api(person, server):
    with ScriptedServer() as ollama:
        ollama.pages["/v1/models"] = {"data": [{"id": "tiny:1b", "owned_by": "library"}]}
        person.session.discovery_ports = (server.port, ollama.port)
        person.press("Find local servers")
        person.sees("model-b")
        person.choose("Servers found", "Ollama")
        person.sees("tiny:1b")
        person.press("Add")
        person.sees("Who answers?")
    (saved,) = person.session.bench.models.all()
    assert (saved.target.api, saved.target.urls) == (Api.OLLAMA, (f"http://localhost:{ollama.port}",))


def test_a_typed_key_goes_to_the_keyring_and_nowhere_else(person, server, sums, home, stored_keys):
    person.press("Connect")
    person.type("Address", server.url)
    person.type("API key", KEY)
    person.press("Connect")
    person.click_row("model-a")
    person.press("Add")
    person.sees("Who answers?")
    go_to_check(person, sums)
    start(person)
    wait_for_end(person)
    assert {chat.headers["authorization"] for chat in server.chats} == {f"Bearer {KEY}"}
    assert list(stored_keys.values()) == [KEY]
    assert [
        path.name for path in home.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()
    ] == []

    person.press("Models")
    person.press("Remove…")
    person.press("Remove")
    person.sees("No models yet")
    assert stored_keys == {}


def test_without_a_keyring_the_other_way_is_named(person, server):
    person.press("Connect")
    person.type("Address", server.url)
    person.type("API key", KEY)
    person.type("Model name", "model-a")
    person.press("Add")
    person.sees("put the key in an environment variable")
    assert person.session.bench.models.all() == []


def test_a_preset_fills_in_the_address_and_the_protocol(person):
    person.press("Connect")
    person.choose("Server", "Anthropic")
    person.type("Model name", "some-model")
    person.press("Add")
    person.sees("Who answers?")
    (saved,) = person.session.bench.models.all()
    assert (saved.target.api, saved.target.urls) == (Api.ANTHROPIC, ("https://api.anthropic.com/v1",))


def test_a_model_is_edited_and_tested(person, server):
    connect(person, server.url, "model-a")
    person.press("Models")
    person.press("Edit…")
    person.open_tab("Advanced")
    person.type("Extra headers", "X-Team: blue")
    person.type("Extra body fields", "{broken")
    person.press("Save")
    person.sees("not a JSON object")
    person.type("Extra body fields", '{"repeat_penalty": 1.1}')
    person.type("Price of a million tokens in", "0.5")
    person.type("Price of a million tokens out", "2")
    person.press("Save")
    person.press("Test")
    person.sees("model-a is ready.")
    (saved,) = person.session.bench.models.all()
    assert saved.target.headers == {"X-Team": "blue"}
    assert (saved.target.body, saved.target.prices) == ({"repeat_penalty": 1.1}, Prices(input=0.5, output=2))
    server.stop()
    person.press("Test")
    person.sees("No server answers")


def test_a_dropped_file_that_is_no_model_is_refused(person, tmp_path):
    (tmp_path / "broken.gguf").write_bytes(b"not a model")
    person.drop(tmp_path / "broken.gguf")
    person.sees("is not a GGUF model file")
    assert person.session.bench.models.all() == []
