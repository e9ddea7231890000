"""What a batch that stops when decided does next. It follows from the stored answers alone."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from zxdesk.catalog.order import family_order
from zxdesk.core.attempt import Trial
from zxdesk.core.decision import Decision
from zxdesk.core.messages import Message
from zxdesk.core.paper import Paper
from zxdesk.engine import phrases
from zxdesk.scoring.common import common_questions
from zxdesk.scoring.ledger import Ledger
from zxdesk.scoring.sequential import plan_looks, weigh_up


class Step(NamedTuple):
    """With nothing to ask, the batch is decided, held up, or at the paper's end with scores missing."""

    ask: frozenset[int] = frozenset()
    """Each run asks what is due at these positions."""
    decision: Decision | None = None
    held_by: Message | None = None


def next_step(paper: Paper, seed: int, margin: float, ledgers: Mapping[str, Ledger]) -> Step:
    """`ledgers` are by the models' labels. The looks are taken in turn, and the first that decides stands.

    A look counts only once every question up to it has a score in every run. While one has none, the asking
    goes on as long as the rest would not decide anyway, and then waits for it.
    """
    order = family_order(paper, seed)
    shared = common_questions(list(ledgers.values())).questions
    for look in plan_looks(paper, order, len(ledgers)):
        positions = frozenset(position for family in order[: look.families] for position in family)
        if any(has_due(ledger, positions) for ledger in ledgers.values()):
            return Step(ask=positions)
        wanted = {paper.instances[position].question for position in positions}
        stretch = [question for question in shared if question.heading.question in wanted]
        # The other runs of the batch may have been deleted.
        if not stretch or len(ledgers) < 2:
            continue
        decision = weigh_up(stretch, paper, list(ledgers), margin, look.critical)
        missing, is_last = len(wanted) - len(stretch), look.families == len(order)
        if not missing and (decision.is_reached or is_last):
            return Step(decision=decision)
        if decision.is_reached and not is_last:
            return Step(held_by=phrases.DECISION_HELD(count=missing))
    return Step()


def has_due(ledger: Ledger, positions: Collection[int]) -> bool:
    return any(ledger.is_due(Trial(at, repeat)) for at in positions for repeat in range(ledger.repeats))
