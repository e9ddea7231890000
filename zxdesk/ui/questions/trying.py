"""One question: its prompt and reference, and the verdict on an answer typed against it."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance
from zxdesk.core.summary import Mark
from zxdesk.core.text import excerpt, well_formed
from zxdesk.core.verdict import Verdict
from zxdesk.reports import labels
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import Card, ElidedLabel, button, column, frame, label, row, set_tone
from zxdesk.ui.widgets.checks import ChecksTable
from zxdesk.ui.widgets.document import Document
from zxdesk.ui.widgets.fields import text_box
from zxdesk.workbench.library import grader_of
from zxdesk.workbench.questions import preview_blocks, try_answer


class QuestionPanel(Card):
    def __init__(self, session: Session, on_play: Callable[[], None]) -> None:
        super().__init__()
        self._instance: Instance | None = None
        self._grading = LatestJob(session.jobs, self)
        self.title, self._details = ElidedLabel("heading"), ElidedLabel("quiet")
        self.document, self._checks = Document(session.theme, _("Prompt")), ChecksTable(session.theme)
        self._answer = text_box(_("Type a reply here to see the verdict that it would get."), 72)
        self._answer.setAccessibleName(_("Try an answer"))
        self.score, self._reason = label(role="figure"), label(wrap=True, selectable=True)
        self._pause_in_typing = QTimer(self, singleShot=True, interval=300)
        self._pause_in_typing.timeout.connect(self._grade)
        self._answer.textChanged.connect(self._pause_in_typing.start)
        trying = (
            label(_("Try an answer"), "strong"),
            self._answer,
            row(self._reason, self.score, grow=self._reason),
        )
        self._play_button = button(_("Play…"), on_play)
        self._play_button.setToolTip(_("Take the model's seat, with its tools and turns"))
        names = column(self.title, self._details, gap=1)
        heading = row(names, self._play_button, grow=names)
        self.fill(column(heading, self.document, frame("rule"), *trying, self._checks, grow=self.document))

    def show_question(self, instance: Instance | None) -> None:
        if instance != self._instance:
            self._answer.clear()
        self._instance = instance
        self._answer.setEnabled(instance is not None)
        self._play_button.setEnabled(instance is not None)
        self._grade()
        self.title.setText(instance.title if instance else "")
        self.document.show_blocks(preview_blocks(instance) if instance else ())
        self._details.setText(_details(instance) if instance else "")

    def _grade(self) -> None:
        instance, text = self._instance, well_formed(self._answer.toPlainText())
        if instance and text.strip():
            self._grading.run(
                lambda cancelled: try_answer(instance, text), self._show_verdict, self._show_words
            )
        else:
            self._grading.cancel()
            self._show_words(None)

    def _show_words(self, message: Message | None) -> None:
        self._reason.setText(excerpt(str(message), 400) if message else "")
        self._reason.setVisible(message is not None)
        self.score.hide()
        self._checks.show_checks(())

    def _show_verdict(self, verdict: Verdict) -> None:
        self._show_words(verdict.reason)
        self.score.setText(labels.points(verdict.score))
        set_tone(self.score, Mark.ENVIRONMENT if verdict.score is None else Mark.of_score(verdict.score))
        self.score.show()
        self._checks.show_checks(verdict.checks)


def _details(instance: Instance) -> str:
    about = (labels.dimension(instance.dimension), labels.difficulty(instance.difficulty))
    return labels.joined(*about, grader_of(instance), instance.id)
