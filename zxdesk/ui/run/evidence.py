"""Why one cell scored as it did."""

import json
import time
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QStackedLayout

from zxdesk.core.attempt import Trial
from zxdesk.core.blocks import Section, TraceBlock
from zxdesk.core.evidence import Request
from zxdesk.core.i18n import _, sentences
from zxdesk.core.messages import Message
from zxdesk.core.summary import Mark
from zxdesk.core.text import excerpt
from zxdesk.core.thinking import split_thinking
from zxdesk.reports import labels
from zxdesk.reports.evidence import AttemptView, TrialView
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.live import Stream
from zxdesk.ui.review.deciding import override
from zxdesk.ui.run.other_answers import OtherAnswers
from zxdesk.ui.run.state import RunState
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import (
    STRETCH,
    Card,
    ElidedLabel,
    button,
    column,
    frame,
    label,
    row,
    set_tone,
)
from zxdesk.ui.widgets.blocks import BlockView
from zxdesk.ui.widgets.checks import ChecksTable, checks_in_full
from zxdesk.ui.widgets.fields import SlimChoice
from zxdesk.ui.widgets.large_view import LargeView
from zxdesk.ui.widgets.tabs import Tabs


class EvidencePanel(Card):
    def __init__(self, session: Session, on_retry: Callable[[RunState, Trial], object] | None = None) -> None:
        """Without `on_retry` it is only for reading."""
        super().__init__()
        self._session = session
        self._loading = LatestJob(session.jobs, self)
        self._subject: tuple[RunState, Trial] | None = None
        self._model: str | None = None
        self._loaded_for: object = None
        self._view: TrialView | None = None
        self._sections: list[Section] = []
        self._wanted_tab: str | None = None
        self._tab_chosen_mid_stream = False
        self._request: Request | None = None
        self._next_split_at = 0.0

        self.title, self.details = ElidedLabel("heading"), ElidedLabel("quiet")
        self.score, self.reason = label(role="figure"), label(wrap=True, selectable=True)
        self.tabs = Tabs(_("Evidence"))
        self.tabs.currentChanged.connect(self._on_tab_chosen)
        self.tabs.tabBarClicked.connect(self._on_tab_chosen)
        self.blocks = BlockView(session.theme, session.jobs, _("Evidence"))
        self.blocks.page_shown.connect(self._on_page)
        self._others = OtherAnswers(session, self.blocks)
        self.checks = ChecksTable(session.theme)
        self.checks.chosen.connect(self._show_check)
        self.attempts = SlimChoice[int](_("Attempts"))
        self.attempts.activated.connect(self._show_attempt)
        self._retry = button(_("Retry"), lambda: self._subject and on_retry and on_retry(*self._subject))
        self._copy = button(_("Copy request"), self._copy_request)
        self._large = LargeView(self, _("Evidence"), self.blocks.focus_text)
        self._override = button(
            _("Override…"), lambda: override(session, self.blocks, *self._subject) if self._subject else None
        )
        in_run = button(_("Open in its run"), self._open_in_run)
        for unwanted in (in_run,) if on_retry else (self._retry, self._override):
            unwanted.hide()
        heading = column(self.title, row(self.details, self._large.button, grow=self.details), gap=1)
        content = column(
            row(heading, self.score, grow=heading),
            self.reason,
            column(self.tabs, frame("rule"), gap=0),
            self.blocks,
            self.checks,
            row(self._retry, self._override, in_run, self._copy, STRETCH, self.attempts),
            grow=self.blocks,
        )
        hint = label(
            _("Click a cell, or move with the arrow keys, to see why it scored as it did."),
            "quiet",
            wrap=True,
        )
        hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._faces = QStackedLayout()
        self._faces.addWidget(hint)
        self._faces.addWidget(self._large.home_of(content))
        self.fill(column(self._faces))

    def show_trial(self, subject: tuple[RunState, Trial] | None, model: str | None = None) -> None:
        """`model` is named where the grid shows several."""
        self._model = model
        self._subject, self._loaded_for = subject, None
        if subject is None:
            self._loading.cancel()
            self._view = None
            self._large.close()
            self._faces.setCurrentIndex(0)
        self.refresh()

    def refresh(self) -> None:
        """Follow the stream, and load the stored evidence again once the trial has moved on."""
        if self._subject is None:
            return
        state, trial = self._subject
        stream = state.stream(trial)
        moment = (
            state.shown(trial),
            id(stream) if stream else None,
            state.live and state.live.times_settled[trial],
        )
        if moment != self._loaded_for:
            self._loaded_for = moment
            history, view = self._session.bench.history, state.view
            self._loading.run(
                lambda cancelled: history.evidence(view, trial), self._on_loaded, self._on_failure
            )
        elif stream and not self._loading.busy:
            self._show_stream(stream)
        has_ended = state.mark(trial) not in (None, Mark.PENDING, Mark.UNREACHED) and not self._is_due_again
        self._retry.setEnabled(has_ended and (state.is_ours or not state.status.active))
        self._override.setEnabled(self._retry.isEnabled() and state.mark(trial) is not Mark.ENVIRONMENT)

    @property
    def _is_due_again(self) -> bool:
        view = self._view
        return bool(
            view
            and view.attempts
            and view.attempts[-1].mark is Mark.PENDING
            and view.shown.mark is not Mark.PENDING
        )

    def _on_failure(self, message: Message) -> None:
        self.show_trial(None)
        self._session.jobs.failed.emit(message)

    def _on_loaded(self, view: TrialView) -> None:
        self._view = view
        self._faces.setCurrentIndex(1)
        self.title.setText(view.instance.title)
        self.attempts.offer({index: attempt.label for index, attempt in enumerate(view.attempts)})
        self.attempts.put(view.attempts.index(view.shown) if view.shown in view.attempts else -1)
        stream = self._subject and self._subject[0].stream(self._subject[1])
        is_stale = view.shown.number is None and bool(view.attempts)
        self.attempts.setVisible((len(view.attempts) > 1 or is_stale) and not stream)
        self._present(view.shown)
        if stream:
            self._begin_stream(view.shown, stream)
        elif self._is_due_again:
            self.reason.setText(sentences(_("It will be asked again."), self.reason.text()))
        self.refresh()

    def _show_attempt(self) -> None:
        if self._view:
            self._present(self._view.attempts[self.attempts.get()])

    def _present(self, attempt: AttemptView) -> None:
        self._request = attempt.request
        if self._subject:
            self._others.look_beside(self._subject[0].view, self._subject[1], attempt)
        self.details.setText(labels.joined(self._model, attempt.details))
        self.score.setText(
            labels.MARK_SIGNS[attempt.mark] if attempt.score is None else labels.points(attempt.score)
        )
        set_tone(self.score, attempt.mark)
        self.reason.setText(excerpt(sentences(attempt.reason, attempt.remedy), 600))
        self.checks.show_checks(attempt.checks)
        self._copy.setEnabled(attempt.request is not None)
        self._set_sections(list(attempt.sections), attempt.telling_section)

    def _begin_stream(self, stored: AttemptView, stream: Stream) -> None:
        self.score.setText("")
        self.checks.show_checks(())
        prompt = [section for section in stored.sections if section.key == "prompt"]
        live = [
            Section(key="thinking", title=_("Thinking"), blocks=()),
            Section(key="reply", title=_("Reply"), blocks=()),
        ]
        self._set_sections(prompt + live, "reply")
        self._tab_chosen_mid_stream = False
        self._next_split_at = 0.0
        self._show_stream(stream)

    def _show_stream(self, stream: Stream) -> None:
        started = time.monotonic()
        if started < self._next_split_at:
            return
        thinking, final = split_thinking(stream.content.getvalue(), stream.reasoning.getvalue())
        doing = _("The model is writing…") if final else _("The model is thinking…")
        doing = doing if final or thinking else _("Waiting for the first token…")
        self.reason.setText(_("The reply's code is being run…") if stream.is_executing else doing)
        if not self._tab_chosen_mid_stream:
            self._select_tab("thinking" if thinking and not final else "reply")
        text = {"thinking": thinking, "reply": final}.get(self._sections[self.tabs.currentIndex()].key)
        if text is not None:
            self.blocks.show_stream(text)
        # A huge reply is redrawn less often, so that the window stays responsive.
        self._next_split_at = started + 5 * (time.monotonic() - started)

    def _set_sections(self, sections: list[Section], usual: str) -> None:
        self._sections = sections
        self.tabs.offer(section.title for section in sections)
        keys = [section.key for section in sections]
        self._select_tab(next(key for key in (self._wanted_tab, usual, "prompt") if key in keys))
        self.blocks.show_blocks(sections[self.tabs.currentIndex()].blocks)

    def _select_tab(self, key: str | None) -> None:
        self.tabs.put([section.key for section in self._sections].index(key or ""))

    def _on_tab_chosen(self, index: int) -> None:
        """The reader's choice of tab is kept from cell to cell."""
        if index < 0:
            return
        self.checks.clearSelection()
        self._wanted_tab, self._tab_chosen_mid_stream = self._sections[index].key, True
        self.blocks.show_blocks(self._sections[index].blocks)
        self._next_split_at = 0.0
        self.refresh()

    def _on_page(self) -> None:
        """A trace lists its own checkpoints, and a second list would leave it no room."""
        shown = self.blocks.shown
        self.checks.keep_low(self.blocks.needs_room)
        self.checks.setVisible(
            bool(self.checks.items) and not (isinstance(shown, TraceBlock) and shown.checkpoints)
        )

    def _show_check(self) -> None:
        """The chosen check in full, in place of the tab's text, until a tab is clicked."""
        if chosen := self.checks.selected():
            self.blocks.show_blocks(checks_in_full(chosen))

    def _open_in_run(self) -> None:
        if self._subject:
            self._large.close()
            self._session.trial_wanted.emit(self._subject[0].run.id, self._subject[1])

    def _copy_request(self) -> None:
        if self._request:
            QApplication.clipboard().setText(json.dumps(self._request.body, ensure_ascii=False, indent=2))
