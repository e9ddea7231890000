"""`bank check` takes an investigation's final reply on trust. Here its commands must find the answer."""

import json
import re
from contextlib import closing

import pytest

from tests.kinds.shell.shell_play import KIND, play
from zxdesk.catalog.packs import read_pack
from zxdesk.core.paths import bank_folder
from zxdesk.kinds.registry import open_instance
from zxdesk.kinds.shell.investigations import recorded
from zxdesk.sandbox.choice import Sandboxes

TASKS = {each.id: open_instance(each)[1] for each in read_pack(bank_folder() / "cli_deep_tasks").instances}


def test_every_question_has_a_second_right_answer_and_a_wrong_one():
    assert [name for name, task in TASKS.items() if not (task.also_right and task.wrong)] == []


@pytest.mark.parametrize("name", [name for name, task in TASKS.items() if task.grader])
def test_each_right_way_prints_the_answer(name, docker_host):
    task = TASKS[name]
    expected = task.grader.expected
    values = json.loads(expected).values() if task.grader.type == "json" else [expected]
    with closing(Sandboxes()) as sandboxes:
        for script in KIND.examples(task).right:
            last = recorded(play(task, sandboxes.executor(), *script[:-1]))[-1].calls[-1]
            assert set(map(str, values)) <= set(re.findall(r"[\w-]+", last.ran.stdout))
