"""What a run's answers to the common questions took: time, tokens and money."""

import math
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from zxdesk.core.attempt import Tokens, Trial
from zxdesk.core.i18n import _
from zxdesk.core.run import Run
from zxdesk.core.targets import ServerTarget
from zxdesk.reports import labels
from zxdesk.reports.cost import money
from zxdesk.reports.view import RunView
from zxdesk.scoring.common import SharedQuestion

_FEWEST_TIMED = 8
_NOTABLE_RATIO = 1.1
_STANDARD_ERRORS = 3


class Costs(NamedTuple):
    """None is unknown."""

    tokens_per_s: float | None
    tokens: float | None
    """Written in the answers that count."""
    cost: float | None
    """Of all the tokens spent, at the prices that the user gave."""
    file_size: int | None


class Measure(NamedTuple):
    name: str
    of: Callable[[Costs], float | None]
    text: Callable[[float], str]
    chart_title: str
    unit: str
    unit_size: float = 1


def measures() -> dict[str, Measure]:
    return {
        "speed": Measure(
            _("Speed"),
            lambda own: own.tokens_per_s,
            labels.speed,
            _("Score against speed"),
            _("tokens a second"),
        ),
        "tokens": Measure(
            _("Tokens"),
            lambda own: own.tokens,
            "{:,.0f}".format,
            _("Score against tokens"),
            _("tokens written"),
        ),
        "cost": Measure(
            _("Cost"),
            lambda own: own.cost,
            money,
            _("Score against cost"),
            _("cost at your prices"),
        ),
        "size": Measure(
            _("File size"), lambda own: own.file_size, labels.size, _("Score against file size"), "GB", 1e9
        ),
    }


def costs_of(view: RunView, positions: Sequence[int], passes: int) -> Costs:
    """Tokens and money are scaled to this many repeats, so that a run with more doesn't look dearer."""
    ledger, target, facts = view.ledger, view.run.plan.target, view.run.facts
    trials = [Trial(position, repeat) for position in positions for repeat in range(ledger.repeats)]
    adopted = Tokens.total(each.effort.adopted for each in filter(None, map(ledger.counted, trials)))
    spent = Tokens.total(each.effort.spent for trial in trials for each in ledger.attempts(trial))
    # A sum with replies missing from it would make the run look thrifty.
    is_known = adopted.reported and not adopted.unreported
    prices = target.prices if isinstance(target, ServerTarget) and is_known and spent.reported else None
    share = passes / ledger.repeats
    return Costs(
        tokens_per_s=_speed(view, positions),
        tokens=adopted.completion * share if is_known else None,
        cost=prices.cost(spent.prompt, spent.completion) * share if prices else None,
        file_size=facts.file.size if facts and facts.file else None,
    )


def speed_ratio(
    questions: Sequence[SharedQuestion], views: Sequence[RunView], base: int, other: int
) -> float | None:
    """How many times as fast `other` wrote. None unless that is notable, and holds question by question.

    Requests that share a server slow each other, so runs with different numbers at once aren't compared.
    """
    if requests_at_once(views[base].run) != requests_at_once(views[other].run):
        return None
    speeds = ([_speed(views[run], each.positions[run]) for run in (base, other)] for each in questions)
    ratios = [math.log(second / first) for first, second in speeds if first and second]
    first, second = (
        _speed(views[run], (at for each in questions for at in each.positions[run])) for run in (base, other)
    )
    if len(ratios) < _FEWEST_TIMED or not first or not second:
        return None
    overall, typical = math.log(second / first), fmean(ratios)
    is_steady = abs(typical) > _STANDARD_ERRORS * stdev(ratios) / math.sqrt(len(ratios))
    is_notable = abs(overall) >= math.log(_NOTABLE_RATIO)
    return second / first if is_steady and is_notable and overall * typical > 0 else None


def requests_at_once(run: Run) -> int:
    wanted, facts = run.plan.settings.concurrency, run.facts
    return min(wanted, (facts and facts.slots) or wanted)


def _speed(view: RunView, positions: Iterable[int]) -> float | None:
    trials = (Trial(position, repeat) for position in positions for repeat in range(view.ledger.repeats))
    efforts = [attempt.effort for attempt in filter(None, map(view.ledger.counted, trials))]
    tokens = sum(effort.timed_tokens for effort in efforts)
    return tokens / sum(effort.writing_s for effort in efforts) if tokens else None
