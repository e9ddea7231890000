"""The fixed subsets of the bank. Each holds the one before, so a run can be extended."""

from collections.abc import Sequence

from zxdesk.catalog.order import stratified_groups
from zxdesk.core.paper import Instance
from zxdesk.core.settings import RELEASED_SEED
from zxdesk.kinds.registry import need_of, prompt_of
from zxdesk.providers.tokens import estimate_tokens

QUICK_SIZE, STANDARD_SIZE = 60, 250
_LONGEST_QUICK_PROMPT = 1200
"""In tokens."""


def choose_presets(instances: Sequence[Instance]) -> dict[str, tuple[str, ...]]:
    """The ids of each preset's questions. A chain is taken whole, so a preset may be a little larger."""
    not_quick = {_group(each) for each in instances if not _is_quick(each)}
    quick = _topped_up([each for each in instances if _group(each) not in not_quick], (), QUICK_SIZE)
    return {"quick": quick, "standard": _topped_up(instances, quick, STANDARD_SIZE)}


def _group(instance: Instance) -> str:
    return instance.family if instance.chain else instance.question


def _is_quick(instance: Instance) -> bool:
    need = need_of(instance)
    return (need is None or need.portable) and estimate_tokens(prompt_of(instance)) <= _LONGEST_QUICK_PROMPT


def _topped_up(pool: Sequence[Instance], start: Sequence[str], size: int) -> tuple[str, ...]:
    chosen = set(start)
    for group in stratified_groups(pool, RELEASED_SEED):
        if len(chosen) >= size:
            break
        chosen.update(pool[position].question for position in group)
    return tuple(sorted(chosen))
