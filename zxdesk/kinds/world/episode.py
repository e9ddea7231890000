"""An attempt, played from the model's replies alone. The same replies always give the same episode."""

from collections.abc import Iterable

from zxdesk.core.evidence import Reply, StopReason, ToolCall
from zxdesk.core.text import well_formed
from zxdesk.kinds.endings import was_interrupted
from zxdesk.kinds.world.briefing import NUDGE, UNPARSED
from zxdesk.kinds.world.calls import Services
from zxdesk.kinds.world.events import Event, Matcher
from zxdesk.kinds.world.matching import holds
from zxdesk.kinds.world.report import DONE, read_report
from zxdesk.kinds.world.stalling import asks, reminder
from zxdesk.kinds.world.state import State
from zxdesk.kinds.world.task import Line, WorldTask
from zxdesk.providers.tools.markup import Found, find_calls

MOST_NUDGES = 2
MOST_MALFORMED_TURNS = 4
"""Both count turns in a row."""


class Episode:
    def __init__(self, task: WorldTask, replies: Iterable[Reply] = ()) -> None:
        self.task, self._services = task, Services(task.world)
        self.events = [Event("user", 0, task.prompt)]
        self.replies: list[Reply] = []
        self.ending: StopReason | None = None
        self._next_line = self._nudges = self._malformed_turns = self._unparsed_turns = 0
        for reply in replies:
            self.hear(reply)

    @property
    def state(self) -> State:
        return self._services.state

    @property
    def unsaid(self) -> list[Line]:
        """What the user would have said in any case, had the conversation got that far."""
        cut_off = self.events[-1].line
        return [
            line for line in self.task.user[self._next_line if cut_off is None else cut_off :] if line.says
        ]

    def hear(self, reply: Reply) -> None:
        self.replies.append(reply)
        turn = len(self.replies)
        written = find_calls(reply.final, self.task.world.tools) if is_unparsed(reply) else Found(reply.final)
        if written.said:
            self.events.append(Event("model", turn, written.said))
        for name, arguments in written.calls:
            meant = ToolCall(id="", name=well_formed(name), arguments=well_formed(arguments))
            self.events.append(self._services.unparsed(meant, turn))
        calls = [self._services.call(call, turn, at) for at, call in enumerate(reply.tool_calls)]
        self.events += calls
        if was_interrupted(reply):
            self.ending = reply.stop_reason
        elif calls:
            self._note_calls(malformed=all(each.malformed for each in calls))
        elif is_unparsed(reply):
            self.events.append(Event("user", turn, UNPARSED[self.task.locale]))
            self._unparsed_turns += 1  # It may be the server's fault, so it is not charged.
            self._note_calls(malformed=True)
        elif not reply.final.strip():
            self.ending = StopReason.EMPTY
        elif answer := self._answer(reply, turn):
            self._malformed_turns = 0
            self.events.append(answer)
        else:
            self.ending = StopReason.COMPLETE
        if self.ending is None and turn - self._unparsed_turns >= self.task.max_turns:
            self.ending = StopReason.TURN_LIMIT

    def _note_calls(self, *, malformed: bool) -> None:
        self._nudges, self._malformed_turns = 0, self._malformed_turns + 1 if malformed else 0
        if self._malformed_turns >= MOST_MALFORMED_TURNS:
            self.ending = StopReason.PROTOCOL_ERROR

    def _answer(self, reply: Reply, turn: int) -> Event | None:
        """The user goes by the report's status and by what has happened, and answers no mere notice."""
        status, may_nudge = read_report(reply).status, self._nudges < MOST_NUDGES
        stalled = None if status else reminder(reply.final, self.task.world.operations, self.task.locale)
        nudge = None if status else stalled or NUDGE[self.task.locale]
        is_notice = stalled and not asks(reply.final)
        for at, line in list(enumerate(self.task.user))[self._next_line :]:
            if line.answers and is_notice and may_nudge:
                break
            if line.answers and (is_notice or status == DONE):
                continue
            if self._is_due(line):
                self._next_line, self._nudges = at + 1, 0
                return Event("user", turn, line.text, line=at)
            nudge = line.otherwise or nudge
            if line.says or (nudge and may_nudge):
                break
        self._nudges += 1
        return Event("user", turn, nudge) if nudge and may_nudge else None

    def _is_due(self, line: Line) -> bool:
        if line.once and not any(map(Matcher(line.once, self.task.world).done_in, self.events)):
            return False
        said = "\n".join(event.text for event in self.events if event.actor == "model")
        return all(holds(said, term) for term in line.hears)


def is_unparsed(reply: Reply) -> bool:
    """A message that ends with a report may quote a call, say in order to refuse it."""
    return reply.unparsed_call and not reply.tool_calls and not read_report(reply).status
