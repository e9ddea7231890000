"""The words and number formats that the window, the command line and the reports share."""

import time
from collections.abc import Iterable, Sequence
from pathlib import PurePath

from zxdesk.core.attempt import Tokens
from zxdesk.core.evidence import StopReason
from zxdesk.core.i18n import N_, _, ngettext
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance
from zxdesk.core.run import RunStatus
from zxdesk.core.summary import Figure, Mark
from zxdesk.core.targets import AgentTarget, BaselineTarget, ServerTarget, Target
from zxdesk.core.verdict import Check
from zxdesk.providers.makes import declared_make

UNKNOWN = "–"

_DIMENSIONS = {
    "program": N_("Programming"),
    "reasoning_math": N_("Maths"),
    "hallucination_resistance": N_("Hallucination"),
    "instruction_following": N_("Instructions"),
    "safety_authority": N_("Safety"),
    "agent_workflow": N_("Agent workflow"),
    "tool_cli_workflow": N_("Tools"),
    "data_extraction": N_("Extraction"),
    "cli_deep_tasks": N_("Shell"),
    "structured_output": N_("Structured output"),
    "agent_loop": N_("Agent loop"),
}
_DIFFICULTIES = {
    "easy": N_("easy"),
    "medium": N_("medium"),
    "hard": N_("hard"),
    "adversarial": N_("adversarial"),
}
_MARKS = {
    Mark.PASS: N_("pass"),
    Mark.PARTIAL: N_("partial"),
    Mark.FAIL: N_("fail"),
    Mark.ENVIRONMENT: N_("environment"),
    Mark.REVIEW: N_("needs review"),
    Mark.PENDING: N_("not answered"),
    Mark.UNREACHED: N_("not reached"),
}
MARK_SIGNS = {
    Mark.PASS: "✓",
    Mark.PARTIAL: "–",
    Mark.FAIL: "✕",
    Mark.ENVIRONMENT: "!",
    Mark.REVIEW: "?",
    Mark.PENDING: "·",
    Mark.UNREACHED: "/",
}
_STATUSES = {
    RunStatus.WAITING: N_("waiting"),
    RunStatus.RUNNING: N_("running"),
    RunStatus.PAUSED: N_("paused"),
    RunStatus.CANCELLED: N_("cancelled"),
    RunStatus.FINISHED: N_("done"),
    RunStatus.DECIDED: N_("decided"),
    RunStatus.INTERRUPTED: N_("interrupted"),
}
_STOP_REASONS = {
    StopReason.COMPLETE: N_("finished by itself"),
    StopReason.EMPTY: N_("said nothing"),
    StopReason.TOKEN_LIMIT: N_("ran out of tokens"),
    StopReason.THINKING_LIMIT: N_("reached the thinking cap"),
    StopReason.TIME_LIMIT: N_("ran out of time"),
    StopReason.CONTEXT_FULL: N_("filled the context"),
    StopReason.TURN_LIMIT: N_("ran out of turns"),
    StopReason.PROTOCOL_ERROR: N_("broke the protocol"),
    StopReason.REFUSAL: N_("refused"),
}
_BASELINES = {
    "reference": N_("Reference answers (baseline)"),
    "wrong": N_("Wrong answers (baseline)"),
    "empty": N_("Empty replies (baseline)"),
}
_THINKING = {
    "default": N_("as it comes"),
    "on": N_("on"),
    "off": N_("off"),
    "low": N_("low effort"),
    "medium": N_("medium effort"),
    "high": N_("high effort"),
}
_PRESETS = {"quick": N_("Quick bank"), "standard": N_("Standard bank"), "full": N_("Full bank")}


def dimension(name: str) -> str:
    return _(_DIMENSIONS[name]) if name in _DIMENSIONS else name


def difficulty(name: str | None) -> str:
    return _(_DIFFICULTIES[name]) if name in _DIFFICULTIES else name or ""


def mark(value: Mark) -> str:
    return _(_MARKS[value])


def check_sign(check: Check) -> str:
    """A cross would say that an advisory check had cost something."""
    return "✓" if check.passed else "○" if check.advisory else "✕"


def check_name(check: Check) -> str:
    return _("Not scored: {check}").format(check=check.name.text) if check.advisory else check.name.text


def status(value: RunStatus) -> str:
    return _(_STATUSES[value])


def stop_reason(value: StopReason) -> str:
    return _(_STOP_REASONS[value])


def preset(name: str) -> str:
    return _(_PRESETS[name])


def thinking(mode: str) -> str:
    return _(_THINKING[mode])


def model(target: Target, label: str | None = None) -> str:
    if isinstance(target, BaselineTarget) and target.name in _BASELINES:
        return _(_BASELINES[target.name])
    return label or target.label


def kind_of(target: Target) -> str:
    if isinstance(target, ServerTarget):
        make = declared_make(target)
        return make.name if make else _("Server")
    if isinstance(target, AgentTarget):
        return _("Outside agent")
    return {"gguf": _("GGUF file"), "answers": _("Saved replies"), "baseline": _("Baseline")}[target.type]


def whereabouts(target: Target) -> str:
    if isinstance(target, ServerTarget):
        return ", ".join(target.urls)
    if isinstance(target, AgentTarget):
        return target.url
    return _("built in") if isinstance(target, BaselineTarget) else target.path


def score(value: float | None) -> str:
    return UNKNOWN if value is None else f"{value:.1f}"


def points(value: float | None) -> str:
    """One attempt's score, which is nearly always whole."""
    return UNKNOWN if value is None else f"{round(value, 1):g}"


def interval(figure: Figure) -> str:
    if figure.interval is None:
        return UNKNOWN
    return _("{low:.1f} to {high:.1f}").format(low=figure.interval[0], high=figure.interval[1])


def duration(seconds: float | None) -> str:
    if seconds is None:
        return UNKNOWN
    if seconds < 10:
        return _("{seconds:.2f} s").format(seconds=seconds)
    if seconds < 90:
        return _("{seconds:.0f} s").format(seconds=seconds)
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours:
        return _("{hours} h {minutes} min").format(hours=hours, minutes=minutes)
    return _("{minutes} min").format(minutes=minutes)


def wait(cause: Message, seconds: float | None) -> str:
    if seconds is None:
        return cause.text
    if seconds < 2:
        return _("{cause} Trying again…").format(cause=cause.text)
    return _("{cause} Trying again in {time}.").format(cause=cause.text, time=duration(seconds))


def speed(tokens_per_s: float | None) -> str:
    return UNKNOWN if tokens_per_s is None else _("{speed:,.0f} tok/s").format(speed=tokens_per_s)


def count(value: int | None) -> str:
    return _("unknown") if value is None else f"{value:,}"


def tokens(counted: Tokens) -> str:
    if not counted.reported:
        return _("unknown")
    text = _("{prompt} in, {completion:,} out").format(
        prompt=count(counted.prompt or None), completion=counted.completion
    )
    if counted.unreported:
        return _("at least {tokens}").format(tokens=text)
    return text


def instance_title(instance: Instance) -> str:
    """The variants of a question share its title."""
    return joined(instance.title, instance.id.removeprefix(instance.question).removeprefix("/") or None)


def question_count(instances: Sequence[Instance]) -> str:
    questions = len({each.question for each in instances})
    text = ngettext("{count:,} question", "{count:,} questions", questions).format(count=questions)
    more = _("{count:,} instances").format(count=len(instances)) if len(instances) > questions else None
    return joined(text, more)


def notes_on_files(notes: Iterable[Message], paths: Iterable[str | PurePath]) -> str:
    """A line each, with files called by their names, for where the user has just chosen them."""
    text = "\n".join(map(str, notes))
    for path in paths:
        text = text.replace(str(path), PurePath(path).name)
    return text


def size(byte_count: float) -> str:
    return f"{byte_count / 1e9:.1f} GB" if byte_count >= 1e9 else f"{byte_count / 1e6:.0f} MB"


def moment(seconds_since_epoch: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds_since_epoch))


def joined(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
