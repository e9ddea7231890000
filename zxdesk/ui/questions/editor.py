"""The form in which a question is written or changed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _
from zxdesk.core.paper import Instance
from zxdesk.core.record import JsonObject
from zxdesk.core.text import well_formed
from zxdesk.reports import labels
from zxdesk.scoring.weights import DIFFICULTY_WEIGHTS
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import button, column, label
from zxdesk.ui.widgets.dialogs import Dialog, confirm
from zxdesk.ui.widgets.fields import Choice, Form, line_edit, text_box
from zxdesk.ui.widgets.notices import Banner
from zxdesk.workbench.library import Pack

_AS_IMPORTED = "as imported"
_ABOUT_THE_OLD_WORDS = ("title", "locale", "reference", "also_right", "wrong")


def _as_lines(value: object) -> str:
    return "\n".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)


class QuestionEditor(Dialog):
    """`old` is the row being changed. An imported row's grader is kept whole unless another is chosen."""

    def __init__(
        self,
        session: Session,
        parent: QWidget,
        pack: str,
        old: JsonObject,
        on_saved: Callable[[Pack, Instance], object],
    ) -> None:
        title = _("Edit question") if old else _("New question")
        super().__init__(parent, title)
        self._session, self._pack, self._old, self._on_saved = session, pack, old, on_saved
        self._saving = LatestJob(session.jobs, self)
        self._whole: JsonObject = old["grader"] if isinstance(old.get("grader"), dict) else {}
        self._question = text_box(_("Exactly what the model will be asked"), 130)
        self._choices = text_box(
            _("For a choice question: one option a line. The answer is then a letter."), 76
        )
        self._tests = text_box(_("Assert statements, run against the reply's code"), 76)
        self._rubric = text_box(_("What a good reply says: one criterion a line"), 76)
        self._answer, self._dimension = line_edit(_("The right answer")), line_edit(pack)
        self._system = line_edit(_("None"))
        graders = {
            "": _("Work it out from the answer"),
            "math": _("math: an equal number or formula"),
            "choice": _("choice: the same letters"),
            "exact": _("exact: the same words"),
            "contains": _("contains: the reply has these words"),
            "regex": _("regex: the reply fits this pattern"),
            "json": _("json: the same fields and values"),
            "python": _("python: the reply's code passes the tests"),
            "rubric": _("rubric: a judge finds each criterion met"),
        }
        imported = (
            {_AS_IMPORTED: _("{grader}, as imported").format(grader=self._whole["type"])}
            if self._whole
            else {}
        )
        self._grader = Choice(imported | graders)
        own_label = [old["difficulty"]] if old.get("difficulty") else []
        self._difficulty = Choice(
            {"": _("none")} | {d: labels.difficulty(d) for d in (*DIFFICULTY_WEIGHTS, *own_label)}
        )
        self.banner = Banner()
        self._form = form = Form()
        for name, field in (
            (_("Question"), self._question),
            (_("Options"), self._choices),
            (_("Tests"), self._tests),
            (_("Criteria"), self._rubric),
            (_("Answer"), self._answer),
            (_("Grader"), self._grader),
            (_("Dimension"), self._dimension),
            (_("Difficulty"), self._difficulty),
            (_("System prompt"), self._system),
        ):
            form.add(name, field)
        save = button(_("Save"), self._save, "primary")
        content = column(label(title, "heading"), form, self.banner, gap=12)
        self.fill(content, button(_("Cancel"), self.reject), save, default=save, width=680)
        self._grader.activated.connect(self._enable_fields)
        self._put(old)
        self._untouched = self._row()
        self._question.setFocus()

    def reject(self) -> None:
        discard = partial(self.done, self.DialogCode.Rejected)
        if self._row() == self._untouched:
            discard()
        else:
            confirm(self, _("Discard what you wrote?"), _("It has not been saved."), _("Discard"), discard)

    def _put(self, row: JsonObject) -> None:
        self._question.setPlainText(str(row.get("question", "")))
        self._choices.setPlainText("\n".join(map(str, row.get("choices", ()))))
        self._tests.setPlainText(_as_lines(row.get("tests")))
        self._rubric.setPlainText(_as_lines(row.get("rubric")))
        self._answer.setText(self._old_answer)
        self._grader.put(_AS_IMPORTED if self._whole else row.get("grader", ""))
        self._dimension.setText(str(row.get("dimension", "")))
        self._difficulty.put(row.get("difficulty", ""))
        self._system.setText(str(row.get("system", "")))
        self._enable_fields()

    @property
    def _old_answer(self) -> str:
        return _as_lines((self._whole or self._old).get("answer"))

    def _enable_fields(self) -> None:
        grader = self._grader.get()
        as_imported = grader == _AS_IMPORTED
        self._form.show_row(self._tests, grader == "python")
        self._form.show_row(self._rubric, grader == "rubric")
        self._form.show_row(self._choices, grader not in ("python", "rubric"))
        self._choices.setEnabled(not as_imported)
        self._answer.setEnabled(not as_imported or "answer" in self._whole)

    def _row(self) -> JsonObject:
        question = well_formed(self._question.toPlainText())
        # A one-line field would flatten an answer or a system prompt that was left alone.
        answer = self._answer.text() if self._answer.isModified() else self._old_answer
        system = self._system.text() if self._system.isModified() else self._old.get("system")
        row = self._old | {
            "question": question,
            "answer": answer,
            "grader": self._grader.get(),
            "choices": [line.strip() for line in self._choices.toPlainText().splitlines() if line.strip()],
            "tests": self._grader.get() == "python" and self._tests.toPlainText(),
            "rubric": self._grader.get() == "rubric" and self._rubric.toPlainText(),
            "dimension": self._dimension.text().strip(),
            "difficulty": self._difficulty.get(),
            "system": system,
        }
        if self._grader.get() == _AS_IMPORTED:
            # What went with the old answer or the old options would let a wrong reply pass now.
            stale = ["also", "example"] * (answer != self._old_answer)
            stale += ["choices"] * (question != self._old.get("question"))
            grader = {field: value for field, value in self._whole.items() if field not in stale}
            grader |= {"answer": answer} if "answer" in self._whole else {}
            row |= {"grader": grader, "answer": None, "choices": None}
        if (question, answer) != (self._old.get("question"), self._old_answer):
            row |= dict.fromkeys(_ABOUT_THE_OLD_WORDS)
        return {field: value for field, value in row.items() if value}

    def _save(self) -> None:
        def finish(saved: tuple[Pack, Instance]) -> None:
            self.accept()
            self._on_saved(*saved)

        if not self._saving.busy:
            save = partial(self._session.library.save_question, self._pack, self._row())
            self._saving.run(lambda cancelled: save(), finish, self.banner.complain)
