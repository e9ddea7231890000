"""Step 2: which questions, with a live count and a preview."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QRadioButton

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance, Paper
from zxdesk.core.settings import MAX_SEED, RELEASED_SEED, Preset, Selection
from zxdesk.reports import labels
from zxdesk.scoring.weights import DIFFICULTY_WEIGHTS
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.questions.importing import ImportDialog
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import (
    GAP,
    STRETCH,
    Card,
    ElidedLabel,
    button,
    column,
    frame,
    label,
    row,
    tool_tip,
)
from zxdesk.ui.widgets.dialogs import choose_files
from zxdesk.ui.widgets.fields import Choice, Number
from zxdesk.ui.wizard.facet import Facet
from zxdesk.ui.wizard.paper_preview import PaperPreview
from zxdesk.ui.wizard.step import Step
from zxdesk.workbench.extending import fresh_seed
from zxdesk.workbench.library import Pack
from zxdesk.workbench.questions import (
    QUESTION_FILE_SUFFIXES,
    Source,
    in_preset,
    read_sources,
    select,
)


class QuestionsStep(Step):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.source: Source | None = None
        self.paper: Paper | None = None
        self._session = session
        self._job = LatestJob(session.jobs, self)
        self._files: tuple[str, ...] = ()
        self._ids: tuple[str, ...] = ()
        self._being_read = Selection()

        self._bank, self._own = QRadioButton(_("The ZxDesk bank")), QRadioButton(_("My own files"))
        self._bank.clicked.connect(lambda: self._read(self._unfiltered(())))
        self._own.clicked.connect(self._use_own_files)
        self._preset = Choice[Preset]({name: labels.preset(name) for name in get_args(Preset)})
        self._preset.setAccessibleName(_("How much of the bank"))
        self._preset.activated.connect(self._change_preset)
        self._packs = Choice[Pack | None]()
        self._packs.setAccessibleName(_("Your packs"))
        self._packs.setFixedWidth(125)
        self._packs.activated.connect(lambda: self._use_pack(self._packs.get()))
        self._file_names = ElidedLabel("quiet")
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
        facets = row(self.dimensions, self.difficulties, gap=GAP)
        facets.setStretch(0, 11)
        facets.setStretch(1, 9)
        choices = column(
            label(_("Which questions?"), "heading"),
            row(self._bank, STRETCH, self._preset),
            row(self._own, STRETCH, self._packs, button(_("Choose files…"), self._choose_files)),
            self._file_names,
            frame("rule"),
            row(label(_("How many questions")), STRETCH, self.limit),
            row(label(_("Seed")), STRETCH, self.fresh, self._seed),
            facets,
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
        return Selection(
            files=self._files if self._own.isChecked() else (),
            preset=self._preset.get(),
            dimensions=self.dimensions.wanted,
            difficulties=self.difficulties.wanted,
            ids=self._ids,
            limit=int(self.limit.value()) or None,
            seed=int(self._seed.value()),
        )

    @property
    def obstacle(self) -> str | None:
        if self._job.busy:
            return ""
        return None if self.paper else _("Choose at least one question.")

    def put(self, selection: Selection) -> None:
        self._files = selection.files
        self._session.jobs.run(self, self._session.library.packs, self._offer_packs)
        self._preset.put(selection.preset)
        for field, value in ((self.limit, selection.limit), (self._seed, selection.seed)):
            with QSignalBlocker(field):
                field.put(value)
        self.fresh.setChecked(selection.seed != RELEASED_SEED)
        self._read(selection)

    def use_files(self, paths: Sequence[Path]) -> None:
        self._session.prefer(last_folder=str(paths[0].parent))
        self._files = tuple(map(str, paths))
        self._read(self._unfiltered(self._files))

    def _unfiltered(self, files: tuple[str, ...]) -> Selection:
        return self.selection.but(files=files, dimensions=(), difficulties=(), ids=())

    def _use_own_files(self) -> None:
        if self._files:
            self._read(self._unfiltered(self._files))
        else:
            self._bank.setChecked(True)
            self._choose_files()

    def _choose_files(self) -> None:
        folder, suffixes = self._session.preferences.last_folder, sorted(QUESTION_FILE_SUFFIXES)
        choose_files(self, _("Choose question files"), folder, _("Question files"), suffixes, self.use_files)

    def _change_preset(self) -> None:
        chosen = self.selection if self.source else self._being_read
        self._read(chosen.but(preset=self._preset.get()), self.source)

    def _read(self, selection: Selection, known: Source | None = None) -> None:
        def read() -> tuple[Source, Sequence[Instance]]:
            source = known or read_sources(selection.files, selection.seed)
            return source, in_preset(source, selection)

        def show(found: tuple[Source, Sequence[Instance]]) -> None:
            self.source, on_offer = found
            questions = {each.question: each for each in on_offer}.values()
            dimensions = Counter(each.dimension for each in questions)
            difficulties = Counter(dict.fromkeys(DIFFICULTY_WEIGHTS, 0))
            difficulties.update(each.difficulty for each in questions if each.difficulty)
            self.dimensions.offer(list(dimensions.items()), selection.dimensions)
            self.difficulties.offer(list((+difficulties).items()), selection.difficulties)
            self._compose()

        (self._own if selection.files else self._bank).setChecked(True)
        self._preset.setEnabled(not selection.files)
        names = ", ".join(Path(file).name for file in self._files)
        if selection.ids:
            names = labels.joined(names, _("only the questions that were picked"))
        self._file_names.setText(names or _("JSONL, CSV, Excel and more; or drop them here."))
        self._being_read, self._ids, self.source = selection, selection.ids, None
        for facet in (self.dimensions, self.difficulties):
            facet.offer((), ())
        self._job.run(lambda cancelled: read(), show, self._show_problem)
        self._show_paper(None, _("Reading the questions…"))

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
        may_be_columns = self.source is None and self._own.isChecked() and len(self._files) == 1
        self.banner.say(
            str(message), "error", (_("Choose columns…"), self._import) if may_be_columns else None
        )

    def _import(self) -> None:
        ImportDialog(self._session, self, Path(self._files[0]), self._use_pack).open()

    def _offer_packs(self, packs: list[Pack]) -> None:
        self._packs.offer({None: _("Your packs…")} | {pack: pack.name for pack in packs})
        self._packs.setVisible(bool(packs))

    def _use_pack(self, pack: Pack | None) -> None:
        if pack:
            self._files = (str(pack.path),)
            self._read(self._unfiltered(self._files))
            self._packs.put(None)

    def _show_paper(self, paper: Paper | None, otherwise: str = "") -> None:
        self.paper = paper
        self.preview.show_paper(paper, otherwise, with_estimate=self._bank.isChecked())
        self.banner.say(labels.notes_on_files(self.source.notes if self.source else (), self._files))
        self.changed.emit()
