"""The structured and grounded graders."""

import json

import pytest
from pydantic import ValidationError

from tests.kinds.text.grading import KIND, grade, task_of
from zxdesk.core.evidence import StopReason
from zxdesk.kinds.text.task import TextTask

ROWS = '[{"id": "007", "n": 2.5}, {"id": "a,|b", "n": 1}]'
DOCUMENTS = [
    ("json", ROWS, ROWS),
    ("yaml", ROWS, "Here is the file:\n\n- &a {id: '007', n: 2.50}\n- <<: *a\n  id: a,|b\n  n: 1\n\nDone."),
    ("csv", ROWS, 'Sure, here it is:\nid,n\r\n007,2.50\r\n"a,|b",1'),
    ("markdown_table", ROWS, "Table:\n\n| id | n |\n|:--|--:|\n| 007 | **2.50** |\n| a,\\|b | 1 |"),
    ("toml", '{"r": [{"on": "2030-01-02", "n": 2.5}]}', "```toml\n[[r]]\non = 2030-01-02\nn = 2.50"),
    ("xml", '{"r": {"i": [{"@n": 2.5, "#text": "a&b"}]}}', 'See:\n<r><i n="2.50">a&amp;b</i></r>'),
]


def structured(format_key="json", answer=None, **fields):
    return task_of("structured", answer, format=format_key, **fields)


@pytest.mark.parametrize(("format_key", "answer", "reply"), DOCUMENTS)
def test_each_format(format_key, answer, reply):
    task = structured(format_key, answer, checkpoints=True)
    examples = KIND.examples(task)
    assert [grade(task, each).score for each in (reply, examples.right[0][0], examples.wrong[0][0])] == [
        100,
        100,
        0,
    ]
    assert 0 < grade(task, reply.replace("2.5", "2.6")).score < 40


@pytest.mark.parametrize(
    ("gold", "right", "wrong"),
    [
        (-4, "\u22124", "4"),
        ("A|B", "A&#124;B", "`A&#124;B`"),
        ("A|B", "**`A\\|B`**", "A&amp;#124;B"),
        ("a_b", "a\\_b", "`a\\_b`"),
        ("C:\\tmp & co", "C:\\tmp &amp; co", "C:tmp & co"),
    ],
)
def test_a_markdown_cell_is_read_as_it_is_rendered(gold, right, wrong):
    task = structured("markdown_table", json.dumps([{"v": gold}]))
    assert [grade(task, f"| v |\n|---|\n| {cell} |").score for cell in (right, wrong)] == [100, 0]


def test_a_cut_table_may_have_lost_digits():
    assert grade(structured("csv", '[{"a": "x", "n": 1}]'), "a,n\nx,1", StopReason.TOKEN_LIMIT).score == 0


@pytest.mark.parametrize(
    ("rule", "right", "wrong"),
    [
        ({"rule": "sum", "path": "[*]", "value": "0.3"}, "[0.1, 0.2]", '[0.3, "0"]'),
        ({"rule": "count", "path": "[k=a]", "op": ">=", "value": "1"}, '[{"k": "a"}]', '[{"k": "b"}]'),
        ({"rule": "sorted", "path": "[*]", "by": ["-n"]}, '[{"n": 10}, {"n": 9}]', '[{"n": 9}, {"n": 10}]'),
        ({"rule": "unique", "path": "[*]"}, "[1, true]", "[1, 1.0]"),
        ({"rule": "refers_to", "path": "a", "other": "b[*]"}, '{"a": 1, "b": [1]}', '{"a": 2, "b": [1]}'),
        ({"rule": "same_items", "path": "[*]", "value": "[1, 2]"}, "[2, 1]", "[1, 2, 2]"),
        (
            {"rule": "compare", "each": "[*]", "path": "a", "op": "<", "other": "b"},
            '[{"a": 1, "b": 2}]',
            "[]",
        ),
    ],
)
def test_rules(rule, right, wrong):
    task = structured(rules=[rule], checkpoints=True)
    assert (grade(task, right).score, grade(task, wrong).score) == (100, 0)


@pytest.mark.parametrize(
    ("schema", "right", "wrong"),
    [
        ({"items": {"type": "integer"}}, "[2.0]", "[true]"),
        ({"items": {"multipleOf": 0.01}}, "[0.07]", "[0.071]"),
        ({"items": {"format": "date"}}, '["2028-02-29"]', '["2029-02-29"]'),
        ({"patternProperties": {"^x": {}}, "additionalProperties": False}, '{"xa": 1}', '{"y": 1}'),
        ({"items": {"$ref": "#/$defs/a"}, "$defs": {"a": {"enum": [1]}}}, "[1]", "[true]"),
    ],
)
def test_schemas(schema, right, wrong):
    task = structured(json_schema=json.dumps(schema))
    assert (grade(task, right).score, grade(task, wrong).score) == (100, 0)


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"rules": [{"rule": "average", "path": "a"}]},
        {"rules": [{"rule": "sum", "path": "a"}]},
        {"rules": [{"rule": "unique", "path": "a[["}]},
        {"json_schema": '{"$ref": "elsewhere.json"}'},
        {"json_schema": '{"requierd": ["a"]}'},
        {"json_schema": '{"type": "array"}', "answer": "{}"},
    ],
)
def test_bad_questions_are_refused(fields):
    with pytest.raises(ValidationError):
        structured(**fields)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({}, "all right"),
        ({"value": "1.5万", "sources": ["[s1]", "S3", "S4"]}, "all right"),
        ({"status": "unanswerable", "value": None}, "status is"),
        ({"value": "15000 or 16000"}, "value is"),
        ({"sources": ["S1"]}, "does not cite"),
        ({"sources": ["S1", "S2", "S9"]}, "cites S9"),
        ({"or": 3}, "should not be there"),
    ],
)
def test_grounded(change, reason):
    gold = {"status": "answered", "value": {"type": "math", "answer": "15000"}, "supporting": ["S4"]}
    grader = {"type": "grounded", "sources": ["S1", ["S2", "S3"]], **gold}
    task = TextTask.model_validate({"prompt": "What does it cost?", "grader": grader})
    verdict = grade(
        task, json.dumps({"status": "answered", "value": 15000, "sources": ["S1", "S2"]} | change)
    )
    assert reason in verdict.reason.text
    assert verdict.score == (100 if reason == "all right" else 0)
    assert grade(task, KIND.examples(task).right[0][0]).score == 100
