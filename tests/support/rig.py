"""A workbench, a scripted server and the events between them, for tests of the engine."""

import sqlite3
import threading
import time
from contextlib import closing

from tests.support.questions import write_sums
from tests.support.scripted_server import adds_up, sum_asked_in
from zxdesk.core.settings import Selection, Settings
from zxdesk.core.targets import ServerTarget
from zxdesk.engine import patience
from zxdesk.workbench.batch import NewBatch
from zxdesk.workbench.questions import read_sources, select
from zxdesk.workbench.workbench import Workbench

LONG_ENOUGH_S = 60


def until(condition):
    deadline = time.monotonic() + LONG_ENOUGH_S
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)


def shorten_waits(monkeypatch):
    for name, seconds in {"FIRST_DELAY_S": 0.001, "LONGEST_DELAY_S": 0.005, "POLL_S": 0.02}.items():
        monkeypatch.setattr(patience, name, seconds)


def number_in(request):
    return sum_asked_in(request.prompt) - 100


def errs_on_thirds(wire):
    """A model that gets every third question of `write_sums` wrong."""
    if number_in(wire.request) % 3:
        adds_up(wire)
    else:
        wire.reply("The answer is 7.")


def model_on(server, name="model-a"):
    return ("--url", server.url, "--model", name)


def sql(home, statement, *values):
    with closing(sqlite3.connect(home / "zxdesk.db", timeout=LONG_ENOUGH_S)) as db, db:
        return db.execute(statement, values).fetchall()


class Held:
    """A script whose replies wait until the test lets them go."""

    def __init__(self, then=adds_up):
        self._then, self._open = then, threading.Event()

    def __call__(self, wire):
        self._open.wait(2 * LONG_ENOUGH_S)
        self._then(wire)

    def release(self):
        self._open.set()


class Rig:
    def __init__(self, home, server):
        self.home, self.server, self.events = home, server, []
        self.bench = Workbench(home, self.events.append)
        self.control, self.history = self.bench.control, self.bench.history

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.bench.close()

    def batch(self, questions, targets=None, **settings):
        """`questions` is a file, or a number of sums."""
        if isinstance(questions, int):
            questions = write_sums(self.home.parent / "sums.jsonl", questions, ("a", "b"))
        selection = Selection(files=(str(questions),))
        paper = select(read_sources(selection.files), selection)
        targets = targets or [ServerTarget(model="model-a", urls=(self.server.url,))]
        return NewBatch(targets, paper, "sums", selection, Settings(**settings))

    def start(self, questions, **settings):
        return self.control.start(self.batch(questions, **settings))[0]

    def run(self, questions, **settings):
        return self.ended(self.start(questions, **settings))

    def resume(self, view):
        return self.ended(self.control.resume(view.run.id))

    def ended(self, runner):
        """The run as the database has it, which must be what the engine and the lists say."""
        assert runner.wait(3 * LONG_ENOUGH_S)
        view = self.history.view(runner.run.id)
        assert view.summary == runner.summary() == view.run.summary
        assert view.run.status is runner.run.status
        return view

    def asked(self):
        return sorted(map(number_in, self.server.chats))

    def seen(self, event_type):
        return [event for event in self.events if isinstance(event, event_type)]
