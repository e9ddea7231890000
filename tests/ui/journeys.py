"""Stretches of the way that several tests go."""

import threading

from tests.support.scripted_server import adds_up, sum_asked_in
from zxdesk.ui.run.page import RunPage


def connect(person, address, *models):
    """From the first-run page to the wizard's first step."""
    person.type("Address", address)
    person.press("Connect")
    person.sees("Connected.")
    for model in models:
        person.click_row(model)
    person.press("Add")
    person.sees("Who answers?")


def go_to_check(person, questions=None, limit=None, budgets=None):
    """From the wizard's first step to its last."""
    person.press("Next")
    if questions:
        person.press("Choose files…")
        person.pick_file(questions)
        person.sees(questions.name)
    if limit:
        person.type("How many questions", str(limit))
    person.press("Next")
    for name, value in (budgets or {}).items():
        person.type(name, str(value))
    person.press("Next")


def start(person):
    person.press("Start")
    person.wait_until(lambda: isinstance(person.page, RunPage))


def start_run(person, server, questions, models=("model-a",), budgets=None):
    connect(person, server.url, *models)
    go_to_check(person, questions, budgets=budgets)
    start(person)


def wait_for_end(person, seconds=60):
    person.wait_until(lambda: not person.session.bench.control.active(), seconds)
    person.wait_until(lambda: not person.session.bridge.runs and person.button("Run again"))
    person.wait_until(lambda: not person.session.jobs.under_way)


def wrong_on(*numbers):
    def script(wire):
        if sum_asked_in(wire.request.prompt) - 100 in numbers:
            wire.reply("The answer is 7.", reasoning="I will just guess.")
        else:
            adds_up(wire)

    return script


class HeldReplies:
    """Thinks aloud, and answers only when it is let go."""

    def __init__(self):
        self.may_write, self.may_finish = threading.Event(), threading.Event()

    def let_go(self):
        self.may_write.set()
        self.may_finish.set()

    def __call__(self, wire):
        wire.delta(reasoning_content="Let me add these up.")
        self.may_write.wait(60)
        wire.delta(content="The answer ")
        self.may_finish.wait(60)
        wire.delta(content=f"is {sum_asked_in(wire.request.prompt)}.")
        wire.finish()
