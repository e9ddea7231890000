"""The Help menu, and starting the app twice."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from tests.support import ROOT
from tests.support.commands import spawn_zxdesk, zxdesk
from tests.support.rig import until
from zxdesk.workbench import one_window
from zxdesk.workbench.one_window import Door


def choose(person, text):
    next(each for each in person.window.findChildren(QAction) if each.text() == text).trigger()


def test_the_manual_is_searched_and_every_link_in_it_leads_somewhere(person):
    choose(person, "Manual")
    manual = person.front
    person.type("Search the manual", "idempotency")
    assert manual.text.textCursor().selectedText().lower() == "idempotency"
    assert manual.contents.isRowHidden(0)
    pages = {path.name: path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md")}
    links = {
        (page or name, anchor)
        for name, text in pages.items()
        for page, anchor in re.findall(r"\]\((?=[\w#])([\w-]+\.md)?(#[\w-]+)?\)", text)
    }
    assert len(links) > 50
    for page, anchor in sorted(links):
        manual.follow(QUrl(page + anchor))
        assert manual.contents.currentItem().text() in pages[page].partition("\n")[0]
        heading = manual.text.textCursor().block().text().lower()
        assert not anchor or re.sub(r"\W", "", heading) == re.sub(r"\W", "", anchor), page + anchor


def test_diagnostics_hold_nothing_private(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setenv("DOCKER_HOST", "unknown://me:secret-word@127.0.0.1:9")
    assert zxdesk("models", "add", "--url", "127.0.0.1:9", "--model", "secret-model").status == 0
    person = launch()
    choose(person, "Copy diagnostics")
    person.sees("This is now on the clipboard.", 120)
    copied = QApplication.clipboard().text()
    assert "SQLite" in copied and "~" in copied and "Qt 6" in copied
    assert "secret" not in copied and str(tmp_path) not in copied
    assert zxdesk("doctor", "--diagnostics", "--json").json["diagnostics"][:2] == copied.splitlines()[:2]


def test_with_no_log_the_menu_says_so(person):
    choose(person, "Open the log folder")
    person.sees("Nothing has been logged.")


def test_a_second_launch_ends_once_the_first_window_has_answered(home):
    with spawn_zxdesk() as first:
        try:
            until((home / "zxdesk.db").exists)
            with spawn_zxdesk() as second:
                try:
                    assert (second.wait(60), first.poll()) == (0, None)
                finally:
                    second.kill()
        finally:
            first.kill()


def test_a_window_that_hangs_or_closes_keeps_nobody_out(home, tmp_path, monkeypatch):
    with closing(Door(home)) as first, closing(Door(home)) as second, ThreadPoolExecutor() as pool:
        assert first.enter() and not first.was_knocked_at()
        with closing(Door(tmp_path)) as elsewhere:
            assert elsewhere.enter() and not first.was_knocked_at()
        knocking = pool.submit(Door(home).enter)
        until(first.was_knocked_at)
        assert knocking.result() is False
        monkeypatch.setattr(one_window, "_PATIENCE_S", 0.1)
        assert second.enter() and not second.was_knocked_at()
        first.close()
        assert not second.was_knocked_at()
        assert Door(home).enter() and second.was_knocked_at()
