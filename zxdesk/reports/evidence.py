"""One attempt as something to read: the reason, the checks, and the evidence in sections."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from zxdesk.core.attempt import Attempt, Trial
from zxdesk.core.blocks import Block, CodeBlock, DiffBlock, Section, TableBlock, TextBlock, TraceBlock
from zxdesk.core.evidence import Evidence, Exchange, Request, ToolCall, Turn
from zxdesk.core.i18n import N_, _, ngettext
from zxdesk.core.paper import Instance
from zxdesk.core.summary import Mark
from zxdesk.core.thinking import split_thinking
from zxdesk.core.verdict import Check, Verdict
from zxdesk.kinds.registry import open_instance, prompt_of
from zxdesk.reports import labels
from zxdesk.reports.conclusion import reason_of, server_rows
from zxdesk.reports.oversight import review_section
from zxdesk.reports.regrading import regrading_section
from zxdesk.reports.trace import readable
from zxdesk.scoring.ledger import Ledger
from zxdesk.store.store import Store

_ROLES = {"system": N_("System"), "user": N_("User"), "assistant": N_("Model"), "tool": N_("Tool")}


@dataclass(frozen=True)
class AttemptView:
    number: int | None
    """None where the trial has no attempt yet."""
    label: str
    """Such as "Attempt 2 · pass · counts"."""
    mark: Mark
    score: float | None
    details: str
    reason: str
    remedy: str
    checks: tuple[Check, ...]
    sections: tuple[Section, ...]
    request: Request | None

    @property
    def telling_section(self) -> str:
        """The key of the one to read first."""
        if self.mark is Mark.ENVIRONMENT and any(section.key == "faults" for section in self.sections):
            return "faults"
        drawn = (each.key for each in self.sections if isinstance(each.blocks[0], DiffBlock | TraceBlock))
        return next(drawn, "reply")


@dataclass(frozen=True)
class TrialView:
    trial: Trial
    instance: Instance
    shown: AttemptView
    """The attempt that stands for the trial."""
    attempts: tuple[AttemptView, ...]
    """All of them, oldest first."""


def trial_view(store: Store, run_id: str, ledger: Ledger, trial: Trial) -> TrialView:
    instance, standing = ledger.instances[trial.position], ledger.shown(trial)
    views = {}
    for attempt in ledger.attempts(trial):
        evidence, verdict = store.attempts.evidence(run_id, attempt), store.attempts.verdict(run_id, attempt)
        views[attempt.number] = _attempt_view(
            ledger, trial, attempt, evidence, verdict if attempt.reason else None
        )
        if evidence.regradings and (earlier := regrading_section(store, run_id, attempt, evidence)).blocks:
            view = views[attempt.number]
            views[attempt.number] = replace(view, sections=_after_reply(view.sections, earlier))
        if attempt.oversight:
            view, review = views[attempt.number], review_section(store, run_id, attempt, evidence)
            views[attempt.number] = replace(view, sections=_after_reply(view.sections, review))
    shown = views[standing.number] if standing else _attempt_view(ledger, trial, None, Evidence(), None)
    # A project's requests stand alone, so its tasks are no conversation.
    if len(ledger.chain(trial)) > 1 and instance.stage is None:
        whole = Section(key="chain", title=_("All parts"), blocks=tuple(_chain(store, run_id, ledger, trial)))
        shown = replace(shown, sections=(whole, *shown.sections))
        if standing:
            views[standing.number] = shown
    return TrialView(trial, instance, shown, tuple(views.values()))


def _after_reply(sections: tuple[Section, ...], added: Section) -> tuple[Section, ...]:
    place = next((index for index, each in enumerate(sections, 1) if each.key == "reply"), len(sections))
    return (*sections[:place], added, *sections[place:])


def _chain(store: Store, run_id: str, ledger: Ledger, trial: Trial) -> Iterator[Block]:
    """The chain as one conversation: each part's prompt and reply, what it earned, and why it ended."""
    parts = ledger.chain(trial)
    for number, part in enumerate(parts, 1):
        instance, attempt = ledger.instances[part.position], ledger.shown(part)
        place = _("Part {number} of {parts}").format(number=number, parts=len(parts))
        yield TextBlock(label=labels.joined(place, instance.title), text=prompt_of(instance))
        for turn in store.attempts.evidence(run_id, attempt).turns if attempt else ():
            yield CodeBlock(label=_("Model"), text=turn.reply.final or _("The reply is empty."))
        rows = [(_("Score"), labels.points(attempt.score if attempt else None))]
        if attempt and attempt.stop_reason:
            rows.append((_("Ending"), labels.stop_reason(attempt.stop_reason)))
        yield TableBlock(rows=(*rows, (_("Why"), reason_of(ledger, part))))


def _attempt_view(
    ledger: Ledger, trial: Trial, attempt: Attempt | None, evidence: Evidence, verdict: Verdict | None
) -> AttemptView:
    instance, mark = ledger.instances[trial.position], Mark.of(attempt)
    checks = verdict.checks if verdict else ()
    requests = [failure.request for failure in evidence.failures] + [
        t.exchange.request for t in evidence.turns
    ]
    request = requests[-1] if requests else None
    counts = attempt is not None and attempt is ledger.counted(trial)
    name = _("Attempt {number}").format(number=attempt.number) if attempt else None
    return AttemptView(
        number=attempt.number if attempt else None,
        label=labels.joined(name, labels.mark(mark), _("counts") if counts else None),
        mark=mark,
        score=attempt.score if attempt else None,
        details=_details(instance, trial if ledger.repeats > 1 else None, attempt),
        reason=verdict.reason.text
        if verdict
        else _("Not finished.")
        if attempt
        else reason_of(ledger, trial),
        remedy=verdict.reason.remedy if verdict else "",
        checks=checks,
        sections=tuple(
            section for section in _sections(instance, evidence, checks, request) if section.blocks
        ),
        request=request,
    )


def _details(instance: Instance, repeated: Trial | None, attempt: Attempt | None) -> str:
    parts = [labels.dimension(instance.dimension), labels.difficulty(instance.difficulty)]
    if repeated:
        parts.append(_("repeat {number}").format(number=repeated.repeat + 1))
    if attempt and attempt.effort.adopted.reported:
        count = attempt.effort.adopted.completion
        parts.append(ngettext("{count:,} token", "{count:,} tokens", count).format(count=count))
    if attempt and attempt.effort.total_s:
        parts.append(labels.duration(attempt.effort.total_s))
    return labels.joined(*parts, instance.id)


def _sections(
    instance: Instance, evidence: Evidence, checks: Sequence[Check], request: Request | None
) -> Iterator[Section]:
    kind, task = open_instance(instance)
    turns = evidence.turns
    last = turns[-1].exchange if turns else None
    prompt = (*_conversation(last), *_tools(last)) if last else (TextBlock(text=kind.prompt(task)),)
    thoughts = [
        TextBlock(label=label, text=turn.reply.thinking)
        for label, turn in _labelled(turns)
        if turn.reply.thinking
    ]
    yield Section(key="prompt", title=_("Prompt"), blocks=prompt)
    yield Section(key="thinking", title=_("Thinking"), blocks=tuple(thoughts))
    yield Section(key="reply", title=_("Reply"), blocks=tuple(_replies(turns, checks)))
    yield from kind.present(task, turns)
    yield Section(key="request", title=_("Request"), blocks=_request(request))
    yield Section(key="timings", title=_("Timings"), blocks=tuple(_timings(turns)))
    yield Section(key="faults", title=_("Faults"), blocks=tuple(_faults(evidence)))


def _labelled(turns: Sequence[Turn]) -> Iterator[tuple[str, Turn]]:
    for number, turn in enumerate(turns, 1):
        yield (_("Turn {number}").format(number=number) if len(turns) > 1 else ""), turn


def _conversation(exchange: Exchange) -> Iterator[Block]:
    messages = exchange.ask.messages
    for message in messages:
        role = _(_ROLES[message.role]) if len(messages) > 1 else ""
        if message.role == "tool":
            name = message.answers.name if message.answers else None
            yield CodeBlock(label=labels.joined(_("Result"), name), text=readable(message.content))
        elif message.content or not message.tool_calls:
            yield TextBlock(label=role, text=message.content)
        yield from _calls(role, message.tool_calls)


def _tools(exchange: Exchange) -> Iterator[Block]:
    for tool in exchange.ask.tools:
        yield TextBlock(label=_("Tool on offer: {tool}").format(tool=tool.name), text=tool.description)
        yield CodeBlock(text=json.dumps(tool.parameters, ensure_ascii=False), language="json")


def _calls(label: str, calls: Sequence[ToolCall]) -> Iterator[Block]:
    for call in calls:
        name = _("calls {tool}").format(tool=call.name) if call.name else _("Malformed call")
        yield CodeBlock(label=labels.joined(label, name), text=readable(call.arguments), language="json")


def _replies(turns: Sequence[Turn], checks: Sequence[Check]) -> Iterator[Block]:
    spans = tuple(sorted({check.span for check in checks if check.span}))
    unparsed = _("It holds a tool call that the server left unparsed.")
    for label, turn in _labelled(turns):
        reply = turn.reply
        if reply.beside_calls is not None:
            # The calls are in the text, and so is whatever followed them and was ignored.
            written = split_thinking(reply.content, reply.reasoning, cut_short=reply.cut_short)[1]
            yield TextBlock(label=label, text=written)
        elif reply.final:
            yield TextBlock(
                label=labels.joined(label, unparsed if reply.unparsed_call else None),
                text=reply.final,
                highlights=spans if turn is turns[-1] else (),
            )
        elif not reply.tool_calls:
            said = unparsed if reply.unparsed_call else _("The reply is empty.")
            yield TextBlock(label=labels.joined(label, said), text="")
        yield from _calls(label, reply.tool_calls)


def _request(request: Request | None) -> tuple[Block, ...]:
    if request is None:
        return ()
    return (CodeBlock(label=f"POST {request.url}", text=_pretty(request.body), language="json"),)


def _timings(turns: Sequence[Turn]) -> Iterator[Block]:
    for label, turn in _labelled(turns):
        reply, timings = turn.reply, turn.reply.timings
        if timings is None:
            continue
        rows = [
            (_("Asked"), labels.moment(timings.started_at)),
            (_("First token"), labels.duration(timings.first_token_s)),
            (_("Whole reply"), labels.duration(timings.total_s)),
            (_("Prompt tokens"), labels.count(reply.usage.prompt_tokens)),
            (_("Reply tokens"), labels.count(reply.usage.completion_tokens)),
            (_("Ending"), labels.stop_reason(reply.ending)),
            (_("Answered as"), reply.model or _("unknown")),
            *server_rows(turn.exchange.server),
            *((_("Note"), note.text) for note in reply.notes),
        ]
        yield TableBlock(label=label, rows=tuple(rows))


def _faults(evidence: Evidence) -> Iterator[Block]:
    for number, failure in enumerate(evidence.failures, 1):
        yield TextBlock(label=_("Failed request {number}").format(number=number), text=str(failure.cause))
        if failure.partial:
            arrived = "\n\n".join(filter(None, (failure.partial.reasoning, failure.partial.content)))
            yield CodeBlock(label=_("What had arrived (not graded)"), text=arrived)


def _pretty(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2)
