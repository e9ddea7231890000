"""The rules that the released bank keeps."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from zxdesk.catalog.resemblance import near_duplicates
from zxdesk.catalog.sources import read_bank
from zxdesk.kinds.registry import KINDS, need_of, open_instance
from zxdesk.sandbox.job import Runtime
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


def test_no_two_families_are_near_duplicates(bank):
    assert [(first.id, second.id) for first, second, _share in near_duplicates(bank.instances)] == []


def require_sound(bank, instances):
    report = check_pack(replace(bank, instances=tuple(instances)))
    assert [f"{problem.id}: {problem.message}" for problem in report.problems] == []
    assert report.answers_graded >= 5 * sum(not KINDS[each.kind].needs_judge for each in instances)


@pytest.mark.parametrize("dimension", BANK_DIMENSION_WEIGHTS)
def test_all_that_needs_no_sandbox_passes_bank_check(bank, dimension):
    require_sound(bank, [each for each in bank.instances if each.dimension == dimension and not need_of(each)])


@pytest.mark.parametrize("runtime", Runtime)
def test_a_sample_of_each_kind_and_language_passes_bank_check_in_docker(bank, docker_host, runtime):
    """The whole takes too long for every commit. `zxdesk bank check` proves it before a release."""
    sample = {}
    for instance in sorted(bank.instances, key=lambda each: len(each.task)):
        if (need := need_of(instance)) and need.runtime is runtime:
            task = json.loads(instance.task)
            sample.setdefault((instance.kind, task.get("language"), bool(task.get("cases"))), instance)
    assert sample
    require_sound(bank, sample.values())
