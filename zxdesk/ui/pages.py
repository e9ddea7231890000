"""The sidebar and the pages that it leads to."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedWidget, QWidget

from zxdesk.core.attempt import Trial
from zxdesk.core.i18n import _
from zxdesk.ui.history import HistoryPage
from zxdesk.ui.hurry import hurry
from zxdesk.ui.review.counter import ReviewCounter, waiting_text
from zxdesk.ui.sandbox_state import SandboxState
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import STRETCH, button, column, frame, label, row

if TYPE_CHECKING:
    from zxdesk.ui.wizard.prefill import Prefill

PageT = TypeVar("PageT", bound=QWidget)

_BETWEEN_STEPS_MS = 50


class Pages(QWidget):
    """Each page is imported and built when it is first wanted, so that the window opens quickly."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._stack = QStackedWidget()
        self._built: dict[str, Any] = {}
        self._links = {
            "HistoryPage": button(_("Runs"), self.show_history, "nav"),
            "ComparePage": button(_("Compare"), self.show_compare, "nav"),
            "LeaderboardPage": button(_("Leaderboard"), self.show_leaderboard, "nav"),
            "ReviewPage": button(_("Review"), self.show_review, "nav"),
            "QuestionsPage": button(_("Questions"), self.show_questions, "nav"),
            "StudioPage": button(_("Web projects"), self.show_studio, "nav"),
            "ModelsPage": button(_("Models"), self.show_models, "nav"),
            "SettingsPage": button(_("Settings"), self.show_settings, "nav"),
        }
        for link in self._links.values():
            link.setCheckable(True)
        self._review_count = label(role="count")
        self._review_count.hide()
        badge = row(STRETCH, self._review_count)
        badge.setContentsMargins(0, 6, 8, 6)
        self._links["ReviewPage"].setLayout(badge)
        ReviewCounter(session, self).changed.connect(self._show_review_count)
        self._in_progress = button("●  " + _("Run in progress"), self._show_active_run, "nav")
        self._in_progress.setProperty("tone", "live")
        self._sandbox = SandboxState(session, self, self.show_settings)
        *places, settings = self._links.values()
        new_run = button("+  " + _("New run"), self.new_run, "primary")
        items = column(
            label("ZxDesk", "brand"),
            new_run,
            8,
            *places,
            STRETCH,
            self._in_progress,
            self._sandbox.button,
            settings,
            gap=2,
        )
        items.setContentsMargins(10, 12, 11, 14)
        sidebar = frame("sidebar")
        sidebar.setLayout(items)
        sidebar.setFixedWidth(184)
        self.setLayout(row(sidebar, self._stack, gap=0, grow=self._stack))
        session.pages_loaded.connect(self._prepare_for_runs)
        session.run_wanted.connect(self.show_run)
        session.wizard_wanted.connect(self.new_run)
        session.home_wanted.connect(self.show_history)
        session.compare_wanted.connect(self.show_compare)
        session.review_wanted.connect(self.show_review)
        session.trial_wanted.connect(self.show_trial)
        session.bridge.changed.connect(self._show_activity)
        self._show_activity()

    @property
    def current(self) -> QWidget | None:
        return self._stack.currentWidget()

    def show_history(self) -> None:
        self._show(self._page(HistoryPage))

    def show_compare(self, run_ids: Sequence[str] | None = None) -> None:
        from zxdesk.ui.compare.page import ComparePage

        page = self._page(ComparePage)
        if run_ids is not None:
            page.open(run_ids)
        self._show(page)

    def show_leaderboard(self) -> None:
        from zxdesk.ui.leaderboard.page import LeaderboardPage

        self._show(self._page(LeaderboardPage))

    def show_questions(self) -> None:
        from zxdesk.ui.questions.page import QuestionsPage

        self._show(self._page(QuestionsPage))

    def show_studio(self) -> None:
        from zxdesk.ui.studio.page import StudioPage

        self._show(self._page(StudioPage))

    def show_models(self) -> None:
        from zxdesk.ui.models.page import ModelsPage

        self._show(self._page(ModelsPage))

    def show_review(self) -> None:
        from zxdesk.ui.review.page import ReviewPage

        self._show(self._page(ReviewPage))

    def show_settings(self) -> None:
        from zxdesk.ui.settings import SettingsPage

        self._show(self._page(SettingsPage))

    def show_run(self, run_id: str) -> None:
        from zxdesk.ui.run.page import RunPage

        page = self._page(RunPage)
        page.open(run_id, partial(self._show, page))

    def show_trial(self, run_id: str, trial: Trial) -> None:
        from zxdesk.ui.run.grid_layout import Cell
        from zxdesk.ui.run.page import RunPage

        page = self._page(RunPage)

        def show() -> None:
            self._show(page)
            page.show_answers()
            page.grid.select(Cell(0, trial))

        page.open(run_id, show)

    def new_run(self, prefill: "Prefill | None" = None) -> None:
        from zxdesk.ui.wizard.page import Wizard

        wizard = self._page(Wizard)
        wizard.begin(prefill)
        self._show(wizard)

    def export(self) -> None:
        from zxdesk.ui.compare.page import ComparePage
        from zxdesk.ui.leaderboard.page import LeaderboardPage
        from zxdesk.ui.run.page import RunPage
        from zxdesk.ui.studio.page import StudioPage

        if isinstance(self.current, RunPage):
            self.current.controls.export()
        elif isinstance(self.current, HistoryPage | ComparePage | LeaderboardPage):
            self.current.export()
        elif isinstance(self.current, StudioPage) and self.current.view:
            self.current.view.calibration.export()

    def find_text(self) -> None:
        from zxdesk.ui.questions.page import QuestionsPage
        from zxdesk.ui.run.page import RunPage

        if isinstance(self.current, RunPage):
            self.current.show_answers()
            self.current.grid_card.search.setFocus()
        elif isinstance(self.current, QuestionsPage):
            self.current.search.setFocus()
        else:
            self.show_history()
            self._page(HistoryPage).search.setFocus()

    def take_files(self, paths: Sequence[Path]) -> None:
        """GGUF files become models, and all others questions: of the wizard, or else packs."""
        from zxdesk.ui.models.adding import ModelAdder
        from zxdesk.ui.models.page import ModelsPage
        from zxdesk.ui.questions.page import QuestionsPage
        from zxdesk.ui.studio.page import StudioPage
        from zxdesk.ui.wizard.page import Wizard
        from zxdesk.workbench.projects import projects_at

        models = [path for path in paths if path.suffix.lower() == ".gguf"]
        questions = [path for path in paths if path not in models]
        if isinstance(self.current, ModelsPage) and not questions:
            ModelAdder(self._session, self, lambda targets: None).add_files(models)
            return
        if isinstance(self.current, StudioPage) and not models:
            self.current.open(questions[0])
            return
        if models or isinstance(self.current, Wizard):
            self._take_into_wizard(models, questions)
            return

        def take(are_projects: bool) -> None:
            if are_projects:
                self._take_into_wizard((), questions)
            else:
                self.show_questions()
                self._page(QuestionsPage).import_files(questions)

        self._session.jobs.run(self, lambda: any(map(projects_at, questions)), take)

    def _take_into_wizard(self, models: Sequence[Path], questions: Sequence[Path]) -> None:
        from zxdesk.ui.models.adding import ModelAdder
        from zxdesk.ui.wizard.page import Wizard

        wizard = self._page(Wizard)
        was_open = self.current is wizard
        if not was_open:
            self.new_run()
        if questions:
            wizard.questions.use_files(questions)
        if models:
            ModelAdder(
                self._session, self, wizard.models.tick_as_well if was_open else wizard.models.tick
            ).add_files(models)
        wizard.go_to(0 if models else 1)

    def _prepare_for_runs(self) -> None:
        """Now, because a run that is starting keeps the other threads busy."""
        from zxdesk.ui.run.page import RunPage

        page = self._unplaced(RunPage)
        QTimer.singleShot(_BETWEEN_STEPS_MS, self, lambda: self._page(RunPage))
        QTimer.singleShot(3 * _BETWEEN_STEPS_MS, page, page.grid_card.sparkline.prepare)

    def _page(self, kind: Callable[[Session], PageT]) -> PageT:
        page = self._unplaced(kind)
        if page.parent() is None:
            self._stack.addWidget(page)
        return page

    def _unplaced(self, kind: Callable[[Session], PageT]) -> PageT:
        hurry()
        if kind.__name__ not in self._built:
            self._built[kind.__name__] = kind(self._session)
        page: PageT = self._built[kind.__name__]
        return page

    def _show(self, page: QWidget) -> None:
        if (run_page := self._built.get("RunPage")) and page is not run_page:
            run_page.leave()
        if self._shows("SettingsPage"):
            self._sandbox.look()
        self._stack.setCurrentWidget(page)
        for name, link in self._links.items():
            link.setChecked(self._shows(name) or (name == "HistoryPage" and self._shows("RunPage")))
        page.setFocus()

    def _shows(self, name: str) -> bool:
        """By its class's name, which takes no import."""
        return type(self.current).__name__ == name

    def _show_review_count(self, count: int) -> None:
        self._review_count.setText(f"{count:,}")
        self._review_count.setVisible(count > 0)
        self._links["ReviewPage"].setAccessibleDescription(waiting_text(count))
        if self._shows("ReviewPage"):
            self._built["ReviewPage"].reload()

    def _show_activity(self) -> None:
        self._in_progress.setVisible(bool(self._session.bridge.runs))

    def _show_active_run(self) -> None:
        for run_id in list(self._session.bridge.runs)[:1]:
            self.show_run(run_id)
