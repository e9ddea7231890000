"""What an answer is taken to mean, and which grader it gets."""

import datetime

import pytest

from zxdesk.catalog.files.questions import read_question_file


def row(answer, question="Q?", **fields):
    return {"question": question, "answer": answer, **fields}


@pytest.mark.parametrize(
    "answer",
    ["0", "-3", "0.10", "1,234.5", "3/4", "15%", "$18", r"\frac{1}{2}", "x^2+1", "5 km", "x = 5", "1 1/2"],
)
def test_maths(answer, golds):
    assert golds("q.jsonl", [row(answer)]) == [("math", answer)]


@pytest.mark.parametrize(
    "answer",
    [
        "04109",
        "2024-01-31",
        "13/2/2024",
        "12/2024",
        "+14155552671",
        "555-0100",
        "1.2.3",
        "1:30",
        "C",
        "^a$",
        "1990s",
        "7 Up",
    ],
)
def test_not_maths(answer, golds):
    assert golds("q.jsonl", [row(answer)]) == [("exact", answer)]


def test_a_version_is_told_from_a_number_by_its_question(golds):
    rows = [
        row("3.10", "Which version of Python added match?"),
        row("3.10", "How much is the small version?"),
    ]
    assert golds("q.jsonl", rows) == [("exact", "3.10"), ("math", "3.10")]


@pytest.mark.parametrize("name", ["q.jsonl", "q.yaml"])
@pytest.mark.parametrize("written", ["1234567890123456789", "0.1", "1e3", "2.50", "0", "false"])
def test_unquoted_values_keep_their_spelling(name, written, golds):
    grader = "exact" if written == "false" else "math"
    assert golds(name, f'{{"question": "Q?", "answer": {written}}}') == [(grader, written)]


@pytest.mark.parametrize("written", ["no", "1:30", "007", "2024-01-31", "0x1F"])
def test_yaml_does_not_convert(written, golds):
    assert golds("q.yaml", f"- question: Q?\n  answer: {written}\n") == [("exact", written)]


def semicolons(*answers):
    return "question;answer\n" + "".join(f"Q?;{answer}\n" for answer in answers)


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (["1,234", "0,5"], ["1.234", "0.5"]),
        (["1.234", "0.5"], ["1.234", "0.5"]),
        (["1.234,5", "1\u00a0234"], ["1234.5", "1234"]),
    ],
)
def test_other_rows_show_the_decimal_mark(answers, expected, golds):
    assert golds("q.csv", semicolons(*answers)) == [("math", each) for each in expected]


@pytest.mark.parametrize("answers", [["7", "1,234"], ["7", "1.234"], ["0,5", "1.234"]])
def test_a_number_that_could_be_read_two_ways(answers, refusal):
    message = refusal("q.csv", semicolons(*answers))
    assert f"line 3: the answer “{answers[1]}” could be 1234 or 1.234" in message.text


def test_a_comma_that_may_part_two_numbers_is_kept_and_noted(write, golds):
    assert golds("q.jsonl", [row("3,5")]) == [("exact", "3,5")]
    assert read_question_file(write("q.jsonl", [row("3,5")])).notes[0].code == "files.commas_kept"


def test_a_list_is_alternatives_only_when_the_grader_says_so(tasks, refusal):
    (task,) = tasks("q.jsonl", [row(["NYC", "New York"], grader="exact")])
    assert (task["grader"]["answer"], task["grader"]["also"]) == ("NYC", ["New York"])
    assert refusal("q.jsonl", [row(["NYC", "New York"])]).code == "files.several_answers"


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        (42.0, ("math", "42")),
        (0.1 + 0.2, ("math", "0.3")),
        (1e-7, ("math", "0.0000001")),
        (0, ("math", "0")),
        (False, ("exact", "false")),
        ((0.07, "0%"), ("math", "7%")),
        ((1 / 3, "# ?/?"), ("math", "1/3")),
        ((4109, "00000"), ("exact", "04109")),
        (datetime.date(1989, 11, 9), ("exact", "1989-11-09")),
        (datetime.time(1, 30), ("exact", "1:30")),
        ("a_x000D_\nb", ("exact", "a\nb")),
    ],
)
def test_excel_cells_read_as_shown(cell, expected, golds, workbook):
    assert golds("q.xlsx", workbook([["question", "answer"], ["Q?", cell]])) == [expected]


@pytest.mark.parametrize(
    ("cell", "code"),
    [
        ("#DIV/0!", "files.cell_error"),
        ("=1+1", "files.uncalculated"),
        (1.23456789012345e18, "files.digits_lost"),
        ((datetime.date(2026, 1, 2), "d-mmm"), "files.accidental_date"),
        (32821, "files.date_serial"),
    ],
)
def test_excel_cells_that_lost_their_meaning(cell, code, refusal, workbook):
    message = refusal("q.xlsx", workbook([["question", "answer"], [], ["On what date?", cell]]))
    assert message.code == code
    assert "row 3" in message.text


def test_a_merged_cell_belongs_to_each_of_its_rows(write, workbook):
    rows = [["question", "answer", "dimension", "notes"], ["a?", 1, "maths", "#N/A"], ["b?", 2], ["c?", 3]]
    source = read_question_file(
        write("q.xlsx", workbook(rows, lambda book: book.active.merge_cells("C2:C3")))
    )
    assert [each.dimension for each in source.instances] == ["maths", "maths", "q"]


COLOURS = ["red", "dark, blue", "green"]


@pytest.mark.parametrize(
    "fields",
    [
        {"choices": COLOURS},
        {"options": {"c": "green", "a": "red", "b": "dark, blue"}},
        {"choices": ["A. red", "B. dark, blue", "C. green"]},
        {"choices": {"label": ["A", "B", "C"], "text": COLOURS}},
        {"choices": '["red", "dark, blue", "green"]'},
        {"choices": "['red', 'dark, blue', 'green']"},
        {"choices": "['red' 'dark, blue'\n 'green']"},
        {"choices": "{'A': 'red', 'B': 'dark, blue', 'C': 'green'}"},
        {"choices": "red | dark, blue | green"},
        {"choices": "A) red B) dark, blue C) green"},
        {"A": "red", "B": "dark, blue", "C": "green", "D": ""},
        {"Option 1": "red", "Option 2": "dark, blue", "Option 3": "green"},
    ],
)
def test_options_are_appended_with_a_request_for_the_letter(fields, tasks):
    (task,) = tasks("q.jsonl", [row("B", **fields)])
    options = "A. red\nB. dark, blue\nC. green"
    assert task["prompt"] == f"Q?\n\n{options}\n\nAnswer with the letter of the correct option."
    assert task["grader"]["choices"] == dict(zip("ABC", COLOURS, strict=True))


@pytest.mark.parametrize(
    ("answer", "letters"),
    [
        *[(each, "C") for each in ("c", "(C)", 2, "2", 2.0, "Green", "C. green")],
        *[(each, "A,C") for each in ("A,C", "CA", "A and C", "A、C", [0, 2], ["c", "a"])],
        (0, "A"),
    ],
)
def test_ways_to_name_an_option(answer, letters, golds):
    assert golds("q.jsonl", [row(answer, choices=COLOURS)]) == [("choice", letters)]


def test_the_request_is_in_the_language_of_the_question(tasks):
    (task,) = tasks("q.jsonl", [row("AB", "哪些是颜色？", choices=["红", "绿", "猫"])])
    assert task["prompt"].endswith("C. 猫\n\n请回答所有正确选项的字母。")


def test_options_within_the_question_add_nothing(tasks):
    (task,) = tasks("q.jsonl", [row("b", "Pick: (A) red (B) blue")])
    assert (task["prompt"], task["grader"]["type"]) == ("Pick: (A) red (B) blue", "choice")
    assert task["grader"]["answer"] == "B"


def test_a_number_is_an_index_into_a_list_even_of_numbers(golds):
    assert golds("q.jsonl", [row(2, choices=[1, 2, 3, 4])]) == [("choice", "C")]


def test_numbers_under_lettered_columns_are_texts_when_the_file_shows_it(golds):
    text = "question,A,B,C,answer\nQ?,1,2,3,2\nQ?,10,20,30,30\n"
    assert golds("q.csv", text) == [("choice", "B"), ("choice", "C")]


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        ([row("2", choices=["1", "2", "3"])], "ambiguous_option"),
        ([row(2, choices=[1, 2, 3]), row(30, choices=[10, 20, 30])], "ambiguous_option"),
        ([row(2, A=1, B=2, C=3)], "ambiguous_option"),
        ([row("AB", choices=["A", "B", "AB", "O"])], "ambiguous_option"),
        ([row(3, choices=COLOURS)], "not_an_option"),
        ([row("D", choices=COLOURS)], "not_an_option"),
        ([row("A", A="x", B="", C="z")], "empty_option"),
        ([row("A", choices="red, blue")], "bad_choices"),
        ([row("red", grader="choice")], "no_options"),
    ],
)
def test_a_doubtful_choice_stops_the_reading(rows, code, refusal):
    message = refusal("q.jsonl", rows)
    assert message.code == f"files.{code}"
    assert "line 1" in message.text
