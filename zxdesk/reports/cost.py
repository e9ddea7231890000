"""What a run cost, at the prices that the user gave and in their currency."""

from typing import NamedTuple

from zxdesk.core.run import Run
from zxdesk.core.summary import Summary
from zxdesk.core.targets import Prices, ServerTarget, Target


class Cost(NamedTuple):
    """A part is None where its prices or its tokens are unknown."""

    model: float | None
    """Of all the tokens spent, retries and failed requests included."""
    judge: float | None
    is_least: bool
    """Some replies came without their usage, so the model's part is a lower bound."""


def costs_of(run: Run, summary: Summary) -> Cost:
    spent, tally = summary.spent, summary.oversight
    own, judges = _prices(run.plan.target), _prices(run.plan.judge)
    judged = (tally.judge_tokens_in, tally.judge_tokens_out)
    return Cost(
        model=own.cost(spent.prompt, spent.completion) if own and spent.reported else None,
        judge=judges.cost(*judged) if judges and any(judged) else None,
        is_least=spent.unreported > 0,
    )


def money(amount: float) -> str:
    """Small runs cost fractions of a cent, which must not read as free."""
    return "< 0.0001" if 0 < amount < 0.0001 else f"{amount:,.4f}" if amount < 1 else f"{amount:,.2f}"


def _prices(target: Target | None) -> Prices | None:
    return target.prices if isinstance(target, ServerTarget) else None
