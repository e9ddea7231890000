"""`bank check` on all that needs no sandbox, and on a sample of the rest. A release runs it on everything."""

import json
from dataclasses import replace

import pytest

from zxdesk.kinds.code.languages import Language
from zxdesk.kinds.registry import need_of
from zxdesk.scoring.weights import BANK_DIMENSION_WEIGHTS
from zxdesk.workbench.bank_check import check_pack

IN_A_SANDBOX = {"program", "cli_deep_tasks"}


def prove(bank, instances):
    report = check_pack(replace(bank, instances=tuple(instances)))
    assert [f"{problem.id}: {problem.message}" for problem in report.problems] == []
    assert report.answers_graded >= 5 * len(instances) > 0


@pytest.mark.parametrize("dimension", sorted(set(BANK_DIMENSION_WEIGHTS) - IN_A_SANDBOX))
def test_a_dimension_that_needs_no_sandbox(bank, dimension):
    prove(bank, [each for each in bank.instances if each.dimension == dimension])


def sort_of(instance):
    task = json.loads(instance.task)
    if instance.kind == "shell":
        return "script" if task["cases"] else "investigation"
    return "trap" if task["no_bug"] else "long" if task["form"] == "long" else task["language"]


def test_only_two_dimensions_need_a_sandbox(bank):
    assert {each.dimension for each in filter(need_of, bank.instances)} == IN_A_SANDBOX


@pytest.mark.parametrize("sort", [*map(str, Language), "trap", "long", "script", "investigation"])
def test_one_question_of_each_language_and_form(bank, docker_host, sort):
    """One in Python where there is a choice, and a short one, because those are the quickest."""
    own = [each for each in bank.instances if each.dimension in IN_A_SANDBOX and sort_of(each) == sort]
    prove(bank, [min(own, key=lambda each: (need_of(each).runtime != "python", len(each.task)))])
