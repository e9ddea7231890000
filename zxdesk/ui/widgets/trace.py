"""The trace viewer: a timeline, and the checkpoints that its calls earned or broke."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from zxdesk.core.blocks import TraceBlock
from zxdesk.core.i18n import _
from zxdesk.reports.trace import Goal, Timeline, timeline_of
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.basics import frame
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.ui.widgets.timeline import TimelineView

_WIDE = 800
_SHARE_BESIDE = 0.42
_SHARE_BELOW = 0.28
_UNLIMITED = 100_000


class TraceView(QWidget):
    """Call `show_trace` again as a trace grows, and it shows what is new: in full, with `unfold_new`."""

    def __init__(self, theme: Theme, *, unfold_new: bool = False) -> None:
        super().__init__()
        self._block: TraceBlock | None = None
        self._timeline = Timeline()

        def colour(goal: Goal) -> str:
            return theme.colours.passed if goal.passed else theme.colours.failed

        columns: list[Column[Goal]] = [
            Column(" ", lambda goal: goal.sign, 22, colour),
            Column(_("Checkpoint"), lambda goal: goal.name),
            Column(_("Step"), lambda goal: goal.where, 130, lambda goal: theme.colours.quiet),
        ]
        self.timeline = TimelineView(theme, unfold_new=unfold_new)
        self.checkpoints = Table(_("Checkpoints"), columns, dense=True)
        self.timeline.step_chosen.connect(self._on_step)
        self.timeline.goal_chosen.connect(self._on_link)
        self.checkpoints.chosen.connect(self._on_checkpoint)
        # A click on one that a step had selected changes no selection.
        self.checkpoints.pressed.connect(self._on_checkpoint)
        self.checkpoints.activated.connect(self._next_of_checkpoint)
        self.checkpoints.hide()
        self._box = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._box.setContentsMargins(0, 0, 0, 0)
        self._box.addWidget(self.timeline, 1)
        self._rule = frame("rule")
        self._box.addWidget(self._rule)
        self._box.addWidget(self.checkpoints, 1)

    def show_trace(self, block: TraceBlock) -> None:
        if block == self._block:
            return
        self._block, self._timeline = block, timeline_of(block)
        self.checkpoints.show_items(sorted(self._timeline.goals, key=lambda goal: goal.passed))
        self.checkpoints.setVisible(bool(self._timeline.goals))
        self._arrange()
        self.timeline.show_timeline(self._timeline)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        table, is_wide = self.checkpoints, self.width() >= _WIDE
        self._box.setDirection(
            QBoxLayout.Direction.LeftToRight if is_wide else QBoxLayout.Direction.TopToBottom
        )
        self._box.setSpacing(16 if is_wide else 4)
        self._rule.setVisible(bool(table.items) and not is_wide)
        table.setHeaderHidden(not is_wide)
        line = max(1, table.sizeHintForRow(0))
        rows = min(len(table.items), max(2, round(self.height() * _SHARE_BELOW) // line))
        table.setMaximumHeight(_UNLIMITED if is_wide else rows * line + 2)
        table.setMaximumWidth(round(self.width() * _SHARE_BESIDE) if is_wide else _UNLIMITED)

    def _on_step(self, index: int) -> None:
        self._select(self._timeline.steps[index].goals)
        self.timeline.current, self.timeline.marked = index, ()
        self.timeline.viewport().update()

    def _on_link(self, number: int) -> None:
        self._select((number,))
        self.timeline.mark(self._timeline.goals[number].steps, self.timeline.current)

    def _select(self, numbers: tuple[int, ...]) -> None:
        wanted = [self._timeline.goals[number] for number in numbers]
        with QSignalBlocker(self.checkpoints):
            self.checkpoints.clearSelection()
            self.checkpoints.select_where(lambda goal: any(goal is each for each in wanted))

    def _on_checkpoint(self) -> None:
        steps = tuple(step for goal in self.checkpoints.selected() for step in goal.steps)
        self.timeline.mark(steps, steps[0] if steps else None)

    def _next_of_checkpoint(self) -> None:
        steps, now = self.timeline.marked, self.timeline.current
        if now in steps:
            self.timeline.mark(steps, steps[(steps.index(now) + 1) % len(steps)])
        else:
            self._on_checkpoint()
