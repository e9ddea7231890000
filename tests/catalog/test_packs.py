import pytest

from tests.support.packs import question, write_family
from zxdesk.catalog.packs import read_pack
from zxdesk.catalog.sources import read_sources
from zxdesk.core.errors import BadInput

TWINS = [{"id": "x"}, {"id": "y", "prompt": "And 41 + 1?"}]


def test_a_pack_is_read_from_all_its_visible_files_in_order(tmp_path):
    write_family(tmp_path / "pack" / "z", "last", [question("late", difficulty="hard")], "other")
    write_family(tmp_path / "pack", "first", [question("q", instances=TWINS)])
    write_family(tmp_path / "pack" / ".drafts", "hidden", [question("draft")])
    source = read_sources([str(tmp_path / "pack")])
    found = [(each.id, each.question, each.family, each.weight) for each in source.instances]
    assert found == [("q/x", "q", "first", 1), ("q/y", "q", "first", 1), ("late", "late", "last", 2)]
    assert source.instances[0].interaction != source.instances[1].interaction
    assert source.dimension_weights == {"sums": 1, "other": 1}


@pytest.mark.parametrize(
    ("questions", "said"),
    [
        ([], "questions"),
        (["just text"], "questions › 1"),
        ([question("q", title=None)], "questions › 1 › title"),
        ([question("q", difficulty="tricky")], "difficulty"),
        ([question("q", kind="essay")], "no kind of question called “essay”"),
        ([question("q", grader=None)], "q › grader"),
        ([question("q", grader={"type": "vibes"})], "q › grader"),
        ([question("q", promt="misspelt")], "q › promt"),
        ([question("q"), question("q")], "“q” is used twice"),
        ([question("q", instances=[{"id": "x"}] * 2)], "“q/x” is used twice"),
        ([question("a", chain="c"), question("b", chain="c", instances=TWINS)], "first part of the chain"),
        ([question("a", chain="c"), question("b", chain="c") | {"kind": "progressive"}], "its kind is not"),
    ],
)
def test_a_faulty_family_is_refused_with_its_file_and_place(tmp_path, questions, said):
    write_family(tmp_path / "pack", "faulty", questions)
    with pytest.raises(BadInput, match=said) as refusal:
        read_sources([str(tmp_path / "pack")])
    assert "faulty.yaml" in str(refusal.value)
    assert refusal.value.message.remedy


@pytest.mark.parametrize("content", [b"", b"- a\n- b\n", b"family: [unclosed\n", b"\xff\xfe\x00", b"1: 2\n"])
def test_a_file_that_is_no_family_is_refused(tmp_path, content):
    write_family(tmp_path / "pack", "sound", [question("q")])
    (tmp_path / "pack" / "odd.yaml").write_bytes(content)
    with pytest.raises(BadInput, match=r"odd\.yaml"):
        read_sources([str(tmp_path / "pack")])


def test_an_empty_folder_is_refused(tmp_path):
    with pytest.raises(BadInput, match="holds no YAML files"):
        read_sources([str(tmp_path)])


def generated(tmp_path, name="reasoning_math.capped_fares", **changes):
    fields = question("fares", prompt=None, grader=None, generate=name, **changes)
    return write_family(tmp_path, "fares", [fields, question("written")])


def test_a_seed_changes_the_generated_questions_and_no_others(tmp_path):
    path = generated(tmp_path, instances=[{"id": "a"}, {"id": "b"}])
    released, fresh = read_pack(path).instances, read_pack(path, 2).instances
    assert released == read_pack(path, 1).instances
    assert [each.id for each in released] == [each.id for each in fresh]
    assert [each.seed for each in fresh] == [2, 2, None]
    assert len({each.interaction for each in (*released, *fresh)}) == 5


@pytest.mark.parametrize(
    "name", ["reasoning_math.absent", "os.system", "draw.Draw", "draw.x", "..store", "a"]
)
def test_only_a_shipped_generator_can_be_named(tmp_path, name):
    with pytest.raises(BadInput, match="yaml, fares: there is no generator"):
        read_pack(generated(tmp_path, name))
