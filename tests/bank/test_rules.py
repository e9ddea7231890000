"""The rules that the released bank keeps."""

from collections import Counter

import pytest

from zxdesk.catalog.sources import read_bank
from zxdesk.kinds.registry import open_instance
from zxdesk.scoring.weights import BANK_DIMENSION_WEIGHTS
from zxdesk.workbench.bank_check import check_pack


@pytest.fixture(scope="module")
def bank():
    return read_bank()


@pytest.fixture(scope="module")
def questions(bank):
    return list({instance.question: instance for instance in bank.instances}.values())


def test_it_has_at_least_40_questions_all_in_weighted_dimensions(questions):
    assert len(questions) >= 40
    assert {question.dimension for question in questions} <= set(BANK_DIMENSION_WEIGHTS)


@pytest.mark.parametrize("locale", ["en", "zh"])
def test_each_dimension_has_35_percent_of_each_language(questions, locale):
    sizes = Counter(question.dimension for question in questions)
    own = Counter(question.dimension for question in questions if question.locale == locale)
    assert [name for name, size in sizes.items() if size > 1 and own[name] < 0.35 * size] == []


def test_a_family_gives_at_most_four_questions(questions):
    assert max(Counter(question.family for question in questions).values()) <= 4


def test_every_text_instance_has_a_written_reference_and_wrong_answer(bank):
    tasks = {each.id: open_instance(each)[1] for each in bank.instances if each.kind == "text"}
    assert tasks
    assert [name for name, task in tasks.items() if not (task.reference and task.wrong)] == []


def test_it_passes_bank_check(bank, docker_host):
    report = check_pack(bank)
    assert [f"{problem.id}: {problem.message}" for problem in report.problems] == []
    assert report.answers_graded >= 5 * len(bank.instances)
