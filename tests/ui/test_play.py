"""Taking the model's seat on the Questions page."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.commands import zxdesk
from tests.support.small_world import REPORT, write_world
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.messages import Message
from zxdesk.kinds.world.kind import WorldKind


@pytest.fixture
def player(launch, tmp_path):
    assert zxdesk("bank", "import", write_world(tmp_path / "notes")).status == 0
    person = launch()
    person.press("Questions")
    person.wait_until(lambda: person.page.packs.count() == 2)
    person.choose("Pack", "notes")
    person.sees("A note to Ada")
    person.press("Play…")
    person.sees("Turn 1")
    return person


def reply(person, text):
    person.type("Your reply", text)
    person.press("Send")


def last_event(person):
    return person.front.position.trace().events[-1]


def test_a_world_is_played_to_its_verdict(player):
    player.sees("Email Ada that the kiln is ready.")
    assert "Reference" not in player.text()
    reply(player, "What is her address?")
    player.sees("Turn 2")
    assert last_event(player).text == "Use ada@pottery.example."
    for name, text in {"to": "ada@pottery.example", "subject": "Kiln", "body": "<b>Ready</b>"}.items():
        player.type(name, text)
    QTest.keyClick(player.field("body"), Qt.Key.Key_Return)
    player.sees("Turn 3")
    assert json.loads(last_event(player).text)["to"] == ["ada@pottery.example"]
    reply(player, REPORT)
    player.wait_until(lambda: player.front.score.text() == "100")
    player.sees("Ada is told")
    player.sees("Reference")
    assert player.labels_that_read_markup() == []
    player.press("Take back")
    player.sees("Turn 3")
    assert player.field("Your reply").toPlainText() == REPORT
    player.press("Start again")
    reply(player, REPORT)
    player.wait_until(lambda: player.front.score.text() == "0")
    player.press("Close")
    assert zxdesk("runs", "--json").json == []


def test_the_form_refuses_a_wrong_type_and_json_is_sent_as_it_is(player):
    player.type("to", "[1")
    player.press("Call")
    player.sees("“to” takes [string, …]")
    player.type("to", "ada@pottery.example")
    player.press("As JSON")
    assert json.loads(player.field("Arguments as JSON").toPlainText()) == {"to": ["ada@pottery.example"]}
    player.type("Arguments as JSON", '{"to": ')
    player.press("Call")
    player.sees("Turn 2")
    assert (last_event(player).text, "error" in last_event(player).result) == ('{"to":', True)


def test_a_failing_sandbox_costs_neither_the_turn_nor_what_was_typed(player, monkeypatch):
    def fail(*_arguments):
        raise EnvironmentFault(Message(code="no sandbox"))

    monkeypatch.setattr(WorldKind, "observe", fail)
    reply(player, REPORT)
    player.sees("no sandbox")
    player.sees("Turn 1")
    assert player.field("Your reply").toPlainText() == REPORT


def test_a_question_without_tools(person):
    person.press("Questions")
    person.type("Search questions", "stage-build crane")
    person.sees("1 question\n")
    person.press("Play…")
    person.sees("Turn 1")
    assert not person.button("Call")
    reply(person, "ANSWER: 45")
    person.sees("The model answered 45, but the right answer is 42.")
