"""An outside agent in the model's place."""

import re
import threading

import pytest

from tests.kinds.web.test_protocol import figures, marks
from tests.support.web_runs import run_project, write_project
from zxdesk.core.attempt import Trial
from zxdesk.core.errors import BadInput
from zxdesk.core.settings import Settings, WebOptions
from zxdesk.core.summary import Mark
from zxdesk.engine.preflight import Level
from zxdesk.providers.agent import agent_at


def agent_on(server, script):
    server.pages["/agent"] = script
    return [agent_at(f"127.0.0.1:{server.port}/agent")]


def test_the_protocol(rig, tester, tmp_path):
    sent = []

    def answer(wire):
        sent.append(body := wire.request.body)
        word = re.search(r"done-\d", body["task"])[0]
        text = f"```\r\n{word} </think>" if body["type"] == "init" or "error" in body else "nearly"
        files = {f"./js\\{word}.js": text, "../out.js": "done-1"}
        wire.json({"files": files, "inputTokens": 30, "outputTokens": 7, "trajectory": "I looked."})

    view = run_project(rig, write_project(tmp_path / "words", 1, init=True), agent_on(rig.server, answer))
    assert sent[:2] == [
        {"type": "init", "task": "Write done-0.\n\nThe project's files are named: index.html", "files": {}},
        {"type": "normal", "task": "Write done-1.", "files": {"js/done-0.js": "```\r\ndone-0 </think>"}},
    ]
    assert "word 1 is" in sent[2]["error"]
    assert set(tester.judged[-1][1]) == {"js/done-0.js", "js/done-1.js"}
    assert figures(view) == (0, 100, 100)
    assert view.summary.spent[:2] == (90, 21)
    sections = {each.key: each for each in rig.history.evidence(view, Trial(0)).shown.sections}
    assert sections["thinking"].blocks[0].text == "I looked."


@pytest.mark.parametrize(
    "script",
    [
        lambda wire: wire.raw(b"<html>"),
        lambda wire: wire.raw(b"[" * 100_000),
        lambda wire: wire.json({"result": {}}),
        lambda wire: wire.json({"files": [{"path": "a.js"}]}),
        lambda wire: wire.json({"files": {"a.js": None}}),
        lambda wire: wire.json({"files": {"a.js": "done-1"}}, 500),
        lambda wire: wire.json({}, 404),
        lambda wire: wire.cut(),
        lambda wire: wire.hang(),
        None,
    ],
)
def test_a_broken_or_dead_agent_is_an_environment_error(rig, tmp_path, script):
    agent = agent_on(rig.server, script)
    if script is None:
        rig.server.stop()
    view = run_project(rig, write_project(tmp_path / "words", 2), agent, Settings(stall_timeout_s=0.3))
    assert marks(view) == [Mark.ENVIRONMENT, Mark.PENDING]
    assert figures(view) == (None, None, None)


def test_preflight_asks_the_agent_nothing_and_keeps_it_to_web_projects(rig, tmp_path):
    agent = agent_on(rig.server, lambda wire: wire.json({}, 500 if wire.request.body else 405))
    batch = rig.bench.projects.batch(write_project(tmp_path / "words"), agent, WebOptions(), Settings())

    def level(batch):
        return rig.bench.check(batch, threading.Event())[0][0].level

    assert (level(batch), level(rig.batch(2, agent))) == (Level.OK, Level.BLOCKER)
    rig.server.stop()
    assert level(batch) is Level.NOT_YET


@pytest.mark.parametrize(
    "written", ["", "ftp://localhost/a", "http://me:secret@localhost/", "localhost:1/a b"]
)
def test_unusable_addresses_are_refused(written):
    with pytest.raises(BadInput):
        agent_at(written)
