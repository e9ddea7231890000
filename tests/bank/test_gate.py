"""`bank check` on all that needs no sandbox, and on a sample of the rest. A release runs it on everything."""

import json
from dataclasses import replace

import pytest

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


def test_one_question_of_each_language_and_form(bank, docker_host):
    sample = {}
    # The shortest of each, which is as a rule the quickest.
    for instance in sorted(filter(need_of, bank.instances), key=lambda each: len(each.task)):
        task = json.loads(instance.task)
        if instance.kind == "shell":
            sort = "script" if task["cases"] else "investigation"
        else:
            sort = "trap" if task["no_bug"] else "long" if task["form"] == "long" else task["language"]
        sample.setdefault(sort, instance)
    assert len(sample) == 14 and {each.dimension for each in filter(need_of, bank.instances)} == IN_A_SANDBOX
    prove(bank, sample.values())
