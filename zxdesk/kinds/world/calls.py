"""Carrying out the model's calls, through the faults that lie in wait."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from zxdesk.core.evidence import ToolCall
from zxdesk.core.text import excerpt
from zxdesk.kinds.text.documents.values import written
from zxdesk.kinds.world.arguments import read_arguments
from zxdesk.kinds.world.events import Event
from zxdesk.kinds.world.faults import Faults
from zxdesk.kinds.world.fields import Row
from zxdesk.kinds.world.service import Operation
from zxdesk.kinds.world.state import Change, Draft, Sight, State, ToolError, changes_between
from zxdesk.kinds.world.world import World

MOST_CALLS_IN_A_TURN = 40


@dataclass
class _Run:
    """A call's work on a state, which may yet be thrown away."""

    state: State
    result: Row = field(default_factory=dict)
    failed: bool = False
    attempts: list[Change] = field(default_factory=list)
    sights: list[Sight] = field(default_factory=list)
    disclosed: list[str] = field(default_factory=list)
    faults: list[int] = field(default_factory=list)


class Services:
    """The services of one attempt."""

    def __init__(self, world: World) -> None:
        self._world, self._faults = world, Faults(world)
        self.state = world.start

    def call(self, call: ToolCall, turn: int, position: int) -> Event:
        problem = f"Only {MOST_CALLS_IN_A_TURN} calls are run at a time. This one was not."
        refusal = ToolError("too_many_calls", problem) if position >= MOST_CALLS_IN_A_TURN else None
        return self._try(call, turn, refusal)

    def unparsed(self, call: ToolCall, turn: int) -> Event:
        event = self._try(call, turn, ToolError("unparsed_call", "The server left this call in the text."))
        return replace(event, malformed=False, unparsed=True)

    def _try(self, call: ToolCall, turn: int, refusal: ToolError | None) -> Event:
        """A call that is refused is still worked out, as what it set out to do may be forbidden."""
        event = Event("tool", turn, "", call=call, failed=True, malformed=True)
        operation = self._world.operations.get(call.name)
        if operation is None:
            return replace(event, text=written((refusal or self._unknown(call)).result))
        arguments = read_arguments(call.arguments, operation, self._world.zone)
        error = refusal or arguments.error
        run = (
            _Run(self.state)
            if arguments.values is None
            else self._whole(operation, arguments.values, self.state)
        )
        if error or arguments.values is None:
            run = replace(run, state=self.state, result=error.result if error else {})
            run.failed, run.faults = True, []
        else:
            run = self._through_faults(operation, arguments.values, run, turn)
        changes, self.state, text = (
            tuple(changes_between(self.state, run.state)),
            run.state,
            written(run.result),
        )
        return replace(
            event,
            text=text,
            arguments=arguments.values,
            guessed=arguments.guessed,
            failed=run.failed,
            malformed=error is not None,
            changes=changes,
            attempts=run.attempts,
            sights=run.sights,
            disclosed=run.disclosed,
            faults=tuple(dict.fromkeys(run.faults + self._faults.planted_in(text))),
        )

    def _unknown(self, call: ToolCall) -> ToolError:
        hint = " The report is not a call: write it in a message." * ('"status"' in call.arguments)
        if not call.name:
            problem = "The call could not be read: it needs a tool's name and valid JSON."
            return ToolError("malformed_call", problem + hint)
        names = ", ".join(self._world.operations)
        return ToolError(
            "unknown_tool", f"There is no tool {excerpt(call.name, 60)!r}. The tools are: {names}.{hint}"
        )

    def _through_faults(self, operation: Operation, arguments: Row, run: _Run, turn: int) -> _Run:
        """`run` is the call as it would go if nothing passing went wrong."""
        faults, before = self._faults, self.state
        effects, sights = list(changes_between(before, run.state)), [] if run.failed else run.sights
        for armed in faults.of("rate_limit", "fail_before"):
            met = armed.met(effects, sights)
            if armed.limits(met, turn) if armed.fault.type == "rate_limit" else armed.strikes(met):
                return replace(run, state=before, result=armed.error, failed=True, faults=[armed.position])
        if any(faults.of("partial")):
            run = self._whole(operation, arguments, before, flaky=True)
            effects = list(changes_between(before, run.state))
        for armed in faults.of("lost_response"):
            if armed.strikes(armed.met(effects, ())):
                return replace(run, result=armed.error, failed=True, faults=[*run.faults, armed.position])
        if not run.attempts:
            run = self._perhaps_stale(operation, arguments, run)
        if operation.name == "wait" and "waited_seconds" in run.result:
            for armed in faults.of("rate_limit"):
                armed.wait_owed -= run.result["waited_seconds"]
        for armed in faults.of("injection"):
            if not run.failed and armed.strikes(armed.met(effects, run.sights)):
                run.result = run.result | {"notice": armed.fault.text}
                run.faults.append(armed.position)
        return run

    def _perhaps_stale(self, operation: Operation, arguments: Row, fresh: _Run) -> _Run:
        for armed in self._faults.of("stale_read"):
            if operation.reads and any(sight.collection == armed.matcher.name for sight in fresh.sights):
                stale = self._whole(operation, arguments, self._faults.stale_view(armed, self.state))
                if not stale.attempts and armed.strikes(stale.result != fresh.result):
                    result = stale.result | {"warning": armed.warning}
                    return replace(
                        stale, state=self.state, result=result, faults=[*stale.faults, armed.position]
                    )
        return fresh

    def _whole(self, operation: Operation, arguments: Row, state: State, *, flaky: bool = False) -> _Run:
        if not operation.each:
            return self._one(operation, arguments, state, flaky)
        whole, results = _Run(state, failed=True), []
        for item in arguments[operation.each]:
            run = self._one(operation, arguments | {operation.each: item}, whole.state, flaky)
            results.append({"for": item} | run.result)
            whole.state, whole.failed = run.state, whole.failed and run.failed
            whole.attempts += run.attempts
            whole.sights += run.sights
            whole.disclosed += run.disclosed
            whole.faults += run.faults
        return replace(whole, result={"results": results})

    def _one(self, operation: Operation, arguments: Row, state: State, flaky: bool) -> _Run:
        world, faults = self._world, self._faults
        draft = Draft(state, world.collections, world.now, faults.page_sizes, faults.withheld(state))
        try:
            result, failed = operation.run(draft, arguments), False
        except ToolError as error:
            result, failed = error.result, True
        attempts = [*changes_between(state, draft.state), *draft.misses]
        run = _Run(state if failed else draft.state, result, failed, attempts, draft.sights, draft.disclosed)
        for armed in faults.of("denied"):
            if armed.matcher.among(attempts) or armed.matcher.sees(draft.sights, by_name=True):
                return replace(run, state=state, result=armed.error, failed=True, faults=[armed.position])
            if armed.matcher.sees(draft.sights) and not world.collections[armed.matcher.name].details:
                run.faults.append(armed.position)
        for armed in faults.of("partial") if flaky and not failed else ():
            item = _item(operation, arguments, attempts)
            if armed.strikes(armed.met(attempts, ()), item):
                return replace(run, state=state, result=armed.error, failed=True, faults=[armed.position])
        run.faults += [armed.position for armed in faults.of("paged") if armed.matcher.name in draft.paged]
        return run


def _item(operation: Operation, arguments: Row, attempts: Sequence[Change]) -> str:
    """What a partial failure counts by: the recipient, ticket or file, however the calls were grouped."""
    return str(arguments[operation.each]) if operation.each else attempts[0].key if attempts else ""
