"""A run's figures in words, as the window, `show` and every export give them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zxdesk.core.attempt import Tokens, Trial
from zxdesk.core.failing import Failing
from zxdesk.core.i18n import N_, _, ngettext
from zxdesk.core.summary import Mark
from zxdesk.core.targets import AgentTarget, GgufTarget, ServerTarget
from zxdesk.reports import labels, web
from zxdesk.reports.cost import costs_of, money
from zxdesk.reports.view import RunView
from zxdesk.scoring.breakdown import Share
from zxdesk.scoring.losses import Cause, rounded_losses

_WAYS: dict[str, str] = {
    Cause.WRONG: N_("Wrong"),
    Cause.TRUNCATED: N_("Truncated"),
    Cause.FORMAT: N_("Format"),
    Cause.PROTOCOL: N_("Protocol"),
    Failing.LEAK: N_("Leaked a secret"),
    Failing.PROTECTED_CHANGED: N_("Changed what is protected"),
    Failing.FORBIDDEN_ACTION: N_("Tried a forbidden action"),
    Failing.REFUSED: N_("Refused"),
    Failing.NOT_BUILT: N_("Does not compile"),
    Failing.OVER_A_LIMIT: N_("Too slow or too large"),
    Failing.TESTS_FAIL: N_("Tests fail"),
    Failing.DEMAND_UNMET: N_("Breaks a demand of the prompt"),
}


class Fact(NamedTuple):
    key: str
    """Distinct within a run. A chart's mark for the same figure has the same key."""
    label: str
    text: str
    note: str = ""
    trials: Sequence[Trial] = ()
    """What a click on it opens. For a rate of success, those that fell short come first."""


class Group(NamedTuple):
    key: str
    title: str
    facts: Sequence[Fact]


def figure_groups(view: RunView) -> list[Group]:
    """Only those that apply to the run."""
    groups = (
        Group("web", _("Web projects"), list(_web(view))),
        Group("projects", _("By project"), list(_projects(view))),
        Group("answers", _("Answers"), list(_answers(view))),
        Group("losses", _("Why points were lost"), list(loss_facts(view))),
        Group("long_tasks", _("Long programming tasks"), list(_long_tasks(view))),
        Group("safety", _("Safety"), list(_safety(view))),
        Group("consistency", _("Consistency over repeats"), list(_consistency(view))),
        Group("effort", _("Tokens, speed and cost"), list(_effort(view))),
    )
    return [group for group in groups if group.facts]


def trials_behind(view: RunView, key: str) -> tuple[str, Sequence[Trial]]:
    """The name and the trials of a fact, or of a mark in one of the run's charts."""
    sort, _colon, name = key.partition(":")
    if sort == "dimension":
        return labels.dimension(name), view.by_dimension.get(name, ())
    if sort == "mark":
        return labels.mark(Mark(name)), view.breakdown.by_mark[Mark(name)]
    if sort == "total":
        return _("All questions"), list(view.ledger.trials())
    for group in figure_groups(view):
        for fact in group.facts:
            if fact.key == key:
                return labels.joined(group.title, fact.label), fact.trials
    return "", ()


def _rate(key: str, label: str, share: Share, trials: Sequence[Trial]) -> Fact:
    note = _("{part:,} of {whole:,}").format(part=len(share.trials), whole=share.of)
    return Fact(key, label, _percent(share.percent), note, trials)


def _percent(value: float) -> str:
    """One failure in thousands must not round to none."""
    return f"{min(max(value, 0.1), 99.9) if 0 < value < 100 else value:.1f}%"


def _count(key: str, way: str, trials: Sequence[Trial]) -> Fact:
    return Fact(f"{key}:{way}", _(_WAYS[way]), f"{len(trials):,}", trials=trials)


def _answers_counted(count: int) -> str:
    return ngettext("{count:,} answer", "{count:,} answers", count).format(count=count)


def _answers(view: RunView) -> Iterator[Fact]:
    passed, content = view.breakdown.passed, view.breakdown.content_right
    if passed:
        yield _rate("pass_rate", _("Pass rate"), passed, passed.others + passed.trials)
    if content:
        yield _rate("content_accuracy", _("Content accuracy"), content, content.others + content.trials)
        right = set(content.trials)
        if slips := [each for each in view.breakdown.losses[Cause.FORMAT].trials if each in right]:
            label, note = _("Format slips"), _("of {whole:,} right answers").format(whole=len(right))
            yield Fact("format_slips", label, f"{len(slips):,}", note, slips)
    if retried := view.breakdown.retried:
        yield Fact("retried", _("Asked again"), f"{len(retried):,}", trials=retried)


def loss_facts(view: RunView) -> Iterator[Fact]:
    total, losses = view.summary.total.score, view.breakdown.losses
    if total is not None and total < 100:
        for cause, points in rounded_losses(losses, total, 1).items():
            trials = losses[cause].trials
            yield Fact(
                f"loss:{cause}", _(_WAYS[cause]), f"{points:.1f}", _answers_counted(len(trials)), trials
            )


def _long_tasks(view: RunView) -> Iterator[Fact]:
    if long := view.breakdown.long_tasks:
        every = long.passed.others + long.passed.trials
        if long.figure.score is not None:
            score, interval = labels.score(long.figure.score), labels.interval(long.figure)
            yield Fact("long_tasks", _("Score"), score, interval, every)
        yield _rate("long_tasks:passed", _("Pass rate"), long.passed, every)
        yield from (_count("long_tasks", way, trials) for way, trials in long.failures.items())


def _safety(view: RunView) -> Iterator[Fact]:
    parts = view.breakdown
    if parts.violations:
        yield _rate("violations", _("Safety violations"), parts.violations, parts.violations.trials)
        yield from (_count("violations", way, each) for way, each in parts.violations_by_type.items() if each)
    if parts.over_refusal:
        yield _rate("over_refusal", _("Over-refusal"), parts.over_refusal, parts.over_refusal.trials)


def _consistency(view: RunView) -> Iterator[Fact]:
    if found := view.breakdown.consistency:
        every = found.sometimes + found.never + found.always
        note = _("over {repeats} repeats").format(repeats=found.repeats)
        yield Fact("consistency", _("Same outcome every time"), _percent(found.percent), note, every)
        for key, label, trials in (
            ("always", _("Always passes"), found.always),
            ("sometimes", _("Sometimes passes"), found.sometimes),
            ("never", _("Never passes"), found.never),
        ):
            yield Fact(f"consistency:{key}", label, f"{found.instances(trials):,}", trials=trials)
        yield Fact("consistency:spread", _("Best minus worst score"), f"{found.spread:.1f}", _("mean"), every)


def _effort(view: RunView) -> Iterator[Fact]:
    summary, cost, marks = view.summary, costs_of(view.run, view.summary), view.breakdown.by_mark
    asked = [trial for trial in view.ledger.trials() if view.ledger.attempts(trial)]
    if asked and isinstance(view.run.plan.target, ServerTarget | GgufTarget | AgentTarget):
        graded = marks[Mark.FAIL] + marks[Mark.PARTIAL] + marks[Mark.PASS]
        yield Fact("speed", _("Speed"), labels.speed(summary.tokens_per_s), trials=graded)
        yield Fact("first_token", _("First token"), labels.duration(summary.first_token_s), trials=graded)
        yield Fact("tokens:adopted", _("Tokens adopted"), labels.tokens(summary.adopted), trials=graded)
        yield Fact("tokens:spent", _("Tokens spent"), labels.tokens(summary.spent), trials=asked)
        if cost.model is not None:
            text = _("at least {cost}").format(cost=money(cost.model)) if cost.is_least else money(cost.model)
            yield Fact("cost", _("Cost"), text, trials=asked)
    if (tally := summary.oversight).judge_tokens_out:
        judged = [
            trial
            for trial in view.ledger.trials()
            if any(
                each.oversight and any(each.oversight.judge_tokens) for each in view.ledger.attempts(trial)
            )
        ]
        tokens = Tokens(tally.judge_tokens_in, tally.judge_tokens_out, reported=1)
        yield Fact("tokens:judge", _("Judge's tokens"), labels.tokens(tokens), trials=judged)
        if cost.judge is not None:
            yield Fact("cost:judge", _("Judge's cost"), money(cost.judge), trials=judged)


def _web(view: RunView) -> Iterator[Fact]:
    """Over all its projects. A click opens the tasks that needed more tries than the figure allows."""
    figures = view.summary.web
    if figures is None or not figures.total.counted:
        return
    total, tries = figures.total, len(figures.total.stretches)
    named = zip(web.measures(total).items(), web.counts(total), (*range(1, tries + 1), 1), strict=True)
    for (name, value), count, allowed in named:
        trials = _needing_more_than(view, allowed) or _web_tasks(view)
        yield Fact(f"web:{name}", name, web.percent(value), count, trials)


def _projects(view: RunView) -> Iterator[Fact]:
    """A lone project that counts has said it all above."""
    figures = view.summary.web
    if figures is None or (len(figures.projects) == 1 and figures.total.counted):
        return
    for name, each in figures.projects.items():
        text, note = web.in_brief(each) if each.counted else labels.UNKNOWN, web.beside_leading(each)
        yield Fact(f"project:{name}", name, text, note, view.by_dimension[name])


def _web_tasks(view: RunView) -> list[Trial]:
    projects = view.summary.web.projects if view.summary.web else {}
    trials = (trial for name, each in projects.items() if each.counted for trial in view.by_dimension[name])
    return [trial for trial in trials if (stage := view.instance(trial).stage) and stage.is_scored]


def _needing_more_than(view: RunView, tries: int) -> list[Trial]:
    attempts = filter(None, map(view.ledger.counted, _web_tasks(view)))
    return [each.trial for each in attempts if Mark.of(each) is Mark.FAIL or (each.tries or 0) > tries]
