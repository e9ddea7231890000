"""What all the runs say together: of the models, and of the questions."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QButtonGroup, QStackedLayout, QWidget

from zxdesk.core.i18n import _
from zxdesk.ui.leaderboard.items import ItemAnalysis
from zxdesk.ui.leaderboard.ranking import Ranking
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import GAP, STRETCH, button, column, fill_page, label, row


class LeaderboardPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.ranking, self.items = Ranking(session), ItemAnalysis(session)
        self._title = label(role="title")
        self._buttons = {
            self.ranking: button(_("Ranking"), self.show_ranking, "step"),
            self.items: button(_("Item analysis"), self.show_items, "step"),
        }
        group, self._faces = QButtonGroup(self), QStackedLayout()
        for face, switch in self._buttons.items():
            switch.setCheckable(True)
            group.addButton(switch)
            self._faces.addWidget(face)
        top = row(self._title, STRETCH, self.items.search, 10, *self._buttons.values(), gap=2)
        fill_page(self, column(top, self._faces, gap=GAP, grow=self._faces))
        self.show_ranking()
        session.verdicts_changed.connect(self._reload)
        session.bridge.ended.connect(self._reload)

    def show_ranking(self) -> None:
        self._show(self.ranking, _("Leaderboard"))

    def show_items(self) -> None:
        self._show(self.items, _("Item analysis"))

    def export(self) -> None:
        if self.ranking.isVisible():
            self.ranking.export()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._reload()

    def _show(self, face: Ranking | ItemAnalysis, title: str) -> None:
        self._face = face
        self._title.setText(title)
        self.items.search.setVisible(face is self.items)
        self._buttons[face].setChecked(True)
        self._faces.setCurrentWidget(face)
        self._reload()

    def _reload(self) -> None:
        if self.isVisible():
            self._face.reload()
