"""Whatever is typed gives a plain message with a remedy, one JSON document and the right status."""

import os
import socket
import sys

import pytest

from tests.support.commands import zxdesk
from tests.support.questions import write_sums
from tests.support.rig import model_on

BASE = ["run", "--baseline", "reference"]
FILES = {
    "empty.jsonl": "",
    "broken.jsonl": '{"question": "1 + 1?", "answer": 2}\n{"question": ',
    "twice.csv": "id,question,answer\na,1 + 1?,2\na,2 + 2?,4\n",
    "no-answer.csv": "question\n1 + 1?\n",
}
BAD_NUMBERS = {
    "--concurrency": ["0", "65", "many", "1.5"],
    "--repeats": ["0", "11"],
    "--limit": ["0", "-1"],
    "--seed": ["-1", "9" * 30],
    "--max-tokens": ["0", "9" * 5000],
    "--temperature": ["nan", "inf", "3"],
    "--top-p": ["0", "nan"],
    "--time-limit": ["0", "nan", "inf"],
    "--stall-timeout": ["0", "nan"],
}
UNDECODABLE = "caf\udce9"
BAD_COMMANDS = [
    ["frobnicate"],
    [],
    ["bank"],
    ["run"],
    ["run", "--model", "m"],
    ["run", "--again", "nothing"],
    ["run", "--answers", "missing.jsonl"],
    ["run", "--answers", "empty.jsonl"],
    *(
        ["run", "--model", "m", "--url", url]
        for url in ("", "ftp://127.0.0.1:1", "http://", "http://[", "a b")
    ),
    ["run", "--model", "m", "--url", "http://127.0.0.1:99999"],
    ["run", "--model", "m", "--url", "http://127.0.0.1:1", "--prices", "nan", "1"],
    *([*BASE, option, value] for option, values in BAD_NUMBERS.items() for value in values),
    *(
        [*BASE, "--questions", name]
        for name in (*FILES, "missing.csv", "~nobody-at-all/q.csv", "x" * 300, "")
    ),
    [*BASE, "--questions", "twice.csv", "--preset", "quick"],
    [*BASE, "--id", "nothing"],
    *([*BASE, option, UNDECODABLE] for option in ("--questions", "--system", "--name", "--id")),
    *(
        [command, name]
        for command in ("show", "resume", "retry")
        for name in ("last", "../x", "", UNDECODABLE)
    ),
    ["delete", "nothing", "--yes"],
    ["export", "nothing", "--output", "out.json"],
    ["bank", "check", "missing"],
    ["bank", "check", "x" * 300],
]


def assert_refused(ran, status=2):
    error = ran.json["error"]
    assert (ran.status, bool(error["remedy"])) == (status, True), error
    assert error["code"] != "cli.unexpected"
    assert error["code"] not in error["message"]
    assert error["message"] in ran.err


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name, content in FILES.items():
        (tmp_path / name).write_text(content, encoding="utf-8")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("arguments", BAD_COMMANDS, ids=lambda arguments: ascii(" ".join(arguments))[:70])
def test_bad_input_is_refused_and_makes_no_run(arguments):
    assert_refused(zxdesk(*arguments, "--json"))
    assert zxdesk("runs", "--json").json == []


@pytest.mark.parametrize(
    "arguments",
    [
        ["show", "last", "--id", "nothing"],
        ["retry", "last", "--id", "nothing"],
        ["rename", "last", " "],
        ["export", "last", "--output", "out.txt"],
        *(
            ["export", "last", "--format", "json", "--output", path]
            for path in ("missing/out", ".", "", "twice.csv/out", "x" * 300, "data 数据/zxdesk.db")
        ),
    ],
    ids=lambda arguments: ascii(" ".join(arguments))[:70],
)
def test_bad_input_about_a_run_changes_nothing(tmp_path, arguments):
    before = zxdesk(*BASE, "--questions", write_sums(tmp_path / "q.jsonl", 2), "--json").json
    assert_refused(zxdesk(*arguments, "--json"))
    assert zxdesk("show", "last", "--json").json == before
    assert not list(tmp_path.glob("*.part"))


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege on Windows")
def test_an_export_does_not_follow_a_link_to_the_database(tmp_path, home):
    zxdesk(*BASE, "--limit", 1)
    (tmp_path / "out.json").symlink_to(home / "zxdesk.db")
    assert_refused(zxdesk("export", "last", "--output", "out.json", "--json"))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_working_folder_with_an_undecodable_name_is_explained(tmp_path):
    (tmp_path / UNDECODABLE).mkdir()
    os.chdir(write_sums(tmp_path / UNDECODABLE / "q.jsonl", 1).parent)
    assert_refused(zxdesk(*BASE, "--questions", "q.jsonl", "--json"))


def test_a_dead_server_leaves_a_paused_run_with_no_score():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        ran = zxdesk(
            "run",
            "--url",
            f"127.0.0.1:{unheard.getsockname()[1]}",
            "--model",
            "m",
            "--dimension",
            "reasoning_math",
            "--json",
        )
    assert (ran.status, ran.json["status"], ran.json["score"]) == (1, "paused", None)
    assert ran.json["pause_reason"]["remedy"] in ran.err


def test_a_wrong_model_or_a_web_page_is_refused_before_anything_is_asked(server):
    assert_refused(zxdesk("run", *model_on(server, "model-z"), "--json"))
    server.pages["/v1/models"] = lambda wire: wire.raw(b"<html>Welcome</html>", content_type="text/html")
    assert_refused(zxdesk("run", *model_on(server), "--json"))
    assert not server.chats


def test_our_own_bug_is_logged_and_not_printed(monkeypatch, caplog):
    monkeypatch.setattr("zxdesk.workbench.history.History.runs", lambda self: 1 / 0)
    ran = zxdesk("runs", "--json")
    assert (ran.status, ran.json["error"]["code"]) == (1, "cli.unexpected")
    assert "Traceback" not in ran.err
    assert "Traceback" in caplog.text


@pytest.mark.parametrize("arguments", [["--version"], ["--help"], ["run", "--help"], ["bank", "check", "-h"]])
def test_help_obeys_json(arguments):
    assert zxdesk(*arguments, "--json").json["text"] == zxdesk(*arguments).out != ""
