import csv
import io
import json

import pytest

from tests.support.public_data import public_file
from zxdesk.catalog.files.questions import read_question_file
from zxdesk.catalog.files.saved_answers import read_saved_answers
from zxdesk.core.errors import BadInput
from zxdesk.workbench.library import Library, grader_of

ASSERTS = ["assert add(2, 3) == 5", "assert add('a', 'b') == 'ab'"]
CODE = {"question": "Write add(a, b).", "tests": "\n".join(ASSERTS)}
CRITERIA = ["Names scattering", "Mentions wavelength"]
DOUBLE = {
    "task_id": "Own/0",
    "prompt": 'def double(n):\n    """Twice n."""\n',
    "entry_point": "double",
    "canonical_solution": "    return 2 * n\n",
    "test": "def check(candidate):\n    assert candidate(2) == 4\n",
}


def task_of(path):
    (instance,) = read_question_file(path).instances
    return instance.kind, json.loads(instance.task)


def as_csv(tmp_path, row):
    text = io.StringIO()
    csv.writer(text).writerows([row, row.values()])
    (tmp_path / "q.csv").write_bytes(text.getvalue().encode())
    return tmp_path / "q.csv"


@pytest.mark.parametrize(
    "fields",
    [
        {"tests": ASSERTS},
        {"test_list": ASSERTS},
        {"Tests": "\r\n".join(ASSERTS), "grader": "Python"},
        {"answer": "\n".join(ASSERTS), "grader": "python"},
    ],
)
def test_asserts_make_the_same_code_question_however_they_are_given(write, tmp_path, fields):
    wanted = task_of(write("plain.jsonl", [CODE]))
    assert wanted[0] == "code" and wanted[1]["asserts"]["source"] == CODE["tests"]
    row = {"question": CODE["question"]} | fields
    assert task_of(write("q.jsonl", [row])) == wanted
    assert task_of(as_csv(tmp_path, row)) == wanted


def test_a_file_may_mix_kinds_and_says_what_it_inferred(write):
    rows = [CODE, {"question": "2 + 2?", "answer": 4}, {"question": "Why?", "rubric": CRITERIA}]
    source = read_question_file(write("q.jsonl", rows))
    assert list(map(grader_of, source.instances)) == ["python", "math", "rubric"]
    assert [note.params["grader"] for note in source.notes] == ["python", "math", "rubric"]


def test_columns_that_only_share_a_name_are_ignored_with_a_note(write):
    row = {"question": "2 + 2?", "answer": 4, "tests": "arithmetic", "rubric": "one mark"}
    source = read_question_file(write("q.jsonl", [row]))
    assert grader_of(source.instances[0]) == "math"
    assert [note.params.get("names") for note in source.notes][:2] == ["tests", "rubric"]


@pytest.mark.parametrize("answer", [CRITERIA, "\n".join(CRITERIA), str(CRITERIA)])
def test_criteria_come_from_the_answer(write, answer):
    kind, task = task_of(write("q.jsonl", [{"question": "Why?", "grader": "rubric", "answer": answer}]))
    assert (kind, [each["text"] for each in task["criteria"]]) == ("rubric", CRITERIA)


@pytest.mark.parametrize(
    "row",
    [
        CODE | {"tests": "assert add(2,"},
        CODE | {"tests": "add(2, 3)"},
        CODE | {"tests": None, "grader": "python"},
        CODE | {"tests": {"assert": 1}},
        {"question": "Why?", "grader": "rubric"},
        {"question": "Why?", "grader": "rubric", "answer": [str(n) for n in range(99)]},
        {"question": "def f(): ...", "grader": {"type": "humaneval", "test": "assert 1"}},
    ],
)
def test_a_row_that_could_not_be_graded_is_refused_with_its_line(write, row):
    with pytest.raises(BadInput, match=r"q\.jsonl, line 2"):
        read_question_file(write("q.jsonl", [CODE, row]))


def test_humaneval_is_recognised_as_published():
    source = read_question_file(public_file("humaneval", "HumanEval.jsonl.gz"))
    assert [each.id for each in source.instances] == [f"HumanEval/{n}" for n in range(164)]
    assert {each.kind for each in source.instances} == {"code"}


@pytest.mark.parametrize(
    "row",
    [
        DOUBLE,
        CODE | {"answer": "def add(a, b): return a + b", "system": "Be brief.", "max_tokens": 99},
        {"question": "Why?", "rubric": CRITERIA, "difficulty": "hard", "title": "Sky"},
    ],
)
def test_an_import_is_the_same_question(write, tmp_path, row):
    pack, source = Library(tmp_path / "home").import_file(write("q.jsonl", [row]))
    assert read_question_file(pack.path).instances == source.instances


@pytest.mark.parametrize("key", ["task_id", "prompt"])
def test_saved_completions_find_their_humaneval_question(write, key):
    (instance,) = read_question_file(write("q.jsonl", [DOUBLE])).instances
    saved = read_saved_answers(write("a.jsonl", [{key: DOUBLE[key], "completion": "    return n + n"}]))
    assert saved.reply_to(instance) == "    return n + n"
