"""A run's result in sentences, and the facts that it was made under."""

from zxdesk.core.attempt import Trial
from zxdesk.core.evidence import ServerFacts
from zxdesk.core.i18n import _, ngettext, sentences
from zxdesk.core.run import Run
from zxdesk.core.settings import RELEASED_SEED
from zxdesk.core.summary import Mark, Summary
from zxdesk.core.targets import AgentTarget, BaselineTarget, GgufTarget, ServerTarget
from zxdesk.providers.makes import MAKES
from zxdesk.reports import labels, web
from zxdesk.reports.cost import costs_of
from zxdesk.reports.equipment import Equipment
from zxdesk.reports.oversight import oversight_caveats
from zxdesk.reports.regrading import history_caveats
from zxdesk.reports.stopping import stopping_caveats
from zxdesk.scoring.estimate import Interval, stands_above
from zxdesk.scoring.ledger import Ledger
from zxdesk.scoring.paired import pairs_among

Rows = list[tuple[str, str]]


def model_name(run: Run) -> str:
    return labels.model(run.plan.target, run.plan.label)


def paper_name(run: Run) -> str:
    selection = run.plan.selection
    return run.plan.paper_name if selection.files else labels.preset(selection.preset)


def headline(run: Run, summary: Summary) -> str:
    if projects := web.only_web(summary):
        return web.headline(model_name(run), projects)
    values = {"model": model_name(run), "score": labels.score(summary.total.score)}
    if summary.total.score is None:
        return _("{model} has no score yet.").format(**values)
    if not summary.scoring_complete:
        return _("{model} has a provisional score of {score} out of 100.").format(**values)
    return _("{model} scores {score} out of 100.").format(**values)


def qualified_score(summary: Summary, run: Run) -> str:
    """The score for a list, which has no room for the caveats in full."""
    projects = web.only_web(summary)
    score = web.in_brief(projects.total) if projects else labels.score(summary.total.score)
    return labels.joined(score, *_qualifiers(summary, run))


def badges(run: Run, summary: Summary) -> list[str]:
    """The caveats in a word each."""
    is_baseline = isinstance(run.plan.target, BaselineTarget)
    return [_("baseline")] * is_baseline + _qualifiers(summary, run)


def _qualifiers(summary: Summary, run: Run) -> list[str]:
    has_score = summary.total.score is not None or bool(summary.web and summary.web.total.counted)
    is_provisional = has_score and not summary.scoring_complete
    qualifiers = (
        _("stopped early") if run.stopped_early else _("provisional") if is_provisional else None,
        _("retried") if summary.retried else None,
        _("overridden") if summary.oversight.changed else None,
        _("regraded") if run.plan.regradings else None,
        _("imported") if run.plan.imported else None,
    )
    return list(filter(None, qualifiers))


def explanation(summary: Summary) -> str:
    if projects := web.only_web(summary):
        return web.explanation(projects)
    total = summary.total
    if total.interval is None:
        return _("No question has been graded in full.")
    said = [
        _("On other questions like these, expect {interval} (95% interval).").format(
            interval=labels.interval(total)
        )
    ]
    if not summary.scoring_complete:
        coverage = _("It rests on {counted:,} of the {questions:,} questions.")
        said.append(coverage.format(counted=total.counted, questions=total.questions))
    scored = {
        name: Interval(figure.score or 0, *figure.interval)
        for name, figure in summary.dimensions.items()
        if figure.interval
    }
    best, worst = max(scored, key=scored.__getitem__), min(scored, key=scored.__getitem__)
    # They are the extremes of all the pairs, and among many equal dimensions two will look far apart.
    if stands_above(scored[best], scored[worst], pairs_among(len(scored))):
        contrast = _("It is clearly stronger in {best} than in {worst}.")
        said.append(contrast.format(best=labels.dimension(best), worst=labels.dimension(worst)))
    return sentences(*said)


def caveats(run: Run, summary: Summary) -> list[str]:
    """What a reader must know wherever the score is shown."""
    lines = [*stopping_caveats(run), *history_caveats(run)]
    if isinstance(run.plan.target, BaselineTarget):
        lines.append(_("These are built-in answers, not a model's. The run is never ranked."))
    if run.plan.reused:
        reused = ngettext(
            "The answer to {count:,} instance comes from run {run}.",
            "The answers to {count:,} instances come from run {run}.",
            run.plan.reused,
        )
        lines.append(reused.format(count=run.plan.reused, run=run.plan.extends))
    if left_out := len(run.plan.selection.left_out):
        lines.append(
            ngettext(
                "{count} question was left out, because no sandbox could run it.",
                "{count} questions were left out, because no sandbox could run them.",
                left_out,
            ).format(count=left_out)
        )
    if retried := summary.retried:
        lines.append(
            ngettext(
                "{count} graded answer was asked again; the latest counts.",
                "{count} graded answers were asked again; the latest count.",
                retried,
            ).format(count=retried)
        )
    if spoiled := summary.marks[Mark.ENVIRONMENT]:
        lines.append(faults_caveat(spoiled))
    lines += [*oversight_caveats(summary), *web.caveats(run, summary)]
    for note, count in summary.notes:
        replies = ngettext("{note} ({count:,} reply)", "{note} ({count:,} replies)", count)
        lines.append(replies.format(note=note.text, count=count))
    return lines


def faults_caveat(count: int) -> str:
    return ngettext(
        "{count} answer is missing through no fault of the model's, and costs it nothing.",
        "{count} answers are missing through no fault of the model's, and cost it nothing.",
        count,
    ).format(count=count)


def reason_of(ledger: Ledger, trial: Trial) -> str:
    attempt = ledger.shown(trial)
    if attempt and attempt.reason:
        return attempt.reason.text
    if ledger.earlier(trial) is None:
        return _("Waiting for an earlier part of its chain.")
    return _("Not answered yet.")


def cost_of(run: Run, summary: Summary) -> float | None:
    """Of all the tokens spent, at the prices that the user gave."""
    return costs_of(run, summary).model


def condition_rows(run: Run, equipment: Equipment | None = None) -> Rows:
    target, settings = run.plan.target, run.plan.settings
    rows = [(_("Model"), model_name(run)), (_("Questions"), paper_name(run))]
    if run.plan.selection.seed != RELEASED_SEED:
        rows.append((_("Seed"), str(run.plan.selection.seed)))
    if isinstance(target, ServerTarget):
        rows.append((_("Address"), ", ".join(target.urls)))
    if isinstance(target, AgentTarget):
        rows.append((_("Address"), target.url))
    if isinstance(target, ServerTarget | GgufTarget):
        sampling = (
            f"temperature {settings.temperature:g}, top-p {settings.top_p:g}, top-k {settings.top_k}, "
            f"min-p {settings.min_p:g}, seed {settings.sampling_seed}"
        )
        optional = (
            (_("Thinking"), settings.thinking != "default" and labels.thinking(settings.thinking)),
            (_("Thinking cap"), settings.thinking_cap and f"{settings.thinking_cap:,}"),
            (_("Time limit"), settings.time_limit_s and labels.duration(settings.time_limit_s)),
            (_("Accepted context"), settings.accepted_context and f"{settings.accepted_context:,}"),
            (_("System prompt"), settings.system),
        )
        rows += [
            *server_rows(run.facts),
            (_("Token budget"), f"{settings.max_tokens:,}"),
            (_("Sampling"), sampling),
        ]
        rows += [(name, str(value)) for name, value in optional if value]
    if equipment and equipment.browser and run.plan.may_use_host:
        rows.append((_("Web tests"), _("in Docker if it is there, otherwise on the computer itself")))
    elif equipment and equipment.browser:
        rows.append((_("Web tests"), "Docker"))
    if equipment and equipment.sandbox:
        automatic = _("Docker if it is there, otherwise embedded")
        rows.append(
            (_("Sandbox"), {"docker": "Docker", "embedded": _("Embedded")}.get(settings.sandbox, automatic))
        )
    if equipment and equipment.tools and isinstance(target, ServerTarget | GgufTarget):
        is_native = settings.tools == "native"
        rows.append(
            (_("Tool calls"), _("the server's own function calling") if is_native else _("written as text"))
        )
    return [
        *rows,
        *([(_("Judge"), run.plan.judge.label)] if run.plan.judge else []),
        (_("Repeats"), str(settings.repeats)),
        (_("Started"), labels.moment(run.created_at)),
        (_("Run"), run.id),
        (_("Comparability key"), run.comparability_key),
    ]


def server_rows(facts: ServerFacts | None) -> Rows:
    if facts is None:
        return []
    make, file = MAKES.get(facts.make or ""), facts.file
    rows = (
        (_("Server"), labels.joined(make.name if make else None, facts.build)),
        (_("Context"), facts.context and f"{facts.context:,}"),
        (_("Model file"), file and labels.joined(file.name, file.quantisation, labels.size(file.size))),
        ("SHA-256", file and file.sha256),
    )
    return [(name, str(value)) for name, value in rows if value]
