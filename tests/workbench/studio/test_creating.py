import json
import shutil

import pytest

from tests.support.commands import zxdesk
from zxdesk.catalog.packs import family_files
from zxdesk.core.paths import bank_folder

TUTORIAL = bank_folder() / "web" / "tutorial"


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("place", "name"), [("My Shop 商店", "my-shop"), ("projects/cart", "@web-bench/cart")]
)
def test_a_new_project_is_the_tutorial_under_its_own_name(tmp_path, place, name):
    (tmp_path / "rush.json").write_text("{}")
    folder = tmp_path / place
    assert zxdesk("project", "new", folder).status == 0
    made, original = contents(folder), contents(TUTORIAL)
    assert [str(path) for path in made | original if made.get(path) != original.get(path)] == ["package.json"]
    assert json.loads((folder / "package.json").read_text())["name"] == name


def test_a_new_project_overwrites_nothing(tmp_path):
    (tmp_path / "mine").mkdir()
    notes = tmp_path / "mine" / "readme.md"
    notes.write_text("my notes")
    for place in (notes.parent, notes, notes / "below", TUTORIAL / "inside"):
        ran = zxdesk("project", "new", place)
        assert ran.status == 2 and str(place) in ran.err
    assert list(contents(notes.parent).values()) == [b"my notes"]


def test_a_web_projects_yaml_is_no_question_family(tmp_path):
    shutil.copytree(TUTORIAL, tmp_path / "pack" / "web" / "shop")
    (tmp_path / "pack" / "web" / "shop" / "tasks.yml").write_text("- id: task-1")
    (tmp_path / "pack" / "sums.yaml").write_text("family: sums")
    assert family_files(tmp_path / "pack") == [tmp_path / "pack" / "sums.yaml"]
