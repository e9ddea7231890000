"""Rows that say more than a question and an answer, and rows on their own."""

import json

import pytest

from zxdesk.catalog.files.preview import preview_question_file
from zxdesk.catalog.files.questions import read_question_file
from zxdesk.catalog.files.single_row import question_row, read_question_row
from zxdesk.core.errors import BadInput

TOLERANT = {"type": "math", "answer": "3.14", "tolerance": {"absolute": 0.01}}
SUMS = [{"question": "What is 2 + 2?", "answer": 4}, {"question": "What is 3 + 3?", "answer": 6}]


def with_column(name, *values):
    return [row | {name: value} for row, value in zip(SUMS, values, strict=True)]


def test_a_mapping_is_the_whole_grader_and_the_prompt_stays_as_written(tasks):
    row = {"question": " Pi?\n", "choices": ["x", "y"], "grader": TOLERANT, "reference": "3.141"}
    (task,) = tasks("q.jsonl", [row])
    assert (task["prompt"], task["reference"]) == (" Pi?\n", "3.141")
    assert task["grader"]["tolerance"]["absolute"] == "0.01"


def test_a_cell_may_spell_out_the_grader(tasks):
    cell = json.dumps(TOLERANT).replace('"', '""')
    assert tasks("q.csv", f'question,grader\nPi?,"{cell}"\n')[0]["grader"]["answer"] == "3.14"


@pytest.mark.parametrize(
    ("grader", "code", "named"),
    [
        ("perl", "unknown_grader", "perl"),
        ({"type": "rubric"}, "unknown_grader", "rubric"),
        ({"type": "exact"}, "bad_specification", "answer"),
        ({"type": "exact", "answer": "x", "colour": "red"}, "bad_specification", "colour"),
    ],
)
def test_a_grader_that_cannot_be_used_is_named(refusal, grader, code, named):
    message = refusal("q.jsonl", [{"question": "Q?", "grader": grader}])
    assert message.code == f"files.{code}"
    assert named in message.text


def test_the_optional_fields_of_a_simple_row(write):
    row = SUMS[0] | {"reference": "It is 4.", "wrong": ["5", "22"], "title": "Twos", "max_tokens": 64}
    (instance,) = read_question_file(write("q.jsonl", [row])).instances
    task = json.loads(instance.task)
    assert (instance.title, task["reference"]) == ("Twos", "It is 4.")
    assert (task["wrong"], task["max_tokens"]) == (["5", "22"], 64)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("reference", ("Smith, chapter 9", "https://example.org/sums")),
        ("reference", ({"page": 1}, {"page": 2})),
        ("title", ("Arithmetic", "Arithmetic")),
        ("max_tokens", (-1, "auto")),
        ("wrong", ({"count": 1}, None)),
    ],
)
def test_a_column_that_only_shares_a_name_is_ignored_with_a_note(write, name, values):
    source = read_question_file(write("q.jsonl", with_column(name, *values)))
    assert source.instances == read_question_file(write("q.jsonl", SUMS)).instances
    assert any(name in note.text and "ignored" in note.text for note in source.notes)


def test_two_title_columns_do_not_stop_the_reading(golds):
    assert golds("q.csv", "title,question,answer,title\na,Q?,4,b\n") == [("math", "4")]


@pytest.mark.parametrize("columns", [None, {"answer": "reference"}])
def test_reference_is_the_answer_where_there_is_no_other(tasks, columns):
    (task,) = tasks("q.csv", "question,reference\nCapital of Peru?,Lima\n", columns)
    assert (task["grader"]["answer"], task["reference"]) == ("Lima", None)


ROWS = [
    {"question": "What is 2 + 2?", "answer": 4, "difficulty": "hard", "system": "Be brief.", "wrong": "5"},
    {"question": "Sum?", "answer": "1 + 1 = 2\n#### 2", "title": "A sum", "max_tokens": 9, "id": "s"},
    {"question": "哪个?", "choices": ["a long option in English " * 9, "another"], "answer": "B"},
    {"question": "Capital?\r\n", "answer": ["Lima", "利马"], "grader": "exact"},
    {"question": "Pi?", "grader": TOLERANT, "answer_line": True, "also_right": ["ANSWER: 3.141"]},
]


@pytest.mark.parametrize("row", ROWS)
def test_a_question_reads_back_from_its_row(write, row):
    instance = read_question_row(row, "mine")
    assert read_question_file(write("mine.jsonl", [row])).instances == (instance,)
    assert read_question_file(write("mine.jsonl", [question_row(instance)])).instances == (instance,)
    assert read_question_row(question_row(instance), "mine") == instance


@pytest.mark.parametrize(
    "row",
    [
        {"question": " ", "answer": "4"},
        {"question": "Q?", "answer": ""},
        {"question": "Q?", "answer": "Lima", "grader": "choice"},
        {"question": "Q?", "answer": "<think>", "grader": "exact"},
        {"question": "Q?", "answer": "E", "choices": ["x", "y"]},
        {"question": "Q?", "answer": "4", "max_tokens": 0},
        {"question": "Q?", "grader": "rubric"},
    ],
)
def test_a_form_is_refused_in_its_own_words(row):
    with pytest.raises(BadInput) as caught:
        read_question_row(row, "mine")
    assert "this question" in str(caught.value).lower()
    assert not {"row", "line", "file"} & set(str(caught.value).split())


def test_the_preview_shows_the_new_fields(write):
    preview = preview_question_file(write("q.jsonl", with_column("title", "a", "b")))
    assert preview.mapping == {"question": "question", "answer": "answer", "title": "title"}


OBJECT = '{"id": 12345678901234567890, "price": 1.10, "zip": "007", "paid": true, "flag": "true", "to": null}'


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("q.jsonl", f'{{"question": "Q?", "answer": {OBJECT}}}'),
        ("q.jsonl", [{"question": "Q?", "answer": OBJECT}]),
        ("q.jsonl", f'{{"question": "Q?", "grader": {{"type": "json", "answer": {OBJECT}}}}}'),
        ("q.csv", 'question,answer\nQ?,"' + OBJECT.replace('"', '""') + '"\n'),
        ("q.yaml", "- question: Q?\n  answer: " + OBJECT.replace('"007"', "007").replace(" true", " True")),
    ],
)
def test_an_object_is_a_json_answer_with_its_digits_and_types(golds, name, content):
    assert golds(name, content) == [("json", OBJECT)]


def test_a_set_and_a_record_about_an_answer_are_not_json(golds, refusal):
    assert golds("q.jsonl", [{"question": "Q?", "answer": "{1, 2}"}])[0][0] != "json"
    squad = [{"question": "Q?", "answers": {"text": ["Lima"], "answer_start": [3]}}]
    assert refusal("q.jsonl", squad).code == "files.not_text"


def test_contains_regex_and_json_by_name(tasks):
    rows = [
        {"question": "Q?", "grader": "Contains", "answer": ["Lima", "利马"]},
        {"question": "Q?", "grader": "regex", "answer": r"^\d+ "},
        {"question": "Q?", "grader": "json", "answer": [1, "2"]},
    ]
    contains, regex, listed = (task["grader"] for task in tasks("q.jsonl", rows))
    assert (contains["answer"], contains["also"]) == ("Lima", ["利马"])
    assert (regex["answer"], listed["answer"]) == (r"^\d+ ", '[1, "2"]')


IFEVAL_ROW = {
    "key": 7,
    "prompt": "Name a [thing].",
    "instruction_id_list": ["detectable_content:number_placeholders", "punctuation:no_comma"],
    "kwargs": [{"num_placeholders": 1.0, "keyword": None}, {}],
}


def test_a_row_of_ifeval_keeps_its_key_and_reads_back(write):
    (instance,) = read_question_file(write("q.jsonl", [IFEVAL_ROW])).instances
    grader = json.loads(instance.task)["grader"]
    assert (instance.id, grader["all_or_nothing"]) == ("7", True)
    assert [each["type"] for each in grader["constraints"]] == IFEVAL_ROW["instruction_id_list"]
    assert read_question_file(write("q.jsonl", [question_row(instance)])).instances == (instance,)


def test_ifeval_with_missing_parameters_is_refused(refusal):
    assert refusal("q.jsonl", [IFEVAL_ROW | {"kwargs": [{}]}]).code == "files.uneven_instructions"
