"""The leaderboard in words, and as JSON."""

from collections.abc import Sequence
from itertools import groupby
from urllib.parse import urlsplit

from zxdesk.core.i18n import _, ngettext, sentences
from zxdesk.core.record import JsonObject
from zxdesk.core.run import Run
from zxdesk.core.targets import ServerTarget
from zxdesk.providers.makes import MAKES
from zxdesk.reports import conclusion, labels, web
from zxdesk.reports.as_json import figure_json, message_json
from zxdesk.reports.comparison.conditions import shown_conditions
from zxdesk.reports.comparison.wording import listed
from zxdesk.reports.leaderboard.board import Board, Place
from zxdesk.reports.leaderboard.groups import Absent, Group

_MOST_NAMED = 3


def headline(board: Board) -> str:
    if not board.places:
        return _("No run of this group can be ranked.")
    first = board.places[0]
    values = {"model": first.name, "score": labels.score(first.figure.score), "count": len(first.tied_with)}
    if len(board.places) == 1:
        return _("{model} scores {score}, and has nothing to be ranked against yet.").format(**values)
    if not first.tied_with:
        return _("{model} leads with {score}, clearly ahead of every other run.").format(**values)
    if len(first.tied_with) > _MOST_NAMED:
        return _("{model} has the highest score, {score}, in a tie with {count:,} other runs.").format(
            **values
        )
    others = listed(board.places[index].name for index in first.tied_with)
    return _("{model} has the highest score, {score}, in a tie with {others}.").format(
        **values, others=others
    )


def explanation(board: Board) -> str:
    if len(board.places) < 2:
        return _("Put the same questions to another model, under the same budgets.")
    return _(
        "Runs are tied when their difference, question by question, may be chance (95%, over all pairs). "
        "A run's rank is one more than the number of runs that are clearly better."
    )


def conditions_text(group: Group) -> str:
    return labels.joined(*(each.stated for each in group.conditions.values() if each.value is not None))


def run_count(count: int) -> str:
    return ngettext("{count:,} run", "{count:,} runs", count).format(count=count)


def rank_text(board: Board, place: Place) -> str:
    is_shared = any(other.rank == place.rank and other is not place for other in board.places)
    return f"={place.rank}" if is_shared else str(place.rank)


def ties_text(place: Place) -> str:
    """The rows that it is tied with, counted from 1, such as `1–3, 5`."""
    spans = []
    for _offset, own in groupby(enumerate(sorted(place.tied_with)), lambda each: each[1] - each[0]):
        rows = [index + 1 for _count, index in own]
        spans.append(f"#{rows[0]}" if len(rows) == 1 else f"#{rows[0]}–{rows[-1]}")
    return ", ".join(spans) or labels.UNKNOWN


def score_title(places: Sequence[Place]) -> str:
    projects = web.only_web(places[0].summary) if places else None
    return labels.joined(*web.measures(projects.total)) if projects else _("Score")


def score_text(place: Place) -> str:
    """With whatever must be said wherever the run's score is shown."""
    projects = place.summary.web
    if projects and web.only_web(place.summary):
        shares = map(web.percent, web.measures(projects.total).values())
        return labels.joined(*shares, *conclusion.badges(place.run, place.summary))
    own = conclusion.qualified_score(place.summary.but(total=place.figure), place.run)
    return labels.joined(own, web.in_brief(projects.total) if projects else None)


def setting_text(run: Run, name: str) -> str:
    conditions = shown_conditions(run)
    if name not in conditions:
        return labels.UNKNOWN
    has_system = name == "sampling" and run.plan.settings.system
    return labels.joined(conditions[name].text, _("system prompt") if has_system else None)


def server_text(run: Run) -> str:
    """Its make, or failing that its address."""
    target, facts = run.plan.target, run.facts
    if facts and facts.make in MAKES:
        return labels.joined(MAKES[facts.make].name, facts.build)
    if isinstance(target, ServerTarget):
        return urlsplit(target.urls[0]).netloc.rpartition("@")[2]
    return labels.kind_of(target)


def sandbox_text(place: Place) -> str:
    names = {"docker": "Docker", "embedded": _("Embedded"), "host_allowed": _("Not required")}
    return " + ".join(names.get(name, name) for name in place.sandboxes) or labels.UNKNOWN


def absence_text(absent: Absent) -> str:
    return sentences(*map(str, absent.reasons))


def board_json(board: Board) -> JsonObject:
    group = board.group
    return {
        "comparability_key": group.key,
        "name": group.name,
        "paper": group.runs[0][0].paper,
        "conditions": {name: each.value for name, each in group.conditions.items()},
        "dimension": board.dimension,
        "conclusion": headline(board),
        "entries": [_place_json(board, place) for place in board.places],
    }


def absent_json(absent: Absent) -> JsonObject:
    return {
        "run": absent.run.id,
        "model": absent.run.plan.label,
        "reason": absence_text(absent),
        "causes": [message_json(reason) for reason in absent.reasons],
    }


def _place_json(board: Board, place: Place) -> JsonObject:
    run, settings = place.run, place.run.plan.settings
    return {
        "rank": place.rank,
        "run": run.id,
        "model": run.plan.label,
        **figure_json(place.figure),
        "web": place.summary.web and web.web_json(place.summary.web),
        "tied_with": [board.places[index].run.id for index in place.tied_with],
        "caveats": conclusion.caveats(run, place.summary),
        "retried": place.summary.retried,
        "sampling": settings.model_dump(include={"temperature", "top_p", "top_k", "min_p", "system"}),
        "thinking": settings.thinking,
        "server": server_text(run),
        "sandbox": place.sandboxes,
    }
