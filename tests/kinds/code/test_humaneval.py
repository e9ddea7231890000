"""HumanEval as published. ZXDESK_FULL_SWEEP=1 runs all 164 problems in place of a sample."""

import functools
import gzip
import json
import os

import pytest

from tests.support.code_questions import OneSandbox, block, graded
from tests.support.public_data import public_file
from zxdesk.kinds.code.imported import humaneval_task

FULL_SWEEP = bool(os.environ.get("ZXDESK_FULL_SWEEP"))
# Those whose tests use helpers of the prompt, random inputs or tolerances.
SAMPLE = {"in_docker": [0, 2, 10, 32, 33, 38, 50, 53, 151], "in_embedded": [32]}


@functools.cache
def rows():
    with gzip.open(public_file("humaneval", "HumanEval.jsonl.gz"), "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


@pytest.mark.parametrize(
    ("where", "number"),
    [
        (where, number)
        for where, sample in SAMPLE.items()
        for number in (range(164) if FULL_SWEEP else sample)
    ],
)
def test_the_canonical_solution_passes_and_an_empty_body_fails(where, number, request):
    row, executor = rows()[number], OneSandbox(request.getfixturevalue(where).sandbox)
    task = humaneval_task(row["prompt"], row["entry_point"], row["test"], row["canonical_solution"])
    # It is the reference too, which the sandbox runs first. A bare body is another job, so it costs more.
    reply = row["canonical_solution"] if where == "in_docker" else task["reference"]
    verdict = graded(task, reply, executor)
    assert verdict.score == 100, verdict.reason.text
    empty = graded(task, block(row["prompt"] + "    pass"), executor)
    assert empty.score == 0
    assert empty.reason.code in ("code.wrong_value", "code.untrue", "code.raised")


STUB = '''from math import gcd


def undo(text):
    return text[::-1]


def scramble(text: str) -> str:
    """The text that `undo` turns back into this one."""
'''
TEST = """def check(candidate):
    for word in ("stone", "wall"):
        assert undo(candidate(word)) == word
"""
BODY = "    step = -gcd(2, 3)\n    return text[::step]\n"
WHOLE = f"def scramble(text):\n{BODY}"
TASK = humaneval_task(STUB, "scramble", TEST, BODY)


@pytest.mark.parametrize(
    "reply",
    [
        BODY,
        block(BODY),
        "step = -gcd(2, 3)\nreturn text[::step]",
        "    if text:\n        return undo(text)\n    return ''",
        f"<think>Reverse it.</think>\n{BODY}",
        WHOLE,
        f"Here it is:\n\n{block(WHOLE)}\n\nIt reverses the text.",
        block(STUB + BODY),
        block(f"from __future__ import annotations\n{WHOLE}"),
        block("def scramble(text):\n    return flip(text)\n\ndef flip(text):\n    return undo(text)"),
    ],
)
def test_a_body_or_a_whole_function_passes(reply, in_docker):
    verdict = graded(TASK, reply, in_docker)
    assert verdict.score == 100, verdict.reason.text


@pytest.mark.parametrize(
    "reply",
    [
        block(STUB),
        "    pass",
        block("def undo(text):\n    return text\n\ndef scramble(text):\n    return text"),
        block("def check(candidate):\n    pass\n\ndef scramble(text):\n    return text"),
    ],
)
def test_an_echo_fails_and_so_does_redefining_what_the_tests_use(reply, in_docker):
    assert graded(TASK, reply, in_docker).score == 0


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        ((STUB, "unscramble", TEST), "entry point unscramble"),
        ((STUB, "scramble", "assert scramble('ab') == 'ba'"), "no function check"),
        ((STUB, "scramble", "def check(candidate):\n    assert True"), "never reach an assertion"),
    ],
)
def test_a_row_that_cannot_be_run_is_refused(row, complaint):
    with pytest.raises(ValueError, match=complaint):
        humaneval_task(*row)
