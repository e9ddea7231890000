from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from tests.support.commands import zxdesk
from tests.support.scored_runs import add_run, sums_paper
from tests.support.stored_runs import MODELS, paper_of, store_batch
from tests.ui.person import rows_of
from zxdesk.ui.run.page import RunPage

CONTROL = Qt.KeyboardModifier.ControlModifier
PAPER = paper_of(("reasoning_math", "data_extraction"), 8)


def reached_by_tab(person):
    names = set()
    for _press in range(40):
        person.window.focusNextChild()
        widget = person.window.focusWidget()
        names.add(widget.text() if isinstance(widget, QPushButton) else widget.accessibleName())
    return names


def test_from_the_list_of_runs_to_both_answers(home, launch):
    good, poor, marked_up = store_batch(home, (MODELS[0], MODELS[2], MODELS[6]), PAPER)
    expected = zxdesk("compare", good.id, poor.id, "--json").json
    worse = expected["pairs"][0]["worse"]
    person = launch()
    person.sees("model-Q2_K")
    assert {"Import…", "Search runs", "Runs"} <= reached_by_tab(person)
    person.click_row("model-Q2_K")
    person.click_row("model-Q8_0", CONTROL)
    person.press("Compare")
    person.sees(expected["conclusion"])
    person.sees(f"Got worse · {len(worse)}")
    page = person.page
    assert {"Base", "Add or remove runs…", "Export…", "Changed questions"} <= reached_by_tab(person)

    QTest.keyClick(page.view.differences.view, Qt.Key.Key_End)
    QTest.keyClick(page.view.differences.view, Qt.Key.Key_Return)
    assert {row[1] for row in rows_of(page.view.changes.table)} == {"Extraction"}
    person.choose("Dimension", "All dimensions")
    person.click_row(worse[0]["title"])
    for change in worse[:2]:
        for panel, side in zip(person.front.panels, ("base", "run"), strict=True):
            person.wait_until(lambda: change[side]["reason"] in panel.reason.text())  # noqa: B023
        person.press("Next question")
    person.press("Close")

    person.choose("Base", "Q2_K")
    person.sees("model-Q8_0 against model-Q2_K")
    person.sees(f"Got better · {len(worse)}")
    person.press("Add or remove runs…")
    person.sees("Ticked: 2")
    person.type("Search runs", "tiny")
    person.click_row("tiny")
    person.press("Compare")
    person.sees("3 runs, measured from model-Q2_K")
    person.choose("Run to look at", "tiny")
    assert page.view.changes.table.model().headerData(3, Qt.Orientation.Horizontal) == marked_up.plan.label
    assert person.labels_that_read_markup() == []

    person.press("See both answers")
    person.press("Open in its run")
    person.wait_until(lambda: isinstance(person.page, RunPage))
    assert person.front is person.window
    assert {"Run again", "Export…", "Models", "Find a question"} <= reached_by_tab(person)
    person.press("Compare")
    person.sees("3 runs, measured from model-Q8_0")
    person.press("Runs")
    person.session.bench.history.delete(marked_up.id)
    person.window.pages.show_compare()
    person.sees("model-Q2_K against model-Q8_0")


def test_from_the_leaderboard_to_a_comparison_and_to_a_questions_evidence(home, launch):
    store_batch(home, MODELS[:2], PAPER)
    store_batch(home, MODELS[7:], PAPER, answered=0.5)
    person = launch()
    person.press("Leaderboard")
    for name, option in ((None, "Overall"), ("data_extraction", "Extraction")):
        (group,) = zxdesk("leaderboard", *(("--dimension", name) if name else ()), "--json").json["groups"]
        person.choose("Rank by", option)
        person.sees(group["conclusion"])
        shown = [(row[2], row[3]) for row in rows_of(person.page.ranking.places)]
        assert shown == [(each["model"], f"{each['score']:.1f}") for each in group["entries"]]
    assert {"Item analysis", "Rank by", "Ranked"} <= reached_by_tab(person)
    person.open_tab("Not ranked · 1")
    person.sees("Not answered yet: 8 of 16. Resume the run.")
    person.open_tab("Ranked · 2")
    person.click_row(shown[1][0])
    person.click_row(shown[0][0], CONTROL)
    person.press("Compare")
    person.sees(f"{shown[1][0]} against {shown[0][0]}")

    analysis = zxdesk("items", "--json").json
    person.press("Leaderboard")
    person.press("Item analysis")
    person.sees(analysis["conclusion"])
    person.type("Only runs with these words", "Q8")
    person.sees("No question has been answered by two different models yet.")
    person.type("Only runs with these words", "")
    person.open_tab("All pass")
    item, evidence = analysis["all_pass"][-1], person.page.items.evidence
    person.click_row(item["title"])
    person.wait_until(lambda: evidence.title.text() == item["title"])
    person.press("Open in its run")
    person.wait_until(
        lambda: isinstance(person.page, RunPage) and person.page.evidence.title.text() == item["title"]
    )


def test_empty_pages_say_what_to_do(person):
    person.press("Compare")
    person.sees("A comparison needs two runs")
    person.press("Leaderboard")
    person.sees("No run is ranked yet")
    person.press("Item analysis")
    person.sees("Put the same questions to two or more models.")
    for model, numbers in (("alpha", range(3)), ("beta", range(3, 6))):
        add_run(person.session.bench, sums_paper(numbers), model, [100] * 3)
    person.press("Compare")
    person.press("Choose runs…")
    person.click_row("alpha")
    assert not person.button("Compare").isEnabled()
    person.click_row("beta")
    person.press("Compare")
    person.sees("These runs have no question in common.")
    person.sees("No sandbox yet")
