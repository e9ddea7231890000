"""The item analysis: its questions, and each model's answer to the chosen one."""

from PySide6.QtWidgets import QStackedLayout, QWidget

from zxdesk.core.attempt import Trial
from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.summary import Mark
from zxdesk.reports import conclusion, labels
from zxdesk.reports.items import wording
from zxdesk.reports.items.analysis import Analysis, Answered, Flag, Item
from zxdesk.reports.view import RunView
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.run.evidence import EvidencePanel
from zxdesk.ui.run.state import RunState
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import GAP, Card, button, column, frame, holder, label, row
from zxdesk.ui.widgets.fields import SlimChoice, line_edit
from zxdesk.ui.widgets.notices import EmptyState
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.ui.widgets.tabs import Tabs


class ItemAnalysis(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.analysis: Analysis | None = None
        self._session = session
        self._analysing, self._opening = LatestJob(session.jobs, self), LatestJob(session.jobs, self)
        self._question, self._answers = "", list[Answered]()
        self._view: RunView | None = None
        self._headline, self._explanation = label(role="headline", wrap=True), label(role="quiet", wrap=True)
        self.search = line_edit(_("Only runs with these words"))
        self.search.setClearButtonEnabled(True)
        self.search.setFixedWidth(240)
        self.search.textChanged.connect(self.reload)
        self._tabs = Tabs(_("Item analysis"))
        self._tabs.offer([""] * len(Flag))
        self._tabs.currentChanged.connect(self._list)
        self._meaning, self._inversion = label(role="quiet", wrap=True), label(wrap=True)
        self.table = Table[Item](
            _("Questions"),
            [
                Column(_("Question"), lambda item: item.heading.title),
                Column(_("Dimension"), lambda item: labels.dimension(item.heading.dimension), 140),
                Column(_("Models that pass"), wording.passing_text, 130),
            ],
        )
        self.table.chosen.connect(self._on_item)
        self._whose = SlimChoice[int](_("Whose answer"))
        self._whose.activated.connect(self._open)
        self.evidence = EvidencePanel(session)
        self._right = holder(
            column(
                row(label(_("Whose answer"), "quiet"), self._whose, grow=self._whose),
                self.evidence,
                grow=self.evidence,
            )
        )
        listing = column(
            column(self._tabs, frame("rule"), gap=0),
            self._meaning,
            self.table,
            self._inversion,
            grow=self.table,
        )
        sides = row(gap=GAP)
        sides.addWidget(Card(listing), 1)
        sides.addWidget(self._right, 1)
        self._new_run = button(_("New run"), lambda: session.wizard_wanted.emit(None), "primary")
        self._empty = EmptyState(_("Analysing…"), "", self._new_run)
        self._new_run.hide()
        self._faces = QStackedLayout(self)
        self._faces.addWidget(self._empty)
        self._faces.addWidget(
            holder(column(Card(column(self._headline, self._explanation, gap=4)), sides, gap=GAP, grow=sides))
        )

    def reload(self) -> None:
        comparing, words = self._session.bench.comparing, self.search.text()
        self._analysing.run(lambda cancelled: comparing.items(words, cancelled), self._show, self._on_failure)

    def _on_failure(self, message: Message) -> None:
        self._empty.say(message.text, message.remedy)
        self._faces.setCurrentIndex(0)

    def _show(self, analysis: Analysis) -> None:
        is_first, self.analysis, self._view = self.analysis is None, analysis, None
        words = wording.headline(analysis), wording.explanation(analysis)
        self._empty.say(*words)
        self._new_run.show()
        self._headline.setText(words[0])
        self._explanation.setText(words[1])
        self._faces.setCurrentIndex(int(analysis.questions > 0))
        for index, (flag, items) in enumerate(analysis.flagged.items()):
            self._tabs.setTabText(index, labels.joined(wording.title(flag), f"{len(items):,}"))
        if is_first:
            self._tabs.put(next((at for at, items in enumerate(analysis.flagged.values()) if items), 0))
        self._list()

    def _list(self) -> None:
        if self.analysis:
            flag, kept = (
                list(Flag)[self._tabs.currentIndex()],
                [each.heading for each in self.table.selected()],
            )
            items = self.analysis.flagged[flag]
            wanted = next((item for item in items if item.heading in kept), items[0] if items else None)
            self._meaning.setText(wording.meaning(self.analysis, flag))
            self.table.show_items(items)
            self._right.setVisible(bool(items))
            self._inversion.hide()
            self.table.select_where(lambda item: item is wanted)

    def _on_item(self) -> None:
        for item in self.table.selected():
            self._inversion.setText(wording.inversion_text(item))
            self._inversion.setVisible(item.inversion is not None)
            self._question, kept = item.heading.question, self._view and self._view.run.id
            # Failures first, and the reader's run again where it fared like the first.
            self._answers = answers = sorted(item.runs, key=lambda each: (each.score, each.run.id != kept))
            self._whose.offer({at: _answer_text(each) for at, each in enumerate(answers)})
            self._open()

    def _open(self) -> None:
        history, known = self._session.bench.history, self._view
        run, question = self._answers[self._whose.get()].run, self._question

        def show(view: RunView) -> None:
            self._view = view
            self.evidence.show_trial((RunState(view, self._session.bridge), _worst_trial(view, question)))

        self._opening.run(
            lambda cancelled: known if known and known.run.id == run.id else history.view(run.id), show
        )


def _answer_text(answered: Answered) -> str:
    score = f"{labels.MARK_SIGNS[Mark.of_score(answered.score)]} {labels.points(answered.score)}"
    return labels.joined(score, conclusion.model_name(answered.run), labels.moment(answered.run.created_at))


def _worst_trial(view: RunView, question: str) -> Trial:
    def score(trial: Trial) -> float:
        attempt = view.ledger.shown(trial)
        return (attempt and attempt.score) or 0

    return min((each for each in view.ledger.trials() if view.instance(each).question == question), key=score)
