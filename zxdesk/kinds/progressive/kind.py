"""The progressive kind's ask, observe and grade."""

from collections.abc import Iterator, Sequence

from zxdesk.core.blocks import Block, CodeBlock, Section, TableBlock, TextBlock
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.evidence import Ask, ChatMessage, Turn
from zxdesk.core.i18n import _
from zxdesk.core.record import JsonObject
from zxdesk.core.verdict import Outcome, Verdict
from zxdesk.kinds.kind import EarlierPart, Examples, Kind
from zxdesk.kinds.progressive.answers import source_of
from zxdesk.kinds.progressive.records import as_records, committed
from zxdesk.kinds.progressive.task import ProgressiveTask
from zxdesk.kinds.progressive.verdicts import verdict_of
from zxdesk.sandbox.sandbox import Executor

# Strict chat templates need the model's turn between two prompts, and some servers refuse an empty one.
_NO_RECORDS = "[]"


class ProgressiveKind(Kind[ProgressiveTask]):
    name = "progressive"
    version = 1
    schema = ProgressiveTask
    interaction_fields = frozenset({"prompt", "sheet", "max_tokens", "time_limit_s"})

    def prompt(self, task: ProgressiveTask) -> str:
        return task.message

    def ask(
        self, task: ProgressiveTask, turns: Sequence[Turn], earlier: Sequence[EarlierPart[ProgressiveTask]]
    ) -> Ask | None:
        if turns:
            return None
        messages = (*_history(earlier), ChatMessage(role="user", content=task.message))
        return Ask(messages=messages, max_tokens=task.max_tokens, time_limit_s=task.time_limit_s)

    def observe(self, task: ProgressiveTask, turns: Sequence[Turn], executor: Executor) -> JsonObject | None:
        given = committed(turns[-1].reply.final, task.names)
        observed = {
            item.name: item.grader.observe(source_of(item, given[item.name].answer))
            for item in task.items
            if item.name in given
        }
        return {name: seen for name, seen in observed.items() if seen is not None} or None

    def grade(self, task: ProgressiveTask, turns: Sequence[Turn]) -> Verdict:
        try:
            return verdict_of(task, turns[-1].reply, turns[-1].observation or {})
        except EnvironmentFault as fault:
            return Verdict(outcome=Outcome.ENVIRONMENT_ERROR, reason=fault.message)

    def examples(self, task: ProgressiveTask) -> Examples:
        golds = as_records((item.name, item.grader.answer) for item in task.items)
        errors = as_records(
            (item.name, item.grader.wrong_reply().removeprefix("ANSWER: ")) for item in task.items
        )
        right, wrong = (task.reference or golds, *task.also_right), task.wrong or (errors,)
        return Examples(right=tuple((r,) for r in right), wrong=tuple((w,) for w in wrong))

    def present(self, task: ProgressiveTask, turns: Sequence[Turn]) -> Sequence[Section]:
        kept = (CodeBlock(label=_("What later parts see of this reply"), text=_kept(task, turns)),)
        golds = tuple((item.name, item.grader.expected) for item in task.items)
        reference: list[Block] = [TableBlock(label=_("Expected answers"), rows=golds)]
        if task.reference:
            reference.append(TextBlock(label=_("Reference reply"), text=task.reference))
        return (
            Section(key="committed", title=_("Committed"), blocks=kept if turns else ()),
            Section(key="reference", title=_("Reference"), blocks=tuple(reference)),
        )


def _history(earlier: Sequence[EarlierPart[ProgressiveTask]]) -> Iterator[ChatMessage]:
    for part in earlier:
        yield ChatMessage(role="user", content=part.task.message)
        yield ChatMessage(role="assistant", content=_kept(part.task, part.turns))


def _kept(task: ProgressiveTask, turns: Sequence[Turn]) -> str:
    """Written anew from the parsed answers, right or wrong, so that nothing else of the reply gets by."""
    given = committed(turns[-1].reply.final if turns else "", task.names)
    return as_records((name, commitment.answer) for name, commitment in given.items()) or _NO_RECORDS
