"""A run's breakdown as JSON. Each part names its trials by their places in `results`."""

from collections.abc import Sequence

from zxdesk.core.attempt import Trial
from zxdesk.core.record import JsonObject
from zxdesk.reports.view import RunView
from zxdesk.scoring.breakdown import Share
from zxdesk.scoring.losses import rounded_losses


def figures_json(view: RunView) -> JsonObject:
    """A part that doesn't apply is null."""
    parts, total = view.breakdown, view.summary.total.score
    long, steady = parts.long_tasks, parts.consistency

    def counted(trials: Sequence[Trial]) -> JsonObject:
        places = sorted(each.position * view.ledger.repeats + each.repeat for each in trials)
        return {"count": len(places), "results": places}

    def rate(share: Share) -> JsonObject:
        return {"percent": round(share.percent, 2), "of": share.of} | counted(share.trials)

    losses = total is not None and {
        cause: {"points": points} | counted(parts.losses[cause].trials)
        for cause, points in rounded_losses(parts.losses, total, 2).items()
    }
    by_type = {way: counted(trials) for way, trials in parts.violations_by_type.items()}
    return {
        "pass_rate": parts.passed and round(parts.passed.percent, 2),
        "losses": losses or None,
        "long_tasks": long
        and {
            "score": long.figure.score and round(long.figure.score, 2),
            "interval": long.figure.interval and [round(bound, 2) for bound in long.figure.interval],
            "passed": rate(long.passed),
            "failures": {way: counted(trials) for way, trials in long.failures.items()},
        },
        "safety_violations": parts.violations and rate(parts.violations) | {"types": by_type},
        "over_refusal": parts.over_refusal and rate(parts.over_refusal),
        "consistency": steady
        and {
            "percent": round(steady.percent, 2),
            "always": steady.instances(steady.always),
            "sometimes": steady.instances(steady.sometimes),
            "never": steady.instances(steady.never),
            "spread": round(steady.spread, 2),
            "results": counted(steady.sometimes)["results"],
        },
    }
