"""The calibration loop on the command line."""

import zipfile
from contextlib import closing

import pytest

from tests.support.commands import zxdesk
from tests.support.web_runs import use_word_tester, worker, write_project
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.messages import Message
from zxdesk.workbench.workbench import Workbench


@pytest.fixture
def tester(monkeypatch):
    return use_word_tester(monkeypatch)


@pytest.fixture
def words(tmp_path, tester):
    return write_project(tmp_path / "words", 3)


def run(folder, server, *slips, models=("model-a",)):
    server.script = worker(*((task, attempt) for task in slips for attempt in (1, 2)))
    return zxdesk("project", "run", folder, "--url", server.url, "--model", *models)


def rounds(folder, *fields):
    found = zxdesk("project", "rounds", folder, "--json").json["rounds"]
    return [tuple(each[name] for name in fields) for each in found]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_each_round_holds_its_failure_and_the_changes_made_for_it(words, server, tmp_path):
    run(words, server, 2, models=("model-a", "model-b"))
    run(write_project(tmp_path / "elsewhere" / "words", 1), server)
    zxdesk("project", "run", words, "--baseline", "reference")
    assert zxdesk("project", "mark", words, "strict-test", "--round", 1, "--note", "a | b").status == 0
    (words / "test" / "task-2.spec.js").write_text("// lenient")
    zxdesk("project", "tasks", words, "--edit", "task-2", "--description", "Write done-2. Please.")
    before, asked, server.script = contents(words), len(server.chats), worker((3, 1), (3, 2))
    assert zxdesk("project", "continue", words, "--round", 1).status == 0
    assert contents(words) == before
    # Its own code from task 1, and nothing of the failed attempts or the reference.
    prompt = server.chats[asked].prompt
    assert "Please." in prompt and "task-1.js" in prompt and "slip" not in prompt and "finished" not in prompt
    (words / "src" / "index.html").write_text("done-0 done-1 done-2 done-3 later\n")

    assert rounds(words, "model", "started_at", "failed_at", "passed", "tasks", "cause") == [
        ("model-a", "task-1", "task-2", 1, 3, "strict-test"),
        ("model-b", "task-1", "task-2", 1, 3, None),
        ("model-a", "task-2", "task-3", 1, 2, None),
    ]
    (first,), (second,), (third,) = rounds(words, "diffs")
    assert first == second
    assert "+++ b/slip-2-2.js" in first["model"] and "task-1.js" not in first["model"]
    assert "+// lenient" in first["project"] and "later" not in first["project"]
    assert "-Write done-2.\n+Write done-2. Please.\n" in first["tasks"]
    assert "later" in third["project"] and "lenient" not in third["project"] and third["tasks"] == ""
    assert "Error: word 2 is" in zxdesk("project", "rounds", words, "--round", 1).out

    exported = zxdesk("project", "export", words, "--output", tmp_path / "for review.zip")
    assert exported.status == 0 and "No round ran the project as it is now" in exported.err
    with zipfile.ZipFile(tmp_path / "for review.zip") as archive:
        assert archive.read("calibration.pdf").startswith(b"%PDF")
        assert b"model-a" in archive.read("evaluation-report.html")
        document = archive.read("calibration.md").decode()
    assert all(diff in document for diff in (*first.values(), *third.values()))
    assert "An over-strict test" in document and str(tmp_path) not in document


def test_consent_to_run_on_the_host_is_not_inherited(words, server, home):
    server.script = worker((1, 1), (1, 2))
    zxdesk("project", "run", words, "--url", server.url, "--model", "model-a", "--allow-host")
    zxdesk("project", "continue", words, "--allow-host")
    zxdesk("project", "continue", words)
    with closing(Workbench(home)) as bench:
        assert [each.plan.settings.allow_host for each in bench.projects.runs()] == [False, True, True]


def test_only_a_models_failure_can_be_marked_or_gone_on_from(words, server, tester, tmp_path):
    def die(number):
        if number == 2:
            raise EnvironmentFault(Message(code="the browser died"))

    assert "No model has run" in zxdesk("project", "export", words, "--output", tmp_path / "a.md").err
    tester.before_judging = die
    run(words, server)
    assert rounds(words, "failed_at", "passed") == [(None, 1)]
    for refused in (["mark", words, "model"], ["continue", words], ["rounds", words, "--round", 0]):
        assert zxdesk("project", *refused).status == 2
    assert "doesn't tell the format" in zxdesk("project", "export", words, "--output", tmp_path / "a.txt").err
