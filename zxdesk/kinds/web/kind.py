"""The web kind's ask, observe and grade. Each try at a task is one turn."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from zxdesk.core.blocks import Section
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.evidence import Ask, ChatMessage, Reply, Turn
from zxdesk.core.record import JsonObject
from zxdesk.core.verdict import Verdict
from zxdesk.kinds.kind import EarlierPart, Examples, Kind
from zxdesk.kinds.web import phrases
from zxdesk.kinds.web.presenting import sections_of
from zxdesk.kinds.web.prompts import FRAME_TOKENS, LONGEST_ERROR, ask_for, listing
from zxdesk.kinds.web.state import has_passed, placed
from zxdesk.kinds.web.task import KIND, PlacedTask, WebTask
from zxdesk.kinds.web.testing import tested
from zxdesk.kinds.web.verdicts import verdict_of
from zxdesk.providers.tokens import estimate_tokens
from zxdesk.sandbox.job import Need, Runtime
from zxdesk.sandbox.sandbox import Executor
from zxdesk.web.files import Content
from zxdesk.web.tester import tester_for


class WebKind(Kind[WebTask]):
    name = KIND
    version = 1
    schema = WebTask
    # The tests are in the snapshot, and belong here too: a second try reads their errors.
    interaction_fields = frozenset({"number", "description", "tries", "go_on", "snapshot"})
    is_written = False

    def prompt(self, task: WebTask) -> str:
        return task.description

    def following(self, task: WebTask, earlier: Sequence[EarlierPart[WebTask]]) -> WebTask:
        return placed(task, earlier) or task

    def lone_prompt_tokens(self, task: WebTask) -> int:
        errors = LONGEST_ERROR // 4 if task.tries > 1 else 0
        return FRAME_TOKENS + estimate_tokens(task.description) + task.code_tokens + errors

    def ask(
        self, task: WebTask, turns: Sequence[Turn], earlier: Sequence[EarlierPart[WebTask]]
    ) -> Ask | None:
        if len(turns) >= task.tries or has_passed(turns):
            return None
        here = placed(task, earlier)
        if here is None:
            return Ask(messages=(ChatMessage(role="user", content=task.description),))
        return ask_for(here, turns) if here.stopped_at is None else None

    def preparation(self, task: WebTask, executor: Executor) -> Callable[[], None]:
        return partial(tester_for(executor).prepare, _in_its_chain(task).project)

    def observe(self, task: WebTask, turns: Sequence[Turn], executor: Executor) -> JsonObject:
        return tested(_in_its_chain(task), turns, tester_for(executor)).model_dump(mode="json")

    def grade(self, task: WebTask, turns: Sequence[Turn]) -> Verdict:
        return verdict_of(task, turns)

    def examples(self, task: WebTask) -> Examples:
        """The finished code is right at every task, and the starting code wrong."""
        here = placed(task)
        if here is None:
            return Examples(right=(), wrong=(("",),))
        right, wrong = _handing_in(here.project.reference), _handing_in(here.project.start)
        return Examples(right=((right,) * task.tries,) * bool(right.files), wrong=((wrong,) * task.tries,))

    def need(self, task: WebTask) -> Need:
        return Need(Runtime.WEB)

    def present(self, task: WebTask, turns: Sequence[Turn]) -> Sequence[Section]:
        return tuple(sections_of(task, turns))


def _in_its_chain(task: WebTask) -> PlacedTask:
    here = placed(task)
    if here is None:
        raise EnvironmentFault(phrases.NO_CHAIN())
    return here


def _handing_in(code: Mapping[str, Content]) -> Reply:
    """With the files beside the text, so that they arrive byte for byte."""
    files = {path: each for path, each in sorted(code.items()) if isinstance(each, str)}
    return Reply(content=listing(files), files=files)
