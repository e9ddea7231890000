"""The text kind's ask, observe and grade."""

from collections.abc import Sequence

from zxdesk.core.blocks import Section, TextBlock
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.evidence import Ask, Reply, Turn
from zxdesk.core.i18n import _
from zxdesk.core.record import JsonObject
from zxdesk.core.verdict import Outcome, Verdict
from zxdesk.kinds.endings import was_interrupted
from zxdesk.kinds.kind import EarlierPart, Examples, Kind, single_request
from zxdesk.kinds.text.graders.grader import Grader
from zxdesk.kinds.text.reading.reader import Source
from zxdesk.kinds.text.task import TextTask
from zxdesk.kinds.text.verdicts import verdict_of
from zxdesk.sandbox.sandbox import Executor


class TextKind(Kind[TextTask]):
    name = "text"
    version = 1
    schema = TextTask
    interaction_fields = frozenset({"prompt", "system", "max_tokens"})

    def prompt(self, task: TextTask) -> str:
        return task.prompt

    def ask(
        self, task: TextTask, turns: Sequence[Turn], earlier: Sequence[EarlierPart[TextTask]]
    ) -> Ask | None:
        return None if turns else single_request(task.prompt, task.system, task.max_tokens)

    def observes(self, task: TextTask) -> bool:
        return type(task.grader).observe is not Grader.observe

    def observe(self, task: TextTask, turns: Sequence[Turn], executor: Executor) -> JsonObject | None:
        return task.grader.observe(_source(task, turns[-1].reply))

    def grade(self, task: TextTask, turns: Sequence[Turn]) -> Verdict:
        turn = turns[-1]
        try:
            assessment = task.grader.assess(_source(task, turn.reply), turn.observation)
        except EnvironmentFault as fault:
            return Verdict(outcome=Outcome.ENVIRONMENT_ERROR, reason=fault.message)
        return verdict_of(assessment, turn.reply, answer_line=task.answer_line)

    def examples(self, task: TextTask) -> Examples:
        right = filter(None, (task.reference or task.grader.right_reply(), *task.also_right))
        wrong = task.wrong or (task.grader.wrong_reply(),)
        return Examples(right=tuple((r,) for r in right), wrong=tuple((w,) for w in wrong))

    def present(self, task: TextTask, turns: Sequence[Turn]) -> Sequence[Section]:
        blocks = [TextBlock(label=_("Expected answer"), text=task.grader.expected)]
        if task.reference:
            blocks.append(TextBlock(label=_("Reference reply"), text=task.reference))
        return (Section(key="reference", title=_("Reference"), blocks=tuple(blocks)),)


def _source(task: TextTask, reply: Reply) -> Source:
    # `final` is stripped, but a line break shows that the last line was finished before the cut.
    line_break = "\n" if reply.cut_short and reply.final and reply.content.endswith("\n") else ""
    return Source(reply.final + line_break, task.prompt, was_interrupted(reply))
