"""The main job, by the real buttons."""

import json

from tests.support.browser import open_in_browser
from tests.support.questions import write_jsonl
from tests.ui.journeys import connect, go_to_check, start, start_run, wait_for_end, wrong_on

MARKUP = "<img src=x onerror=alert(1)><b>bold</b> &amp;"


def test_from_first_launch_to_a_report_that_works_offline(person, server, sums, tmp_path):
    server.script = wrong_on(3, 6)
    person.sees("Which model should you use?")
    connect(person, f"localhost:{server.port}", "model-a")
    go_to_check(person, sums)
    person.sees("Ready to start.")
    assert server.chats == []
    start(person)
    wait_for_end(person)
    person.sees("model-a scores 75.0 out of 100.")

    person.press("Answers")
    person.click_cell("q3")
    person.sees("The model answered 7, but the right answer is 103.")
    person.sees("Answer | 103 | 7")
    for tab, text in (
        ("Prompt", "What is 3 + 100?"),
        ("Thinking", "I will just guess."),
        ("Reply", "The answer is 7."),
        ("Request", '"max_tokens": 16384'),
        ("Timings", "First token"),
    ):
        person.open_tab(tab)
        assert text in person.page.evidence.blocks.document.toPlainText()

    report = tmp_path / "report.html"
    person.press("Export…")
    person.press("Save as…")
    person.pick_file(report)
    person.sees("The report is saved.")
    person.press("Close")
    with open_in_browser(report) as (page, errors, requests):
        assert page.inner_text(".headline") == "model-a scores 75.0 out of 100."
        page.select_option("select[name=mark]", "fail")
        assert page.locator(".question:visible").count() == 2
        page.locator(".question:visible > summary").first.click()
        assert page.inner_text(".question[open] mark") == "7"
    assert (errors, requests) == ([], [])


def test_the_defaults_run_a_sample_of_the_bank(person, docker_host):
    person.press("New run")
    go_to_check(person, limit=11)
    start(person)
    wait_for_end(person)
    person.sees("Reference answers (baseline) scores 100.0 out of 100.")


def test_trying_it_without_a_model_grades_the_three_baselines(person):
    person.press("Try it without a model")
    wait_for_end(person)
    person.wait_until(lambda: all(state.summary.scoring_complete for state in person.page.states))
    right, wrong, empty = (state.summary.total.score for state in person.page.states)
    assert (right, empty) == (100, 0)
    assert wrong < 60
    person.press("Result")
    person.sees("These are built-in answers")
    person.open_tab("Side by side")
    person.sees("Built-in answers are never ranked.")


def test_the_json_export_holds_the_evidence(person, server, sums, tmp_path):
    start_run(person, server, sums)
    wait_for_end(person)
    person.press("Export…")
    person.press("Save as…")
    person.pick_file(tmp_path / "run.json")
    person.sees("The report is saved.")
    exported = json.loads((tmp_path / "run.json").read_text("utf-8"))
    assert exported["score"] == 100
    assert exported["results"][0]["evidence"][0]["turns"][0]["final"] == "The answer is 101."


def test_markup_from_a_file_or_a_model_stays_text(person, server, tmp_path):
    questions = write_jsonl(tmp_path / "q.jsonl", [{"question": MARKUP, "answer": 1, "dimension": MARKUP}])
    server.pages["/v1/models"] = {"data": [{"id": "<i>a&b"}]}
    server.script = lambda wire: wire.reply(MARKUP)
    start_run(person, server, questions, models=())
    wait_for_end(person)
    person.press("Answers")
    person.click_cell("1")
    evidence = person.page.evidence
    person.wait_until(lambda: evidence.blocks.document.toPlainText() == MARKUP)
    assert evidence.title.text() == MARKUP
    assert "<img" not in evidence.title.toolTip()
    assert person.page.tabs.tabText(0).startswith("<i>a&&b")
    assert person.labels_that_read_markup() == []
