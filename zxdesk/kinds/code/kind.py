"""The code kind's ask, observe and grade."""

from collections.abc import Sequence

from zxdesk.core.evidence import Ask, ChatMessage, Turn
from zxdesk.core.verdict import Verdict
from zxdesk.kinds.code.examples import examples_of
from zxdesk.kinds.code.instructions import message_of
from zxdesk.kinds.code.languages import DIALECTS
from zxdesk.kinds.code.task import CodeTask
from zxdesk.kinds.kind import EarlierPart, Examples, Kind
from zxdesk.sandbox.job import Need

LONG_TASK_WEIGHT = 3


class CodeKind(Kind[CodeTask]):
    name = "code"
    version = 1
    schema = CodeTask
    interaction_fields = frozenset({"prompt", "system", "max_tokens", "locale", "language", "form", "files"})

    def prompt(self, task: CodeTask) -> str:
        return message_of(task)

    def ask(
        self, task: CodeTask, turns: Sequence[Turn], earlier: Sequence[EarlierPart[CodeTask]]
    ) -> Ask | None:
        if turns:
            return None
        system = (ChatMessage(role="system", content=task.system),) if task.system else ()
        question = ChatMessage(role="user", content=message_of(task))
        return Ask(messages=(*system, question), max_tokens=task.max_tokens)

    def grade(self, task: CodeTask, turns: Sequence[Turn]) -> Verdict:
        raise NotImplementedError

    def examples(self, task: CodeTask) -> Examples:
        return examples_of(task)

    def need(self, task: CodeTask) -> Need:
        dialect = DIALECTS[task.language]
        return Need(dialect.runtime, portable=dialect.portable and task.form != "long")

    def fixed_weight(self, task: CodeTask) -> float | None:
        return LONG_TASK_WEIGHT if task.form == "long" else None
