"""The result's figures in words. Each that has questions behind it is a button."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QSizePolicy, QWidget

from zxdesk.core.i18n import _
from zxdesk.reports import conclusion
from zxdesk.reports.figures import Fact, Group
from zxdesk.reports.result import Result
from zxdesk.ui.widgets.basics import (
    GAP,
    STRETCH,
    Button,
    Card,
    ElidedLabel,
    button,
    caption,
    clear,
    column,
    label,
    row,
)
from zxdesk.ui.widgets.tables import Column, Table

OnChosen = Callable[[str], object]

_LONGEST_VALUE = 2000
_NARROWEST_NAME = 170
_MARGINS = 32


class _Tile(Button):
    def __init__(self) -> None:
        super().__init__()
        self._lines = ElidedLabel("quiet"), ElidedLabel("figure"), ElidedLabel("quiet")
        self._layout = column(*self._lines, gap=1)
        self._layout.setContentsMargins(14, 11, 14, 11)
        self.setLayout(self._layout)
        self.setProperty("role", "tile")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def put(self, fact: Fact) -> None:
        for line, text in zip(self._lines, (fact.label, fact.text, fact.note), strict=True):
            line.setText(text)
        # Its name may be cut short, but never the figure.
        self._lines[1].ensurePolished()
        self.setMinimumWidth(self._lines[1].fontMetrics().horizontalAdvance(fact.text) + _MARGINS)
        self.setAccessibleName(f"{fact.label}: {fact.text} {fact.note}".strip())

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()


class Tiles(QWidget):
    MOST = 6

    def __init__(self, on_chosen: OnChosen) -> None:
        super().__init__()
        self._facts: Sequence[Fact] = ()
        self._tiles = [_Tile() for _index in range(self.MOST)]
        layout = row(gap=GAP)
        for index, tile in enumerate(self._tiles):
            tile.clicked.connect(lambda checked=False, index=index: on_chosen(self._facts[index].key))
            layout.addWidget(tile, 1)
        self.setLayout(layout)

    def show_facts(self, facts: Sequence[Fact]) -> None:
        self._facts = facts
        for index, tile in enumerate(self._tiles):
            tile.setVisible(index < len(facts))
            if index < len(facts):
                tile.put(facts[index])
        self.setVisible(bool(facts))


class _GroupCard(Card):
    def __init__(self, group: Group, on_chosen: OnChosen) -> None:
        self._values: list[tuple[QWidget, QLabel, QLabel]] = []
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(12)
        for index, fact in enumerate(group.facts):
            name = button(caption(fact.label), partial(on_chosen, fact.key), "link") if fact.trials else None
            shown = (name or label(fact.label, "quiet"), label(role="quiet"), label(selectable=True))
            for place, widget in enumerate(shown):
                grid.addWidget(
                    widget, index, place, Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft
                )
            self._values.append(shown)
        super().__init__(column(label(group.title, "strong"), grid, STRETCH))

    def put(self, group: Group) -> None:
        for fact, (name, note, value) in zip(group.facts, self._values, strict=True):
            note.setText(fact.note)
            value.setText(fact.text)
            name.setAccessibleName(f"{fact.label}: {fact.text} {fact.note}".strip())


class Groups(QWidget):
    """Two cards abreast."""

    def __init__(self, on_chosen: OnChosen) -> None:
        super().__init__()
        self._on_chosen = on_chosen
        self._cards: list[_GroupCard] = []
        self._shape: object = None
        self._layout = column(gap=GAP)
        self.setLayout(self._layout)

    def show_groups(self, groups: Sequence[Group]) -> None:
        """The widgets stay while only the values change, so that a live run doesn't take the focus away."""
        shape = [[(fact.key, fact.label, bool(fact.trials)) for fact in group.facts] for group in groups]
        if shape != self._shape:
            self._shape, self._cards = shape, [_GroupCard(group, self._on_chosen) for group in groups]
            clear(self._layout)
            for first in range(0, len(groups), 2):
                self._layout.addLayout(abreast(*self._cards[first : first + 2]))
        for card, group in zip(self._cards, groups, strict=True):
            card.put(group)
        self.setVisible(bool(groups))


class Conditions(Card):
    def __init__(self) -> None:
        self._grid = QGridLayout()
        self._grid.setColumnStretch(1, 1)
        self._grid.setHorizontalSpacing(16)
        self._rows: conclusion.Rows = []
        super().__init__(column(label(_("Conditions"), "strong"), self._grid, STRETCH))

    def show_rows(self, rows: conclusion.Rows) -> None:
        if rows == self._rows:
            return
        self._rows = rows
        clear(self._grid)
        for index, (name, value) in enumerate(rows):
            self._grid.addWidget(label(name, "quiet"), index, 0, Qt.AlignmentFlag.AlignTop)
            self._grid.addWidget(label(value[:_LONGEST_VALUE], wrap=True, selectable=True), index, 1)


class SideBySide(Card):
    """A row for each run."""

    def __init__(self, on_chosen: OnChosen) -> None:
        self._on_chosen = on_chosen
        self._table: Table[int] | None = None
        self._columns: dict[str, str] = {}
        self._runs: list[tuple[str, str, dict[str, str]]] = []
        self._holder = column()
        super().__init__(column(label(_("Figures"), "strong"), self._holder))

    def show_result(self, result: Result) -> None:
        self._runs = [
            (view.run.id, conclusion.model_name(view.run), result.cells(index))
            for index, view in enumerate(result.views)
        ]
        if self._table is None or result.columns != self._columns:
            self._columns = result.columns
            clear(self._holder)
            self._table = self._new_table()
            self._holder.addWidget(self._table)
        table = self._table
        if len(table.items) != len(self._runs):
            table.show_items(range(len(self._runs)))
        table.viewport().update()
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The names get what the figures leave. In a narrow window, the table scrolls instead."""
        if (table := self._table) is None:
            return
        table.ensurePolished()
        sections = range(1, len(self._columns) + 1)
        for section in sections:
            table.resizeColumnToContents(section)
        room = self.width() - _MARGINS - sum(map(table.columnWidth, sections))
        table.setColumnWidth(0, max(room, _NARROWEST_NAME))
        bar = table.horizontalScrollBar().sizeHint().height() if room < _NARROWEST_NAME else 0
        rows = table.sizeHintForRow(0) * len(self._runs)
        table.setFixedHeight(table.header().sizeHint().height() + rows + bar + 4)

    def _new_table(self) -> Table[int]:
        columns = [Column[int](_("Model"), lambda index: self._runs[index][1], _NARROWEST_NAME)]
        columns += [Column(name, partial(self._text, key), 90) for key, name in self._columns.items()]
        table = Table(_("Figures"), columns)
        table.setSelectionBehavior(Table.SelectionBehavior.SelectItems)
        table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        for signal in (table.clicked, table.activated):
            signal.connect(lambda index: self._open(index.row(), index.column()))
        return table

    def _text(self, key: str, index: int) -> str:
        return self._runs[index][2].get(key, "")

    def _open(self, index: int, section: int) -> None:
        self._on_chosen(f"{self._runs[index][0]}/{['total', *self._columns][section]}")


def abreast(*cards: QWidget) -> QHBoxLayout:
    """Of equal width, whatever they hold."""
    layout = row(gap=GAP)
    for card in cards:
        card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout.addWidget(card, 1)
    return layout
