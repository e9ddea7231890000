import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.commands import zxdesk
from tests.support.judges import QUOTE, RIGHT, model_and_judge, rulings, says, write_rubrics
from tests.support.rig import errs_on_thirds, model_on
from tests.ui.person import idle

REPLIES = [f"It is not true that {QUOTE}.", "I sent <b>$15</b> back.", RIGHT]
CONTROL = Qt.KeyboardModifier.ControlModifier


def focus(person):
    """The offscreen platform activates no window by itself."""
    front = person.front
    front.activateWindow()
    return person.wait_until(lambda: front.isActiveWindow() and (QApplication.focusWidget() or front))


def press(person, key, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(focus(person), key, modifier)
    idle(0)


def write(person, text):
    QTest.keyClicks(focus(person), text)


def save(person, reason):
    write(person, reason)
    press(person, Qt.Key.Key_Return)
    person.wait_until(lambda: person.front is person.window)


def results():
    return zxdesk("show", "last", "--json").results


def count_in_sidebar(person):
    return person.button("Review").accessibleDescription()


@pytest.fixture
def unjudged(server, tmp_path):
    server.script = model_and_judge(REPLIES, says(rulings(QUOTE)))
    zxdesk("run", *model_on(server), "--questions", write_rubrics(tmp_path / "rubrics.jsonl", 3))


def test_the_queue_is_worked_through_with_the_keyboard_alone(unjudged, person):
    person.wait_until(lambda: count_in_sidebar(person) == "3 answers wait")
    press(person, Qt.Key.Key_4, CONTROL)
    person.sees(REPLIES[0])
    person.sees("Says that the refund of $150 was issued")
    press(person, Qt.Key.Key_J)
    person.sees(REPLIES[1])
    press(person, Qt.Key.Key_F)
    press(person, Qt.Key.Key_Return)
    assert person.front is not person.window, "it was saved without a reason"
    save(person, "pass for a joke? no")
    person.sees(REPLIES[2])
    assert (results()["q2"]["score"], results()["q2"]["reason"]) == (
        0,
        "A person decided this: pass for a joke? no",
    )

    press(person, Qt.Key.Key_Z, CONTROL)
    person.sees(REPLIES[1])
    assert results()["q2"]["outcome"] == "needs_review"
    press(person, Qt.Key.Key_S)
    write(person, "25")
    press(person, Qt.Key.Key_Tab)
    save(person, "A tenth of it")
    person.sees(REPLIES[2])
    press(person, Qt.Key.Key_Up)
    person.sees(REPLIES[0])
    press(person, Qt.Key.Key_P)
    press(person, Qt.Key.Key_Escape)
    press(person, Qt.Key.Key_F)
    save(person, "Denied")
    person.sees(REPLIES[2])
    press(person, Qt.Key.Key_P)
    save(person, "Right")

    person.sees("Nothing needs review")
    person.wait_until(lambda: count_in_sidebar(person) == "")
    assert [results()[name]["score"] for name in ("q1", "q2", "q3")] == [0, 25, 100]
    assert person.labels_that_read_markup() == []


def test_a_judge_is_added_from_the_queue_and_its_conflicts_stay_there(unjudged, server, person):
    person.press("Review")
    person.sees(REPLIES[0])
    press(person, Qt.Key.Key_A)
    person.sees("Add one on the Models page")
    press(person, Qt.Key.Key_Escape)
    zxdesk("models", "add", *model_on(server, "model-b"))
    good, server.script = server.script, says("Fine by me.")
    press(person, Qt.Key.Key_A)
    person.press("Start judging")
    person.sees("8 of the 8 known examples wrong")
    server.script = good
    person.press("Start judging")
    person.sees("is negated or taken back")
    person.sees("2 answers wait")
    press(person, Qt.Key.Key_E)
    person.sees("2 answers need review")
    person.open_tab("Review")
    person.sees("The request to the judge")
    person.press("Review them")
    person.sees("J K to move")


def test_a_verdict_is_overridden_from_its_evidence_and_taken_back(server, sums, person):
    server.script = errs_on_thirds
    person.session.run_wanted.emit(
        zxdesk("run", *model_on(server), "--questions", sums, "--json").json["run"]
    )
    person.press("Answers")
    person.click_cell("q3")
    person.press("Override…")
    save(person, "The gold is wrong")
    person.sees("A person decided this: The gold is wrong")
    person.press("Result")
    person.sees("A person gave 1 verdict: 1 changed")
    assert results()["q3"]["score"] == 100
    person.press("Answers")
    person.press("Override…")
    person.press("Take my verdict back")
    person.wait_until(lambda: person.front is person.window and "A person decided" not in person.text())
    assert results()["q3"]["score"] == 0
