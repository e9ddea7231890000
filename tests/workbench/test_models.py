from contextlib import closing

import pytest

from tests.providers.gguf.files import write_gguf
from tests.workbench.file_keyring import file_keyring
from zxdesk.core.errors import BadInput
from zxdesk.core.targets import GgufTarget, ServerTarget
from zxdesk.providers.keys import key_for
from zxdesk.workbench.workbench import Workbench

A = ServerTarget(model="a", urls=("http://127.0.0.1:9/v1",))
B = A.but(model="b")


@pytest.fixture
def models(home):
    with closing(Workbench(home)) as bench:
        yield bench.models


@pytest.fixture
def backend(tmp_path, monkeypatch):
    with file_keyring(tmp_path / "keys.json", monkeypatch) as backend:
        yield backend


def test_a_model_is_saved_once_however_it_is_spelt(models, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, second = (write_gguf(tmp_path / f"m-0000{number}-of-00002.gguf") for number in (1, 2))
    models.add([A, A.but(urls=("127.0.0.1:9/v1/chat/completions",)), GgufTarget(path=second.name)])
    models.add([A, GgufTarget(path=str(first))])
    assert [model.target for model in models.all()] == [A, GgufTarget(path=str(first))]


def test_adding_a_model_again_gives_it_the_new_key(models, backend):
    (old,) = models.add([A], "first-key")
    assert models.add([A], "second-key") == models.add([A]) == models.all() == [old]
    assert backend.keys() == {old.target.key_id: "second-key"}


def test_a_blank_key_is_no_key(models, backend):
    assert (models.add([A], " \n")[0].target, backend.keys()) == (A, {})


def test_one_bad_model_leaves_nothing_behind(models, backend):
    with pytest.raises(BadInput, match=r"absent\.gguf"):
        models.add([A, GgufTarget(path="absent.gguf")], "secret-key")
    assert (models.all(), backend.keys()) == ([], {})


def test_without_a_keyring_a_key_is_refused_and_nothing_is_saved(models):
    with pytest.raises(BadInput, match="environment variable"):
        models.add([A], "secret-key")
    assert models.all() == []


def test_a_shared_key_is_forgotten_with_its_last_model(models, backend):
    models.add([A, B], "secret-key")
    models.remove("a")
    assert key_for(models.named("b").target) == "secret-key"
    models.remove("b")
    assert backend.keys() == {}


def test_a_new_key_reaches_runs_that_were_made_with_the_old_one(models, backend):
    (saved,) = models.add([A], "old-key")
    models.update(saved.id, A, "new-key")
    assert key_for(saved.target) == "new-key"


def test_the_key_of_one_server_never_goes_to_another(models, backend):
    first, second = models.add([A, B], "key-for-9")
    moved = models.update(first.id, first.target.but(urls=("http://127.0.0.1:7/v1",)), "key-for-7")
    assert (key_for(moved.target), key_for(second.target)) == ("key-for-7", "key-for-9")


def test_models_of_one_name_are_told_apart_by_id(models):
    first, second = models.add([A, A.but(urls=("http://127.0.0.1:7/v1",))])
    with pytest.raises(BadInput, match=f"{first.id}, {second.id}"):
        models.named("a")
    assert models.named(second.id) == second
