import json
import re

import pytest
from pydantic import ValidationError

from tests.kinds.code.samples import repair
from tests.support import ROOT
from tests.support.code_questions import task_of
from tests.support.commands import zxdesk
from zxdesk.kinds.code.comparison import passes
from zxdesk.kinds.code.observation import Result

ONE, TWO = ({"name": f"test {n}", "call": f"total([{n}])", "expect": n} for n in (1, 2))


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"tests": []}, "needs tests and a reference"),
        ({"reference": None}, "needs tests and a reference"),
        ({"tests": [ONE, ONE]}, "Two tests are named"),
        ({"tests": [ONE, TWO | {"expect": 1}]}, "a constant would pass"),
        ({"tests": [ONE, TWO | {"raises": "KeyError"}]}, "either expect or raises"),
        ({"tests": [ONE, {"name": "bare", "call": "total([])"}]}, "either expect or raises"),
        ({"tests": [ONE, TWO | {"call": ""}]}, "has no call"),
        ({"tests": [ONE, TWO | {"expected": 2}]}, "Extra inputs"),
        ({"files": {"a.py": "", "b.py": ""}}, "exactly one file"),
        ({"files": {"../a.py": ""}}, "can't be a file's path"),
        ({"files": {"sums.go": ""}}, "no file to run in"),
        ({"fixtures": {"sums.py": ""}}, "would replace a file"),
        ({"reference": [{"old": "total", "new": "sum"}]}, "stands in 2 places"),
        ({"wrong": [[{"old": "absent", "new": ""}]]}, "stands in 0 places"),
        ({"signals": [{"name": "open", "pattern": "("}]}, "not a regular expression"),
        ({"demands": ["signals"]}, "nothing to look for"),
        ({"form": "long", "no_bug": True}, "can't have no_bug"),
    ],
)
def test_a_question_that_could_not_be_judged_is_refused(changes, complaint):
    with pytest.raises(ValidationError, match=complaint):
        task_of(repair("python", **changes))


@pytest.mark.parametrize(
    ("test", "got", "is_right"),
    [
        ({"expect": 3}, 3.0, True),
        ({"expect": 3}, "3", False),
        ({"expect": True}, 1, False),
        ({"expect": [0]}, [False], False),
        ({"expect": 2**63 + 1}, float(2**63), False),
        ({"expect": {"a": None}}, {}, False),
        ({"expect": [0.5], "tolerance": 0.01}, [0.505], True),
        ({"expect": [0.5], "tolerance": 0.01}, [0.52], False),
        ({"expect": 0.5, "tolerance": 1}, float("nan"), False),
        ({"expect": [[1, 2], 3], "any_order": True}, [3, [1, 2]], True),
        ({"expect": [[1, 2], 3], "any_order": True}, [3, [2, 1]], False),
        ({"expect": [1, 2], "any_order": True}, [1, 2, 2], False),
        ({"expect": None, "raises": "KeyError"}, None, False),
    ],
)
def test_values_compare_exactly_unless_the_test_says_otherwise(test, got, is_right):
    task = task_of(repair("python", tests=[ONE, TWO | test]))
    assert passes(task, Result(name="test 2", how="returned", got=json.dumps(got))) is is_right


def test_the_manuals_example_passes_bank_check(tmp_path, docker_host):
    manual = (ROOT / "docs" / "code-questions.md").read_text(encoding="utf-8")
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "page-counts.yaml").write_text(
        re.search(r"(?s)```yaml\n(.*?)```", manual)[1], "utf-8"
    )
    checked = zxdesk("bank", "check", tmp_path / "pack")
    assert (checked.status, checked.out.strip()) == (0, "Instances: 1. Answers graded: 7. Problems: 0.")
