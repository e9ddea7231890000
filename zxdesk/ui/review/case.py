"""One answer in review: what the model was asked and said, beside what it had to say and the ruling."""

from zxdesk.core.blocks import Block, TableBlock, TextBlock
from zxdesk.core.i18n import _
from zxdesk.core.text import excerpt
from zxdesk.reports import conclusion, labels, oversight
from zxdesk.reports.evidence import AttemptView, TrialView
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.basics import GAP, Card, ElidedLabel, column, frame, row
from zxdesk.ui.widgets.document import Document
from zxdesk.ui.widgets.notices import Banner
from zxdesk.workbench.review import Case


class CasePanel(Card):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.title, self.details = ElidedLabel("heading"), ElidedLabel("quiet")
        self.reason = Banner()
        self.reply = Document(theme, _("Question and reply"))
        self.ruling = Document(theme, _("Criteria and rulings"))
        sides = row(self.reply, self.ruling, gap=2 * GAP)
        self.actions_row = row()
        heading = column(self.title, self.details, gap=1)
        self.fill(column(heading, self.reason, sides, frame("rule"), self.actions_row, grow=sides))

    def show_case(self, case: Case, view: TrialView) -> None:
        attempt, run = view.shown, case.view.run
        self.title.setText(view.instance.title)
        self.details.setText(
            labels.joined(conclusion.model_name(run), labels.moment(run.created_at), attempt.details)
        )
        self.reason.say(excerpt(attempt.reason, 400), "warning")
        question = [block for block in _blocks(attempt, "prompt") if block.label != _("System")][:1]
        named = [(_("Question"), question), (_("Reply"), _blocks(attempt, "reply")[-1:])]
        self.reply.show_blocks([block.but(label=name) for name, blocks in named for block in blocks])
        rulings = [block for block in _blocks(attempt, oversight.SECTION) if isinstance(block, TableBlock)]
        was_judged = bool(
            case.attempt.oversight and run.plan.judge and not case.attempt.oversight.awaits_judge
        )
        self.ruling.show_blocks(rulings if was_judged else _criteria(attempt))


def _blocks(attempt: AttemptView, key: str) -> list[Block]:
    return [block for section in attempt.sections if section.key == key for block in section.blocks]


def _criteria(attempt: AttemptView) -> list[Block]:
    return [
        TextBlock(label=check.name.text, text=check.statement.meaning)
        for check in attempt.checks
        if check.statement and not check.passed
    ]
