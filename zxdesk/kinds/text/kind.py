"""The text kind's ask, observe and grade."""

from collections.abc import Sequence

from zxdesk.core.evidence import Ask, ChatMessage, Turn
from zxdesk.core.messages import Phrase
from zxdesk.core.verdict import Check, Outcome, Verdict
from zxdesk.kinds.kind import EarlierPart, Examples, Kind
from zxdesk.kinds.text.task import TextTask

ANSWER = Phrase("text.answer", "Answer")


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
        if turns:
            return None
        system = (ChatMessage(role="system", content=task.system),) if task.system else ()
        question = ChatMessage(role="user", content=task.prompt)
        return Ask(messages=(*system, question), max_tokens=task.max_tokens)

    def grade(self, task: TextTask, turns: Sequence[Turn]) -> Verdict:
        reply = turns[-1].reply
        got = reply.final.rpartition("ANSWER:")[2].strip()
        right = got == task.grader.answer
        return Verdict(
            outcome=Outcome.GRADED,
            reason=ANSWER(),
            score=100 if right else 0,
            stop_reason=reply.ending,
            content_correct=right,
            checks=(Check(name=ANSWER(), passed=right, expected=task.grader.answer, got=got),),
        )

    def examples(self, task: TextTask) -> Examples:
        right = (task.reference or f"ANSWER: {task.grader.answer}", *task.also_right)
        wrong = task.wrong or ("ANSWER: none",)
        return Examples(right=tuple((r,) for r in right), wrong=tuple((w,) for w in wrong))
