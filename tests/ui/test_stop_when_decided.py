from tests.support.questions import write_sums
from tests.support.scripted_server import adds_up
from tests.ui.journeys import connect, start, wait_for_end


def b_is_wrong(wire):
    wire.reply("The answer is 7.") if wire.request.body["model"] == "model-b" else adds_up(wire)


def test_a_batch_stops_when_decided_and_one_run_is_carried_on(person, server, tmp_path):
    server.script, questions = b_is_wrong, write_sums(tmp_path / "forty.jsonl", 40)
    connect(person, server.url, "model-a", "model-b")
    person.press("Next")
    person.press("Choose files…")
    person.pick_file(questions)
    person.sees(questions.name)
    person.press("Next")
    person.sees("These questions can resolve a gap of about")
    person.press("Stop when decided")
    person.type("Margin in points", "2.5")
    person.sees("may well stay undecided with a margin of 2.5.")
    person.press("Next")
    start(person)
    wait_for_end(person)
    person.sees("model-a is better than model-b. Stopped when decided, after 20 of the 40 questions.")
    assert len(server.chats) == 40 and not person.button("Resume")

    assert person.window.minimumSizeHint().width() <= 1280

    person.press("Carry on to the end…")
    person.press("Carry on")
    person.sees("model-a scores 100.0 out of 100.")
    assert len(server.chats) == 60
    person.open_tab("model-b")
    person.sees("When the batch stopped: model-a is better than model-b. Its runs have changed since")
