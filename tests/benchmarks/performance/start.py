"""From starting the process to a painted list of runs, beside an empty Qt window."""

import statistics
import sys

from tests.benchmarks.performance.measuring import cost_of
from tests.benchmarks.performance.stored import FULL_RUNS, many_runs

ROUNDS = 9
_PROBE = """
import builtins, os
plain_import = builtins.__import__
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
# As the app does, which here comes too late to do it.
builtins.__import__ = plain_import

def look():
    for window in QApplication.topLevelWindows():
        if window.isExposed() and is_usable():
            QApplication.processEvents()
            os._exit(0)

def watched(app, loop=QApplication.exec):
    timer = QTimer(interval=5, timeout=look)
    timer.start()
    loop()

QApplication.exec = watched
"""
_EMPTY = """
is_usable = lambda: True
app = QApplication([])
window = QMainWindow()
window.resize(1360, 860)
window.show()
app.exec()
"""
_OURS = f"""
def is_usable():
    windows = (each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow))
    return any(len(each.pages.current.table.items) == {FULL_RUNS} for each in windows)

from zxdesk.__main__ import main
main()
"""


def measure(folder):
    home = many_runs()

    def seconds(script):
        return cost_of([sys.executable, "-c", _PROBE + script], folder, ZXDESK_HOME=home).seconds

    rounds = [(seconds(_EMPTY), seconds(_OURS)) for _ in range(ROUNDS)]
    empty, ours = map(statistics.median, zip(*rounds, strict=True))
    yield f"an empty window {empty:.2f} s, ours with {FULL_RUNS} runs {ours:.2f} s: {ours / empty:.1f} times"
