import json
import os

import pytest

from tests.support.packs import question, write_family
from zxdesk.catalog import includes
from zxdesk.catalog.includes import Includes
from zxdesk.catalog.packs import read_pack
from zxdesk.core.errors import BadInput
from zxdesk.workbench.library import Library


@pytest.fixture
def files(tmp_path):
    folder = tmp_path / "pack" / "sums.files"
    (folder / "src" / "deep").mkdir(parents=True)
    (folder / "prompt.txt").write_bytes(b"\xef\xbb\xbfWhat is\r\n40 + 2?")
    (folder / "src" / "settings.yaml").write_text("not: a family")
    (folder / "src" / "deep" / ".gitignore").write_text("*.log")
    (folder / "src" / ".DS_Store").write_bytes(b"\xff")
    (tmp_path / "private.txt").write_text("private")
    return folder


def including(files, name):
    return write_family(files.parent, "sums", [question("q", prompt={"$file": name})])


def prompt_in(path):
    (instance,) = read_pack(path).instances
    return json.loads(instance.task)["prompt"]


def refusal(path):
    with pytest.raises(BadInput) as raised:
        read_pack(path)
    assert "sums.yaml" in str(raised.value.message)
    return raised.value.message.code


@pytest.mark.parametrize("name", ["prompt.txt", "./prompt.txt", "sums.files/prompt.txt"])
def test_a_file_gives_the_same_text_on_every_system(files, name):
    assert prompt_in(including(files, name).parent) == "What is\n40 + 2?"


def test_a_folder_gives_its_texts_by_path(files):
    filled = Includes(files.with_suffix(".yaml")).filled([{"files": {"$folder": "src"}}])
    assert filled == [{"files": {"deep/.gitignore": "*.log", "settings.yaml": "not: a family"}}]


@pytest.mark.parametrize("name", ["../../private.txt", "{root}/private.txt", "..\\..\\private.txt", "C:a"])
def test_a_path_cannot_leave_the_folder(files, tmp_path, name):
    assert refusal(including(files, name.format(root=tmp_path))) == "pack.include_outside"


@pytest.mark.parametrize(("target", "name"), [("private.txt", "link"), (".", "link/private.txt")])
def test_a_link_is_not_followed(files, tmp_path, target, name):
    (files / "link").symlink_to(tmp_path / target)
    assert refusal(including(files, name)) == "pack.include_outside"
    with pytest.raises(BadInput, match="link"):
        Includes(files.with_suffix(".yaml")).filled({"$folder": "."})


def test_what_is_missing_or_no_text_is_refused(files):
    assert refusal(including(files, "absent.txt")) == "pack.include_unreadable"
    assert refusal(including(files, "src")) == "pack.include_not_text"
    assert refusal(including(files, "src/.DS_Store")) == "pack.include_not_text"
    if hasattr(os, "mkfifo"):
        os.mkfifo(files / "pipe")
        assert refusal(including(files, "pipe")) == "pack.include_not_text"


def test_too_much_is_refused(files):
    (files / "large.txt").write_bytes(b"a" * (includes.MAX_MEGABYTES * 2**20 + 1))
    assert refusal(including(files, "large.txt")) == "pack.includes_too_large"


@pytest.mark.parametrize("whole_folder", [True, False])
def test_an_import_keeps_the_files(files, tmp_path, whole_folder):
    family = including(files, "prompt.txt")
    pack, _source = Library(tmp_path / "home").import_file(family.parent if whole_folder else family)
    (files / "prompt.txt").unlink()
    assert prompt_in(pack.path) == "What is\n40 + 2?"
