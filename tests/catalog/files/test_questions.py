"""Fields, columns and the published GSM8K file."""

import json
import time

import pytest

from tests.support.public_data import public_file
from zxdesk.catalog.files.preview import preview_question_file
from zxdesk.catalog.files.questions import read_question_file
from zxdesk.core.errors import BadInput
from zxdesk.core.evidence import Exchange, Reply, Turn
from zxdesk.kinds.registry import open_instance


def test_defaults(write):
    rows = [{"question": " What is\n2 + 2?\n", "answer": 4}, {"question": "中国的首都？", "answer": "北京"}]
    source = read_question_file(write("quiz.v2.jsonl", rows))
    first, second = source.instances
    assert (source.name, source.numbered, source.dimension_weights) == ("quiz.v2", True, {"quiz.v2": 1})
    assert (first.id, first.question, first.family, second.id) == ("1", "1", "1", "2")
    assert (first.title, first.locale, second.locale, first.weight) == ("What is 2 + 2?", "en", "zh", 1)
    task = json.loads(first.task)
    assert (task["prompt"], task["answer_line"], task["system"]) == (" What is\n2 + 2?\n", False, None)
    assert [(note.params["grader"], note.params["count"]) for note in source.notes] == [
        ("math", 1),
        ("exact", 1),
    ]


def test_optional_fields(write):
    text = (
        "id,question,answer,grader,dimension,difficulty,system,author\n"
        "007,a?,1,Exact,maths,HARD.,Be brief.,me\n"
        "b,b?,2,math,Maths,中等,,me\n"
        "c,c?,3,math,maths,E\u0301leve\u0301,,me\n"
        "d,d?,4,math,facts\n"
    )
    source = read_question_file(write("q.csv", text))
    assert [(each.id, each.dimension, each.difficulty, each.weight) for each in source.instances] == [
        ("007", "maths", "hard", 2),
        ("b", "maths", "medium", 1.5),
        ("c", "maths", "élevé", 1),
        ("d", "facts", None, 1),
    ]
    task = json.loads(source.instances[0].task)
    assert (task["system"], task["grader"]["type"]) == ("Be brief.", "exact")
    assert (source.numbered, source.dimension_weights) == (False, {"maths": 1, "facts": 1})
    codes = [note.code for note in source.notes]
    assert codes == ["files.short_rows", "files.ignored_columns", "files.merged_dimensions"]


@pytest.mark.parametrize(
    "text",
    [
        "input,question,label,answer\nx,Q?,y,right\n",
        "label,prompt,expected\ny,Q?,right\n",
        "question,prompt,answer\n,Q?,right\n",
        "Q,A\nQ?,right\n",
        "question,answer,notes,notes\nQ?,right,x,y\n",
    ],
)
def test_the_best_named_column_with_values_wins(text, tasks):
    (task,) = tasks("q.csv", text)
    assert (task["prompt"], task["grader"]["answer"]) == ("Q?", "right")


def test_preview_then_choose_columns(write, tasks):
    text = "Quiz\nFrage;Lösung;id\nWieviel?;4;x\nWer?;ich;x\n"
    preview = preview_question_file(write("q.csv", text), rows=1)
    assert (preview.columns, preview.rows) == (("Frage", "Lösung", "id"), (("Wieviel?", "4", "x"),))
    assert preview.mapping == {"id": "id"}
    chosen = {"question": "Frage", "answer": "Lösung", "id": ""}
    assert [task["prompt"] for task in tasks("q.csv", text, chosen)] == ["Wieviel?", "Wer?"]


@pytest.mark.parametrize(
    "text", ["x?,1,2,3,4,B\n", ",question,A,B,answer\n0,x?,p,q,B\n", "question,answer,answer\nx?,1,\n"]
)
def test_a_preview_mapping_can_be_passed_back(text, write):
    path = write("q.csv", text)
    mapping = preview_question_file(path).mapping
    assert read_question_file(path, mapping).instances == read_question_file(path).instances


@pytest.mark.parametrize(
    ("columns", "code"),
    [
        ({"question": "absent"}, "files.no_such_column"),
        ({"colour": "answer"}, "files.no_such_field"),
        ({"question": "answer", "answer": "answer"}, "files.column_chosen_twice"),
    ],
)
def test_a_bad_choice_of_columns(columns, code, tasks):
    with pytest.raises(BadInput) as caught:
        tasks("q.csv", "question,answer\na,b\n", columns)
    assert caught.value.message.code == code


def test_lone_surrogates_are_replaced(tasks):
    (task,) = tasks("q.jsonl", '{"question": "a\\ud800\\u2028b", "answer": "\\ud83d\\ude00"}')
    assert (task["prompt"], task["grader"]["answer"]) == ("a\ufffd\u2028b", "😀")


def test_gsm8k_as_published_and_its_solutions_score_100():
    path = public_file("gsm8k", "test.jsonl")
    source = read_question_file(path)
    published = [json.loads(line) for line in path.read_bytes().splitlines()]
    assert len(source.instances) == 1319
    for instance, row in zip(source.instances, published, strict=True):
        kind, task = open_instance(instance)
        assert (task.prompt, task.grader.type) == (row["question"], "math")
        assert task.grader.answer == row["answer"].rpartition("#### ")[2]
        ((reference,), *_) = kind.examples(task).right
        assert reference == row["answer"].strip()
        turn = Turn(exchange=Exchange(ask=kind.ask(task, (), ()), reply=Reply(content=reference)))
        assert kind.grade(task, [turn]).score == 100, instance.id


def test_reading_time_stays_in_proportion_to_the_rows(write):
    path = write("q.csv", "question,answer\n" + "".join(f"What is {n} + 1?,{n + 1}\n" for n in range(20_000)))
    started = time.process_time()
    assert len(read_question_file(path).instances) == 20_000
    assert time.process_time() - started < 30
