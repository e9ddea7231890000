"""Step 4: what preflight finds, before any token is spent."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from zxdesk.core.i18n import _, ngettext
from zxdesk.core.messages import Message
from zxdesk.engine.preflight import Finding, Level
from zxdesk.reports import labels
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.models.downloads import fetch_button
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
from zxdesk.ui.widgets.notices import Banner, FindingList
from zxdesk.ui.wizard.step import Step
from zxdesk.workbench.control import NewBatch, distinct_labels


class CheckStep(Step):
    context_accepted = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.findings: list[list[Finding]] = []
        self.name = line_edit(name=_("Name of the run"))
        self.earlier_paper: str | None = None
        self._session = session
        self._other_paper = Banner()
        self._checking = LatestJob(session.jobs, self)
        self._batch: NewBatch | None = None
        self._verdict, self._plan = label(role="headline", wrap=True), label(role="quiet", wrap=True)
        self.setFocusProxy(self.name)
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
        return (
            _("Mend what is marked ✕, or untick that model.")
            if self._has(Level.BLOCKER, Level.NOT_YET)
            else None
        )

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
                "{count:,} answer from each model, of up to {tokens:,} tokens. Nothing is spent yet.",
                "{count:,} answers from each model, of up to {tokens:,} tokens. Nothing is spent yet.",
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
            self._checking.run(
                partial(self._session.bench.check, self._batch), self._show, self._show_failure
            )
            self.changed.emit()

    def _show_failure(self, message: Message) -> None:
        self._show([[Finding(Level.BLOCKER, message)]])

    def _show(self, findings: list[list[Finding]]) -> None:
        assert self._batch is not None
        self.findings = findings
        targets = self._batch.targets
        for target, name, own in zip(targets, distinct_labels(targets), findings, strict=False):
            heading, listed = ElidedLabel("heading"), FindingList(self._action_for)
            heading.setText(labels.model(target, name))
            listed.show_findings(own)
            self._cards.addWidget(Card(column(heading, listed)))
        if self._has(Level.BLOCKER, Level.NOT_YET):
            self._verdict.setText(_("This run can't start yet."))
        else:
            self._verdict.setText(
                _("Ready, but read the warnings.") if self._has(Level.WARNING) else _("Ready to start.")
            )
        self.changed.emit()

    def _has(self, *levels: Level) -> bool:
        return any(finding.level in levels for own in self.findings for finding in own)

    def _action_for(self, finding: Finding) -> QPushButton | None:
        if context := finding.acceptable_context:
            text = _("Accept {context:,} as the budget").format(context=context)
            return button(text, lambda: self.context_accepted.emit(context))
        return fetch_button(self._session, self, finding, self._check)
