"""One group's ranking, overall or in a dimension."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from zxdesk.core.messages import Message
from zxdesk.core.run import Run
from zxdesk.core.summary import Figure, Summary
from zxdesk.reports import web
from zxdesk.reports.comparison.names import full_names
from zxdesk.reports.leaderboard import phrases
from zxdesk.reports.leaderboard.groups import Absent, Group
from zxdesk.reports.scoresheets import Scoresheets
from zxdesk.scoring.common import SharedQuestion, common_questions
from zxdesk.scoring.paired import standings
from zxdesk.store.errors import Damaged


@dataclass(frozen=True)
class Place:
    run: Run
    summary: Summary
    name: str
    figure: Figure
    rank: int
    """One more than the number of runs that are clearly better."""
    tied_with: tuple[int, ...]
    """The places, by their index, that it can't be told from."""
    sandboxes: tuple[str, ...]


@dataclass(frozen=True)
class Board:
    group: Group
    dimension: str | None
    places: tuple[Place, ...]
    """Highest score first."""
    absent: tuple[Absent, ...]
    """Runs of the group whose stored data turned out not to hold."""


def rank(
    sheets: Scoresheets,
    group: Group,
    dimension: str | None = None,
    between: Callable[[], object] = lambda: None,
) -> Board:
    """`between` is called before each run is read, and may raise to give up."""
    sound, absent = [], []
    for run, summary in group.runs:
        between()
        if problem := _problem(sheets, run, summary):
            absent.append(Absent(run, summary, (problem,)))
        else:
            sound.append((run, summary))
    if not sound:
        return Board(group, dimension, (), tuple(absent))
    ranking = standings(
        *_scored(sheets, sound, dimension), [run.stopping_critical for run, _summary in sound]
    )
    names = full_names([run for run, _summary in sound])
    index_of = {standing.run: index for index, standing in enumerate(ranking)}
    places = []
    for standing in ranking:
        run, summary = sound[standing.run]
        places.append(
            Place(
                run,
                summary,
                names[standing.run],
                web.ranked_figure(summary) if dimension is None else summary.dimensions[dimension],
                standing.rank,
                tuple(index_of[other] for other in standing.tied_with),
                tuple(sorted(sheets.sandboxes(run))),
            )
        )
    return Board(group, dimension, tuple(places), tuple(absent))


def _scored(
    sheets: Scoresheets, runs: Sequence[tuple[Run, Summary]], dimension: str | None
) -> tuple[list[SharedQuestion], dict[str, float]]:
    """The questions that rank them, and the weights."""
    if web.only_web(runs[0][1]):
        ranked = [sheets.view(run).ranked for run, _summary in runs]
        return common_questions([ledger for ledger, _weights in ranked]).questions, ranked[0][1]
    outline, scores = sheets.outline(runs[0][0].paper), [sheets.of(run).scores for run, _summary in runs]
    questions = [
        SharedQuestion(instances[0], (), tuple([own[question] for own in scores]))
        for question, instances in outline.questions.items()
        if dimension in (None, instances[0].dimension)
    ]
    return questions, outline.paper.dimension_weights


def _problem(sheets: Scoresheets, run: Run, summary: Summary) -> Message | None:
    """One damaged run is no reason to show no leaderboard."""
    try:
        if web.only_web(summary):
            return None if sheets.view(run).summary.web == summary.web else phrases.STALE()
        sheet = sheets.of(run)
    except Damaged as damage:
        return damage.message
    is_whole = len(sheet.scores) == len(sheets.outline(run.paper).questions)
    return None if is_whole and sheet.agrees_with(summary) else phrases.STALE()
