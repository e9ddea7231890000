"""Playing a question in the model's seat."""

import threading
from collections.abc import Callable, Sequence

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit, QStackedWidget, QWidget

from zxdesk.core.blocks import Block
from zxdesk.core.evidence import Reply
from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance
from zxdesk.core.summary import Mark
from zxdesk.core.verdict import Verdict
from zxdesk.reports import labels
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.questions.tool_form import ToolForm
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import (
    GAP,
    STRETCH,
    Card,
    ElidedLabel,
    button,
    caption,
    column,
    frame,
    holder,
    label,
    row,
    set_tone,
)
from zxdesk.ui.widgets.blocks import BlockView
from zxdesk.ui.widgets.checks import checks_in_full
from zxdesk.ui.widgets.dialogs import Dialog
from zxdesk.ui.widgets.document import Document
from zxdesk.ui.widgets.notices import Banner
from zxdesk.ui.widgets.tabs import Tabs
from zxdesk.ui.widgets.trace import TraceView
from zxdesk.workbench.play import Position, message_blocks

_SIDE_WIDTH = 380
_REPLY_HEIGHT_BESIDE_TOOLS = 96
_UNLIMITED = 100_000


class PlayDialog(Dialog):
    def __init__(
        self, session: Session, parent: QWidget, instance: Instance, among: Sequence[Instance]
    ) -> None:
        super().__init__(parent, _("Play a question"))
        self._game = session.bench.play(instance, among)
        self._job = LatestJob(session.jobs, self)
        self.finished.connect(self._job.cancel)
        self._positions: list[Position] = []
        self._pages: list[Sequence[Block] | None] = []
        """For each tab its blocks, or None for the conversation."""

        self._tabs, self._shown = Tabs(_("What to show")), QStackedWidget()
        self._tabs.currentChanged.connect(self._show_page)
        self.trace = TraceView(session.theme, unfold_new=True)
        self._blocks = BlockView(session.theme, session.jobs, _("Prompt"))
        for page in (self._blocks, self.trace):
            self._shown.addWidget(page)

        self._form = ToolForm(lambda name, arguments: self._move(self.position.calling(name, arguments)))
        self._rule, self._reply = frame("rule"), QPlainTextEdit()
        self._reply.setAccessibleName(_("Your reply"))
        self._reply.setTabChangesFocus(True)
        send = button(_("Send"), self._send)
        keys = QKeySequence("Ctrl+Return")
        QShortcut(keys, self, self._send)
        hint = label(keys.toString(QKeySequence.SequenceFormat.NativeText), "quiet")
        replying = (label(_("Your reply"), "strong"), self._reply, row(STRETCH, hint, send))
        self._seat = holder(column(self._form, self._rule, *replying, grow=self._form))

        self.score, self._reason = label(role="figure"), label(wrap=True, selectable=True)
        self._checks = Document(session.theme, _("Checks"))
        self._result = holder(
            column(self.score, self._reason, frame("rule"), self._checks, grow=self._checks)
        )
        side = Card(column(self._seat, self._result))
        side.setFixedWidth(_SIDE_WIDTH)

        title, self._status, self._banner = ElidedLabel("heading"), ElidedLabel("quiet"), Banner()
        title.setText(instance.title)
        self._undo_button = button(_("Take back"), lambda: self._go_back_to(len(self._positions) - 1))
        self._restart_button = button(_("Start again"), lambda: self._go_back_to(1))
        reading = Card(column(self._tabs, self._shown, grow=self._shown))
        body = row(reading, side, gap=GAP, grow=reading)
        actions = row(self._undo_button, self._restart_button, STRETCH, button(_("Close"), self.reject))
        layout = column(column(title, self._status, gap=1), self._banner, body, actions, gap=GAP, grow=body)
        layout.setContentsMargins(20, 16, 20, 16)
        self.setLayout(layout)
        self.resize(parent.window().size() * 0.93)
        self._result.hide()
        self._start()

    @property
    def position(self) -> Position:
        return self._positions[-1]

    def _start(self) -> None:
        self._work(self._game.start)

    def _send(self) -> None:
        if self._positions and (text := self._reply.toPlainText()).strip():
            self._move(self.position.saying(text), on_taken=self._reply.clear)

    def _move(self, reply: Reply, on_taken: Callable[[], None] = lambda: None) -> None:
        now = self.position
        if not self._job.busy and now.verdict is None:
            self._work(lambda cancelled: self._game.move(now, reply, cancelled), on_taken)

    def _work(
        self, work: Callable[[threading.Event], Position], on_taken: Callable[[], None] = lambda: None
    ) -> None:
        def arrive(position: Position) -> None:
            on_taken()
            self._positions.append(position)
            self._show_position()

        self._banner.say("")
        self._job.run(work, arrive, self._fail)
        self._show_status()

    def _fail(self, message: Message) -> None:
        """What was typed is still there, to be sent again."""
        self._banner.say(str(message), "error", None if self._positions else (_("Try again"), self._start))
        self._show_status()

    def _go_back_to(self, count: int) -> None:
        self._job.cancel()
        taken_back = self._positions[count].turns[-1].reply
        if count == len(self._positions) - 1 and not taken_back.tool_calls:
            self._reply.setPlainText(taken_back.content)
        del self._positions[count:]
        self._banner.say("")
        self._show_position()

    def _show_status(self) -> None:
        now = self.position if self._positions else None
        if self._job.busy:
            state = _("Working…")
        else:
            state = _("Turn {number}").format(number=len(now.turns) + 1) if now and not now.verdict else ""
        chain = (
            _("The earlier parts count as answered with their references.")
            if self._game.earlier_parts
            else ""
        )
        self._status.setText(
            labels.joined(state, _("You are in the model's seat. Nothing is stored."), chain)
        )
        for each in (self._undo_button, self._restart_button):
            each.setEnabled(len(self._positions) > 1)
        self._seat.setEnabled(now is not None)

    def _show_position(self) -> None:
        now, was_over = self.position, not self._result.isHidden()
        pages: list[tuple[str, Sequence[Block] | None]] = [(each.title, each.blocks) for each in now.sections]
        if now.tools:
            pages += [(_("Conversation"), None), (_("Prompt"), message_blocks(self._positions[0].messages))]
            pages.append((_("Tools"), now.tool_blocks()))
            self.trace.show_trace(now.trace())
        else:
            # In a chain, what is asked now would be out of sight below the earlier parts.
            pages += [] if now.verdict else [(_("Prompt"), message_blocks(now.latest))]
            pages += [(_("Conversation"), message_blocks(now.messages))] * (now.latest != now.messages)
        self._pages = [blocks for _title, blocks in pages]
        self._tabs.offer(caption(title) for title, _blocks in pages)
        # The instructions come first, and they are not in the timeline.
        self._tabs.put(1 if now.tools and not now.turns else 0)
        self._show_page()
        self._form.offer(now.tools)
        for part in (self._form, self._rule):
            part.setVisible(bool(now.tools))
        self._reply.setMaximumHeight(_REPLY_HEIGHT_BESIDE_TOOLS if now.tools else _UNLIMITED)
        self._seat.setVisible(now.verdict is None)
        self._result.setVisible(now.verdict is not None)
        self._show_status()
        if now.verdict:
            self._show_verdict(now.verdict)
        elif was_over or not now.turns:
            (self._form if now.tools else self._reply).setFocus()

    def _show_page(self) -> None:
        blocks = self._pages[self._tabs.currentIndex()]
        if blocks is not None:
            self._blocks.show_blocks(blocks)
        self._shown.setCurrentWidget(self.trace if blocks is None else self._blocks)

    def _show_verdict(self, verdict: Verdict) -> None:
        self.score.setText(labels.points(verdict.score))
        set_tone(self.score, Mark.ENVIRONMENT if verdict.score is None else Mark.of_score(verdict.score))
        self._reason.setText(str(verdict.reason))
        self._checks.show_blocks(checks_in_full(sorted(verdict.checks, key=lambda check: check.passed)))
        self._checks.setFocus()
