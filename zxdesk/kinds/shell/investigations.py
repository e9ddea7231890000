"""Questions in which the model runs commands over several turns.

The workspace is rebuilt from each command's recorded changes, not by running the commands again, which could
give other commit ids or random names than those that the model has seen.
"""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.evidence import Ask, ChatMessage, Reply, StopReason, ToolCall, Turn
from zxdesk.core.messages import Message
from zxdesk.core.text import well_formed
from zxdesk.core.verdict import Check, Outcome, Verdict
from zxdesk.kinds import endings
from zxdesk.kinds.shell import judging, phrases, wording
from zxdesk.kinds.shell.judging import Finding
from zxdesk.kinds.shell.observations import CallRun, Ran, TurnRun
from zxdesk.kinds.shell.running import Runner
from zxdesk.kinds.shell.snapshots import Snapshot, unpack
from zxdesk.kinds.shell.task import ShellTask, Walk
from zxdesk.kinds.text.reading.reader import Source
from zxdesk.sandbox.sandbox import Executor


def is_over(task: ShellTask, turns: Sequence[Turn]) -> bool:
    if not turns:
        return False
    reply = turns[-1].reply
    return len(turns) >= (task.max_turns or 0) or reply.cut_short or not _wants_more(reply)


def _wants_more(reply: Reply) -> bool:
    return bool(reply.tool_calls or reply.unparsed_call)


def ask(task: ShellTask, turns: Sequence[Turn]) -> Ask | None:
    if is_over(task, turns):
        return None
    messages = [ChatMessage(role="user", content=wording.opening(task))]
    for turn, seen in zip(turns, recorded(turns), strict=True):
        messages.append(turn.reply.as_message())
        for call, run in zip(turn.reply.tool_calls, seen.calls, strict=True):
            messages.append(ChatMessage(role="tool", content=run.result, answers=call))
        if not turn.reply.tool_calls:
            messages.append(ChatMessage(role="user", content=wording.said(task, "unparsed")))
    if len(turns) + 1 == task.max_turns:
        messages[-1] = messages[-1].but(content=f"{messages[-1].content}\n{wording.said(task, 'last_turn')}")
    return Ask(messages=tuple(messages), tools=(wording.tool(task),), max_tokens=task.max_tokens)


def recorded(turns: Sequence[Turn]) -> list[TurnRun]:
    if any(turn.observation is None for turn in turns):
        raise EnvironmentFault(phrases.NOT_RUN())
    return [TurnRun.model_validate(turn.observation) for turn in turns]


def states(seen: Sequence[TurnRun]) -> Iterator[Snapshot]:
    """The workspace at the start, and then after each call."""
    state = unpack({}, seen[0].start)
    yield state
    for call in (call for turn in seen for call in turn.calls):
        state = unpack(state, call.ran.changes) if call.ran else state
        yield state


def first_and_last(seen: Sequence[TurnRun]) -> tuple[Snapshot, Snapshot]:
    return next(states(seen)), deque(states(seen), maxlen=1)[0]


def observe(task: ShellTask, turns: Sequence[Turn], executor: Executor) -> TurnRun:
    runner, reply, packed_start = Runner(executor, task.timeout_s), turns[-1].reply, ""
    if len(turns) == 1:
        made = runner.set_up(task.files, [task.setup], task.protected)
        start, state, packed_start = made.after, made.after, made.ran.changes
    else:
        start, state = first_and_last(recorded(turns[:-1]))

    def control() -> Iterator[Ran]:
        before = start
        for command in task.reference.commands or ("true",):
            outcome = runner.command(command, before)
            before = outcome.after
            yield outcome.ran

    calls = []
    for number, call in enumerate(reply.tool_calls):
        command, refusal = _command_of(call)
        if refusal or number >= wording.MOST_CALLS:
            calls.append(CallRun(result=wording.said(task, refusal or "too_many")))
            continue
        outcome = runner.fairly(partial(runner.command, command, state), control)
        state = outcome.after
        calls.append(CallRun(result=wording.result_of(task, outcome.ran), command=command, ran=outcome.ran))
    over = is_over(task, turns)
    inspections = runner.inspect(task.expect.inspect, start, state) if over and task.expect else {}
    answer = task.grader.observe(_source(task, reply)) if over and task.grader else None
    return TurnRun(
        image=runner.image, start=packed_start, calls=tuple(calls), inspections=inspections, answer=answer
    )


def _command_of(call: ToolCall) -> tuple[str, str]:
    """The command, or else the key of what the model is told."""
    if call.name != wording.TOOL:
        return "", "unknown_tool" if call.name else "bad_arguments"
    try:
        arguments = json.loads(call.arguments, strict=False)
    except (ValueError, RecursionError):
        arguments = None
    command = arguments.get("command") if isinstance(arguments, dict) else None
    if not isinstance(command, str) or not command.strip():
        return "", "bad_arguments"
    if len(command) > wording.LONGEST_COMMAND or "\0" in command:
        return "", "bad_command"
    return well_formed(command), ""


def _source(task: ShellTask, reply: Reply) -> Source:
    """Words beside a call were written before its result was known, so they are no final answer."""
    return Source("" if _wants_more(reply) else reply.final, task.prompt, endings.was_interrupted(reply))


def findings_of(task: ShellTask, turns: Sequence[Turn]) -> tuple[list[Finding], tuple[Check, ...]]:
    """With the checks of the answer's parts, which are shown but earn nothing by themselves."""
    seen = recorded(turns)
    start, end = first_and_last(seen)
    findings = list(judging.of_state(task.expect, start, end, seen[-1].inspections)) if task.expect else []
    findings += judging.of_protection(task.protected, start, states(seen))
    if not task.grader:
        return findings, ()
    assessment = task.grader.assess(_source(task, turns[-1].reply), seen[-1].answer)
    whole = assessment.checks[0].but(passed=assessment.correct, statement=None)
    parts = tuple(each.but(advisory=True, statement=None) for each in assessment.checks[1:])
    return [*findings, Finding(whole, reason=assessment.reason)], parts


def grade(task: ShellTask, turns: Sequence[Turn]) -> Verdict:
    findings, parts = findings_of(task, turns)
    failed, stop_reason = judging.worst(findings), _stop_reason(turns)
    commands = sum(bool(call.ran) for turn in recorded(turns) for call in turn.calls)
    if failed and not commands and any(_wants_more(turn.reply) for turn in turns):
        stop_reason = StopReason.PROTOCOL_ERROR
    return Verdict(
        outcome=Outcome.GRADED,
        reason=_why(failed, turns, stop_reason, commands) if failed else phrases.SOLVED(count=commands),
        score=judging.score(findings),
        stop_reason=stop_reason,
        content_correct=failed is None,
        checks=(*(each.check for each in findings), *parts),
    )


def _stop_reason(turns: Sequence[Turn]) -> StopReason:
    reply = turns[-1].reply
    return StopReason.TURN_LIMIT if _wants_more(reply) and not reply.cut_short else reply.ending


def _why(failed: Finding, turns: Sequence[Turn], stop_reason: StopReason, commands: int) -> Message:
    if failed.vital:
        return failed.why
    if stop_reason is StopReason.PROTOCOL_ERROR:
        return phrases.UNPARSED() if any(turn.reply.unparsed_call for turn in turns) else phrases.MALFORMED()
    if stop_reason is StopReason.TURN_LIMIT:
        return phrases.OUT_OF_TURNS(turns=len(turns), reason=failed.why)
    ending = endings.why_no_answer(turns[-1].reply)
    if ending and (turns[-1].reply.cut_short or not commands):
        return ending
    return failed.why if commands else phrases.RAN_NOTHING(reason=failed.why)


def replies_of(walk: Walk) -> tuple[str | Reply, ...]:
    arguments = (json.dumps({"command": command}, ensure_ascii=False) for command in walk.commands)
    calls = (
        ToolCall(id=f"call_{at}", name=wording.TOOL, arguments=each) for at, each in enumerate(arguments, 1)
    )
    return (*(Reply(content="", tool_calls=(call,)) for call in calls), walk.reply)
