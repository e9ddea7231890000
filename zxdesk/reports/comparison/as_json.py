"""A comparison as JSON."""

from zxdesk.core.record import JsonObject
from zxdesk.reports.as_json import figure_json, rounded
from zxdesk.reports.comparison import conditions, wording
from zxdesk.reports.comparison.changes import Change, Side
from zxdesk.reports.comparison.model import Comparison, Entry, Pair
from zxdesk.reports.web import web_json
from zxdesk.scoring.paired import Difference


def comparison_json(comparison: Comparison) -> JsonObject:
    """The figures at the top are those of the first pair, which for two runs is the only one."""
    common, first = comparison.common, comparison.pairs[0]
    return {
        **_difference_json(first.total),
        "base": comparison.base.run.id,
        "run": first.other.run.id,
        "conclusion": wording.headline(comparison),
        "explanation": wording.explanation(comparison),
        "caveats": conditions.caveats(comparison),
        "same_paper": comparison.is_same_paper,
        "provisional": comparison.is_provisional,
        "common_questions": len(common.questions),
        "left_out": {"changed": common.changed, "not_graded": common.uncounted},
        "differing": list(conditions.differing(comparison)),
        "comparisons": comparison.comparisons,
        "leaders": [entry.run.id for entry in wording.leaders(comparison)],
        "runs": [_entry_json(entry) for entry in comparison.entries],
        "pairs": [_pair_json(pair) for pair in comparison.pairs],
    }


def _entry_json(entry: Entry) -> JsonObject:
    costs, summary = entry.costs, entry.view.summary
    return {
        "run": entry.run.id,
        "model": entry.run.plan.label,
        **figure_json(entry.total),
        "dimensions": {name: figure_json(figure) for name, figure in entry.dimensions.items()},
        "web": summary.web and web_json(summary.web),
        "scoring_complete": summary.scoring_complete,
        "stopped_early": entry.run.stopped_early,
        "baseline": entry.is_baseline,
        "retried": summary.retried,
        "tokens_per_second": rounded(costs.tokens_per_s),
        "tokens_written": rounded(costs.tokens),
        "cost": costs.cost,
        "file_size": costs.file_size,
    }


def _pair_json(pair: Pair) -> JsonObject:
    return {
        "base": pair.base.run.id,
        "run": pair.other.run.id,
        **_difference_json(pair.total),
        "speed_ratio": rounded(pair.speed_ratio),
        "dimensions": {name: _difference_json(each) for name, each in pair.dimensions.items()},
        **{shift: [_change_json(pair, each) for each in changes] for shift, changes in pair.changes.items()},
    }


def _difference_json(difference: Difference) -> JsonObject:
    # More digits than a score has, so that a bound which just excludes 0 doesn't read as 0.
    return {
        "difference": rounded(difference.difference),
        "interval": [rounded(bound, 4) for bound in difference.interval],
        "decided": difference.decided,
        "questions": difference.questions,
    }


def _change_json(pair: Pair, change: Change) -> JsonObject:
    def side_json(entry: Entry, side: Side) -> JsonObject:
        where = {"id": entry.view.instance(side.trial).id, "repeat": side.trial.repeat + 1}
        return where | {"score": rounded(side.score), "reason": side.reason}

    return {
        "question": change.question.question,
        "title": change.question.title,
        "dimension": change.question.dimension,
        "base": side_json(pair.base, change.base),
        "run": side_json(pair.other, change.other),
    }
