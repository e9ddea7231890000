"""The diff viewer and the trace viewer, with the mouse and the keyboard."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from tests.support.blocks import AFTER, ANSWER, DIFF, HOSTILE, TRACE, call
from tests.support.commands import zxdesk
from tests.support.rig import model_on
from tests.support.showing_kind import answers_with, write_showing
from tests.ui.person import LEFT, idle, rows_of
from zxdesk.core.blocks import DiffBlock, TextBlock, TraceBlock, TraceCheckpoint
from zxdesk.ui.widgets.trace import TraceView

KEY = Qt.Key


@pytest.fixture
def blocks(launch, server, tmp_path, monkeypatch):
    """The second attempt of a model, after another model's run."""
    pack = write_showing(tmp_path / "pack", monkeypatch)
    for model, word in (("model-b", "theirs"), ("model-a", "earlier")):
        server.script = answers_with(AFTER | {"notes.txt": f"{word}\n"})
        run = zxdesk("run", *model_on(server, model), "--questions", pack, "--json").json["run"]
    server.script = answers_with(AFTER)
    zxdesk("retry", run, "--id", "mend")
    person = launch()
    person.session.run_wanted.emit(run)
    person.press("Answers")
    person.click_cell("mend")
    person.sees("sorted(slots)")
    settle(person)
    return person, person.page.evidence.blocks


def settle(person):
    person.wait_until(lambda: not person.session.jobs.under_way)
    idle(20)


def cursor_at(view, text):
    cursor = view.document().find(text)
    assert not cursor.isNull(), text
    cursor.setPosition(cursor.selectionStart() + 1)
    return cursor


def tops_of_lines(pane):
    lines = map(pane.document().findBlockByNumber, range(pane.blockCount()))
    return [pane.y() + pane.blockBoundingGeometry(line).top() for line in lines]


def click_on(view, text):
    view.setTextCursor(cursor_at(view, text))
    view.ensureCursorVisible()
    QTest.mouseClick(view.viewport(), LEFT, pos=view.cursorRect().center() + QPoint(2, 0))


def test_an_answer_is_compared_with_the_reference_an_attempt_and_another_model(blocks):
    person, _view = blocks
    assert "Not scored: Small change" in person.text()
    person.choose("Compare with", "Reference")
    person.sees("start < merged")
    person.choose("Compare with", "Attempt 1 · fail")
    person.sees("earlier")
    person.choose("Compare with", "model-b")
    person.sees("theirs")
    person.choose("File", "README.md")
    person.sees("This file is the same in both versions.")
    person.choose("Attempts", "Attempt 1")
    settle(person)
    person.choose("Compare with", "Attempt 2 · pass")
    person.sees("earlier")


def test_the_large_view_has_a_tree_and_two_sides_and_gives_the_panel_back(blocks):
    person, view = blocks
    panes, tree = view.diff.panes, view.diff.tree
    person.press("Large view")
    person.sees("4 files differ +10 −7")
    person.wait_until(panes.old.isVisible)
    assert rows_of(tree) == [["= README.md", ""], ["app", ""], ["~ notes.txt", "+3 −3"]]
    assert "ordered = slots" in panes.old.toPlainText()
    assert "ordered = slots" not in panes.new.toPlainText()

    settle(person)
    assert tops_of_lines(panes.old) == tops_of_lines(panes.new)

    assert "helper_3" not in person.text()
    click_on(panes.old, "31 unchanged lines")
    person.sees("helper_3")
    QTest.keyClick(panes.new, KEY.Key_End, Qt.KeyboardModifier.ControlModifier)
    assert panes.old.top_line == panes.new.top_line > 0

    person.click_row("notes.txt")
    person.sees("one ‹CRLF›")
    person.press("Side by side")
    person.wait_until(lambda: not panes.old.isVisible())
    person.press("Copy patch")
    person.wait_until(lambda: "+one\r\n+two  \n" in QApplication.clipboard().text())
    QTest.keyClick(person.front, KEY.Key_Escape)
    person.wait_until(lambda: person.front is person.window and view.window() is person.window)
    person.sees("two··")
    assert "notes.txt" in person.field("File", QComboBox).currentText()


def test_keys_lead_from_change_to_change_across_files(blocks):
    person, view = blocks
    pane = view.diff.panes.new
    person.window.activateWindow()
    pane.setFocus()
    person.wait_until(pane.hasFocus)

    def after(key):
        QTest.keyClick(pane, key)
        settle(person)
        assert pane.viewport().rect().contains(pane.cursorRect().center())
        return pane.textCursor().block().text().split()[0]

    assert [after(KEY.Key_N) for _ in range(7)] == [
        *("ordered", "merged[-1][1]", "LIMIT", "export", "package", "one", "ordered")
    ]
    assert [after(KEY.Key_P) for _ in range(4)] == ["one", "package", "export", "LIMIT"]
    for key in (*[KEY.Key_Up] * 4, KEY.Key_Return):
        QTest.keyClick(pane, key)
    person.sees("helper_3")


def test_tab_goes_through_a_diffs_controls_in_order(blocks):
    person, _view = blocks
    person.window.activateWindow()
    person.page.evidence.tabs.setFocus()
    person.wait_until(person.page.evidence.tabs.hasFocus)
    names = []
    for _stop in range(6):
        QTest.keyClick(QApplication.focusWidget(), KEY.Key_Tab)
        names.append(QApplication.focusWidget().accessibleName())
    assert names == ["Compare with", "File", "Previous change", "Next change", "Changes", "Checks"]


def test_a_low_panel_opens_on_the_change_and_not_on_its_context(blocks):
    person, view = blocks
    pane = view.diff.panes.new
    pane.setFixedHeight(66)
    person.choose("Compare with", "Reference")
    settle(person)
    in_view = pane.column.items[pane.top_line : pane.top_line + pane.lines_in_view]
    assert [entry.sign for entry in in_view] == [" ", "-", "+"][: len(in_view)]
    assert len(in_view) > 1


def test_copying_gives_the_files_own_text(blocks):
    person, view = blocks
    pane = view.diff.panes.new
    person.press("Large view")
    person.wait_until(view.diff.panes.old.isVisible)

    def copied():
        QTest.keyClick(pane, KEY.Key_C, Qt.KeyboardModifier.ControlModifier)
        return QApplication.clipboard().text()

    pane.selectAll()
    assert copied() == ANSWER.removesuffix("\n")
    person.click_row("notes.txt")
    person.sees("two··")
    pane.selectAll()
    assert copied() == AFTER["notes.txt"]
    view.show_blocks([DiffBlock(files={"a": "😀😀 hall\u2028way"}, against=())])
    person.sees("hall")
    pane.find("hall")
    assert copied() == "hall"
    assert QApplication.clipboard().mimeData().formats() == ["text/plain"]


def test_changes_and_code_are_painted_in_each_theme(blocks):
    person, view = blocks
    theme = person.session.theme
    for choice in ("light", "dark"):
        theme.choose(choice)
        person.open_tab("Diff")
        settle(person)
        image = view.diff.panes.new.grab().toImage()
        painted = {
            image.pixelColor(x, y).name() for x in range(0, image.width(), 2) for y in range(image.height())
        }
        assert {theme.colours.added_line, theme.colours.added_word, theme.colours.removed_line} <= painted
        formats = view.diff.panes.new.document().firstBlock().layout().formats()
        assert formats[0].format.foreground().color() == QColor(theme.colours.syntax_string)
        person.open_tab("Output")
        settle(person)
        keyword = cursor_at(view.document, "import")
        for _letter in "import":
            assert keyword.charFormat().foreground().color() == QColor(theme.colours.syntax_keyword)
            keyword.movePosition(QTextCursor.MoveOperation.Right)
        assert keyword.charFormat().foreground().color() != QColor(theme.colours.syntax_keyword)


def test_checkpoints_and_calls_lead_to_each_other(blocks):
    person, view = blocks
    person.open_tab("Trace")
    settle(person)
    timeline, checkpoints = view.trace.timeline, view.trace.checkpoints
    person.sees("↯ Injected fault: the charge went through")
    assert "~ ledger.balance  9000 → 4800" in person.text()

    def in_view(step):
        return 0 <= timeline.step_rect(step).top() < timeline.viewport().height()

    person.click_row("Charges exactly once")
    assert (timeline.marked, timeline.current, in_view(2), in_view(0)) == ((2, 4), 2, True, False)
    QTest.keyClick(checkpoints, KEY.Key_Return)
    assert (timeline.current, in_view(4)) == (4, True)
    click_on(timeline, "Earned “Looks")
    assert [goal.name for goal in checkpoints.selected()] == ["Looks the invoice up"]
    QTest.keyClick(timeline, KEY.Key_Down)
    assert [goal.name for goal in checkpoints.selected()] == ["Charges exactly once"]

    assert '"last"' not in person.text()
    click_on(timeline, "Show all")
    assert '"last": "A-17"' in person.text()
    QTest.keyClick(timeline, KEY.Key_Return)
    assert '"last"' not in person.text()
    person.open_tab("Reply")
    person.sees("Same files")


def test_a_growing_trace_is_followed_and_markup_stays_text(blocks):
    person, view = blocks
    view.show_blocks([TRACE])
    view.show_blocks([TraceBlock(events=(*TRACE.events, call(5, "<b>pay</b>", HOSTILE, "é" * 3_000_000)))])
    timeline = view.trace.timeline
    assert 0 <= timeline.step_rect(6).top() < timeline.viewport().height()
    assert "<b>pay</b>" in person.text()
    assert "<img src='absent.png'" in person.text()
    click_on(timeline, "<b>pay")
    QTest.keyClick(timeline, KEY.Key_Return)
    person.sees("characters are left out here")
    assert person.labels_that_read_markup() == []


def test_a_player_sees_each_new_result_in_full(person, qtbot):
    view = TraceView(person.session.theme, unfold_new=True)
    qtbot.addWidget(view)
    for count in (1, 3):
        view.show_trace(TraceBlock(events=TRACE.events[:count]))
    assert '"last": "A-17"' in view.timeline.toPlainText()
    assert view.timeline.toPlainText().count("Show less") == 1


def test_an_endless_trace_and_conversation_are_cut_short(blocks):
    person, view = blocks
    last = TraceCheckpoint(name="The very last", passed=False, events=(1199,))
    view.show_blocks([TraceBlock(events=TRACE.events * 200, checkpoints=(last,))])
    settle(person)
    person.click_row("The very last")
    QTest.keyClick(view.trace.timeline, KEY.Key_Up)
    person.sees("… and 200 more steps.")
    view.show_blocks([TextBlock(text="word " * 20_000)] * 50)
    assert view.document.document().characterCount() < 250_000


def test_several_blocks_and_empty_ones_are_all_within_reach(blocks):
    person, view = blocks
    empty = (DiffBlock(label="Nothing", files={}, against=()), TraceBlock(label="Silence", events=()))
    view.show_blocks([TextBlock(text="A remark."), DIFF.but(label="Script"), *empty])
    person.sees("A remark.")
    for tab, text in (
        ("Nothing", "No differences"),
        ("Silence", ""),
        ("Details", "A remark."),
        ("Script", "sorted"),
    ):
        person.open_tab(tab)
        settle(person)
        person.sees(text)
        view.focus_text()
        for key in (KEY.Key_Down, KEY.Key_Return):
            QTest.keyClick(view.focusWidget(), key)
