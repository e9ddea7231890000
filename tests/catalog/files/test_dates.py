"""Dates as answers, however a spreadsheet has saved them."""

import datetime

import pytest

from tests.kinds.text.grading import grade, task_of
from zxdesk.catalog.files.questions import read_question_file


def sheet(*answers, question="When?", grader=""):
    return "question,answer,grader\n" + "".join(f'"{question}","{answer}",{grader}\n' for answer in answers)


@pytest.fixture
def passes(tasks):
    def check(content, reply, name="q.csv"):
        grader = tasks(name, content)[0]["grader"]
        return grade(task_of("exact", grader["answer"], also=grader.get("also", [])), reply).score == 100

    return check


@pytest.mark.parametrize(
    "answer",
    [
        *("2024-03-05", "2024/03/05", "2024/3/5", "05.03.2024", "2024年3月5日", "2024-03-05 00:00:00"),
        *("5 March 2024", "March 5th, 2024", "05-Mar-2024", "Tuesday, March 5, 2024"),
    ],
)
def test_a_date_has_its_usual_spellings(answer, passes):
    for reply in (answer, "2024-03-05", "2024/03/05", "ANSWER: March 5, 2024", "5 Mar 2024", "2024年3月5日"):
        assert passes(sheet(answer), reply), reply
    for reply in ("2024-05-03", "3 May 2024", "03/05/2024", "05/03/2024", "March 2024", "15 March 2024"):
        assert not passes(sheet(answer), reply), reply


def test_a_date_cell(passes, workbook):
    book = workbook([["question", "answer"], ["When?", datetime.date(2024, 3, 25)]])
    assert passes(book, "25/03/2024", "q.xlsx")


@pytest.mark.parametrize(
    ("other", "right", "wrong", "note"),
    [
        ("25/03/2024", "2024-03-05", "2024-05-03", "files.day_first"),
        ("3/25/2024", "2024-05-03", "2024-03-05", "files.month_first"),
    ],
)
def test_another_row_shows_the_order(other, right, wrong, note, passes, write):
    content = sheet("05/03/2024", other)
    assert passes(content, right)
    assert not passes(content, wrong)
    assert read_question_file(write("q.csv", content)).notes[0].code == note


@pytest.mark.parametrize(
    "answers",
    [
        ["05/03/2024"],
        ["05-03-2024", "2024-03-25", "04/04/2024"],
        ["05/03/2024", "25/03/2024", "03/25/2024"],
        ["05.03.2024", "03/25/2024"],
    ],
)
def test_a_date_that_could_be_read_two_ways(answers, refusal):
    message = refusal("q.csv", sheet(*answers))
    assert f"line 2: the answer “{answers[0]}” could be the date 2024-03-05 or 2024-05-03" in message.text


@pytest.mark.parametrize("answer", ["3/25/24", "5-Mar-24"])
def test_a_year_without_its_century(answer, refusal):
    assert refusal("q.csv", sheet(answer)).code == "files.short_year"


@pytest.mark.parametrize(
    "content",
    [
        sheet("05/03/2024", grader="exact"),
        sheet("2024-03-05", grader="exact"),
        sheet("2024-03-05", question="Give the day in ISO 8601."),
        sheet("2024年3月5日", question="Write 5 March 2024 in Chinese."),
        sheet("2024.3.5", question="Which version fixed it?"),
        sheet("2024-03-05 00:00", question="At what time does it start?"),
        *map(sheet, ["1.2.10", "2024-02-30", "2024-03-05 14:30", "5 Marks 2024"]),
    ],
)
def test_kept_as_typed(content, tasks):
    assert not tasks("q.csv", content)[0]["grader"].get("also")


def test_warnings_that_can_change_an_answer_come_first(write):
    content = "question;answer;remark\nQuel est le prix du café à Genève?;3,5;déjà vu\n".encode("cp1252")
    codes = [note.code.removeprefix("files.") for note in read_question_file(write("q.csv", content)).notes]
    assert codes == ["guessed_encoding", "decimal_commas", "ignored_columns", "inferred_grader"]
