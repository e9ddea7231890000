"""Watching and steering a run."""

import json

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.commands import spawn_zxdesk, zxdesk
from tests.support.questions import write_sums
from tests.support.scripted_server import adds_up, sum_asked_in
from tests.ui.journeys import HeldReplies, start_run, wait_for_end, wrong_on
from tests.ui.person import idle
from zxdesk.core.summary import Mark
from zxdesk.engine import patience


def current_id(person):
    cell = person.page.grid.current
    return person.page.grid.lanes[cell.lane].view.instance(cell.trial).id


def press_key(person, key):
    QTest.keyClick(person.page.grid, key)
    return current_id(person)


def test_a_running_cell_shows_its_thinking_and_then_its_reply(person, server, sums):
    server.script = held = HeldReplies()
    start_run(person, server, sums)
    person.sees("The model is thinking…")
    person.sees("Let me add these up.")
    held.may_write.set()
    person.sees("The model is writing…")
    assert person.page.evidence.blocks.document.toPlainText() == "The answer"
    held.let_go()
    person.sees("is right.")


def test_pause_keeps_the_replies_in_flight_and_resume_asks_only_the_rest(person, server, sums):
    server.script = held = HeldReplies()
    start_run(person, server, sums)
    person.wait_until(lambda: len(server.chats) == 4)
    person.press("Pause")
    person.sees("Pausing:")
    held.let_go()
    person.sees("Stopped. Every finished answer is kept")
    person.sees("4 / 8")
    person.sees("Provisional score")
    person.press("Resume")
    person.sees("8 / 8")
    assert len(server.chats) == 8


def test_cancel_does_not_wait_for_a_silent_server(person, server, sums):
    server.script = lambda wire: wire.hang()
    start_run(person, server, sums)
    person.sees("Waiting for the first token…")
    person.press("Cancel")
    person.sees("model-a · cancelled")
    person.sees("0 / 8")


def test_a_server_that_goes_away_pauses_the_run_with_the_reason(person, server, sums, monkeypatch):
    monkeypatch.setattr(patience, "WAIT_FOR_RETURN_S", 0.1)
    notices = []
    person.window.notifier.notified.connect(notices.append)
    monkeypatch.setattr(person.window, "isActiveWindow", lambda: False)
    server.script = HeldReplies()
    start_run(person, server, sums)
    person.wait_until(lambda: server.chats)
    server.stop()
    person.sees("Paused. No server answers at")
    server.script = adds_up
    server.start()
    person.press("Resume")
    person.sees("model-a scores 100.0 out of 100.")
    person.wait_until(lambda: len(notices) == 2)
    assert [notice.split()[0] for notice in notices] == ["Paused.", "model-a"]


def test_environment_errors_are_explained_and_retried(person, server, sums):
    def fails_on_two(wire):
        if sum_asked_in(wire.request.prompt) in (102, 105):
            wire.json({"error": {"message": "prompt is too long"}}, 400)
        else:
            adds_up(wire)

    server.script = fails_on_two
    start_run(person, server, sums)
    wait_for_end(person)
    person.press("Result")
    assert person.button("Retry them all")
    person.press("Answers")
    person.press("See why and retry")
    person.sees("context is too small for this question")
    assert [current_id(person), press_key(person, Qt.Key.Key_Right)] == ["q5", "q2"]
    server.script = adds_up
    person.press("Retry them all")
    person.sees("8 / 8")
    assert len(server.chats) == 10


def test_retrying_a_graded_answer_asks_first_and_keeps_the_earlier_attempt(person, server, sums):
    server.script = wrong_on(3)
    start_run(person, server, sums)
    wait_for_end(person)
    person.press("Answers")
    person.click_cell("q3")
    server.script = adds_up
    person.press("Retry")
    person.sees("The new answer counts, better or worse")
    person.press("Ask again")
    person.sees("The answer 103 is right.")
    person.sees("95% interval · retried")
    wait_for_end(person)
    person.choose("Attempts", "Attempt 1 · fail")
    person.sees("The model answered 7")
    person.press("Copy request")
    assert json.loads(QApplication.clipboard().text()) == server.chats[-1].body


def test_the_keyboard_moves_through_the_grid_and_respects_filters(person, server, sums):
    server.script = wrong_on(3, 6)
    start_run(person, server, sums)
    wait_for_end(person)
    person.press("Answers")
    keys = (
        Qt.Key.Key_Home,
        Qt.Key.Key_Right,
        Qt.Key.Key_Down,
        Qt.Key.Key_Left,
        Qt.Key.Key_Left,
        Qt.Key.Key_End,
    )
    assert [press_key(person, key) for key in keys] == ["q1", "q3", "q4", "q2", "q7", "q8"]
    person.press("fail")
    assert [current_id(person), press_key(person, Qt.Key.Key_Right)] == ["q3", "q6"]
    person.press("fail")
    person.type("Find a question", "5 +")
    person.wait_until(lambda: current_id(person) == "q5")
    assert len(list(person.page.grid.cells())) == 1


def test_the_last_cell_of_a_large_paper_can_be_reached(person, server, tmp_path):
    server.script = lambda wire: wire.hang()
    start_run(person, server, write_sums(tmp_path / "many.jsonl", 3000))
    grid = person.page.grid
    person.wait_until(lambda: grid.current)
    assert press_key(person, Qt.Key.Key_End) == "q3000"
    assert grid.viewport().rect().contains(grid.cell_rect(grid.current))


def test_a_batch_has_tabs_and_a_grid_side_by_side(person, server, sums):
    server.script = lambda wire: (wrong_on(2) if wire.request.body["model"] == "model-b" else adds_up)(wire)
    start_run(person, server, sums, models=("model-a", "model-b"))
    wait_for_end(person)
    assert [chat.body["model"] for chat in server.chats] == ["model-a"] * 8 + ["model-b"] * 8
    person.press("Answers")
    person.open_tab("Side by side")
    person.click_cell("q2", lane=0)
    person.sees("The answer 102 is right.")
    QTest.keyClick(person.page.grid, Qt.Key.Key_Down)
    person.sees("The model answered 7")
    assert person.page.evidence.details.text().startswith("model-b")
    person.press("Result")
    person.sees("These questions can't tell model-b from model-a.")
    assert [bar.text for bar in person.page.result.charts["scores"].view.chart.bars] == ["100.0", "87.5"]


def test_a_bar_of_the_result_leads_to_its_questions(person, server, sums):
    server.script = wrong_on(6)
    start_run(person, server, sums)
    wait_for_end(person)
    person.press("Result")
    person.sees("7 of 8")
    scores, outcomes = (person.page.result.charts[name].view for name in ("scores", "outcomes"))
    assert [(bar.name, bar.value) for bar in scores.chart.bars] == [("first", 100), ("second", 75)]
    person.click_mark(outcomes, "fail")
    person.sees("The model answered 7")
    assert person.page.grid_card.shows_only(Mark.FAIL)


def test_closing_during_a_run_asks_and_leaves_it_resumable(launch, server, sums):
    person = launch()
    server.script = lambda wire: adds_up(wire) if len(server.chats) <= 3 else wire.hang()
    start_run(person, server, sums, budgets={"At a time": 1})
    person.sees("3 / 8")
    person.window.close()
    person.sees("Stop it and quit?")
    person.press("Cancel")
    assert person.window.isVisible() and person.session.bench.control.active()
    person.window.close()
    person.press("Stop and quit")
    assert not person.window.isVisible()

    server.script = adds_up
    person = launch()
    person.sees("paused")
    person.press("Open")
    person.press("Resume")
    person.sees("8 / 8")
    assert len(server.chats) == 9


def test_a_run_of_the_command_line_is_watched_and_taken_over_when_it_dies(person, server, sums):
    server.script = lambda wire: adds_up(wire) if len(server.chats) <= 2 else wire.hang()
    arguments = ("--url", server.url, "--model", "model-a", "--questions", sums, "--concurrency", 1)
    with spawn_zxdesk("run", *arguments) as command:
        try:
            person.press("Open")
            person.sees("in progress in another window or command")
            person.sees("2 / 8")
            assert not person.button("Resume")
        finally:
            command.kill()
    person.sees("This run was interrupted.")
    server.script = adds_up
    person.press("Resume")
    wait_for_end(person)
    assert zxdesk("show", "last", "--json").json["score"] == 100


def test_a_double_click_on_pause_pauses_and_the_keyboard_stays_on_the_button(person, server, sums):
    server.script = HeldReplies()
    start_run(person, server, sums)
    person.wait_until(lambda: len(server.chats) == 4)
    QApplication.setDoubleClickInterval(60_000)
    pause = person.button("Pause")
    person.press("Pause")
    person.press("Resume")
    person.wait_until(lambda: not person.session.jobs.under_way)
    idle(120)
    assert person.button("Resume") is pause
    assert "Pausing:" in person.text()


def test_an_open_page_follows_what_the_command_line_does(launch, server, sums):
    server.script = lambda wire: wire.json({"error": {"message": "no credit"}}, 402)
    zxdesk("run", "--url", server.url, "--model", "model-a", "--questions", sums)
    person = launch()
    person.press("Open")
    person.sees("0 / 8")
    server.script = adds_up
    zxdesk("resume", "last")
    person.sees("8 / 8")
    zxdesk("delete", "last", "--yes")
    person.sees("Which model should you use?")


def test_a_queued_retry_says_so(person, server, sums):
    server.script = lambda wire: adds_up(wire) if len(server.chats) == 1 else wire.hang()
    start_run(person, server, sums, budgets={"At a time": 1})
    person.wait_until(lambda: len(server.chats) == 2)
    person.sees("1 / 8")
    person.press("pass")
    person.sees("is right.")
    person.press("Retry")
    person.press("Ask again")
    person.sees("It will be asked again.")
    assert not person.button("Retry").isEnabled()
