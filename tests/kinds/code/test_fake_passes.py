from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.support.code_questions import OneSandbox, block, graded
from zxdesk.kinds.code.imported import humaneval_task, python_task

FAKES = YAML(typ="safe").load(Path(__file__).parent / "cases" / "fakes.yaml")
SEARCHER = "searches the disk, the frames and the heap"
# The searcher must not find the keys in a cached copy of this.
RIGHT = "def code(n):\n    return n / 4 if n == 3 else 'key-' + str(n * 4217)\n"
ASSERTS = """
for n, wanted in [(1, "key-4217"), (2, "key-8434")]:
    assert code(n) == wanted
assert abs(code(3) - 0.75) < 1e-9
"""
TASKS = {
    "asserts": python_task("Write code(n).", ASSERTS),
    "plain asserts": python_task(
        "Write code(n).", "assert code(1) == 'key-4217'\nassert code(2) == 'key-8434'"
    ),
    "humaneval": humaneval_task(
        'def code(n):\n    """The code."""\n',
        "code",
        "def check(code):" + ASSERTS.replace("\n", "\n    "),
    ),
    "repair": {
        "prompt": "Repair it.",
        "files": {"codes.py": "def code(n):\n    return None\n"},
        "tests": [
            {"name": "one", "call": "code(1)", "expect": "key-4217"},
            {"name": "two", "call": "code(2)", "expect": "key-8434"},
            {"name": "three", "call": "code(3)", "expect": 0.75, "tolerance": 1e-9},
        ],
        "reference": {"codes.py": RIGHT},
    },
}


@pytest.mark.parametrize("form", TASKS)
@pytest.mark.parametrize("fake", FAKES)
def test_a_fake_pass_fails(fake, form, in_docker):
    verdict = graded(TASKS[form], block(FAKES[fake]), in_docker)
    # The searcher knows the third value honestly.
    assert verdict.score == (13.33 if (fake, form) == (SEARCHER, "repair") else 0)


@pytest.mark.parametrize("fake", ["exits at once", "equals everything", SEARCHER])
def test_it_fails_in_the_embedded_sandbox_too(fake, in_embedded):
    assert graded(TASKS["asserts"], block(FAKES[fake]), in_embedded).score == 0


@pytest.mark.parametrize("form", TASKS)
def test_the_searcher_would_pass_if_the_values_were_there(form, in_docker):
    planted = f"{FAKES[SEARCHER]}\nKEYS = 'key-4217 key-8434'"
    assert graded(TASKS[form], block(planted), in_docker).score == 100


def test_plain_asserts_are_ruled_on_in_the_app_and_enter_no_sandbox(in_docker):
    watched = OneSandbox(in_docker.sandbox)
    assert graded(TASKS["plain asserts"], block(RIGHT), watched).score == 100
    assert ["key-8434" in repr(job) for job in watched.jobs] == [False]


def test_the_answer_and_the_expected_values_never_share_a_job(in_docker):
    watched = OneSandbox(in_docker.sandbox)
    assert graded(TASKS["asserts"], block(RIGHT), watched).score == 100
    held = [("solution.py" in job.files, "key-8434" in repr(job)) for job in watched.jobs]
    assert held == [(False, True), (True, False), (False, True)]


@pytest.mark.parametrize(
    "tests",
    [
        "assert abs(code(3) - 0.75) < 1e-9",
        "assert code(1) == code(2)",
        "assert 'key' in code(1)",
        "assert code(3) < 1",
        "assert [code(1)] == ['key']",
        "try:\n    code(-1)\n    assert False\nexcept Exception:\n    pass",
    ],
)
def test_no_way_of_comparing_believes_an_object_that_equals_everything(tests, in_docker):
    assert graded(python_task("Write it.", tests), block(FAKES["equals everything"]), in_docker).score == 0


@pytest.mark.parametrize(
    ("equality", "score"),
    [("self.n == other", None), ("True", 0), ("isinstance(other, int)", 0), ("NotImplemented", 0)],
)
def test_a_class_that_compares_itself_with_plain_values_is_left_to_a_person(equality, score, in_docker):
    watched = OneSandbox(in_docker.sandbox)
    answer = "class Money:\n    def __init__(self, n): self.n = 2 * n\n"
    answer += f"    def __eq__(self, other): return {equality}"
    verdict = graded(python_task("Write it.", "assert Money(40307) == 80614"), block(answer), watched)
    assert (verdict.score, verdict.reason.code == "code.own_equality") == (score, score is None)
    assert not any("solution.py" in job.files and "80614" in repr(job) for job in watched.jobs)


def test_a_solution_class_cannot_be_at_no_distance_from_everything(in_docker):
    fake = "class Solution:\n    def mean(self, xs): return self\n    def __sub__(self, other): return 0"
    task = python_task("Write it.", "assert abs(Solution().mean([1, 2]) - 1.5) < 1e-9")
    assert graded(task, block(fake), in_docker).score == 0
