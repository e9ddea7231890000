from collections import Counter

from tests.support import judges
from tests.support.questions import write_jsonl
from tests.ui.journeys import connect, go_to_check, start, start_run, wait_for_end
from zxdesk.core.paths import bank_folder
from zxdesk.core.settings import Selection, Settings
from zxdesk.core.targets import BaselineTarget
from zxdesk.ui.wizard.prefill import Prefill


def test_the_count_and_the_preview_follow_the_filters(person, sums):
    person.press("New run")
    person.drop(sums)
    person.sees("8 questions")
    person.sees("the math grader was inferred")
    person.click_row("second")
    person.sees("4 questions")
    person.type("How many questions", "1")
    person.sees("1 question\n")
    (instance,) = person.page.questions.paper.instances
    assert instance.dimension == "first"
    assert instance.title in person.page.questions.preview.prompt.toPlainText()
    person.click_row("first")
    person.sees("Choose at least one question.")
    assert not person.button("Next").isEnabled()


def test_the_filters_offer_what_the_preset_holds(person):
    person.press("New run")
    step = person.page.questions
    person.session.wizard_wanted.emit(Prefill([BaselineTarget(name="reference")], Selection()))
    person.press("Next")
    whole = person.wait_until(lambda: step.paper, 120)
    person.choose("How much of the bank", "Quick")
    quick = person.wait_until(lambda: not step.obstacle and step.paper is not whole and step.paper, 120)
    dimensions = {each.question: each.dimension for each in quick.instances}
    assert dict(step.dimensions.items) == Counter(dimensions.values())
    person.click_row("Agent loop")
    person.sees(f"{sum(name != 'agent_loop' for name in dimensions.values())} questions")


def test_a_faulty_file_is_named_with_its_place_and_blocks_the_way(person, tmp_path):
    row = {"id": "same", "question": "What is 1 + 1?", "answer": 2}
    person.press("New run")
    person.drop(write_jsonl(tmp_path / "twice.jsonl", [row, row]))
    banner = person.page.questions.banner
    person.wait_until(lambda: "twice.jsonl" in banner.text)
    assert "same" in banner.text and "line 2" in banner.text
    assert not person.button("Next").isEnabled()
    person.press("The ZxDesk bank")
    person.press("Next")
    person.sees("Token budget")


def test_budgets_reach_the_request_and_run_again_brings_everything_back(person, server, sums):
    budgets = {"Token budget": 321, "Temperature": 0.25, "Repeats": 2, "Time limit": 90}
    connect(person, server.url, "model-b")
    go_to_check(person, sums, limit=3, budgets=budgets)
    start(person)
    wait_for_end(person)
    assert [(chat.body["max_tokens"], chat.body["temperature"]) for chat in server.chats] == [(321, 0.25)] * 6
    first = person.page.states[0].run

    person.press("Run again")
    person.sees("Who answers?")
    go_to_check(person)
    start(person)
    second = person.page.states[0].run
    assert second.id != first.id
    assert (second.plan, second.paper) == (first.plan, first.paper)
    assert second.plan.settings == Settings(max_tokens=321, temperature=0.25, repeats=2, time_limit_s=90)


def test_a_dead_server_stops_the_run_at_the_check_until_it_is_back(person, server, sums):
    connect(person, server.url, "model-a")
    server.stop()
    go_to_check(person, sums)
    person.sees("This run can't start yet.")
    person.sees("Start the server")
    assert not person.button("Start").isEnabled()
    server.start()
    person.press("Check again")
    person.sees("Ready to start.")


def test_a_small_context_can_be_accepted_as_the_budget(person, server, sums):
    server.pages["/props"] = {"total_slots": 2, "default_generation_settings": {"n_ctx": 1024}}
    connect(person, server.url, "model-a")
    go_to_check(person, sums)
    person.sees("Ready, but read the warnings.")
    person.press("Accept 1,024 as the budget")
    person.sees("Ready to start.")
    start(person)
    assert person.page.states[0].run.plan.settings.accepted_context == 1024


def test_no_more_than_eight_models_go_into_a_batch(person, server):
    names = [f"model-{number}" for number in range(9)]
    server.pages["/v1/models"] = {"data": [{"id": name} for name in names]}
    connect(person, server.url, *names)
    person.sees("A batch holds at most 8 models.")
    person.click_row("model-4")
    person.press("Next")
    person.sees("Which questions?")


def test_saved_replies_are_graded(person, sums, tmp_path):
    replies = [{"id": f"q{n}", "reply": f"{n + 100 if n > 2 else 0}"} for n in range(1, 9)]
    person.press("New run")
    person.press("Grade saved replies…")
    person.pick_file(write_jsonl(tmp_path / "replies.jsonl", replies))
    person.sees("answers:replies.jsonl")
    go_to_check(person, sums)
    start(person)
    wait_for_end(person)
    person.sees("answers:replies.jsonl scores 75.0 out of 100.")


def test_every_page_fits_the_smallest_screen(person, server, sums):
    server.pages["/v1/models"] = {"data": [{"id": f"{'a-very-long-name-' * 12}{n}"} for n in range(8)]}
    start_run(person, server, sums, models=[f"name-{n}" for n in range(8)])
    wait_for_end(person)
    for place in ("Result", "Answers", "Questions", "Models", "Settings", "Runs"):
        person.press(place)
    needed = person.window.minimumSizeHint()
    assert needed.width() <= 1280 and needed.height() <= 680


def test_run_again_drops_a_made_up_name_and_notices_changed_questions(person, server, sums):
    start_run(person, server, sums)
    wait_for_end(person)
    write_jsonl(sums, [{"question": "What is 5 + 6?", "answer": 11}])
    person.press("Run again")
    person.sees("Who answers?")
    person.wait_until(lambda: not person.session.jobs.under_way)
    person.click_row("Reference answers")
    person.click_row("model-a")
    go_to_check(person)
    person.sees("not the same questions as in the earlier run")
    start(person)
    assert person.page.title.text() == "Reference answers (baseline) · sums"


def test_a_half_made_run_is_kept_until_it_is_cancelled(person):
    person.press("New run")
    go_to_check(person, budgets={"Token budget": 999})
    wizard = person.page
    person.press("Models")
    person.press("New run")
    assert wizard.budgets.settings.max_tokens == 999
    person.press("Cancel")
    person.press("New run")
    assert wizard.budgets.settings == Settings()


def test_a_judge_is_chosen_examined_and_brought_back_by_run_again(person, server, tmp_path):
    server.script = judges.model_and_judge([judges.RIGHT])
    connect(person, server.url, "model-a")
    go_to_check(person, judges.write_rubrics(tmp_path / "refunds.jsonl", 1))
    person.sees("Ready, but read the warnings.")
    person.press("Back")
    person.wait_until(lambda: person.field("Judge").count() == 2)
    person.choose("Judge", "model-a")
    person.press("Next")
    start(person)
    wait_for_end(person)
    person.sees("scores 100.0")
    assert any(map(judges.is_example, server.chats))
    person.press("Run again")
    person.sees("Who answers?")
    go_to_check(person)
    start(person)
    assert person.page.states[0].run.plan.judge.model == "model-a"


def test_a_server_without_tools_is_offered_the_text_protocol(person, server):
    server.probe_script = lambda wire: wire.json({"error": "tools param requires --jinja flag"}, 500)
    server.script = lambda wire: wire.reply("I can't.")
    connect(person, server.url, "model-a")
    go_to_check(person, bank_folder() / "agent_workflow" / "payment-after-a-timeout.yaml")
    person.sees("This run can't start yet.")
    person.press("Call tools as text")
    start(person)
    assert person.page.states[0].run.plan.settings.tools == "text"
