"""Pass@k and Error@1 of web projects."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from zxdesk.core.attempt import Attempt, Trial
from zxdesk.core.paper import Instance
from zxdesk.core.summary import ProjectFigures, WebFigures
from zxdesk.core.verdict import PASS_MARK, Outcome
from zxdesk.scoring.estimate import Scored, Stratum, interval
from zxdesk.scoring.ledger import Ledger


def web_figures(ledger: Ledger, shown: Mapping[Trial, Attempt | None]) -> WebFigures | None:
    """None for a paper without projects."""
    places: dict[str, list[int]] = {}
    for position, instance in enumerate(ledger.instances):
        if instance.stage:
            places.setdefault(instance.dimension, []).append(position)
    if not places:
        return None
    tries = max(each.stage.tries for each in ledger.instances if each.stage)
    projects = {name: _project(ledger, shown, positions, tries) for name, positions in places.items()}
    counted = {name: each for name, each in projects.items() if each.counted}
    total = ProjectFigures(
        tasks=sum(each.tasks for each in projects.values()),
        passed=sum(each.passed for each in projects.values()),
        counted=sum(each.counted for each in counted.values()),
        stretches=tuple(sum(each.stretches[k] for each in counted.values()) for k in range(tries)),
        first_errors=sum(each.first_errors for each in counted.values()),
        is_scored=any(each.is_scored for each in projects.values()),
    )
    intervals = tuple(_interval(counted, k) for k in range(1, tries + 1)) if counted else ()
    return WebFigures(total=total, projects=projects, intervals=intervals)


def as_questions(ledger: Ledger) -> Ledger:
    """For comparing and ranking: the scored tasks as questions of one dimension, whose score is Pass@k.

    A task scores 100 within its project's opening stretch, and 0 after it. Positions stay as they are.
    """
    shown = ledger.all_shown()
    web, instances = web_figures(ledger, shown), list(ledger.instances)
    attempts, broken = [], set[tuple[str, int]]()
    for at, each in enumerate(ledger.instances):
        if not (web and each.stage and each.stage.is_scored):
            continue
        names = {"dimension": f"Pass@{each.stage.tries}", "title": f"{each.dimension} · {each.title}"}
        instances[at] = each.but(stage=None, chain=None, **names)
        for repeat in range(ledger.repeats):
            if web.projects[each.dimension].counted and (attempt := shown[Trial(at, repeat)]):
                if not _passed_within(attempt, each.stage.tries):
                    broken.add((each.dimension, repeat))
                attempts.append(attempt._replace(score=0 if (each.dimension, repeat) in broken else 100))
    return Ledger(instances, ledger.repeats, attempts)


def _project(
    ledger: Ledger, shown: Mapping[Trial, Attempt | None], positions: Sequence[int], tries: int
) -> ProjectFigures:
    """It counts only when all of it is graded, or a fault would cut its stretch short."""
    tasks = [at for at in positions if not _is_init(ledger.instances[at])]
    stages = [stage for at in positions if (stage := ledger.instances[at].stage)]
    is_scored = any(stage.is_scored for stage in stages)
    repeats = [[_graded(shown[Trial(at, repeat)]) for at in tasks] for repeat in range(ledger.repeats)]
    counts = is_scored and all(attempt for repeat in repeats for attempt in repeat)
    graded = [[attempt for attempt in repeat if attempt] for repeat in repeats]
    counted = graded if counts else []
    return ProjectFigures(
        tasks=len(tasks) * ledger.repeats,
        passed=sum(_passed_within(attempt, tries) for repeat in graded for attempt in repeat),
        counted=sum(map(len, counted)),
        stretches=tuple(sum(_stretch(repeat, k) for repeat in counted) for k in range(1, tries + 1)),
        first_errors=sum(bool(a.tries) and not _passed_within(a, 1) for repeat in counted for a in repeat),
        is_scored=is_scored,
        part=None if len(tasks) == stages[0].of else (stages[0].number, stages[-1].number),
    )


def _is_init(instance: Instance) -> bool:
    return instance.stage is not None and instance.stage.number == 0


def _graded(attempt: Attempt | None) -> Attempt | None:
    return attempt if attempt and attempt.outcome is Outcome.GRADED else None


def _passed_within(attempt: Attempt, tries: int) -> bool:
    return (attempt.score or 0) >= PASS_MARK and 0 < (attempt.tries or 0) <= tries


def _stretch(attempts: Sequence[Attempt], tries: int) -> int:
    return len(list(takewhile(lambda attempt: _passed_within(attempt, tries), attempts)))


def _interval(projects: Mapping[str, ProjectFigures], tries: int) -> tuple[float, float]:
    """A project's tasks depend on each other, so each project is one cluster."""
    scored = [Scored(name, each.counted, each.pass_at(tries) or 0.0) for name, each in projects.items()]
    return interval([Stratum(1.0, scored)])
