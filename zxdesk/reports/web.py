"""The figures of web projects in words and as JSON, for the window, the command line and the exports."""

from collections.abc import Iterator

from zxdesk.core.i18n import _, ngettext, sentences
from zxdesk.core.record import JsonObject
from zxdesk.core.run import Run
from zxdesk.core.summary import Figure, ProjectFigures, Summary, WebFigures
from zxdesk.reports import labels


def only_web(summary: Summary) -> WebFigures | None:
    """A run with nothing else has no total, and these figures stand in its place."""
    return None if summary.total.questions else summary.web


def percent(value: float | None) -> str:
    return labels.UNKNOWN if value is None else f"{round(value, 1):g}%"


def measures(figures: ProjectFigures) -> dict[str, float | None]:
    """By name: Pass@1, Pass@2 and so on, and then Error@1."""
    passes = {f"Pass@{k}": figures.pass_at(k) for k in range(1, len(figures.stretches) + 1)}
    return passes | {"Error@1": figures.error_at_1}


def counts(figures: ProjectFigures) -> list[str]:
    """Behind each of `measures`."""
    parts, words = (*figures.stretches, figures.first_errors), _("{part:,} of {whole:,}")
    return [words.format(part=part, whole=figures.counted) if figures.counted else "" for part in parts]


def leading(figures: ProjectFigures) -> tuple[str, str]:
    """The name and the value of the one figure that a list has room for."""
    tries = len(figures.stretches)
    return f"Pass@{tries}", percent(figures.pass_at(tries))


def in_brief(figures: ProjectFigures) -> str:
    if not figures.is_scored:
        return _("not scored")
    return " ".join(leading(figures)) if figures.counted else labels.UNKNOWN


def beside_leading(figures: ProjectFigures) -> str:
    """The other figures, or why there are none."""
    if figures.counted:
        others = (each for each in measures(figures).items() if each[0] != leading(figures)[0])
        return labels.joined(*(f"{name} {percent(value)}" for name, value in others))
    passed = _("{part:,} of {whole:,} passed").format(part=figures.passed, whole=figures.tasks)
    return labels.joined(passed, _("unfinished") if figures.is_scored else _("not scored"))


def headline(model: str, web: WebFigures) -> str:
    total = web.total
    if not total.is_scored:
        words = _("{model} passed {part:,} of {whole:,} tasks, which are not scored.")
        return words.format(model=model, part=total.passed, whole=total.tasks)
    if not total.counted:
        return _("{model} has no score yet.").format(model=model)
    words = _("{model} gets through {part:,} of {whole:,} tasks: {figure}.")
    return words.format(model=model, part=total.stretches[-1], whole=total.counted, figure=in_brief(total))


def explanation(web: WebFigures) -> str:
    if not web.total.counted:
        return _("A project counts once it has been graded to its end.") if web.total.is_scored else ""
    said = [
        _(
            "Pass@k is the share of tasks passed in a row from the start, with up to k attempts at each. "
            "Error@1 is the share whose first attempt failed."
        )
    ]
    words = _("On other projects like these, expect a {name} of {low:.0f}% to {high:.0f}% (95% interval).")
    low, high = web.intervals[-1]
    said.append(words.format(name=leading(web.total)[0], low=low, high=high))
    counted = sum(bool(each.counted) for each in web.projects.values())
    if counted < len(web.projects):
        said.append(
            _("They rest on {counted:,} of the {projects:,} projects.").format(
                counted=counted, projects=len(web.projects)
            )
        )
    return sentences(*said)


def as_score(web: WebFigures) -> str:
    """For where runs of web projects alone are compared or ranked."""
    words = _("The score here is {name}. Each task counts as a question, and each project as one family.")
    return words.format(name=leading(web.total)[0])


def ranked_figure(summary: Summary) -> Figure:
    """The total, or what stands in its place."""
    web = only_web(summary)
    if web is None or not web.intervals:
        return summary.total
    total = web.total
    score = total.pass_at(len(total.stretches))
    return Figure(score=score, interval=web.intervals[-1], questions=total.tasks, counted=total.counted)


def caveats(run: Run, summary: Summary) -> Iterator[str]:
    web, options = summary.web, run.plan.selection.web
    if web is None:
        return
    if unscored := [name for name, each in web.projects.items() if not each.is_scored]:
        words = _("Not scored, for starting from the finished src/, which holds the answers: {names}.")
        yield words.format(names=", ".join(unscored))
    if parts := {each.part for each in web.projects.values() if each.part}:
        words = _("Only tasks {ranges} were asked, so the figures are not those of whole projects.")
        yield words.format(
            ranges=", ".join(f"{max(first, min(last, 1))}–{last}" for first, last in sorted(parts))
        )
    if options.go_on:
        yield _("The run went on after failures, so Error@1 counts tasks that it would not have reached.")
    if run.plan.settings.allow_host:
        yield _("The model's web code was allowed to run outside a sandbox.")
    if not only_web(summary):
        count = len(web.projects)
        yield ngettext(
            "The web project is not part of the total.", "The web projects are not part of the total.", count
        )


def web_json(web: WebFigures) -> JsonObject:
    intervals = {f"pass_at_{k}": [round(end, 2) for end in each] for k, each in enumerate(web.intervals, 1)}
    projects = {name: _figures_json(each) for name, each in web.projects.items()}
    return _figures_json(web.total) | {"intervals": intervals, "projects": projects}


def shares(figures: ProjectFigures) -> JsonObject:
    return {
        name.lower().replace("@", "_at_"): None if value is None else round(value, 2)
        for name, value in measures(figures).items()
    }


def _figures_json(figures: ProjectFigures) -> JsonObject:
    return shares(figures) | {
        "tasks": figures.tasks,
        "counted": figures.counted,
        "passed": figures.passed,
        "scored": figures.is_scored,
        "only_tasks": figures.part,
    }
