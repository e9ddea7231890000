from tests.support.packs import question, write_family
from tests.ui.journeys import connect, go_to_check, start, wait_for_end


def finish(person):
    start(person)
    wait_for_end(person)
    person.press("Result")


def test_a_run_is_extended_without_asking_again(person, server, sums):
    connect(person, server.url, "model-a")
    go_to_check(person, sums, limit=3)
    finish(person)
    assert not person.button("Try a fresh paper…")
    person.press("Extend with more questions…")
    person.sees("Who answers?")
    go_to_check(person)
    person.sees("not asked again: 3 of 8")
    finish(person)
    person.sees("The answers to 3 instances come from run")
    assert len(server.chats) == 8 and not person.button("Extend with more questions…")


def test_a_fresh_paper_is_set_beside_the_released_one(person, server, tmp_path):
    server.script = lambda wire: wire.reply("ANSWER: 1")
    fares = question("fares", prompt=None, grader=None, generate="reasoning_math.capped_fares")
    connect(person, server.url, "model-a")
    go_to_check(person, write_family(tmp_path, "fares", [fares, question("written")]))
    finish(person)
    person.press("Try a fresh paper…")
    person.press("Next")
    step = person.page.questions
    fresh = person.wait_until(lambda: step.paper)
    person.press("Fresh paper")
    released = person.wait_until(lambda: step.paper)
    assert (fresh.instances[0].seed > 1, released.instances[0].seed) == (True, 1)
    person.press("Fresh paper")
    person.press("Next")
    person.press("Next")
    finish(person)
    person.sees("That is no sign that it trained on the released bank.")
    assert len({chat.prompt for chat in server.chats}) == len(server.chats) == 3
