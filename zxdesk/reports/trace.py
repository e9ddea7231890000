"""A trace as numbered steps and checkpoints that point at each other, worded for every face."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from zxdesk.core.blocks import Change, TraceBlock, TraceCheckpoint, TraceEvent
from zxdesk.core.i18n import _
from zxdesk.core.patterns import deferred
from zxdesk.core.text import well_formed

FAULT_SIGN = "↯"

_BRIEF_CHARACTERS = 200
_BRIEF_LINES = 5
_LONGEST_LAID_OUT = 100_000
_DEEPEST_INDENT = 12
_JSON_TOKEN = deferred(r'"(?:[^"\\]|\\.)*+"|\{\s*\}|\[\s*\]|[\w.+-]+|\S')


@dataclass(frozen=True)
class Goal:
    """A checkpoint, with only those of its events that the trace holds."""

    name: str
    passed: bool
    steps: tuple[int, ...]

    @property
    def sign(self) -> str:
        return "✓" if self.passed else "✕"

    @property
    def where(self) -> str:
        if not self.steps:
            return _("met") if self.passed else _("not met")
        return f"{self.verb} {', '.join(f'#{step + 1}' for step in self.steps)}"

    @property
    def verb(self) -> str:
        return _("earned by") if self.passed else _("broken by")

    @property
    def effect(self) -> str:
        """As a step that it points at words it."""
        template = _("Earned “{checkpoint}”") if self.passed else _("Broke “{checkpoint}”")
        return f"{self.sign} {template.format(checkpoint=self.name)}"


@dataclass(frozen=True)
class Step:
    index: int
    event: TraceEvent
    goals: tuple[int, ...]

    @property
    def is_call(self) -> bool:
        return self.event.actor == "tool"

    @property
    def title(self) -> str:
        if self.is_call:
            return self.event.tool or _("Malformed call")
        return _("User") if self.event.actor == "user" else _("Model")

    @property
    def place(self) -> str:
        turn = _(" · turn {number}").format(number=self.event.turn) if self.event.turn else ""
        return f"#{self.index + 1}{turn}"

    @property
    def text(self) -> str:
        """What was said, or the arguments, if there are any."""
        return "" if self.event.text.strip() in ("", "{}" if self.is_call else "") else self.event.text

    @property
    def result_sign(self) -> str:
        return f"✕ {_('Error:')}" if self.event.failed else "→"

    @property
    def fault(self) -> str:
        if not self.event.fault:
            return ""
        return f"{FAULT_SIGN} {_('Injected fault: {fault}').format(fault=self.event.fault)}"


@dataclass(frozen=True)
class Timeline:
    steps: tuple[Step, ...] = ()
    goals: tuple[Goal, ...] = ()


def timeline_of(block: TraceBlock) -> Timeline:
    goals = tuple(_goal(checkpoint, len(block.events)) for checkpoint in block.checkpoints)
    pointing: dict[int, list[int]] = {}
    for number, goal in enumerate(goals):
        for step in goal.steps:
            pointing.setdefault(step, []).append(number)
    steps = (Step(index, event, tuple(pointing.get(index, ()))) for index, event in enumerate(block.events))
    return Timeline(tuple(steps), goals)


def _goal(checkpoint: TraceCheckpoint, event_count: int) -> Goal:
    steps = sorted({index for index in checkpoint.events if 0 <= index < event_count})
    return Goal(checkpoint.name, checkpoint.passed, tuple(steps))


def change_sign(change: Change) -> str:
    return "+" if change.before is None else "−" if change.after is None else "~"


def change_value(change: Change) -> str:
    return " → ".join(value or '""' for value in (change.before, change.after) if value is not None)


def brief(text: str) -> str:
    """The start of a long text; a short one is returned as it is."""
    start = "\n".join(text[:_BRIEF_CHARACTERS].split("\n")[:_BRIEF_LINES])
    return text if text.startswith(start) and not text[len(start) :].strip() else start.rstrip() + "…"


def readable(text: str, indent: int = 0) -> str:
    """JSON evenly spaced, with its escapes decoded. Numbers and doubled keys stay as they were written."""
    if len(text) > _LONGEST_LAID_OUT or not text.lstrip().startswith(("{", "[")):
        return text
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return text
    return well_formed("".join(_spaced(text, indent)))


def _spaced(text: str, indent: int) -> Iterator[str]:
    depth = 0
    for token in _JSON_TOKEN.findall(text):
        if token in ("{", "[", "}", "]", ","):
            depth += (token in "{[") - (token in "}]")
            new_line = "\n" + " " * indent * min(depth, _DEEPEST_INDENT) if indent else ""
            yield (
                f",{new_line or ' '}"
                if token == ","
                else token + new_line
                if token in "{["
                else new_line + token
            )
        elif "\\" in token:
            yield json.dumps(json.loads(token), ensure_ascii=False)
        else:
            yield ": " if token == ":" else token
