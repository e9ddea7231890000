"""Files as people save them give the same instances as a clean one."""

import gzip
import io
import json
from multiprocessing.context import SpawnProcess

import pytest

from zxdesk.catalog.files.formats import QUESTION_FILE_SUFFIXES
from zxdesk.catalog.files.questions import read_question_file

ROWS = [
    {"question": "What is 7 / 2?", "answer": "3.5"},
    {"question": 'Who wrote "Les Misérables",\nthe novel?', "answer": "Hugo"},
]
CSV = 'question,answer\nWhat is 7 / 2?,3.5\n"Who wrote ""Les Misérables"",\nthe novel?",Hugo\n'
QUOTED = '"Who wrote ""Les Misérables"",\nthe novel?"'
JSONL = "".join(json.dumps(row) + "\n" for row in ROWS)
FIRST = "question: What is 7 / 2?\n  answer: 3.5\n"
YAML = f'- {FIRST}- question: |-\n    Who wrote "Les Misérables",\n    the novel?\n  answer: Hugo\n'


def parted_by(separator):
    return f"question{separator}answer\nWhat is 7 / 2?{separator}3.5\n{QUOTED}{separator}Hugo\n"


FORMS = {
    "clean.csv": CSV,
    "bom.csv": CSV.encode("utf-8-sig"),
    "utf16.txt": parted_by("\t").encode("utf-16"),
    "utf16_without_mark.csv": CSV.encode("utf-16-be"),
    "utf32.csv": CSV.encode("utf-32"),
    "windows.csv": CSV.encode("cp1252"),
    "crlf.csv": CSV.replace("\n", "\r\n"),
    "cr.csv": CSV.replace("\n", "\r"),
    "semicolons.csv": parted_by(";"),
    "decimal_comma.csv": parted_by(";").replace("3.5", "3,5"),
    "declared.csv": "sep=;\r\n" + parted_by(";"),
    "tabs.tsv": parted_by("\t"),
    "padded.csv": parted_by(", "),
    "title.csv": "My quiz; week 1,\nQuestion and answer sheet\n\n" + CSV,
    "blank_rows.csv": CSV.replace("3.5\n", "3.5\n\n,\n  \n") + ",\n",
    "other_names.csv": CSV.replace("question,answer", " PROMPT , Expected Answer "),
    "chinese_names.csv": CSV.replace("question,answer", "问题,答案"),
    "index.csv": f",question,answer\n0,What is 7 / 2?,3.5\n1,{QUOTED},Hugo\n2,,\n",
    "empty_columns.csv": f"id,question,answer,,\n,What is 7 / 2?,3.5,,\n,{QUOTED},Hugo\n",
    "trailing_separator.csv": f"question,answer\nWhat is 7 / 2?,3.5,\n{QUOTED},Hugo,\n",
    "repeated_header.csv": CSV.replace("3.5\n", "3.5\nquestion,answer\n"),
    "text_formula.csv": CSV.replace("3.5", '="3.5"'),
    "packed.jsonl.gz": gzip.compress(JSONL.encode("utf-8")),
    "array.jsonl": json.dumps(ROWS, indent=2),
    "lines.json": JSONL,
    "lines.csv": JSONL,
    "indented.jsonl": "\n\n".join(json.dumps(row, indent=1) for row in ROWS),
    "joined.jsonl": JSONL.replace('\n{"question', '\n\ufeff{"Prompt'),
    "fenced.jsonl": f"```json\n{JSONL}```\n",
    "wrapped.json": json.dumps({"name": "Quiz", "tags": ["a"], "questions": ROWS}),
    "wrapped_twice.json": json.dumps({"data": {"items": ROWS}}),
    "by_id.json": json.dumps({"1": ROWS[0], "2": ROWS[1]}),
    "by_column.json": json.dumps({key: [row[key] for row in ROWS] for key in ROWS[0]}),
    "pandas.json": json.dumps({key: dict(enumerate(row[key] for row in ROWS)) for key in ROWS[0]}),
    "list.yaml": YAML,
    "wrapped.YML": "questions:\n" + YAML,
    "documents.yaml": "".join(f"---\n{json.dumps(row)}\n" for row in ROWS),
}


@pytest.fixture
def clean(write):
    return read_question_file(write("quiz.jsonl", ROWS)).instances


@pytest.mark.parametrize("form", FORMS)
def test_a_form_reads_as_the_clean_file(form, write, clean):
    path = write("quiz." + form.partition(".")[2], FORMS[form])
    assert read_question_file(path).instances == clean
    assert path.suffix.lower() in (*QUESTION_FILE_SUFFIXES, ".txt")


def test_a_workbook_with_a_cover_sheet_and_a_title(write, workbook, clean):
    rows = [["Quiz"], [], [None, "Question", "Answer"], *([None, *row.values()] for row in ROWS)]
    data = workbook(rows, lambda book: book.create_sheet("Cover", 0).append(["Made by", "me"]))
    source = read_question_file(write("quiz.xlsx", data))
    assert source.instances == clean
    assert "not: Cover" in " ".join(map(str, source.notes))


def parquet(columns):
    from arro3.core import Table
    from arro3.io import write_parquet

    saved = io.BytesIO()
    write_parquet(Table.from_pydict(columns), saved)
    return saved.getvalue()


def test_parquet(write, clean, golds, refusal):
    from arro3.core import Array, DataType, list_array

    texts = {key: Array([row[key] for row in ROWS], DataType.string()) for key in ROWS[0]}
    assert read_question_file(write("quiz.parquet", parquet(texts))).instances == clean
    for values, kind, expected in (
        ([1234567890123456789, 0], DataType.int64(), ["1234567890123456789", "0"]),
        ([0.1, 42.0], DataType.float64(), ["0.1", "42"]),
        ([0.1, 42.0], DataType.float32(), ["0.1", "42"]),
    ):
        data = parquet(texts | {"answer": Array(values, kind)})
        assert golds("q.parquet", data) == [("math", each) for each in expected]
    choices = list_array(Array([0, 2, 4], DataType.int32()), Array(list("wxyz"), DataType.string()))
    data = parquet(texts | {"choices": choices, "answer": Array([1, 0], DataType.int64())})
    assert golds("q.parquet", data) == [("choice", "B"), ("choice", "A")]
    assert refusal("q.parquet", data[:-20]).code == "files.damaged"


def test_a_parquet_reader_that_dies_is_a_refusal(refusal, monkeypatch):
    start = SpawnProcess.start

    def start_and_die(process):
        start(process)
        process.kill()

    monkeypatch.setattr(SpawnProcess, "start", start_and_die)
    assert "stopped before the end" in refusal("q.parquet", b"PAR1").text


@pytest.mark.parametrize(
    ("encoding", "question", "answer"),
    [
        ("gb18030", "中国的首都是哪里？", "北京"),
        ("gb18030", "Is 7 prime?", "是"),
        ("gb18030", "Who wrote it?", "Brontë"),
        ("cp1252", "Wie heißt die Größe?", "Maß"),
        ("cp1252", "What’s “ação” in English?", "action"),
        ("cp1252", "SÃO PAULO: AÇÃO?", "sim"),
    ],
)
def test_a_legacy_encoding_is_told_by_its_text(encoding, question, answer, write):
    source = read_question_file(write("q.csv", f"question,answer\n{question},{answer}\n".encode(encoding)))
    task = json.loads(source.instances[0].task)
    assert (task["prompt"], task["grader"]["answer"]) == (question, answer)
    assert source.notes[0].code == "files.guessed_encoding"


@pytest.mark.parametrize(
    "row",
    [
        "Столица России?,Москва".encode("cp1251"),
        "にほんのしゅとは?,とうきょう".encode("shift_jis"),
        "Quel été?,x".encode("mac_roman"),
        "Café?,".encode() + "thé".encode("cp1252"),
        "中国的首都是哪里？,北京".encode()[:-1],
    ],
)
def test_another_encoding_is_refused_not_garbled(row, refusal):
    message = refusal("q.csv", b"question,answer\n" + row + b"\n")
    assert message.code == "files.unknown_encoding"
    assert "line 2" in message.text


def test_quotes_in_a_file_that_quotes_nothing_are_text(tasks):
    (task,) = tasks("q.tsv", 'question\tanswer\n"Hello" in French?\tBonjour\n')
    assert task["prompt"] == '"Hello" in French?'


def test_a_question_may_hold_a_table_of_its_own(tasks):
    (task,) = tasks("q.csv", 'question,answer\n"Add these:\n1,2\n3,4",10\n')
    assert task["prompt"] == "Add these:\n1,2\n3,4"


def test_mmlu_without_a_header(tasks):
    first, second = tasks("anatomy.csv", "What is 1 + 1?,1,2,3,4,B\nPick one.,None,b,c,d,A\n")
    assert first["grader"]["choices"] == {"A": "1", "B": "2", "C": "3", "D": "4"}
    assert (first["grader"]["answer"], second["grader"]["choices"]["A"]) == ("B", "None")


def test_headerless_rows_with_an_id_in_front_are_not_taken_for_mmlu(refusal):
    assert refusal("q.csv", "q1,What is 1 + 1?,1,2,3,B\nq2,And 2 + 2?,2,3,4,C\n").code == "files.no_column"
