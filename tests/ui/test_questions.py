"""The Questions page: browsing, trying, importing and writing."""

from tests.support.commands import zxdesk
from tests.support.questions import write_jsonl
from tests.ui.journeys import go_to_check, start, wait_for_end


def test_the_bank_is_searched_and_an_answer_is_tried(person):
    person.press("Questions")
    person.type("Search questions", "stage-build crane")
    person.sees("1 question\n")
    person.sees("Expected answer")
    person.type("Try an answer", "ANSWER: 45")
    person.sees("The model answered 45, but the right answer is 42.")
    person.type("Try an answer", "It is 42.")
    person.wait_until(lambda: person.page.panel.score.text() == "90")
    assert not person.button("Edit…")


def test_a_dropped_file_with_unusual_columns_is_mapped_imported_and_run(person, tmp_path):
    file = tmp_path / "quiz.csv"
    file.write_text("Frage;Loesung\nWhat is 6 times 7?;42\nCapital of Peru?;Lima\n", encoding="utf-8")
    person.drop(file)
    person.sees("No questions")
    assert not person.button("Import").isEnabled()
    person.choose("Question", "Frage")
    person.wait_until(lambda: not person.session.jobs.under_way)
    person.choose("Answer", "Loesung")
    person.sees("1 | What is 6 times 7? | 42 | math | quiz")
    person.sees("2 | Capital of Peru? | Lima | exact | quiz")
    person.press("Import")
    person.wait_until(lambda: person.front is person.window)
    file.unlink()
    person.sees("Capital of Peru?")
    person.press("Check")
    person.sees("Every right answer scores 100")
    person.press("Run these")
    go_to_check(person)
    start(person)
    wait_for_end(person)
    assert zxdesk("show", "last", "--json").json["dimensions"]["quiz"]["counted"] == 2


def test_the_wizard_offers_the_mapping_for_a_file_that_it_cannot_read(person, tmp_path):
    file = tmp_path / "quiz.csv"
    file.write_text("question,Loesung,Notiz\nWhat is 6 times 7?,42,easy one\n", encoding="utf-8")
    person.press("New run")
    person.drop(file)
    person.press("Choose columns…")
    person.sees("No questions")
    person.choose("Answer", "Loesung")
    person.sees("| 42 | math")
    person.press("Import")
    person.wait_until(lambda: person.page.questions.paper)
    assert [each.title for each in person.page.questions.paper.instances] == ["What is 6 times 7?"]


def test_a_question_is_written_refused_mended_edited_and_deleted(person):
    person.press("Questions")
    person.press("New question…")
    person.type("Question", "How many legs has a spider?")
    person.type("Answer", "many")
    person.choose("Grader", "math")
    person.press("Save")
    person.wait_until(lambda: "many" in person.front.banner.text)
    person.type("Answer", "6")
    person.press("Save")
    person.sees("How many legs has a spider? | my-questions | math")

    person.press("Edit…")
    person.type("Answer", "8")
    person.press("Save")
    person.wait_until(lambda: person.front is person.window)
    person.sees("Expected answer\n8")
    assert (
        zxdesk("bank", "try", "1", "--questions", "my-questions", "--reply", "8", "--json").json["score"]
        == 100
    )

    person.press("Delete…")
    person.press("Delete")
    person.wait_until(lambda: person.page.packs.count() == 1)
    assert zxdesk("bank", "packs", "--json").json == []


def test_editing_an_imported_question_keeps_its_grader_and_drops_its_old_reference(person, tmp_path):
    file = tmp_path / "rates.jsonl"
    grader = '{"type": "math", "answer": "10", "tolerance": {"absolute": "0.5"}}'
    file.write_text(
        f'{{"question": "How fast?", "grader": {grader}, "reference": "It is 10."}}', encoding="utf-8"
    )
    assert zxdesk("bank", "import", file).status == 0
    person.press("Questions")
    person.wait_until(lambda: person.page.packs.count() == 2)
    person.choose("Pack", "rates")
    person.press("Edit…")
    person.type("Answer", "20")
    person.press("Save")
    person.wait_until(lambda: person.front is person.window)
    assert (
        zxdesk("bank", "try", "1", "--questions", "rates", "--reply", "20.4", "--json").json["score"] == 100
    )
    assert zxdesk("bank", "check", "rates", "--json").json["ok"]


def open_imported(person, tmp_path, row):
    assert zxdesk("bank", "import", write_jsonl(tmp_path / "mine.jsonl", [row])).status == 0
    person.press("Questions")
    person.wait_until(lambda: person.page.packs.count() == 2)
    person.choose("Pack", "mine")
    person.press("Edit…")


def score_of(reply):
    return zxdesk("bank", "try", "1", "--questions", "mine", "--reply", reply, "--json").json["score"]


def test_an_imported_choice_questions_options_change_in_prompt_and_grader(person, tmp_path):
    open_imported(
        person, tmp_path, {"question": "Which is a gas?", "choices": ["Iron", "Gold"], "answer": "B"}
    )
    options = person.field("Options")
    assert options.toPlainText() == "Iron\nGold"
    options.setPlainText("Iron\nNeon")
    person.press("Save")
    person.sees("B. Neon")
    assert (score_of("Neon"), score_of("Gold")) == (100, 0)


def test_other_spellings_of_an_old_answer_go_with_it(person, tmp_path):
    open_imported(
        person,
        tmp_path,
        {"question": "Which city?", "grader": {"type": "exact", "answer": "Mumbai", "also": ["Bombay"]}},
    )
    person.type("Answer", "Pune")
    person.press("Save")
    person.sees("Expected answer\nPune")
    assert (score_of("Pune"), score_of("Bombay")) == (100, 0)


def test_a_written_question_is_not_discarded_unasked(person):
    person.press("Questions")
    person.press("New question…")
    editor = person.front
    person.type("Question", "Half written")
    person.press("Cancel")
    person.sees("Discard what you wrote?")
    person.press("Cancel")
    assert person.front is editor
    person.press("Cancel")
    person.press("Discard")
    assert person.front is person.window


def test_every_note_is_shown_and_a_cancelled_file_does_not_skip_the_next(person, tmp_path):
    rows = [
        {"question": "Sum?", "answer": 2},
        {"question": "City?", "answer": "Lima"},
        {"question": "Record?", "answer": {"a": 1}},
        {"question": "Pick one.", "choices": ["x", "y", "z"], "answer": 2},
    ]
    person.drop(write_jsonl(tmp_path / "first.jsonl", rows), write_jsonl(tmp_path / "second.jsonl", rows[:1]))
    for note in ("math grader", "exact grader", "json grader", "choice grader", "index from 0"):
        person.sees(note)
    person.press("Cancel")
    person.sees("second.jsonl")


def test_check_keeps_to_what_a_search_found(person):
    person.press("Questions")
    person.wait_until(lambda: person.page.table.items, 120)
    person.type("Search questions", "studio-lease-october-payment")
    person.wait_until(lambda: len(person.page.table.items) == 1)
    person.press("Check")
    person.sees("Every right answer scores 100")
    graded = zxdesk("bank", "check", "--id", "studio-lease-october-payment", "--json").json["answers"]
    person.sees(f"Answers graded: {graded}.")


def test_a_long_check_shows_progress_outlasts_a_look_elsewhere_and_can_be_stopped(person, monkeypatch):
    def endless(source, sandbox, cancelled, on_progress):
        on_progress(3, 4000)
        cancelled.wait(60)

    monkeypatch.setattr("zxdesk.ui.questions.page.check_pack", endless)
    person.press("Questions")
    person.wait_until(lambda: person.page.table.items, 120)
    person.press("Check")
    person.press("Models")
    person.press("Questions")
    person.sees("Answers graded: 3 of 4,000.")
    person.press("Stop")
    person.wait_until(lambda: not person.session.jobs.under_way and "Checking" not in person.text())
