"""What a paper asks of a model's context."""

from collections import Counter
from dataclasses import dataclass

from zxdesk.core.paper import Paper
from zxdesk.core.settings import Settings
from zxdesk.kinds.registry import open_instance
from zxdesk.providers.tokens import TEMPLATE_TOKENS, estimate_prompt, estimate_tokens

# Tokenizers differ, and too little context costs more than a little too much.
_MARGIN = 1.25
_KEPT_OF_AN_EARLIER_REPLY = 200
ASSUMED_TURNS = 6
_TOKENS_OF_A_TURN = 300
"""A call and its result, which every later request repeats."""
_ROOM_FOR_LATER_TURNS = 6000


@dataclass(frozen=True)
class Needs:
    prompts: tuple[int, ...]
    """The estimated tokens of each instance's first request, with what a chain's earlier parts add to it."""
    context: int
    """The longest prompt plus its budget, and for a question with tools, room for its later turns."""
    with_tools: tuple[int, ...] = ()
    """Those of `prompts` that offer tools."""
    further_tries: tuple[int, ...] = ()
    """The prompts that follow where a project's task fails, if every one does."""

    @property
    def requests(self) -> int:
        return len(self.prompts) + len(self.with_tools) * (ASSUMED_TURNS - 1)

    @property
    def prompt_tokens(self) -> int:
        """Of all requests together."""
        later = (
            first + turn * _TOKENS_OF_A_TURN for first in self.with_tools for turn in range(1, ASSUMED_TURNS)
        )
        return sum(self.prompts) + sum(later)

    @property
    def ample_context(self) -> int:
        """For a server whose context we set ourselves."""
        return -(-(self.context + round(max(self.prompts) * (_MARGIN - 1))) // 256) * 256


_latest: dict[tuple[object, ...], Needs] = {}
"""Preflight and each run of a batch ask the same, and every answer takes a pass over the paper."""


def needs_of(paper: Paper, settings: Settings) -> Needs:
    key = (paper.hash, settings.system, settings.max_tokens, settings.accepted_context)
    if (needs := _latest.get(key)) is None:
        _latest.clear()
        needs = _latest[key] = _measured(paper, settings)
    return needs


def _measured(paper: Paper, settings: Settings) -> Needs:
    overhead = TEMPLATE_TOKENS + estimate_tokens(settings.system or "")
    prompts, with_tools, context = [], [], 0
    further_tries: list[int] = []
    carried: Counter[str | None] = Counter()
    for instance in paper.instances:
        kind, task = open_instance(instance)
        ask = kind.ask(task, (), ())
        tokens = overhead + (estimate_prompt(ask) - TEMPLATE_TOKENS if ask else 0)
        if (lone := kind.lone_prompt_tokens(task)) is not None:
            tokens = overhead + lone
        elif instance.chain is not None:
            tokens += carried[instance.chain]
            carried[instance.chain] = tokens + _KEPT_OF_AN_EARLIER_REPLY - overhead
        prompts.append(tokens)
        further_tries += [tokens] * (instance.stage.tries - 1 if instance.stage else 0)
        if ask and ask.tools:
            with_tools.append(tokens)
            tokens += _ROOM_FOR_LATER_TURNS
        context = max(
            context, tokens + min(settings.max_tokens, (ask and ask.max_tokens) or settings.max_tokens)
        )
    context = min(context, settings.accepted_context or context)
    return Needs(tuple(prompts), context, tuple(with_tools), tuple(further_tries))
