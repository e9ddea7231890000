"""The one aggregation, used by the window, the command line and every export."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean, median

from zxdesk.core.attempt import Attempt, Tokens, Trial
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance
from zxdesk.core.summary import Figure, Mark, Summary
from zxdesk.core.verdict import Outcome
from zxdesk.scoring.estimate import Scored, Stratum, interval, weighted_score
from zxdesk.scoring.ledger import Ledger
from zxdesk.scoring.oversight import tally_oversight
from zxdesk.scoring.web import web_figures


def aggregate(ledger: Ledger, dimension_weights: Mapping[str, float]) -> Summary:
    shown = ledger.all_shown()
    counted = [attempt for attempt in shown.values() if attempt and attempt.outcome is Outcome.GRADED]
    made = [attempt for trial in shown for attempt in ledger.attempts(trial)]
    marks = Counter(map(Mark.of, shown.values()))
    judged = [attempt.content_correct for attempt in counted if attempt.content_correct is not None]
    efforts = [attempt.effort for attempt in counted]
    writing_s = sum(effort.writing_s for effort in efforts)
    timed_tokens = sum(effort.timed_tokens for effort in efforts)
    first_tokens = [effort.first_token_s for effort in efforts if effort.first_token_s is not None]

    questions: dict[str, list[Scored | None]] = {}
    for first, scored in question_scores(ledger, shown):
        questions.setdefault(first.dimension, []).append(scored)
    return Summary(
        total=figure_of([(dimension_weights[name], each) for name, each in questions.items()]),
        dimensions={name: figure_of([(1.0, questions[name])]) for name in dimension_weights},
        marks={mark: marks[mark] for mark in Mark},
        content_accuracy=100 * fmean(judged) if judged else None,
        retried=sum(map(ledger.was_retried, shown)),
        adopted=Tokens.total(effort.adopted for effort in efforts),
        spent=Tokens.total(attempt.effort.spent for attempt in made),
        tokens_per_s=timed_tokens / writing_s if timed_tokens else None,
        first_token_s=median(first_tokens) if first_tokens else None,
        notes=_tally([note for effort in efforts for note in effort.notes]),
        oversight=tally_oversight(filter(None, shown.values()), made),
        web=web_figures(ledger, shown),
    )


def question_scores(
    ledger: Ledger, shown: Mapping[Trial, Attempt | None] | None = None
) -> Iterator[tuple[Instance, Scored | None]]:
    """Each question's first instance and its score, or None where one of its trials doesn't count."""
    shown_for = ledger.shown if shown is None else shown.__getitem__
    positions: dict[str, list[int]] = {}
    for position, instance in enumerate(ledger.instances):
        if instance.in_total:
            positions.setdefault(instance.question, []).append(position)
    for group in positions.values():
        first = ledger.instances[group[0]]
        attempts = [shown_for(Trial(at, repeat)) for at in group for repeat in range(ledger.repeats)]
        scores = [a.score or 0.0 for a in attempts if a and a.outcome is Outcome.GRADED]
        # Every instance has the same number of repeats, so one mean gives the mean of the instances' means.
        yield (
            first,
            Scored(first.family, first.weight, fmean(scores)) if len(scores) == len(attempts) else None,
        )


def figure_of(dimensions: Sequence[tuple[float, Sequence[Scored | None]]]) -> Figure:
    strata = [Stratum(weight, [q for q in questions if q]) for weight, questions in dimensions]
    strata = [stratum for stratum in strata if stratum.questions]
    return Figure(
        score=weighted_score(strata) if strata else None,
        interval=interval(strata) if strata else None,
        questions=sum(len(questions) for _, questions in dimensions),
        counted=sum(len(stratum.questions) for stratum in strata),
    )


def _tally(notes: Sequence[Message]) -> tuple[tuple[Message, int], ...]:
    counts = Counter(note.model_dump_json() for note in notes)
    return tuple((Message.model_validate_json(note), count) for note, count in counts.most_common())
