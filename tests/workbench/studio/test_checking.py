"""The rules' logic, with scripted results. test_in_a_browser.py has the real thing."""

import json

import pytest

from tests.support.web_runs import write_project
from zxdesk.core.errors import BadInput, EnvironmentFault
from zxdesk.core.messages import Message
from zxdesk.web.reading import read_project
from zxdesk.web.results import SpecResult, SpecTest
from zxdesk.workbench.studio.checking import check_project
from zxdesk.workbench.studio.testing import run_tests

FAILS = {"status": "failed", "error": "not found"}


class Scripted:
    """A sound project of two tasks, the first all HTML, except where `changes` says otherwise.

    Its keys are (run, test): 1 to 3 are the reference's runs, then "start", "again" and "scriptless".
    """

    def __init__(self, changes):
        self.changes, self.runs = changes, []

    def run_specs(self, run, on_news):
        self.runs.append(run)
        name = len(self.runs)
        if run.code == run.project.start:
            name = "start" if run.timeout_s else "again"
        name = name if run.scripts else "scriptless"
        if name in self.changes:
            return self.changes[name]()
        usual = {("start", title): FAILS for title in ("1", "2", "2b")}
        usual |= {("scriptless", title): FAILS for title in ("2", "2b")}
        tests = []
        for title in ("0", "1", "2", "2b"):
            spec = run.project.specs.get(int(title[0]))
            facts = {"status": "passed", "assertions": 5, "assertion_lines": (4, 7)} | (
                usual | self.changes
            ).get((name, title), {})
            tests += [SpecTest(spec=spec, title=title, seconds=2, **facts)] if spec in run.specs else []
        return SpecResult(tests=tests, doubtful=True)


def checked(folder, changes=None, files=None):
    write_project(folder, 2, extra=files)
    tester = Scripted(changes or {})
    return check_project(read_project(folder), folder, tester, lambda share, text: None), tester.runs


def codes(remarks):
    return [(each.task, each.message.code.removeprefix("studio.")) for each in remarks]


def thrice(title, **facts):
    return {(run, title): facts for run in (1, 2, 3)}


def test_a_sound_project_takes_five_fresh_runs_and_its_size_is_only_advice(tmp_path):
    report, runs = checked(tmp_path)
    assert (report.problems, codes(report.notes), report.lines) == ([], [(None, "size")], 1)
    assert [(run.timeout_s, run.scripts) for run in runs] == [(None, True)] * 3 + [(6, True), (6, False)]
    assert all(run.fresh and run.own_code for run in runs)


@pytest.mark.parametrize(
    ("changes", "problems"),
    [
        (thrice("2", **FAILS), [("task-2", "reference_fails")]),
        ({(3, "1"): FAILS}, [("task-1", "flaky")]),
        (thrice("2", status="skipped"), [("task-2", "skipped")]),
        ({("start", "0"): FAILS, ("again", "0"): FAILS}, [("init", "init_fails")]),
        ({("start", "0"): {"status": "timed_out"}}, []),
        ({("start", "1"): {}}, [("task-1", "passes_at_start")]),
        ({("start", "2b"): {}}, []),
        ({(2, "1"): {"assertions": 0}, ("scriptless", "1"): {"assertions": 0}}, [("task-1", "no_assertion")]),
        ({("start", "2b"): {"assertions": 0}}, [("task-2", "no_assertion")]),
        ({("scriptless", "2"): {"assertions": 0}}, [("task-2", "no_assertion")]),
        (
            {("scriptless", "2"): {"assertions": 1, "assertion_lines": (4,)}},
            [("task-2", "assertion_skipped")],
        ),
        # A shorter loop, and another branch.
        ({("scriptless", "2"): {"assertions": 2}, ("scriptless", "2b"): {"assertion_lines": (4, 9)}}, []),
        ({("scriptless", "2"): {}, ("scriptless", "2b"): {}}, []),
        (
            {1: lambda: SpecResult(tests=(), failed_stage="specs", output="task-2.spec.js:3")},
            [("task-2", "reference_broken")],
        ),
        ({"start": lambda: SpecResult(tests=(), failed_stage="build")}, [("init", "start_broken")]),
        ({"scriptless": lambda: SpecResult(tests=(), failed_stage="server")}, [(None, "unchecked")]),
    ],
)
def test_each_fault_is_laid_at_its_task(tmp_path, changes, problems):
    assert codes(checked(tmp_path, changes)[0].problems) == problems


@pytest.mark.parametrize(
    ("status", "is_overloaded", "is_excused"),
    [("timed_out", True, True), ("timed_out", False, False), ("failed", True, False)],
)
def test_only_a_time_out_on_an_overloaded_computer_is_excused(
    tmp_path, monkeypatch, status, is_overloaded, is_excused
):
    monkeypatch.setattr("zxdesk.workbench.studio.checking.is_overloaded", lambda: is_overloaded)
    late = {"status": status, "error": "Too late.\n\n> 12 | code"}
    report, runs = checked(tmp_path, {(2, "1"): late})
    assert (report.browser_runs, runs[2].alone) == (5 + is_excused, is_excused)
    assert ((None, "overloaded") in codes(report.notes)) is is_excused
    flaky = "“1” passed only 2 of 3 times on the reference: Too late."
    assert [each.message.text for each in report.problems] == [flaky] * (not is_excused)


def test_the_rules_that_need_no_browser_hold_without_one(tmp_path):
    def fail():
        raise EnvironmentFault(Message(code="no browser"))

    tasks = [{"id": f"task-{n}", "description": text} for n, text in enumerate(["#a", "#b", "#c"], 1)]
    files = {
        "tasks.jsonl": "\n".join(map(json.dumps, tasks)) + "\n",
        "src-init/index.html": '<main class="root">',
        "test/task-1.spec.js": "page.locator('.root #a #b')",
        "test/task-2.spec.js": "\npage.locator('#a #secret')",
        "test/helpers.js": "page.locator('#c .hidden')",
    }
    report, _runs = checked(tmp_path, {1: fail}, files)
    assert codes(report.problems) == [
        (None, "unmentioned"),
        (None, "unchecked"),
        ("task-1", "mentioned_later"),
        ("task-2", "unmentioned"),
        ("task-3", "no_spec"),
    ]
    assert "test/task-2.spec.js, line 2, looks for #secret" in report.as_json()["problems"][3]["message"]
    assert (None, "upsets_web_bench") in codes(report.notes)


@pytest.mark.parametrize(
    ("last", "words"), [(None, "task-2.spec.js is missing"), (3, "no task 3"), (-1, "no task")]
)
def test_tests_that_do_not_exist_never_pass(tmp_path, last, words):
    project = read_project(write_project(tmp_path, 2, extra={"test/task-2.spec.js": None}))
    with pytest.raises(BadInput, match=words):
        run_tests(project, last, Scripted({}), lambda share, text: None)
