"""What a paper's questions use besides the model, so that a run names only the settings that mattered."""

from typing import NamedTuple

from zxdesk.core.failing import Trait
from zxdesk.core.paper import Paper
from zxdesk.kinds.registry import open_instance, traits_of


class Equipment(NamedTuple):
    sandbox: bool
    tools: bool
    browser: bool = False


_last_traits: list[tuple[str, list[frozenset[Trait]]]] = [("", [])]


def traits_in(paper: Paper) -> list[frozenset[Trait]]:
    """By position. The last paper's are kept: a batch shares it, and tasks are slow to parse."""
    known_for, traits = _last_traits[0]
    if known_for != paper.hash:
        traits = list(map(traits_of, paper.instances))
        _last_traits[0] = (paper.hash, traits)
    return traits


def equipment_of(paper: Paper) -> Equipment:
    sandbox = tools = False
    for instance in (each for each in paper.instances if each.in_total):
        kind, task = open_instance(instance)
        sandbox = sandbox or kind.need(task) is not None
        tools = tools or bool((opening := kind.ask(task, (), ())) and opening.tools)
        if sandbox and tools:
            break
    return Equipment(sandbox, tools, any(each.stage for each in paper.instances))
