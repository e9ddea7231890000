"""No reply crashes the document graders or exhausts memory. Run this file to print the timings."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.kinds.text.grading import grade, task_of
from zxdesk.core.errors import EnvironmentFault
from zxdesk.kinds.text.task import TextTask

TASKS = {
    "json": task_of("json", '{"a": [7]}', unordered=True, checkpoints=True),
    "contains": task_of("contains", "seven", none_of=["eight"]),
    "regex": task_of("regex", "seven"),
    "grounded": TextTask.model_validate(
        {
            "prompt": "How many?",
            "grader": {
                "type": "grounded",
                "status": "answered",
                "value": {"type": "math", "answer": "7"},
                "sources": ["S1"],
            },
        }
    ),
    **{
        name: task_of("structured", None, format=name, rules=[{"rule": "sum", "path": "a[*]", "value": "7"}])
        for name in ("yaml", "csv", "xml", "toml", "markdown_table")
    },
}
PIECES = [
    *"{}[]\",:|-\n <>=&*!#.'\\a1是",
    "```",
    "```\n",
    '"a"',
    "NaN",
    "1e999",
    "\\ud800",
    "<a>",
    "</a>",
    " or ",
]


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gets_a_verdict(reply):
    assert {grade(task, reply).score for task in TASKS.values()} == {0}


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8) | st.sampled_from(["answered", "S2"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=5,
)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.fixed_dictionaries({}, optional=dict.fromkeys(["status", "value", "sources"], VALUES)))
def test_a_grounded_record_of_any_shape_gets_a_verdict(record):
    assert grade(TASKS["grounded"], json.dumps(record)).score == 0


@pytest.mark.skipif(sys.platform != "linux", reason="RLIMIT_AS is enforced on Linux only")
def test_hostile_replies_under_a_memory_cap():
    command = [sys.executable, "-m", "tests.kinds.text.test_documents_hostile"]
    child = subprocess.run(
        command, cwd=Path(__file__).parents[3], capture_output=True, text=True, check=False
    )
    assert child.returncode == 0, child.stderr


def grade_hostile_replies():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    aliases = "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 30))
    entities = "".join(f'<!ENTITY a{n} "{f"&a{n - 1};" * 9}">' for n in range(1, 30))
    replies = {
        "5 MB": 'Try {"a": [1]} | x, y.\n' * 220_000,
        "brackets": "a = " + "[" * 10_000 + "]" * 10_000,
        "bare brackets": "[" * 10_000 + "]" * 10_000,
        "elements": "<a>" * 10_000 + "</a>" * 10_000,
        "dotted key": "a." * 100_000 + "a = 1",
        "YAML bomb": "a0: &a0 [x]\n" + aliases,
        "XML bomb": f'<!DOCTYPE a [<!ENTITY a0 "x">{entities}]><a>&a29;</a>',
    }
    for name, reply in replies.items():
        seconds = []
        for task in TASKS.values():
            start = time.perf_counter()
            assert grade(task, reply).score == 0
            seconds.append(time.perf_counter() - start)
        print(f"{name}: at most {max(seconds):.2f} s")
    schema = task_of("structured", None, format="json", json_schema='{"items": {"pattern": "(a|aa)+$"}}')
    for task in (task_of("regex", "(a|aa)+$"), schema):
        start = time.perf_counter()
        with pytest.raises(EnvironmentFault, match=r"pattern \(a\|aa\)"):
            grade(task, f'["{"a" * 80}!"]')
        print(f"backtracking: {time.perf_counter() - start:.2f} s")


if __name__ == "__main__":
    grade_hostile_replies()
