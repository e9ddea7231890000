"""Golds load quickly, broken ones are refused, and a tower of powers needs no worker."""

import subprocess
import sys
import time

import pytest
from pydantic import ValidationError

from tests.kinds.text.grading import task_of
from tests.support import ROOT
from zxdesk.kinds.text.graders.math import MathGrader
from zxdesk.kinds.text.maths.gold import parse_gold, plain_number
from zxdesk.kinds.text.maths.grammar import has_huge_tower


@pytest.mark.parametrize("gold", ["0", "007", "-12", "3.50", "1,234,567.5", "-3/8", "12.5%", "9" * 300])
def test_the_fast_path_reads_what_the_reader_would(gold):
    assert plain_number(gold) == parse_gold(f" {gold} ") is not None


@pytest.mark.parametrize("gold", ["1,23", "1/0", "2031/05/03", "5 km", "1.", "٣"])
def test_the_fast_path_leaves_the_rest_alone(gold):
    assert plain_number(gold) is None


def test_many_distinct_golds_load_quickly():
    started = time.process_time()
    graders = [MathGrader(type="math", answer=f"{number}.5") for number in range(20_000)]
    assert time.process_time() - started < 1.5
    assert graders[-1].expected == "19999.5"


@pytest.mark.parametrize("gold", [r"\frac{x}", r"\frac{1}{}", r"\binom{5}+1", r"\sqrt{}", "2^{x+}", "x+/2"])
def test_a_gold_with_broken_grammar_is_refused(gold):
    with pytest.raises(ValidationError, match="not a number, formula"):
        task_of("math", gold)


@pytest.mark.parametrize(
    "gold",
    [r"\frac{\sqrt{3}} {x^{2}}", r"\frac\pi2", r"\frac x{2}", r"\binom{n}{2}", r"\sqrt[3]{x}", "2^{-x}"],
)
def test_sound_grammar_is_accepted(gold):
    assert task_of("math", gold).grader.expected == gold


@pytest.mark.parametrize(
    ("latex", "huge"),
    [
        ("9^{9^{9}}", True),
        ("1+2^{2^{2^{2^{2^{2}}}}}", True),
        ("2^{2^{2^{2^{2}}}}", False),
        ("1^{9^{9^{9}}}", False),
        ("9^{9^{0}}", False),
        ("2^{1000}", False),
    ],
)
def test_huge_towers_are_told_from_others(latex, huge):
    assert has_huge_tower(latex) is huge


@pytest.mark.parametrize("gold", ["9^9^9^9", "1 + 9^{9^{9}}", "(1, 9^9^9^9)", "x=1, y=9^9^9^9"])
def test_a_gold_with_a_huge_tower_is_refused(gold):
    with pytest.raises(ValidationError, match="can't be worked out"):
        task_of("math", gold)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a memory cap")
def test_a_tower_fails_under_a_memory_cap_without_a_worker():
    code = """
import multiprocessing, resource
resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))
from tests.kinds.text.grading import grade, task_of
verdicts = [grade(task_of("math", gold), "ANSWER: 9^9^9^9") for gold in ("7", "1/3", "x+1")]
print({(verdict.score, verdict.reason.code) for verdict in verdicts}, multiprocessing.active_children())
"""
    ran = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=True, text=True)
    assert ran.stdout.strip() == "{(0.0, 'text.too_costly')} []"
