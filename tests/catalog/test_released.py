import json
import shutil

import pytest

from tests.support.commands import zxdesk
from tests.support.packs import question, write_family
from zxdesk.catalog import released
from zxdesk.catalog.generators.reasoning_math import capped_fares
from zxdesk.catalog.packs import read_pack
from zxdesk.catalog.sources import read_sources
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.paths import cache_folder

STORY = (
    "{who} runs a bakery that opens at six. Each tray holds {n} rolls, and the oven takes three trays "
    "at a time. A batch bakes for twelve minutes and must then cool for five before it is sold. "
    "How many rolls are ready by noon?"
)


@pytest.fixture
def pack(tmp_path):
    folder = tmp_path / "pack"
    write_family(folder, "plain", [question("a")])
    write_family(folder, "included", [question("b", prompt={"$file": "prompt.txt"})])
    (folder / "included.files").mkdir()
    (folder / "included.files" / "prompt.txt").write_bytes(b"What is\n40 + 2?")
    write_family(
        folder, "drawn", [question("c", prompt=None, grader=None, generate="reasoning_math.capped_fares")]
    )
    assert zxdesk("bank", "release", folder).status == 0
    return folder


def read(pack, seed=1):
    released._released_instances.cache_clear()
    return read_sources([str(pack)], seed).instances


def ids(pack):
    return [each["id"] for each in zxdesk("bank", "list", "--questions", pack, "--json").json["instances"]]


@pytest.mark.parametrize("seed", [1, 5])
def test_it_reads_as_its_files_do_with_no_cache_a_cache_and_a_damaged_one(pack, seed):
    wanted = read_pack(pack, seed).instances
    assert read(pack, seed) == read(pack, seed) == wanted
    (cached,) = (cache_folder() / "questions").iterdir()
    cached.write_bytes(cached.read_bytes().replace(b"40 + 2", b"40 + 3"))
    assert read(pack, seed) == wanted


def test_a_draft_stays_out_until_it_is_released_and_old_runs_stay_as_they_were(pack):
    before = zxdesk("run", "--baseline", "reference", "--questions", pack, "--json").json
    write_family(pack, "draft", [question("d")])
    assert ids(pack) == ["c", "b", "a"]
    write_family(pack, "plain", [question("a", prompt="What is 41 + 1?")])
    zxdesk("bank", "release", pack)
    assert ids(pack) == ["d", "c", "b", "a"]
    assert zxdesk("show", "last", "--json").json == before
    assert "40 + 2? (a)" in zxdesk("show", "last", "--id", "a").out


def test_windows_line_endings_are_no_change(pack):
    (pack / "included.files" / "prompt.txt").write_bytes(b"What is\r\n40 + 2?")
    assert zxdesk("bank", "check", pack).status == 0


@pytest.mark.parametrize(
    ("spoil", "code", "named"),
    [
        (lambda pack: (pack / "plain.yaml").unlink(), "released_file_missing", "plain.yaml"),
        (lambda pack: write_family(pack, "plain", [question("z")]), "released_file_altered", "plain.yaml"),
        (
            lambda pack: (pack / "included.files/prompt.txt").write_text("?"),
            "released_file_altered",
            "included.files",
        ),
    ],
)
def test_a_missing_or_altered_file_is_named_with_the_remedy(pack, spoil, code, named):
    ids(pack)
    spoil(pack)
    ran = zxdesk("run", "--baseline", "reference", "--questions", pack, "--json")
    checked = zxdesk("bank", "check", pack, "--json")
    for status, found in ((ran.status, ran.json["error"]), (checked.status, checked.json["problems"][0])):
        assert (status, found["code"]) == (1, f"pack.{code}")
        assert named in found["message"] and "Restore" in found["remedy"]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("plain.yaml", "../plain.yaml", "bad_manifest"),
        ("{", "[", "bad_manifest"),
        ('"a": "', '"a": "0', "reads_otherwise"),
    ],
)
def test_a_manifest_that_is_wrong_is_refused(pack, tmp_path, old, new, code):
    shutil.copy(pack / "plain.yaml", tmp_path)
    manifest = pack / "manifest.json"
    manifest.write_text(manifest.read_text().replace(old, new, 1))
    assert zxdesk("bank", "list", "--questions", pack, "--json").json["error"]["code"] == f"pack.{code}"


def test_the_same_task_with_other_names_and_numbers_must_be_one_family(tmp_path):
    first, second = (question(who, prompt=STORY.format(who=who, n=n)) for who, n in (("Ada", 12), ("Bo", 30)))
    write_family(tmp_path / "one", "rolls", [first, second])
    assert zxdesk("bank", "check", tmp_path / "one").status == 0
    write_family(tmp_path / "two", "buns", [first])
    write_family(tmp_path / "two", "rolls", [second])
    (problem,) = zxdesk("bank", "check", tmp_path / "two", "--json").json["problems"]
    assert (problem["id"], problem["code"]) == ("Bo", "bank_check.near_duplicate") and "Ada" in problem[
        "message"
    ]
    rows = tmp_path / "rows.jsonl"
    rows.write_text(
        "\n".join(json.dumps({"question": each["prompt"], "answer": 42}) for each in (first, second))
    )
    assert zxdesk("bank", "check", rows).status == 0


def test_the_cache_hides_a_changed_generator_from_neither_a_check_nor_a_new_version(pack, monkeypatch):
    read(pack)
    draw = capped_fares.generate
    monkeypatch.setattr(capped_fares, "generate", lambda chance: draw(chance) | {"system": "Be brief."})
    assert "drawn.yaml" in zxdesk("bank", "check", pack).err
    monkeypatch.setattr(released, "__version__", "99")
    with pytest.raises(EnvironmentFault, match="drawn"):
        read(pack)
