"""What a paper's questions use besides the model, so that a run names only the settings that mattered."""

from typing import NamedTuple

from zxdesk.core.paper import Paper
from zxdesk.kinds.registry import open_instance


class Equipment(NamedTuple):
    sandbox: bool
    tools: bool


def equipment_of(paper: Paper) -> Equipment:
    sandbox = tools = False
    for instance in paper.instances:
        kind, task = open_instance(instance)
        sandbox = sandbox or kind.need(task) is not None
        tools = tools or bool((opening := kind.ask(task, (), ())) and opening.tools)
        if sandbox and tools:
            break
    return Equipment(sandbox, tools)
