"""The chosen questions: how many, what they cost, and what the model will see."""

from zxdesk.core.blocks import Block
from zxdesk.core.i18n import _
from zxdesk.core.paper import Instance, Paper
from zxdesk.engine.preflight import ASSUMED_TOKENS_PER_S
from zxdesk.reports import labels
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import (
    Card,
    column,
    frame,
    label,
)
from zxdesk.ui.widgets.document import Document
from zxdesk.ui.widgets.notices import ScrollingBanner
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.workbench.questions import (
    preview_blocks,
)
from zxdesk.workbench.releasing import Demand, demand_of


class PaperPreview(Card):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._estimating = LatestJob(session.jobs, self)
        self.demand = label(role="quiet", wrap=True)
        self.count, self.banner = label(role="headline"), ScrollingBanner()
        self.table = Table[Instance](
            _("Preview"),
            [
                Column(_("Question"), labels.instance_title),
                Column(_("Dimension"), lambda each: labels.dimension(each.dimension), 135),
                Column(_("Difficulty"), lambda each: labels.difficulty(each.difficulty), 95),
            ],
            dense=True,
        )
        self.table.chosen.connect(self._show_prompt)
        self.prompt = Document(session.theme, _("Prompt"))
        parts = column(self.count, self.demand, self.banner, self.table, frame("rule"), self.prompt)
        parts.setStretchFactor(self.table, 1)
        parts.setStretchFactor(self.prompt, 1)
        self.fill(parts)

    def show_paper(self, paper: Paper | None, otherwise: str, *, with_estimate: bool) -> None:
        instances = paper.instances if paper else ()
        self.count.setText(labels.question_count(instances) if paper else otherwise)
        self._estimate(paper if with_estimate else None)
        self.table.show_items(instances)
        self.table.setCurrentIndex(self.table.model().index(0, 0))
        self._show_prompt()

    def _estimate(self, paper: Paper | None) -> None:
        def show(demand: Demand) -> None:
            text = _("About {tokens:,} tokens in all, and {time} at {speed} tokens a second.")
            tokens, time = (
                round(demand.prompt_tokens + demand.reply_tokens, -2),
                labels.duration(60 * demand.minutes),
            )
            self.demand.setText(text.format(tokens=tokens, time=time, speed=ASSUMED_TOKENS_PER_S))

        self.demand.clear()
        self._estimating.cancel()
        if paper:
            self._estimating.run(lambda cancelled: demand_of(paper), show)
        self.demand.setVisible(self._estimating.busy)

    def _show_prompt(self) -> None:
        blocks: list[Block] = [block for each in self.table.selected() for block in preview_blocks(each)]
        self.prompt.show_blocks(blocks)
