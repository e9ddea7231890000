"""The real window in this process, and how long its events have to wait."""

import time
from collections import Counter
from contextlib import contextmanager

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from tests.ui.person import Person, idle
from zxdesk.core.settings import Selection, Settings
from zxdesk.core.targets import ServerTarget
from zxdesk.ui.smoothness import kept_smooth
from zxdesk.workbench.batch import NewBatch
from zxdesk.workbench.questions import read_sources, select

_EVERY_MS = 5


@contextmanager
def window_on(home):
    _app = QApplication.instance() or QApplication([])
    person, failures = Person(home, size=(1360, 860)), []
    person.session.jobs.failed.connect(failures.append)
    with kept_smooth(person.session):
        try:
            idle(100)
            with Delays() as person.delays_while_loading:
                idle(2000)
            yield person
        finally:
            person.leave()
    assert not failures, failures


def start_batch(person, urls, *files, **settings):
    """A model for each address, started off the window's thread as the wizard does. Gives their runners."""

    def start():
        selection = Selection(files=tuple(map(str, files)))
        targets = [
            ServerTarget(model=f"model-{name}", urls=(url,))
            for name, url in zip("abcdefgh", urls, strict=False)
        ]
        paper = select(read_sources(selection.files), selection)
        return person.session.bench.control.start(
            NewBatch(targets, paper, "sums", selection, Settings(**settings))
        )

    runners = []
    person.session.jobs.run(person.window, start, runners.extend)
    person.wait_until(lambda: runners)
    person.session.run_wanted.emit(runners[0].run.id)
    return runners


class Delays:
    """An event is due every 5 ms. A stall counts once for each that it holds up, not once in all."""

    def __enter__(self):
        self._counts = Counter()
        self._timer = QTimer(
            singleShot=True, interval=_EVERY_MS, timerType=Qt.TimerType.PreciseTimer, timeout=self._tick
        )
        self._due_at = time.perf_counter() * 1000 + _EVERY_MS
        self._timer.start()
        return self

    def __exit__(self, *exception):
        self._tick()
        self._timer.stop()

    def __str__(self):
        delays = sorted(self._counts.elements())
        return f"99th percentile {delays[len(delays) * 99 // 100]:.1f} ms, longest {delays[-1]:.0f} ms"

    def _tick(self):
        now = time.perf_counter() * 1000
        late = max(0, now - self._due_at)
        self._counts.update(round(late - n * _EVERY_MS, 1) for n in range(int(late // _EVERY_MS) + 1))
        self._due_at = now + _EVERY_MS
        self._timer.start()
