"""What differed between the runs besides the model, and what else a reader must know."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zxdesk.core.i18n import _, ngettext
from zxdesk.core.run import Run
from zxdesk.core.targets import GgufTarget, ServerTarget
from zxdesk.core.text import excerpt
from zxdesk.reports import conclusion, labels, web
from zxdesk.reports.comparison.costs import requests_at_once
from zxdesk.reports.comparison.model import Comparison, Entry
from zxdesk.reports.comparison.wording import listed


class Condition(NamedTuple):
    label: str
    value: object
    text: str

    @property
    def stated(self) -> str:
        return _("{condition}: {value}").format(condition=self.label, value=self.text)


def ranking_conditions(run: Run) -> dict[str, Condition]:
    """All that enters the comparability key, apart from the paper."""
    settings, versions, none = run.plan.settings, run.plan.grader_versions, _("none")
    tools = _("the server's own function calling") if settings.tools == "native" else _("written as text")
    counts = {
        "max_tokens": _("Token budget"),
        "thinking_cap": _("Thinking cap"),
        "accepted_context": _("Accepted context"),
        "repeats": _("Repeats"),
    }
    limit = settings.time_limit_s
    return {
        **{
            name: Condition(label, value := getattr(settings, name), f"{value:,}" if value else none)
            for name, label in counts.items()
        },
        "time_limit_s": Condition(_("Time limit"), limit, f"{limit:g} s" if limit else none),
        "tools": Condition(_("Tool calls"), settings.tools, tools),
        "judge": Condition(_("Judge"), run.plan.judge_name, run.plan.judge_name or none),
        "grader_versions": _grader_versions(versions),
    }


def shown_conditions(run: Run) -> dict[str, Condition]:
    """Settings that may differ between runs that are ranked together. Only a model has them."""
    settings = run.plan.settings
    if not isinstance(run.plan.target, ServerTarget | GgufTarget):
        return {}
    sampling = labels.joined(
        f"temperature {settings.temperature:g}",
        f"top-p {settings.top_p:g}" if settings.top_p < 1 else None,
        f"top-k {settings.top_k}" if settings.top_k else None,
        f"min-p {settings.min_p:g}" if settings.min_p else None,
    )
    system, at_once = settings.system or None, requests_at_once(run)
    return {
        "sampling": Condition(_("Sampling"), sampling, sampling),
        "thinking": Condition(_("Thinking"), settings.thinking, labels.thinking(settings.thinking)),
        "system": Condition(_("System prompt"), system, f"“{excerpt(system, 40)}”" if system else _("none")),
        "concurrency": Condition(_("Requests at once"), at_once, str(at_once)),
    }


def differing(comparison: Comparison) -> dict[str, dict[int, Condition]]:
    """By each condition that isn't the same throughout, its state in each entry that has it."""
    kinds = {question.heading.kind for question in comparison.common.questions}
    found: dict[str, dict[int, Condition]] = defaultdict(dict)
    for entry in comparison.entries:
        own = ranking_conditions(entry.run) | shown_conditions(entry.run)
        # A grader that graded no common question makes no difference here.
        versions = entry.run.plan.grader_versions
        own["grader_versions"] = _grader_versions(
            {kind: versions[kind] for kind in versions if kind in kinds}
        )
        for name, condition in own.items():
            found[name][entry.index] = condition
    return {name: each for name, each in found.items() if len({own.value for own in each.values()}) > 1}


def subtitle(comparison: Comparison) -> str:
    count = len(comparison.common.questions)
    if comparison.is_same_paper and not comparison.common.uncounted:
        questions = ngettext("The same {count:,} question", "The same {count:,} questions", count)
    else:
        questions = ngettext("{count:,} common question", "{count:,} common questions", count)
    is_level = not differing(comparison).keys() & ranking_conditions(comparison.base.run).keys()
    budgets = _("same budgets and grading") if is_level else _("different budgets or grading")
    return labels.joined(questions.format(count=count), budgets)


def caveats(comparison: Comparison) -> list[str]:
    """To be shown wherever the conclusion is."""
    entries = comparison.entries
    lines = list(_about_questions(comparison))
    if len({entry.run.id for entry in entries}) < len(entries):
        lines.append(_("A run is compared with itself."))
    for each in differing(comparison).values():
        holders: dict[object, list[Entry]] = defaultdict(list)
        for index, condition in each.items():
            holders[condition.value].append(entries[index])
        states = (
            _("{value} for {models}").format(value=each[own[0].index].text, models=_names(own))
            for own in holders.values()
        )
        label = next(iter(each.values())).label
        lines.append(
            _("Not the same: {condition} ({states}).").format(condition=label, states="; ".join(states))
        )
    if "grader_versions" in differing(comparison):
        lines.append(_("Regrade the older runs to have the same graders mark them all."))
    concerned: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        for line in _about_run(entry):
            concerned[line].append(entry)
    return lines + [
        _("{models}: {caveat}").format(models=_names(own), caveat=line) for line, own in concerned.items()
    ]


def _about_questions(comparison: Comparison) -> Iterator[str]:
    common = comparison.common
    if projects := web.only_web(comparison.base.view.summary):
        yield web.as_score(projects)
    if not comparison.is_same_paper:
        yield ngettext(
            "The runs had different papers, and are compared on their {count:,} common question alone.",
            "The runs had different papers, and are compared on their {count:,} common questions alone.",
            len(common.questions),
        ).format(count=len(common.questions))
    if common.changed:
        yield ngettext(
            "{count:,} question is left out: its id is the same, but it is asked or graded differently.",
            "{count:,} questions are left out: their ids are the same, but they are asked or graded "
            "differently.",
            common.changed,
        ).format(count=common.changed)
    if common.uncounted:
        yield ngettext(
            "{count:,} question is left out of every score, because not all the runs have it graded.",
            "{count:,} questions are left out of every score, because not all the runs have them graded.",
            common.uncounted,
        ).format(count=common.uncounted)


def _about_run(entry: Entry) -> Iterator[str]:
    summary = entry.view.summary
    if not entry.view.is_settled:
        incomplete = _("The run is incomplete, with {graded:,} of {trials:,} answers graded.")
        yield incomplete.format(graded=summary.graded, trials=summary.trials)
    yield from conclusion.caveats(entry.run, summary)


def _grader_versions(versions: dict[str, int]) -> Condition:
    text = ", ".join(f"{kind} {version}" for kind, version in sorted(versions.items()))
    return Condition(_("Grader versions"), text, text)


def _names(entries: Sequence[Entry]) -> str:
    return listed(entry.short_name for entry in entries)
