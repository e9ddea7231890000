"""Running the tests against `src/`."""

import threading

from zxdesk.core.blocks import CodeBlock, Picture
from zxdesk.core.i18n import _
from zxdesk.ui.studio.outcome_tab import OutcomeTab
from zxdesk.ui.studio.parts import Screenshot, split
from zxdesk.ui.studio.workspace import Workspace
from zxdesk.ui.widgets.basics import GAP, Card, ElidedLabel, button, column, row
from zxdesk.ui.widgets.document import Document
from zxdesk.ui.widgets.fields import Choice
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.web.project import Project
from zxdesk.web.reading import read_project
from zxdesk.web.results import SpecResult, SpecTest
from zxdesk.workbench.studio import wording
from zxdesk.workbench.studio.testing import OnProgress, run_tests, stage_failure


class TestsTab(OutcomeTab):
    def __init__(self, workspace: Workspace) -> None:
        self.extent = Choice[int | None]({None: _("All tasks")})
        self.extent.setAccessibleName(_("Which tests"))
        self.extent.setFixedWidth(170)
        super().__init__(
            workspace,
            _("Run the tests"),
            _("See the reference pass"),
            _("A real browser tests a copy of src/. The first run installs what it needs."),
            self.extent,
        )
        session = workspace.session
        self.table = Table[SpecTest](
            _("Tests"),
            [
                Column("", wording.test_sign, 28, self._colour),
                Column(_("Spec"), lambda test: wording.spec_name(test.spec), 72),
                Column(_("Test"), lambda test: test.title),
                Column(_("Time"), lambda test: f"{test.seconds:.1f} s", 60),
            ],
            dense=True,
        )
        self.table.chosen.connect(self._show_test)
        self._title, self._shot = ElidedLabel("heading"), Screenshot(session.theme)
        self._text = Document(session.theme, _("Test"), session.jobs)
        self._open = button(_("Open in editor"), self._open_spec, "link")
        heading = row(self._title, self._open, gap=GAP, grow=self._title)
        below = split((self._text, 55), (self._shot, 45), upright=True)
        details = Card(column(heading, below, grow=below))
        self.hold(split((Card(column(self.table)), 48), (details, 52)))
        workspace.changed.connect(self._offer_tasks)

    def run_up_to(self, number: int) -> None:
        self.extent.put(number)
        self.start()

    def start(self) -> None:
        def work(on_progress: OnProgress, cancelled: threading.Event) -> tuple[Project, SpecResult]:
            project = read_project(folder)
            return project, run_tests(project, last, studio.tester(cancelled), on_progress)

        folder, last, studio = self.workspace.folder, self.extent.get(), self.workspace.session.bench.studio
        self.bar.run(work, lambda found: self._show_result(*found))

    def _offer_tasks(self) -> None:
        if project := self.workspace.project:
            last, options = self.extent.get(), {None: _("All tasks"), 0: _("Only init.spec")}
            options |= {
                t.number: _("Up to task {number}").format(number=t.number) for t in project.scored_tasks
            }
            self.extent.offer({n: text for n, text in options.items() if n != 0 or 0 in project.specs})
            self.extent.put(last)

    def _show_result(self, project: Project, result: SpecResult) -> None:
        self.conclude(project, wording.tests_headline(result), result.passed)
        self.table.show_items(result.tests)
        self._shot.hide()
        self._open.hide()
        self._title.setText("")
        self._text.show_blocks(())
        if failure := stage_failure(result):
            self._title.setText(_("Output"))
            self._text.show_blocks([CodeBlock(text=failure.text)])
        elif result.tests:
            first = (*result.failures, *result.tests)[0]
            self.table.select_where(lambda test: test is first)

    def _show_test(self) -> None:
        for test in self.table.selected() if self.tested else ():
            assert self.tested
            self._title.setText(test.title)
            self._text.show_blocks(wording.test_blocks(self.tested, test))
            self._shot.show_picture(Picture(label=_("Screenshot"), data=test.screenshot))
            self._shot.setVisible(bool(test.screenshot))
            self._open.setHidden(self.workspace.is_read_only)

    def _open_spec(self) -> None:
        for test in self.table.selected():
            self.workspace.open_file(test.spec)

    def _colour(self, test: SpecTest) -> str:
        colours = self.workspace.session.theme.colours
        return {"passed": colours.passed, "not_run": colours.quiet}.get(test.status, colours.failed)
