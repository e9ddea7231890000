"""Step 4: what preflight finds, before any question is asked."""

import threading
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QPushButton

from zxdesk.core.i18n import _, ngettext
from zxdesk.core.messages import Message
from zxdesk.engine.preflight import Finding, Level
from zxdesk.reports import labels
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.models.downloads import fetch_button
from zxdesk.ui.runtimes import build_images
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import (
    GAP,
    STRETCH,
    Card,
    ElidedLabel,
    button,
    clear,
    column,
    label,
    row,
    scrolled,
)
from zxdesk.ui.widgets.fields import line_edit
from zxdesk.ui.widgets.focus import FirstFocus
from zxdesk.ui.widgets.notices import Banner, FindingList
from zxdesk.ui.wizard.consent import ask_to_run_on_host
from zxdesk.ui.wizard.step import Step
from zxdesk.workbench.batch import NewBatch, distinct_labels
from zxdesk.workbench.runtimes import Readiness

_STOPPING = (Level.BLOCKER, Level.NOT_YET)


class _Found(NamedTuple):
    models: list[list[Finding]]
    sandboxes: Readiness = Readiness()
    judge: Sequence[Finding] = ()
    power: Sequence[Finding] = ()


class CheckStep(Step):
    context_accepted = Signal(int)
    text_protocol_chosen = Signal()
    host_allowed = Signal()
    rest_chosen = Signal(object)
    """Run without these questions."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.findings: list[list[Finding]] = []
        self._shared: list[Finding] = []
        self.name = line_edit(name=_("Name of the run"))
        self.earlier_paper: str | None = None
        self._session = session
        self._other_paper = Banner()
        self._checking = LatestJob(session.jobs, self)
        self._batch: NewBatch | None = None
        self._verdict, self._plan = label(role="headline", wrap=True), label(role="quiet", wrap=True)
        self._progress, self._ticking = "", QTimer(self, interval=200)
        self._ticking.timeout.connect(self._show_progress)
        FirstFocus(self, lambda: self.name)
        self._cards = column(gap=GAP)
        words = column(self._verdict, self._plan, gap=3)
        top = column(
            row(words, button(_("Check again"), self._check), grow=words),
            2,
            row(label(_("Name of the run")), self.name, gap=GAP),
        )
        self.setLayout(column(scrolled(column(Card(top), self._other_paper, self._cards, STRETCH, gap=GAP))))

    @property
    def obstacle(self) -> str | None:
        if self._checking.busy:
            return ""
        if any(finding.level in _STOPPING for finding in self._shared):
            return _("Mend what is marked ✕.")
        return _("Mend what is marked ✕, or untick that model.") if self._has(*_STOPPING) else None

    def check(self, batch: NewBatch) -> None:
        self._batch = batch
        self.name.setPlaceholderText(batch.default_name)
        warning = _(
            "These are not the same questions as in the earlier run, so the scores won't be comparable."
        )
        self._other_paper.say("" if self.earlier_paper in (None, batch.paper.hash) else warning, "warning")
        requests = len(batch.paper.instances) * batch.settings.repeats
        self._plan.setText(
            ngettext(
                "{count:,} answer from each model, of up to {tokens:,} tokens. None is asked for yet.",
                "{count:,} answers from each model, of up to {tokens:,} tokens. None is asked for yet.",
                requests,
            ).format(count=requests, tokens=batch.settings.max_tokens)
        )
        self._check()

    def stop(self) -> None:
        self._checking.cancel()

    def _check(self) -> None:
        if self._batch is not None:
            clear(self._cards)
            self._verdict.setText(_("Checking…"))
            self._progress = ""
            self._ticking.start()
            self._checking.run(partial(self._look, self._batch), self._show, self._show_failure)
            self.changed.emit()

    def _look(self, batch: NewBatch, cancelled: threading.Event) -> _Found:
        bench = self._session.bench
        sandboxes = bench.readiness(batch, cancelled, self._note_progress)
        judge = bench.judging.check(batch.judge, batch.paper, cancelled, batch.targets)
        return _Found(bench.check(batch, cancelled), sandboxes, judge, batch.resolving_power())

    def _note_progress(self, share: float, text: str) -> None:
        """Called on the checking thread."""
        self._progress = text

    def _show_progress(self) -> None:
        if not self._checking.busy:
            self._ticking.stop()
        elif self._progress:
            self._verdict.setText(self._progress)

    def _show_failure(self, message: Message) -> None:
        self._show(_Found([[Finding(Level.BLOCKER, message)]]))

    def _show(self, found: _Found) -> None:
        assert self._batch is not None
        self.findings, self._shared = found.models, [*found.sandboxes.findings, *found.judge, *found.power]
        if found.sandboxes.findings:
            self._cards.addWidget(self._sandboxes_card(found.sandboxes, self._batch.question_count))
        comparing = _("Stop when decided") if self._batch.settings.stop_margin else _("Questions")
        for title, findings in ((_("Judge"), found.judge), (comparing, found.power)):
            if findings:
                shared = FindingList(self._action_for)
                shared.show_findings(findings)
                self._cards.addWidget(Card(column(label(title, "heading"), shared)))
        targets = self._batch.targets
        for target, name, own in zip(targets, distinct_labels(targets), found.models, strict=False):
            heading, listed = ElidedLabel("heading"), FindingList(self._action_for)
            heading.setText(labels.model(target, name))
            listed.show_findings(own)
            self._cards.addWidget(Card(column(heading, listed)))
        if self._has(*_STOPPING):
            self._verdict.setText(_("This run can't start yet."))
        else:
            self._verdict.setText(
                _("Ready, but read the warnings.") if self._has(Level.WARNING) else _("Ready to start.")
            )
        self.changed.emit()

    def _sandboxes_card(self, sandboxes: Readiness, questions: int) -> Card:
        listed, actions = FindingList(), row()
        listed.show_findings(sandboxes.findings)
        if sandboxes.to_build:
            build = partial(build_images, self._session, self, sandboxes.to_build, self._check)
            actions.addWidget(button(_("Build what is missing"), build))
        if sandboxes.wants_consent:
            ask = partial(ask_to_run_on_host, self, self.host_allowed.emit)
            actions.addWidget(button(_("Run without a sandbox…"), ask))
        if sandboxes.unrunnable and (rest := questions - len(sandboxes.unrunnable)):
            text = ngettext("Run the other {count:,} question", "Run the other {count:,} questions", rest)
            choose = partial(self.rest_chosen.emit, sandboxes.unrunnable)
            actions.addWidget(button(text.format(count=rest), choose))
        actions.addStretch(1)
        return Card(column(label(_("Sandboxes"), "heading"), listed, actions))

    def _has(self, *levels: Level) -> bool:
        return any(finding.level in levels for own in (*self.findings, self._shared) for finding in own)

    def _action_for(self, finding: Finding) -> QPushButton | None:
        if context := finding.acceptable_context:
            text = _("Accept {context:,} as the budget").format(context=context)
            return button(text, lambda: self.context_accepted.emit(context))
        if finding.offers_text_protocol:
            return button(_("Call tools as text"), self.text_protocol_chosen.emit)
        return fetch_button(self._session, self, finding, self._check)
