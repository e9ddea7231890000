"""The Questions page."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from zxdesk.core.i18n import _, language
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance
from zxdesk.core.record import JsonObject
from zxdesk.core.settings import Selection
from zxdesk.core.text import excerpt
from zxdesk.reports import labels
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.questions.editor import QuestionEditor
from zxdesk.ui.questions.importing import ImportDialog
from zxdesk.ui.questions.playing import PlayDialog
from zxdesk.ui.questions.trying import QuestionPanel
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import GAP, STRETCH, Card, button, column, fill_page, label, row
from zxdesk.ui.widgets.dialogs import choose_files, confirm
from zxdesk.ui.widgets.fields import Choice, line_edit
from zxdesk.ui.widgets.focus import FirstFocus
from zxdesk.ui.widgets.notices import Banner
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.ui.wizard.prefill import Prefill
from zxdesk.workbench.bank_check import PackReport, check_pack, narrowed
from zxdesk.workbench.library import OWN_PACK, Pack, grader_of
from zxdesk.workbench.questions import QUESTION_FILE_SUFFIXES, Source, read_sources, search

_PROBLEMS_SHOWN = 3


class QuestionsPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._loading, self._searching, self._checking = (LatestJob(session.jobs, self) for _job in range(3))
        self._source: Source | None = None
        self._wanted_id: str | None = None
        self._progress: deque[tuple[int, int]] = deque(maxlen=1)
        self._ticker = QTimer(self, interval=250)
        self._ticker.timeout.connect(self._show_progress)
        self.packs = Choice[Pack | None]({None: _("The ZxDesk bank")})
        self.packs.setAccessibleName(_("Pack"))
        self.packs.setFixedWidth(210)
        self.packs.activated.connect(lambda: self.show_pack(self.packs.get()))
        self.search = line_edit(_("Search questions"))
        self.search.setClearButtonEnabled(True)
        pause_in_typing = QTimer(self, singleShot=True, interval=150)
        pause_in_typing.timeout.connect(self._filter)
        self.search.textChanged.connect(pause_in_typing.start)
        self.banner, self._count, self.panel = (
            Banner(),
            label(role="quiet"),
            QuestionPanel(session, self._play),
        )
        self.table = Table[Instance](
            _("Questions"),
            [
                Column(_("Question"), labels.instance_title),
                Column(_("Dimension"), lambda each: labels.dimension(each.dimension), 135),
                Column(_("Grader"), grader_of, 95),
            ],
            dense=True,
        )
        FirstFocus(self, lambda: self.table)
        self.table.chosen.connect(self._show_selected)
        self._for_pack = [button(_("Run these"), self._run), button(_("Check"), self._check)]
        self._for_question = [button(_("Edit…"), self._edit), button(_("Delete…"), self._delete)]
        self._remove_button = button(_("Remove pack…"), self._remove)
        self.table.activated.connect(self._open)
        actions = row(*self._for_pack, *self._for_question, STRETCH, self._remove_button)
        splitter = QSplitter()
        splitter.setHandleWidth(GAP)
        splitter.setChildrenCollapsible(False)
        splitter.addWidget(
            Card(column(row(self.packs, self.search), self._count, self.table, actions, grow=self.table))
        )
        splitter.addWidget(self.panel)
        splitter.setSizes([5400, 4600])
        adding = (button(_("Import a file…"), self._choose_file), button(_("New question…"), self._write))
        fill_page(
            self,
            column(
                row(label(_("Questions"), "title"), STRETCH, *adding),
                self.banner,
                splitter,
                gap=GAP,
                grow=splitter,
            ),
        )
        self._show_instances(())

    def showEvent(self, event: QShowEvent) -> None:
        # A check may take long, and goes on while other pages are in view.
        if not event.spontaneous() and not self._checking.busy:
            self.show_pack(self.packs.get())

    def show_pack(self, pack: Pack | None, instance: Instance | None = None) -> None:
        """None is the bank, which is also shown in place of a pack that is gone."""

        def offer(packs: list[Pack]) -> None:
            self.packs.offer({None: _("The ZxDesk bank")} | {each: each.name for each in packs})
            self.packs.put(pack)
            files = self._files
            self._loading.run(lambda cancelled: read_sources(files), self._show_source, self._show_problem)

        self._source, self._wanted_id = None, instance.id if instance else None
        for job in (self._searching, self._checking):
            job.cancel()
        self.search.clear()
        self.banner.say("")
        self._show_instances(())
        self._count.setText(_("Reading the questions…"))
        self._loading.run(lambda cancelled: self._session.library.packs(), offer)

    @property
    def _files(self) -> tuple[str, ...]:
        pack = self.packs.get()
        return (str(pack.path),) if pack else ()

    def _show_source(self, source: Source) -> None:
        self._source = source
        self._filter()

    def _show_problem(self, message: Message) -> None:
        self._show_instances(())
        self.banner.complain(message)

    def _filter(self) -> None:
        if self._source is not None:
            find = partial(search, self._source.instances, self.search.text())
            self._searching.run(lambda cancelled: find(), self._show_instances)

    def _show_instances(self, instances: Sequence[Instance]) -> None:
        ids = {each.id for each in instances}
        readable = (each for each in instances if each.locale[:2] == language()[:2])
        first = next(readable, instances[0]).id if instances else None
        wanted = self._wanted_id if self._wanted_id in ids else first
        self._count.setText(labels.question_count(instances))
        self.table.show_items(instances)
        self.table.select_where(lambda each: each.id == wanted)
        self._show_selected()

    def _show_selected(self) -> None:
        pack, selected = self.packs.get(), self.table.selected()
        self._wanted_id = selected[0].id if selected else self._wanted_id
        self.panel.show_question(selected[0] if selected else None)
        for action in self._for_pack:
            action.setEnabled(bool(self.table.items))
        for action in self._for_question:
            action.setVisible(bool(pack and pack.is_editable))
            action.setEnabled(bool(pack and pack.is_editable and selected))
        self._remove_button.setVisible(pack is not None)

    def _open(self) -> None:
        (self._edit if self._for_question[0].isEnabled() else self._play)()

    def _play(self) -> None:
        if self._source and (selected := self.table.selected()):
            PlayDialog(self._session, self, selected[0], self._source.instances).open()

    @property
    def _in_view(self) -> Selection:
        is_filtered = self._source is not None and len(self.table.items) < len(self._source.instances)
        ids = tuple(each.id for each in self.table.items) if is_filtered else ()
        return Selection(files=self._files, ids=ids)

    def _run(self) -> None:
        self._session.wizard_wanted.emit(Prefill(selection=self._in_view))

    def _check(self) -> None:
        def show(report: PackReport) -> None:
            if report.problems:
                lines = [
                    f"{each.id}: {excerpt(str(each.message), 240)}"
                    for each in report.problems[:_PROBLEMS_SHOWN]
                ]
                count = _("Problems: {count:,}. `zxdesk bank check` lists them all.").format(
                    count=len(report.problems)
                )
                self.banner.say("\n".join([count, *lines]), "error")
            else:
                sound = _(
                    "Every right answer scores 100, and every wrong one fails. Answers graded: {count:,}."
                )
                self.banner.say(sound.format(count=report.answers_graded))

        if (source := self._source) and not self._checking.busy:
            selection = self._in_view
            progress = self._progress = deque(maxlen=1)
            self._checking.run(
                lambda cancelled: check_pack(
                    narrowed(source, selection), "auto", cancelled, lambda *counts: progress.append(counts)
                ),
                show,
                self.banner.complain,
            )
            self._ticker.start()
            self._show_progress()

    def _show_progress(self) -> None:
        if not self._checking.busy:
            self._ticker.stop()
            return
        text = _("Checking…")
        if self._progress:
            graded, total = self._progress[0]
            text = _("Checking… Answers graded: {graded:,} of {total:,}.").format(graded=graded, total=total)
        self.banner.say(text, action=(_("Stop"), self._stop_checking))

    def _stop_checking(self) -> None:
        self._checking.cancel()
        self.banner.say("")

    def _choose_file(self) -> None:
        folder, suffixes = self._session.preferences.last_folder, sorted(QUESTION_FILE_SUFFIXES)
        choose_files(self, _("Import questions"), folder, _("Question files"), suffixes, self.import_files)

    def import_files(self, paths: Sequence[Path]) -> None:
        """One after another."""
        if paths:
            self._session.prefer(last_folder=str(paths[0].parent))
            dialog = ImportDialog(self._session, self, paths[0], self.show_pack)
            dialog.finished.connect(lambda: self.import_files(paths[1:]))
            dialog.open()

    def _write(self, old: JsonObject | None = None) -> None:
        pack = self.packs.get()
        name = pack.name if pack and pack.is_editable else OWN_PACK
        QuestionEditor(self._session, self, name, old or {}, self.show_pack).open()

    def _edit(self) -> None:
        if pack := self.packs.get():
            self._session.jobs.run(
                self, partial(self._session.library.row, pack.name, self.table.selected()[0].id), self._write
            )

    def _delete(self) -> None:
        if pack := self.packs.get():
            instance = self.table.selected()[0]
            delete = partial(self._session.library.delete_question, pack.name, instance.id)
            self._confirm(_("Delete “{name}”?").format(name=instance.title), delete)

    def _remove(self) -> None:
        if pack := self.packs.get():
            self._confirm(
                _("Delete “{name}”?").format(name=pack.name), partial(self._session.library.remove, pack.name)
            )

    def _confirm(self, question: str, change: Callable[[], object]) -> None:
        consequence = _("Runs keep their own copies, and a file that you imported from is left alone.")
        carry_out = partial(
            self._session.jobs.run, self, change, lambda result: self.show_pack(self.packs.get())
        )
        confirm(self, question, consequence, _("Delete"), carry_out)
