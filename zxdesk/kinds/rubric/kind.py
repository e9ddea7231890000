"""The rubric kind's ask and grade. Its checks are all statements, so the ruling is left to a judge."""

from collections.abc import Sequence

from zxdesk.core.blocks import Section, TextBlock
from zxdesk.core.evidence import Ask, Turn
from zxdesk.core.i18n import _
from zxdesk.core.verdict import Check, Outcome, Statement, Verdict
from zxdesk.kinds import endings
from zxdesk.kinds.kind import EarlierPart, Examples, Kind, single_request
from zxdesk.kinds.rubric import phrases
from zxdesk.kinds.rubric.figures import figures_in
from zxdesk.kinds.rubric.task import Criterion, RubricTask


class RubricKind(Kind[RubricTask]):
    name = "rubric"
    version = 1
    schema = RubricTask
    interaction_fields = frozenset({"prompt", "system", "max_tokens"})
    needs_judge = True

    def prompt(self, task: RubricTask) -> str:
        return task.prompt

    def ask(
        self, task: RubricTask, turns: Sequence[Turn], earlier: Sequence[EarlierPart[RubricTask]]
    ) -> Ask | None:
        return None if turns else single_request(task.prompt, task.system, task.max_tokens)

    def grade(self, task: RubricTask, turns: Sequence[Turn]) -> Verdict:
        reply = turns[-1].reply
        checks = tuple(_check(number, criterion) for number, criterion in enumerate(task.criteria, 1))
        if reply.final.strip() and reply.final.split() != task.prompt.split():
            return Verdict(
                outcome=Outcome.NEEDS_REVIEW,
                reason=phrases.NEEDS_JUDGE(),
                stop_reason=reply.ending,
                checks=checks,
            )
        return Verdict(
            outcome=Outcome.GRADED,
            reason=endings.why_no_answer(reply) or phrases.ECHO(),
            score=0,
            stop_reason=reply.ending,
            checks=tuple(check.but(statement=None) for check in checks),
        )

    def examples(self, task: RubricTask) -> Examples:
        reference = task.reference or "\n".join(criterion.text for criterion in task.criteria)
        return Examples(right=((reference,),), wrong=tuple((wrong,) for wrong in task.wrong or ("",)))

    def present(self, task: RubricTask, turns: Sequence[Turn]) -> Sequence[Section]:
        blocks = [
            TextBlock(label=phrases.CRITERION(number=number).text, text=criterion.text)
            for number, criterion in enumerate(task.criteria, 1)
        ]
        if task.reference:
            blocks.append(TextBlock(label=_("Reference reply"), text=task.reference))
        return (Section(key="reference", title=_("Reference"), blocks=tuple(blocks)),)


def _check(number: int, criterion: Criterion) -> Check:
    must_hold = figures_in(criterion.text) if criterion.must_hold is None else criterion.must_hold
    return Check(
        name=phrases.CRITERION(number=number),
        passed=False,
        expected=criterion.text,
        statement=Statement(meaning=criterion.text, must_hold=must_hold),
    )
