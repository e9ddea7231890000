from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QMainWindow

from tests.support.questions import write_sums
from tests.support.rig import shorten_waits
from tests.ui.person import Person, idle

# The offscreen platform says this of any window with a minimum size, or one that asks for attention.
HARMLESS_WARNINGS = ("This plugin does not support",)


def pytest_collection_modifyitems(items):
    for item in filter(lambda item: item.path.is_relative_to(Path(__file__).parent), items):
        item.add_marker(pytest.mark.qt_log_ignore(*HARMLESS_WARNINGS))


@pytest.fixture
def launch(qtbot, home, monkeypatch):
    """Opens the app, each time after closing the one before. No window may be left over."""
    shorten_waits(monkeypatch)
    people = []

    def open_app(**options):
        if people:
            people.pop().leave()
        people.append(Person(home, **options))
        return people[0]

    yield open_app
    for person in people:
        person.leave()
    idle(0)
    assert [each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow)] == []


@pytest.fixture
def person(launch):
    return launch()


@pytest.fixture
def sums(tmp_path):
    return write_sums(tmp_path / "sums.jsonl", 8, ("first", "second"))
