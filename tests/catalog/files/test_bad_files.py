"""Whatever a file holds, the reader gives questions or a message with the place and a remedy."""

import gzip
import io
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from zxdesk.catalog.files.limits import MAX_BYTES, MAX_ROWS, MAX_VALUES
from zxdesk.catalog.files.preview import preview_question_file
from zxdesk.catalog.files.questions import read_question_file
from zxdesk.catalog.files.saved_answers import read_saved_answers
from zxdesk.catalog.files.yaml_text import load_yaml
from zxdesk.core.errors import BadInput

GOOD = '{"question": "a", "answer": "b"}\n'
HEADER = "question,answer\n"

BAD_FILES = [
    ("q.csv", "", "empty", ""),
    ("q.csv", HEADER, "empty", ""),
    ("q.json", '{"questions": []}', "empty", ""),
    ("q.yaml", "# nothing\n", "empty", ""),
    ("q.csv", b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)), "binary", ""),
    ("q.csv", HEADER + "a\x00,b\n", "nul", "line 2"),
    ("q.xlsx", b"\xd0\xcf\x11\xe0" + bytes(50), "old_workbook", ""),
    ("q.xlsx", b"PK\x03\x04 cut short", "damaged", ""),
    ("q.jsonl.gz", gzip.compress(GOOD.encode("utf-8"), mtime=0)[:-9], "damaged", ""),
    ("q.jsonl", GOOD + '\n{"question": "a" "answer": 1}\n', "bad_json", "line 3"),
    ("q.jsonl", GOOD + '{"question": "a", "answer": 1\n' + GOOD, "bad_json", "line 2"),
    ("q.jsonl", GOOD + '{"question": "a", "answer": 1, "answer": 2}', "duplicate_key", "line 2"),
    ("q.jsonl", GOOD + '{"question": "a", "answer": 1, "Answer": 2}', "duplicate_key", "line 2"),
    ("q.jsonl", GOOD + '{"question": "a", "answer": NaN}', "missing_value", "line 2"),
    ("q.jsonl", GOOD + '{"question": ["a"], "answer": 1}', "not_text", "line 2"),
    ("q.json", f"[{GOOD}, 7]", "not_a_row", "row 2"),
    ("q.json", f'{{"train": [{GOOD}], "test": [{GOOD}]}}', "several_lists", "train, test"),
    ("q.yaml", "- question: a\n  answer: b\n- question: c\n", "missing_value", "line 3"),
    ("q.csv", HEADER + 'a,b\n"c,d\ne,f\n', "bad_quote", "line 3"),
    ("q.csv", HEADER + '"a,b\nc,d\n"e",f\n', "bad_quote", "line 2"),
    ("q.csv", HEADER + '"a,b\nc,d\nCentimetres in 5",12.7\n', "bad_quote", "line 2"),
    ("q.csv", HEADER + '"a\nb",c\nIf so, what?,4\n', "ragged", "line 4"),
    ("q.csv", "question,answer,difficulty\na,b,\nIf so, what?,4,\n", "ragged", "line 3"),
    ("q.csv", "question,answer,difficulty\na,b,easy\nWhat? 4,easy\n", "ragged", "line 3"),
    ("q.csv", "question,answer,\na,b,\nIf so, what?,4\n", "ragged", "line 3"),
    ("q.csv", HEADER + "a,b\nc\n", "missing_value", "line 3"),
    ("q.csv", HEADER + "a,1.23457E+18\n", "digits_lost", "line 2"),
    ("q.csv", "question,result\na,b\n", "no_column", "question, result"),
    ("q.csv", "question,answer,answer\na,b,c\n", "duplicate_column", "answer"),
    ("q.csv", "question,answer,Answer\na,b,c\n", "duplicate_column", "answer"),
    ("q.csv", "question,target,expected\na,b,c\n", "rival_columns", "“target” and “expected”"),
    ("q.csv", "question,answer,grader\na,Paris,math\n", "ungradable", "Paris"),
    ("q.csv", "question,tests,grader\na,b,telepathy\n", "unknown_grader", "math, choice, exact"),
]

PAST_LIMITS = {
    "deep.json": (lambda: "[" * 100_000, "too_deep"),
    "nested.json": (lambda: '{"question": "a", "answer": 1, "x": ' + "[" * 99 + "]" * 99 + "}", "too_deep"),
    "digits.json": (lambda: '{"question": "a", "answer": ' + "9" * 1_000_000 + "}", "too_many_digits"),
    "values.json": (lambda: "[" + "0," * MAX_VALUES + "0]", "too_many_values"),
    "rows.jsonl": (lambda: "{}\n" * (MAX_ROWS + 1), "too_many_rows"),
    "rows.csv": (lambda: HEADER + "a,b\n" * (MAX_ROWS + 1), "too_many_rows"),
    "wide.csv": (lambda: "question,answer" + ",x" * 5000 + "\na,b\n", "too_many_columns"),
    "bomb.jsonl.gz": (lambda: gzip.compress(bytes(MAX_BYTES // 10), 1) * 100, "too_large"),
}


@pytest.mark.parametrize(("name", "content", "code", "detail"), BAD_FILES)
def test_a_bad_file(name, content, code, detail, refusal):
    message = refusal(name, content)
    assert message.code == f"files.{code}"
    assert detail in str(message)


@pytest.mark.parametrize("name", PAST_LIMITS)
def test_past_a_limit(name, refusal):
    make, code = PAST_LIMITS[name]
    assert refusal(name, make()).code == f"files.{code}"


def test_a_zip_bomb(refusal):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("[Content_Types].xml", bytes(MAX_BYTES + 1))
    assert refusal("q.xlsx", packed.getvalue()).code == "files.too_large"


def test_a_duplicate_id_names_both_rows(refusal):
    text = refusal("q.csv", "id,question,answer\nx,a,1\ny,b,2\nx,c,3\n").text
    assert "line 4" in text
    assert "line 2" in text


def test_paths_that_are_no_readable_file(tmp_path, write, monkeypatch):
    def code_for(path):
        with pytest.raises(BadInput) as caught:
            read_question_file(path)
        return caught.value.message.code

    def deny(_path):
        raise PermissionError(13, "Permission denied")

    assert code_for(tmp_path / "absent.csv") == "files.missing"
    assert code_for(tmp_path) == "files.not_a_file"
    monkeypatch.setattr(type(tmp_path), "read_bytes", deny)
    assert code_for(write("q.jsonl", GOOD)) == "files.unreadable"


quick = settings(
    max_examples=150,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
NAMES = ["question", "answer", "id", "choices", "grader", "A", "B", "reply", "label", "text", "dimension"]
PIECES = [
    *NAMES,
    *"\"',;\t\n\r[]{}:-|&*!#\\ 01.",
    "<<",
    "null",
    "math",
    "choice",
    "sep=",
    "####",
    "\\ud800",
    "中",
]
texts = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 4) | st.floats() | st.sampled_from(PIECES) | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(NAMES), inner, max_size=3),
    max_leaves=6,
)
rows = st.fixed_dictionaries(
    {"question": st.just("Q?") | values, "answer": values}, optional=dict.fromkeys(NAMES[2:8], values)
)


def assert_read_or_refused(path):
    for reader in (read_question_file, read_saved_answers, preview_question_file, load_yaml):
        try:
            reader(path)
        except BadInput as error:
            assert path.name in error.message.text
            assert error.message.remedy


@quick
@given(st.sampled_from(["q.csv", "q.jsonl", "q.yaml"]), st.sampled_from(["", HEADER, GOOD]), texts)
def test_any_text(write, name, start, text):
    assert_read_or_refused(write(name, start + text))


@quick
@given(st.sampled_from([b"", b"\xff\xfe", b"\x1f\x8b", b"PK\x03\x04"]), st.binary(max_size=60))
def test_any_bytes(write, start, data):
    assert_read_or_refused(write("q.csv", start + data))


@quick
@given(st.sampled_from(["q.json", "q.yaml"]), st.lists(rows | values, min_size=1, max_size=2))
def test_any_values(write, name, content):
    assert_read_or_refused(write(name, content))
