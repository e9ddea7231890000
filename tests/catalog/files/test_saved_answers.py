import pytest

from zxdesk.catalog.files.questions import read_question_file
from zxdesk.catalog.files.saved_answers import read_saved_answers
from zxdesk.kinds.registry import prompt_of


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", [{"id": 1, "reply": " 4\r\n"}, {"id": "q2", "reply": ""}]),
        ("a.csv", 'ID,Response\r\n1," 4\r\n"\r\nq2,\r\n'),
        ("a.yaml", '- {id: 1, reply: " 4\\r\\n"}\n- {id: q2, reply: ""}\n'),
    ],
)
def test_replies_by_id_are_kept_exactly(name, content, write):
    saved = read_saved_answers(write(name, content))
    assert [saved.reply_for(each, "Q?") for each in ("1", "q2", "q3")] == [" 4\r\n", "", None]
    assert len(saved) == 2


def test_every_reply_may_be_empty(write, workbook):
    assert read_saved_answers(write("a.xlsx", workbook([["id", "reply"], [1.0]]))).reply_for("1", "Q?") == ""


def test_null_is_no_reply(write):
    assert read_saved_answers(write("a.jsonl", [{"id": 1, "reply": None}])).reply_for("1", "Q?") is None


def test_prompts_match_despite_outer_space_and_line_endings(write):
    saved = read_saved_answers(write("a.jsonl", [{"prompt": " a\r\nb\n", "response": "yes"}]))
    assert (saved.reply_for("1", "a\nb "), saved.reply_for("1", "a b")) == ("yes", None)


@pytest.mark.parametrize("question", ["Who wrote it?\n\nA. Smith did not.", "谁写的？"])
def test_a_choice_question_is_found_with_or_without_its_options(question, write):
    rows = [{"question": question, "choices": ["me", "you"], "answer": "A"}]
    prompt = prompt_of(read_question_file(write("q.jsonl", rows)).instances[0])
    for key in (prompt, question):
        saved = read_saved_answers(write("a.jsonl", [{"prompt": key, "response": "B"}]))
        assert saved.reply_for("1", prompt) == "B"


def test_prompts_outrank_ids_that_count_from_zero(write):
    rows = [{"id": 0, "prompt": "a?", "reply": "a"}, {"id": 1, "prompt": "b?", "reply": "b"}]
    saved = read_saved_answers(write("a.jsonl", rows))
    assert (saved.reply_for("1", "a?"), saved.reply_for("2", "b?")) == ("a", "b")


def test_ids_tell_apart_questions_that_share_a_prompt(write):
    rows = [{"id": 1, "prompt": "a?", "reply": "x"}, {"id": 2, "prompt": "a?", "reply": "y"}]
    saved = read_saved_answers(write("a.jsonl", rows))
    assert [saved.reply_for(each, "a?") for each in "123"] == ["x", "y", None]


@pytest.mark.parametrize("key", ["id", "prompt"])
def test_two_different_replies_name_both_rows(key, refusal):
    rows = [{key: "k", "reply": "x"}, {key: "k", "reply": "x"}, {key: "k", "reply": "y"}]
    text = refusal("a.jsonl", rows, read_saved_answers).text
    assert "line 3" in text
    assert "line 1" in text


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        ([{"reply": "x"}], "files.no_reply_key"),
        ([{"id": 1, "reply": "x"}, {"id": 2}], "files.missing_value"),
        ([{"question": "a?", "answer": "x"}], "files.no_column"),
    ],
)
def test_incomplete_rows(rows, code, refusal):
    assert refusal("a.jsonl", rows, read_saved_answers).code == code
