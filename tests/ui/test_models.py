import pytest
from PySide6.QtWidgets import QProgressBar

from tests.providers.gguf.files import write_gguf
from tests.providers.gguf.test_starter import Hub
from tests.support.scripted_server import ScriptedServer
from tests.ui.journeys import connect, go_to_check, start, wait_for_end
from tests.workbench.file_keyring import file_keyring
from zxdesk.core.targets import Api, Prices, ServerTarget

KEY = "sk-marked-0123456789abcdef"


@pytest.fixture
def stored(tmp_path, monkeypatch):
    with file_keyring(tmp_path / "keys.json", monkeypatch) as backend:
        yield backend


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


def test_a_typed_key_goes_to_the_keyring_and_nowhere_else(person, server, sums, home, stored):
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
    assert list(stored.keys().values()) == [KEY]
    assert [
        path.name for path in home.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()
    ] == []

    person.press("Models")
    person.press("Remove…")
    person.sees("runs that need the key can't be resumed")
    person.press("Remove")
    person.sees("No models yet")
    assert stored.keys() == {}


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


def test_the_starter_download_shows_progress_and_goes_on_after_a_cancel(
    person, server, tmp_path, monkeypatch
):
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.port}")
    hub = Hub(server)
    hub.data = write_gguf(tmp_path / "m.gguf").read_bytes()
    hub.cuts, hub.stalls = [len(hub.data) // 2], True
    person.press("Download a starter model…")
    person.press("Download")
    person.wait_until(lambda: any(400 < bar.value() <= 500 for bar in person.visible(QProgressBar)))
    person.press("Cancel")
    person.wait_until(lambda: not person.session.jobs.under_way)
    hub.stalls = False
    person.press("Download a starter model…")
    person.press("Download")
    person.sees("Who answers?")
    person.sees("Qwen3-0.6B-Q8_0 | GGUF file")
    assert hub.starts == [0, len(hub.data) // 2]


def test_a_files_options_are_edited(person, tmp_path):
    person.press("Models")
    person.drop(write_gguf(tmp_path / "tiny.gguf"))
    person.press("Edit…")
    person.type("GPU layers", "0")
    person.choose("KV cache", "q8_0")
    person.press("Save")
    person.wait_until(lambda: not person.session.jobs.under_way)
    (saved,) = person.session.bench.models.all()
    assert (saved.target.gpu_layers, saved.target.kv_cache, saved.target.context) == (0, "q8_0", None)


def test_filter_text_is_never_saved_as_a_name_unless_the_user_says_so(person, server):
    def saved():
        return [(model.target.model, model.target.unlisted) for model in person.session.bench.models.all()]

    person.type("Address", server.url)
    person.press("Connect")
    person.sees("Connected.")
    for typed in ("model", "alias"):
        person.type("Model name", typed)
        person.press("Add")
        person.sees("No model is chosen.")
    person.type("Model name", "-b")
    person.press("Add")
    person.press("Connect a server…")
    assert saved() == [("model-b", False)]

    person.type("Address", server.url)
    person.press("Connect")
    person.sees("Connected.")
    person.type("Model name", "alias")
    person.open_tab("Advanced")
    person.press("The typed name is right although the server doesn't list it")
    person.press("Add")
    person.wait_until(lambda: saved()[-1] == ("alias", True))


def test_a_stored_key_does_not_follow_an_edited_address(person, server, stored):
    person.session.bench.models.add([ServerTarget(model="model-a", urls=(server.url,))], KEY)
    with ScriptedServer() as other:
        seen = []
        for each in (server, other):
            each.pages["/v1/models"] = lambda wire: (
                seen.append(wire.request.headers.get("authorization")),
                wire.json({"data": []}),
            )
        person.press("Models")
        person.press("Edit…")
        for each in (server, other):
            person.type("Address", each.url)
            person.press("Connect")
            person.sees("Connected")
    assert seen == [f"Bearer {KEY}", None]
