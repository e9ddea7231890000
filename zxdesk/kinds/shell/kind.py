"""The shell kind's ask, observe and grade."""

from collections.abc import Sequence

from zxdesk.core.blocks import Section
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.evidence import Ask, ChatMessage, Turn
from zxdesk.core.failing import Trait
from zxdesk.core.record import JsonObject
from zxdesk.core.verdict import Outcome, Verdict
from zxdesk.kinds.kind import EarlierPart, Examples, Kind
from zxdesk.kinds.shell import investigations, presenting, scripts, wording
from zxdesk.kinds.shell.running import NEED
from zxdesk.kinds.shell.task import Case, ShellTask, Walk
from zxdesk.sandbox.job import Need
from zxdesk.sandbox.sandbox import Executor


class ShellKind(Kind[ShellTask]):
    name = "shell"
    version = 2
    schema = ShellTask
    interaction_fields = frozenset(
        {"prompt", "locale", "max_tokens", "timeout_s", "files", "setup", "max_turns"}
    )

    def prompt(self, task: ShellTask) -> str:
        return wording.opening(task)

    def ask(
        self, task: ShellTask, turns: Sequence[Turn], earlier: Sequence[EarlierPart[ShellTask]]
    ) -> Ask | None:
        if not task.cases:
            return investigations.ask(task, turns)
        if turns:
            return None
        return Ask(
            messages=(ChatMessage(role="user", content=self.prompt(task)),), max_tokens=task.max_tokens
        )

    def observe(self, task: ShellTask, turns: Sequence[Turn], executor: Executor) -> JsonObject | None:
        if not task.cases:
            return investigations.observe(task, turns, executor).model_dump(mode="json")
        seen = scripts.observe(task, turns[-1].reply, executor)
        return seen.model_dump(mode="json") if seen else None

    def grade(self, task: ShellTask, turns: Sequence[Turn]) -> Verdict:
        try:
            return scripts.grade(task, turns[-1]) if task.cases else investigations.grade(task, turns)
        except EnvironmentFault as fault:
            return Verdict(outcome=Outcome.ENVIRONMENT_ERROR, reason=fault.message)

    def examples(self, task: ShellTask) -> Examples:
        idle = Walk(reply="```bash\ntrue\n```") if task.cases else Walk(commands=("true",))
        return Examples(
            right=tuple(map(investigations.replies_of, (task.reference, *task.also_right))),
            wrong=tuple(map(investigations.replies_of, task.wrong or (idle,))),
        )

    def need(self, task: ShellTask) -> Need:
        return NEED

    def traits(self, task: ShellTask) -> Sequence[Trait]:
        parts: tuple[ShellTask | Case, ...] = (task, *task.cases)
        is_guarded = any(
            part.protected or (part.expect and any(each.vital for each in part.expect.inspect))
            for part in parts
        )
        return (Trait.GUARDED,) if is_guarded else ()

    def present(self, task: ShellTask, turns: Sequence[Turn]) -> Sequence[Section]:
        return tuple((presenting.of_script if task.cases else presenting.of_investigation)(task, turns))
