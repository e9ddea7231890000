"""The user's own packs, from the command line."""

import shutil

import pytest

from tests.support import ROOT
from tests.support.commands import zxdesk
from tests.support.questions import write_sums


def listed(*arguments):
    return zxdesk("bank", "list", *arguments, "--json").json["instances"]


def test_an_imported_file_is_the_same_paper_and_outlives_its_original(tmp_path):
    file = write_sums(tmp_path / "sums.v2.jsonl", 5, ("a", "b"))
    direct = zxdesk("run", "--baseline", "reference", "--questions", file, "--json").json
    name = zxdesk("bank", "import", file, "--json").json["pack"]
    file.unlink()
    imported = zxdesk("run", "--baseline", "reference", "--questions", name, "--json").json
    assert (imported["paper"], imported["score"]) == (direct["paper"], 100)


def test_a_second_import_never_replaces_the_first(tmp_path):
    for count in (2, 3):
        zxdesk("bank", "import", write_sums(tmp_path / "sums.jsonl", count))
    assert [len(listed("--questions", name)) for name in ("sums", "sums 2")] == [2, 3]


def test_a_name_cannot_leave_the_data_folder(tmp_path, home):
    imported = zxdesk(
        "bank", "import", write_sums(tmp_path / "s.jsonl", 1), "--name", "../../out", "--json"
    ).json
    assert imported["path"] == str(home / "questions" / "out.jsonl")


def test_columns_are_chosen_by_option(tmp_path):
    file = tmp_path / "quiz.csv"
    file.write_text("Frage,Loesung\nWhat is 6 times 7?,42\n", encoding="utf-8")
    assert zxdesk("bank", "import", file).status == 2
    assert "names no field" in zxdesk("bank", "import", file, "--column", "frage=Frage").err
    assert (
        zxdesk("bank", "import", file, "--column", "question=Frage", "--column", "answer=Loesung").status == 0
    )
    assert [each["prompt"] for each in listed("--questions", "quiz")] == ["What is 6 times 7?"]


def test_a_pack_folder_is_copied_whole_and_is_not_edited(tmp_path):
    original = shutil.copytree(ROOT / "bank" / "tool_cli_workflow", tmp_path / "tools")
    assert zxdesk("bank", "import", original).status == 0
    assert listed("--questions", "tools") == listed("--questions", original)
    refused = zxdesk("bank", "add", "--pack", "tools", "--question", "What is 1 + 1?", "--answer", "2")
    assert (refused.status, "doesn't edit" in refused.err) == (2, True)
    assert zxdesk("bank", "remove", "tools", "--yes").status == 0
    assert (zxdesk("bank", "packs", "--json").json, original.is_dir()) == ([], True)


def test_questions_are_added_replaced_searched_and_removed():
    add = ("bank", "add", "--json", "--question")
    assert zxdesk(*add, "What is 1 + 1?", "--answer", "3").json["grader"] == "math"
    colour = zxdesk(*add, "Which is a colour?", "--choice", "cat", "--choice", "red", "--answer", "B").json
    assert (colour["id"], colour["grader"]) == ("2", "choice")
    zxdesk(*add, "What is 1 + 1?", "--answer", "2", "--id", "1")
    tried = zxdesk("bank", "try", "1", "--questions", "my-questions", "--reply", "It is 2.", "--json").json
    assert (tried["score"], tried["checks"][0]["got"]) == (100, "2")
    assert [each["id"] for each in listed("--questions", "my-questions", "--search", "RED")] == ["2"]
    assert zxdesk("bank", "remove", "my-questions", "--id", "1").status == 2
    assert zxdesk("bank", "remove", "my-questions", "--id", "1", "--yes").status == 0
    assert [each["id"] for each in listed("--questions", "my-questions")] == ["2"]


@pytest.mark.parametrize(
    "arguments",
    [
        ("try", "absent", "--reply", "1"),
        ("remove", "absent", "--yes"),
        ("add", "--question", " ", "--answer", "1"),
    ],
)
def test_what_is_not_there_is_bad_input(arguments):
    assert zxdesk("bank", *arguments).status == 2
    assert zxdesk("bank", "packs", "--json").json == []


def test_a_listing_has_all_that_the_model_will_see():
    zxdesk("bank", "add", "--question", "What is 1 + 1?", "--answer", "2", "--system", "Be brief.")
    (instance,) = listed("--questions", "my-questions")
    assert (instance["system"], instance["prompt"]) == ("Be brief.", "What is 1 + 1?")
