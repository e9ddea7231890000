"""How much of a score rests on a judge or a person, and how often the two agreed."""

from collections.abc import Iterable

from zxdesk.core.attempt import Attempt
from zxdesk.core.review import OversightTally
from zxdesk.core.verdict import PASS_MARK


def tally_oversight(shown: Iterable[Attempt], made: Iterable[Attempt]) -> OversightTally:
    """Verdicts are counted among the attempts that are shown, and tokens among all that were made."""
    tokens = [attempt.oversight.judge_tokens for attempt in made if attempt.oversight]
    overseen = [(attempt.oversight, attempt.score) for attempt in shown if attempt.oversight]
    undecided = [(each, score) for each, score in overseen if not each.decided]
    decided = [(each, score or 0) for each, score in overseen if each.decided]
    agreements = [
        each.judge_passed == (score >= PASS_MARK) for each, score in decided if each.judge_passed is not None
    ]
    return OversightTally(
        awaiting_judge=sum(each.awaits_judge for each, _score in undecided),
        judged=sum(each.judge_passed is not None and score is not None for each, score in undecided),
        decided=len(decided),
        changed=sum(each.score_before not in (None, score) for each, score in decided),
        settled=sum(each.score_before is None for each, _score in decided),
        compared=len(agreements),
        agreed=sum(agreements),
        judge_tokens_in=sum(prompt for prompt, _completion in tokens),
        judge_tokens_out=sum(completion for _prompt, completion in tokens),
    )
