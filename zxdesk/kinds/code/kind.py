"""The code kind's ask, observe and grade."""

from collections.abc import Sequence

from zxdesk.core.blocks import Section
from zxdesk.core.evidence import Ask, Turn
from zxdesk.core.failing import Trait
from zxdesk.core.record import JsonObject
from zxdesk.core.verdict import Outcome, Verdict
from zxdesk.kinds.code import phrases
from zxdesk.kinds.code.examples import examples_of, fenced, listing
from zxdesk.kinds.code.handed_in import HandedIn, handed_in
from zxdesk.kinds.code.observation import Observation
from zxdesk.kinds.code.presenting import sections_of
from zxdesk.kinds.code.running import observe, what_is_run
from zxdesk.kinds.code.task import CodeTask
from zxdesk.kinds.code.verdicts import needs_running, verdict_of, verdict_without_code
from zxdesk.kinds.kind import EarlierPart, Examples, Kind, single_request
from zxdesk.sandbox.job import Need
from zxdesk.sandbox.sandbox import Executor

LONG_TASK_WEIGHT = 3


class CodeKind(Kind[CodeTask]):
    name = "code"
    version = 1
    schema = CodeTask
    interaction_fields = frozenset({"prompt", "system", "max_tokens", "language", "files", "instructions"})

    def prompt(self, task: CodeTask) -> str:
        if task.asserts is None:
            return "\n\n".join([task.prompt.strip(), listing(task, task.files), task.instructions])
        return f"{task.instructions}\n\n{fenced(task.prompt, 'python')}" if task.asserts.stub else task.prompt

    def ask(
        self, task: CodeTask, turns: Sequence[Turn], earlier: Sequence[EarlierPart[CodeTask]]
    ) -> Ask | None:
        return None if turns else single_request(self.prompt(task), task.system, task.max_tokens)

    def observe(self, task: CodeTask, turns: Sequence[Turn], executor: Executor) -> JsonObject | None:
        answer = handed_in(task, turns[-1].reply)
        return (
            observe(task, answer, executor).model_dump(mode="json") if needs_running(task, answer) else None
        )

    def grade(self, task: CodeTask, turns: Sequence[Turn]) -> Verdict:
        reply, seen = turns[-1].reply, _observed(task, turns)
        answer = handed_in(task, reply)
        if seen:
            return verdict_of(task, reply, answer, seen)
        if needs_running(task, answer):
            return Verdict(outcome=Outcome.ENVIRONMENT_ERROR, reason=phrases.NOT_RUN())
        return verdict_without_code(task, reply, answer)

    def examples(self, task: CodeTask) -> Examples:
        return examples_of(task)

    def need(self, task: CodeTask) -> Need:
        return task.need

    def fixed_weight(self, task: CodeTask) -> float | None:
        return LONG_TASK_WEIGHT if task.form == "long" else None

    def traits(self, task: CodeTask) -> Sequence[Trait]:
        return (Trait.LONG_TASK,) if task.form == "long" else ()

    def present(self, task: CodeTask, turns: Sequence[Turn]) -> Sequence[Section]:
        seen = _observed(task, turns)
        if seen:
            return tuple(sections_of(task, HandedIn(seen.files, seen.deleted), seen))
        return tuple(sections_of(task, handed_in(task, turns[-1].reply) if turns else None, None))


def _observed(task: CodeTask, turns: Sequence[Turn]) -> Observation | None:
    """None too where other tests were run than the task now has."""
    if not turns or turns[-1].observation is None:
        return None
    seen = Observation.model_validate(turns[-1].observation)
    return seen if seen.tested == what_is_run(task) else None
