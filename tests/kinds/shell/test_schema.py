import pytest

from tests.support.packs import write_family
from zxdesk.catalog.packs import read_pack
from zxdesk.core.errors import BadInput

SCRIPT = {
    "id": "q",
    "title": "q",
    "kind": "shell",
    "difficulty": "easy",
    "locale": "en",
    "prompt": "Print 1.",
    "cases": [{"name": "a", "expect": {"stdout": 1}}],
    "reference": "```bash\necho 1\n```",
}


def read(folder, **changes):
    return read_pack(write_family(folder, "f", [SCRIPT | changes])).instances[0]


def expecting(**expect):
    return {"cases": [{"name": "a", "expect": expect}]}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"files": {"../a": ""}}, "not a path in the workspace"),
        ({"files": {"a": {"link": "/etc"}, "a/b": ""}}, "a/b"),
        ({"files": {"a": {"mode": "rwx"}}}, "octal"),
        ({"files": {"a": {"mtime": "yesterday"}}}, "not a time"),
        ({"files": {"a": {"base64": "!"}}}, "Base64"),
        ({"files": {"a": {"text": "", "link": "b"}}}, "only one of"),
        ({"setup": "a\0"}, "NUL"),
        ({"max_turns": 5}, "either"),
        ({"cases": [], "max_turns": 5}, "needs"),
        ({"cases": SCRIPT["cases"] * 2}, "Two cases"),
        ({"grader": {"type": "math", "answer": "1"}}, "belong to investigations"),
        ({"reference": "Sorry."}, "holds no script"),
        (expecting(stdout={}), "accept anything"),
        (expecting(stdout={"contains": [""]}), "accept anything"),
        (expecting(stdout={"matches": "a"}), "matches"),
        (expecting(stdout={"json_value": "{"}), "json_value"),
        (expecting(files={"a": {"type": "absent", "text": "x"}}), "No file can be"),
    ],
)
def test_a_faulty_question_is_refused_when_it_loads(tmp_path, changes, words):
    with pytest.raises(BadInput, match=words) as refusal:
        read(tmp_path, **changes)
    assert "f.yaml" in str(refusal.value)


def test_hidden_cases_are_no_part_of_what_the_model_sees(tmp_path):
    first, other_cases = read(tmp_path), read(tmp_path, **expecting(stdout=2))
    assert (first.interaction, first.verifier != other_cases.verifier) == (other_cases.interaction, True)
    assert read(tmp_path, timeout_s=3).interaction != first.interaction
