"""Step 2: which questions, with a live count and a preview."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance, Paper
from zxdesk.core.settings import MAX_SEED, RELEASED_SEED, Selection, WebOptions
from zxdesk.reports import labels
from zxdesk.scoring.weights import DIFFICULTY_WEIGHTS
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.questions.importing import ImportDialog
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import (
    GAP,
    STRETCH,
    Card,
    button,
    column,
    frame,
    holder,
    label,
    row,
    tool_tip,
)
from zxdesk.ui.widgets.fields import Number
from zxdesk.ui.wizard.facet import Facet
from zxdesk.ui.wizard.paper_preview import PaperPreview
from zxdesk.ui.wizard.source_choice import SourceChoice
from zxdesk.ui.wizard.step import Step
from zxdesk.ui.wizard.web_options import WebOptionsForm
from zxdesk.workbench.extending import fresh_seed
from zxdesk.workbench.library import Pack
from zxdesk.workbench.projects import projects_at
from zxdesk.workbench.questions import (
    Source,
    in_preset,
    select,
)


class QuestionsStep(Step):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.source: Source | None = None
        self.paper: Paper | None = None
        self._session = session
        self._job = LatestJob(session.jobs, self)
        self._being_read = Selection()

        self._origin, self.web_options = SourceChoice(session), WebOptionsForm(session)
        self._origin.chosen.connect(self._read_afresh)
        self._origin.preset.activated.connect(self._change_preset)
        self.web_options.changed.connect(lambda: self._read(self._so_far.but(web=self.web_options.get())))
        self.web_options.hide()
        self.dimensions, self.difficulties = (
            Facet(_("Dimension"), labels.dimension),
            Facet(_("Difficulty"), labels.difficulty),
        )
        self.limit, self._seed = Number(0, 1_000_000, unset=_("all")), Number(0, MAX_SEED)
        self.limit.setAccessibleName(_("How many questions"))
        self._seed.setAccessibleName(_("Seed"))
        for signal in (
            self.dimensions.chosen,
            self.difficulties.chosen,
            self.limit.valueChanged,
        ):
            signal.connect(self._compose)
        self._seed.valueChanged.connect(self._draw_again)
        self.fresh = QCheckBox(_("Fresh paper"))
        self.fresh.setToolTip(
            tool_tip(_("Generated questions get new cases, which no model has trained on."))
        )
        self.fresh.clicked.connect(lambda on: self._seed.put(fresh_seed() if on else RELEASED_SEED))
        self._sampling = holder(
            column(
                row(label(_("How many questions")), STRETCH, self.limit),
                row(label(_("Seed")), STRETCH, self.fresh, self._seed),
            )
        )
        self._all_or_none = button(_("Tick all, or none"), self.dimensions.tick_all_or_none, "link")
        self._all_or_none.hide()
        facets = row(self.dimensions, self.difficulties, gap=GAP)
        facets.setStretch(0, 11)
        facets.setStretch(1, 9)
        choices = column(
            label(_("Which questions?"), "heading"),
            self._origin,
            frame("rule"),
            self._sampling,
            self.web_options,
            facets,
            row(self._all_or_none, STRETCH),
        )
        choices.setStretchFactor(facets, 1000)
        choices.addStretch(1)
        left = Card(choices)
        left.setFixedWidth(400)

        self.preview = PaperPreview(session)
        self.banner = self.preview.banner
        self.setLayout(row(left, self.preview, gap=GAP))

    @property
    def selection(self) -> Selection:
        is_sampled = not self._sampling.isHidden()
        return Selection(
            files=self._being_read.files,
            preset=self._origin.preset.get(),
            dimensions=self.dimensions.wanted,
            difficulties=self.difficulties.wanted,
            ids=self._being_read.ids,
            limit=(int(self.limit.value()) if is_sampled else 0) or None,
            seed=int(self._seed.value()),
            web=WebOptions() if self.web_options.isHidden() else self._being_read.web,
        )

    @property
    def _so_far(self) -> Selection:
        """The filters are empty while the questions are being read."""
        return self.selection if self.source else self._being_read

    @property
    def obstacle(self) -> str | None:
        if self._job.busy:
            return ""
        return None if self.paper else _("Choose at least one question.")

    def put(self, selection: Selection) -> None:
        self._origin.look_for_offers()
        self._origin.preset.put(selection.preset)
        self.web_options.put(selection.web)
        for field, value in ((self.limit, selection.limit), (self._seed, selection.seed)):
            with QSignalBlocker(field):
                field.put(value)
        self.fresh.setChecked(selection.seed != RELEASED_SEED)
        self._read(selection)

    def use_files(self, paths: Sequence[Path]) -> None:
        self._origin.use_files(paths)

    def _read_afresh(self, files: tuple[str, ...]) -> None:
        web = self.web_options.get().but(first=None, last=None, state=None)
        self.web_options.put(web)
        self._read(self.selection.but(files=files, dimensions=(), difficulties=(), ids=(), web=web))

    def _change_preset(self) -> None:
        self._read(self._so_far.but(preset=self._origin.preset.get()), self.source)

    def _read(self, selection: Selection, known: Source | None = None) -> None:
        are_projects: list[bool] = []

        def read() -> tuple[Source, Sequence[Instance]]:
            are_projects.extend(bool(projects_at(Path(file))) for file in selection.files)
            source = known or self._session.bench.projects.read(selection)
            return source, in_preset(source, selection)

        def refuse(message: Message) -> None:
            self._fit_form(are_projects)
            self._show_problem(message)

        def show(found: tuple[Source, Sequence[Instance]]) -> None:
            self.source, on_offer = found
            questions = {each.question: each for each in on_offer}.values()
            dimensions = Counter(each.dimension for each in questions)
            difficulties = Counter(dict.fromkeys(DIFFICULTY_WEIGHTS, 0))
            difficulties.update(each.difficulty for each in questions if each.difficulty)
            self.dimensions.offer(list(dimensions.items()), selection.dimensions)
            self.difficulties.offer(list((+difficulties).items()), selection.difficulties)
            self._fit_form(are_projects)
            self._compose()

        self._being_read, self.source = selection, None
        self._origin.show_selection(selection)
        for facet in (self.dimensions, self.difficulties):
            facet.offer((), ())
        self._job.run(lambda cancelled: read(), show, refuse)
        self._show_paper(None, _("Reading the questions…"))

    def _fit_form(self, are_projects: Sequence[bool]) -> None:
        """A project's tasks build on each other, so they are chosen by range, and never sampled."""
        only_web = bool(are_projects) and all(are_projects)
        self._origin.show_selection(self._being_read, only_web)
        self.web_options.setVisible(any(are_projects))
        self._sampling.setVisible(not only_web)
        self._all_or_none.setVisible(only_web and len(self.dimensions.items) > 1)
        for table, place in ((self.dimensions, 0), (self.preview.table, 1)):
            table.retitle(place, _("Project") if only_web else _("Dimension"))
        if only_web:
            self.difficulties.offer((), ())

    def _draw_again(self) -> None:
        self.fresh.setChecked(self._seed.value() != RELEASED_SEED)
        if self.source is None:
            self._read(self._being_read.but(seed=self.selection.seed))
        elif any(each.seed is not None for each in self.source.instances):
            self._read(self.selection)
        else:
            self._compose()

    def _compose(self) -> None:
        source, selection = self.source, self.selection
        if source is None:
            return
        if self.dimensions.is_empty or self.difficulties.is_empty:
            self._job.cancel()
            self._show_paper(None, _("No questions"))
        else:
            self._job.run(lambda cancelled: select(source, selection), self._show_paper, self._show_problem)
            self.changed.emit()

    def _show_problem(self, message: Message) -> None:
        self._show_paper(None, _("No questions"))
        may_be_columns = (
            self.source is None and len(self._being_read.files) == 1 and self.web_options.isHidden()
        )
        self.banner.say(
            str(message), "error", (_("Choose columns…"), self._import) if may_be_columns else None
        )

    def _import(self) -> None:
        def use(pack: Pack) -> None:
            self._read_afresh((str(pack.path),))

        ImportDialog(self._session, self, Path(self._being_read.files[0]), use).open()

    def _show_paper(self, paper: Paper | None, otherwise: str = "") -> None:
        self.paper = paper
        self.preview.show_paper(paper, otherwise, with_estimate=not self._being_read.files)
        self.banner.say(
            labels.notes_on_files(self.source.notes if self.source else (), self._being_read.files)
        )
        self.changed.emit()
