import pytest

from tests.support.commands import zxdesk
from tests.support.exported import csv_rows
from tests.support.questions import write_jsonl
from zxdesk.reports.csv_cells import safe_cell

FORMULAS = ["=1+1", "+1", "-1+A1", "@SUM(A1)", "\t=1", "\r=1", "  =1", "＝1", "- item", "'quoted"]
CONVERTED = [
    *("007", "1e5", "12E345", "1.10", "1,000", "1234567890123456", "-0", ".5", "(5)", "$5", "50%", " 5"),
    *("1/2", "3-4", "2024-01-02", "2024-01-02T10:00:00Z", "2024年1月2日", "12:30", "5 pm", "MARCH1", "2-Sep"),
    *("TRUE", "#N/A"),
]


@pytest.mark.parametrize("text", FORMULAS + CONVERTED)
def test_what_a_spreadsheet_would_run_or_convert_is_marked_as_text(text):
    assert safe_cell(text) == "'" + text.replace("\r", "\n")


@pytest.mark.parametrize(
    "text", ["", "7", "-5", "-0.25", "q007", "HumanEval/7", "a=b", "中文", "may I", "7 apples"]
)
def test_numbers_and_plain_text_are_left_alone(text):
    assert safe_cell(text) == text


@pytest.mark.parametrize("filler", ["x", "😀", "1 "])
def test_a_long_text_fits_a_cell_and_keeps_its_end(filler):
    cell = safe_cell(f"start {filler * 40_000} ANSWER: 5")
    assert len(cell.encode("utf-16-le")) // 2 <= 32_767
    assert (cell[:5], cell[-9:], "characters are left out" in cell) == ("start", "ANSWER: 5", True)


def test_the_file_has_a_row_for_each_answer_whatever_is_in_it(tmp_path):
    replies = {"007": '=HYPERLINK("x")', "1e5": 'a "b",\r\n中文\x00', "3": "-5"}
    rows = [{"id": name, "question": "What is 1 - 6?", "answer": -5} for name in replies]
    answers = write_jsonl(
        tmp_path / "a.jsonl", [{"id": name, "reply": text} for name, text in replies.items()]
    )
    zxdesk("run", "--answers", answers, "--questions", write_jsonl(tmp_path / "q.jsonl", rows))
    assert zxdesk("export", "last", "--output", path := tmp_path / "out.csv").status == 0
    assert path.read_bytes().startswith(b"\xef\xbb\xbfrun,model,")
    assert {row["id"]: (row["reply"], float(row["score"])) for row in csv_rows(path)} == {
        "'007": ('\'=HYPERLINK("x")', 0),
        "'1e5": ('a "b",\n中文\ufffd', 0),
        "3": ("-5", 100),
    }
