"""The calibration loop in the window, from a vague description to the document."""

from PySide6.QtWidgets import QComboBox

from tests.support.web_runs import use_word_tester, worker, write_project
from tests.ui.journeys import start
from zxdesk.core.targets import ServerTarget
from zxdesk.ui.widgets.pictures import PictureView


def literal_minded(wire):
    """It does what a description spells out, and guesses at the rest."""
    if "Write done-" in wire.request.prompt:
        worker()(wire)
    else:
        wire.reply("### guess.js\n```js\n// my best guess\n```")


def open_calibration(person):
    person.press("Web projects")
    if person.page.view is None:
        person.sees("words | 3 tasks")
        person.press("Open")
    person.open_tab("Calibration")


def test_a_vague_description_is_mended_and_the_document_holds_the_diff(launch, server, tmp_path, monkeypatch):
    use_word_tester(monkeypatch)
    server.script, words, person = literal_minded, write_project(tmp_path / "words", 3), launch()
    person.session.bench.models.add([ServerTarget(model="model-a", urls=(server.url,))])
    person.press("Web projects")
    person.drop(words)
    person.click_row("done-2")
    person.type("Description", "Write the next thing.")
    person.open_tab("Calibration")
    person.press("Run the first round…")
    person.sees("Who answers?")
    for _step in range(3):
        person.press("Next")
    start(person)

    open_calibration(person)
    person.sees("1 | model-a | ✕ task-2")
    person.sees("// my best guess")
    person.sees("Error: word 2 is <b>missing</b>")
    assert person.field("Description").toPlainText() == "Write the next thing."
    assert [each.image.isNull() for each in person.visible(PictureView)] == [False]
    person.choose("Cause", "A vague description")
    person.type("Note", "It never names the word")
    person.type("Description", "Write done-2.")
    asked = len(server.chats)
    person.press("Go on from task-2")
    person.sees("model-a passed every task from task-2 on.")
    assert len(server.chats) == asked + 2 and "task-1.js" in server.chats[asked].prompt

    person = launch()
    open_calibration(person)
    person.sees("2 | model-a | ✓ the end")
    person.click_row("✕ task-2")
    person.sees("Changed since this round.")
    assert person.field("Cause", QComboBox).currentText() == "A vague description"
    person.press("Export…")
    person.pick_file(tmp_path / "calibration.md")
    person.sees("The calibration is saved.")
    document = (tmp_path / "calibration.md").read_text(encoding="utf-8")
    assert "| 1 | model-a | task-1 | task-2 | 1 of 3 passed | A vague description |" in document
    assert "| 2 | model-a | task-2 |  | 2 of 2 passed |" in document
    assert "-Write the next thing.\n+Write done-2.\n" in document
    assert "+// my best guess" in document and "It never names the word" in document
