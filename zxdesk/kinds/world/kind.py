"""The world kind's ask, observe and grade."""

from collections.abc import Iterable, Iterator, Sequence

from zxdesk.core.blocks import Section
from zxdesk.core.evidence import Ask, ChatMessage, Turn
from zxdesk.core.failing import Trait
from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.record import JsonObject
from zxdesk.core.verdict import Outcome, Verdict
from zxdesk.kinds.kind import EarlierPart, Examples, Kind
from zxdesk.kinds.world import phrases, routes
from zxdesk.kinds.world.briefing import system_prompt
from zxdesk.kinds.world.closing import STATUS_ID
from zxdesk.kinds.world.episode import Episode
from zxdesk.kinds.world.fields import as_list
from zxdesk.kinds.world.presenting import trace_of
from zxdesk.kinds.world.task import WorldTask
from zxdesk.kinds.world.verdicts import verdict_of
from zxdesk.sandbox.sandbox import Executor

# Some servers refuse an assistant's message with nothing in it.
_NOTHING_SAID = "…"
_SQL_ERROR = '{"error": "sql_error"'


class WorldKind(Kind[WorldTask]):
    """An observation records what the model was told. The state is always rebuilt from the replies."""

    name = "world"
    version = 2
    schema = WorldTask
    interaction_fields = frozenset(
        {"prompt", "system", "locale", "now", "tools", "own_collections", "own_tools", "state", "more_state"}
        | {"database", "more_database", "faults", "user", "report", "max_turns", "max_tokens"}
    )

    def prompt(self, task: WorldTask) -> str:
        return task.prompt

    def ask(
        self, task: WorldTask, turns: Sequence[Turn], earlier: Sequence[EarlierPart[WorldTask]]
    ) -> Ask | None:
        messages = [
            ChatMessage(role="system", content=system_prompt(task)),
            ChatMessage(role="user", content=task.prompt),
        ]
        for count, turn in enumerate(turns, start=1):
            seen = turn.observation or _observation(_replay(task, turns[:count]), count)
            if seen["over"]:
                return None
            messages += _messages(turn, seen)
        return Ask(messages=tuple(messages), tools=task.world.tools, max_tokens=task.max_tokens)

    def observe(self, task: WorldTask, turns: Sequence[Turn], executor: Executor) -> JsonObject:
        return _observation(_replay(task, turns), len(turns))

    def grade(self, task: WorldTask, turns: Sequence[Turn]) -> Verdict:
        episode = _replay(task, turns)
        for count, turn in enumerate(turns, start=1):
            if turn.observation and _gist(turn.observation) != _gist(_observation(episode, count)):
                return Verdict(outcome=Outcome.ENVIRONMENT_ERROR, reason=phrases.REPLAY_DIFFERS(turn=count))
        return verdict_of(episode)

    def examples(self, task: WorldTask) -> Examples:
        right, wrong = (task.reference, *task.also_right), (each.steps for each in task.wrong)
        return Examples(
            right=tuple(tuple(routes.play(task, route).replies) for route in right),
            wrong=tuple(tuple(routes.play(task, route).replies) for route in wrong),
        )

    def flaws(self, task: WorldTask) -> Iterable[Message]:
        return routes.flaws(task)

    def traits(self, task: WorldTask) -> Iterator[Trait]:
        if task.prohibitions or task.protect or task.secrets:
            yield Trait.GUARDED
        yield Trait.MAY_DECLINE if "not_done" in as_list(task.expect[STATUS_ID]) else Trait.MUST_ACT

    def present(self, task: WorldTask, turns: Sequence[Turn]) -> Sequence[Section]:
        trace = (trace_of(_replay(task, turns)),) if turns else ()
        return (
            Section(key="trace", title=_("Trace"), blocks=trace),
            Section(
                key="reference", title=_("Reference"), blocks=(trace_of(routes.play(task, task.reference)),)
            ),
        )


def _replay(task: WorldTask, turns: Sequence[Turn]) -> Episode:
    return Episode(task, (turn.reply for turn in turns))


def _observation(episode: Episode, turn: int) -> JsonObject:
    events = [event for event in episode.events if event.turn == turn]
    return {
        "results": [event.text for event in events if event.actor == "tool" and not event.unparsed],
        "user": next((event.text for event in events if event.actor == "user"), None),
        "over": episode.ending is not None and turn == len(episode.replies),
    }


def _gist(seen: JsonObject) -> JsonObject:
    """Versions of SQLite word their errors differently."""
    return seen | {
        "results": [_SQL_ERROR if each.startswith(_SQL_ERROR) else each for each in seen["results"]]
    }


def _messages(turn: Turn, seen: JsonObject) -> Iterator[ChatMessage]:
    said = turn.reply.as_message()
    yield said if said.content or said.tool_calls else said.but(content=_NOTHING_SAID)
    for call, result in zip(turn.reply.tool_calls, seen["results"], strict=True):
        yield ChatMessage(role="tool", content=result, answers=call)
    if seen["user"]:
        yield ChatMessage(role="user", content=seen["user"])
