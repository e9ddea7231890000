"""A filter of the questions."""

from collections.abc import Callable, Sequence

from zxdesk.ui.widgets.tables import Column, Table


class Facet(Table[tuple[str, int]]):
    """The values that a field takes among the questions, each with its count. All ticked means no filter."""

    def __init__(self, name: str, wording: Callable[[str], str]) -> None:
        columns: list[Column[tuple[str, int]]] = [
            Column(name, lambda each: wording(each[0])),
            Column(" ", lambda each: f"{each[1]:,}", 48),
        ]
        super().__init__(name, columns, tickable=True, dense=True)

    def offer(self, counts: Sequence[tuple[str, int]], wanted: Sequence[str]) -> None:
        self.show_items(counts, {each for each in counts if each[0] in wanted} or set(counts))
        self.setVisible(len(counts) > 1)

    def tick_all_or_none(self) -> None:
        self.show_items(self.items, () if self.ticked() else set(self.items))
        self.chosen.emit()

    @property
    def wanted(self) -> tuple[str, ...]:
        ticked = self.ticked()
        return () if len(ticked) == len(self.items) else tuple(name for name, _count in ticked)

    @property
    def is_empty(self) -> bool:
        return bool(self.items) and not self.ticked()
