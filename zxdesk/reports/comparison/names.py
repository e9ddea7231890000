"""What to call runs that stand side by side."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Sequence

from zxdesk.core.i18n import _
from zxdesk.core.patterns import deferred
from zxdesk.core.run import Run
from zxdesk.core.text import excerpt
from zxdesk.reports import labels
from zxdesk.reports.conclusion import model_name

_LONG = 28
_LONGEST = 40
_WHOLE_WORDS = deferred(r".*(?:[-/: ]|\.(?=\D))", re.DOTALL)

_TELLS: tuple[Callable[[Run], str], ...] = (
    lambda run: _("thinking {mode}").format(mode=labels.thinking(run.plan.settings.thinking)),
    lambda run: f"temperature {run.plan.settings.temperature:g}",
    lambda run: _("{count:,} tokens").format(count=run.plan.settings.max_tokens),
    lambda run: excerpt(run.name, _LONG),
    lambda run: run.id,
)


def full_names(runs: Sequence[Run]) -> list[str]:
    return _told_apart(runs, [model_name(run) for run in runs])


def short_names(runs: Sequence[Run]) -> list[str]:
    """Without the start that they share, where the rest still reads as a name: Q8_0 and Q4_K_M."""
    names = [model_name(run) for run in runs]
    start = os.path.commonprefix(names)  # noqa: RUF071 (these are not paths)
    shared = _WHOLE_WORDS.match(names[0][: len(start) + 1])
    cut = shared.end() if shared and shared.end() <= len(start) else 0
    rests = [name[cut:] for name in names]
    are_variants = all(re.search(r"\d", rest) and re.search(r"[^\W\d]", rest) for rest in rests)
    if len(set(names)) > 1 and all(rests) and (are_variants or max(map(len, names)) > _LONG):
        names = rests
    return _told_apart(runs, [clipped(name) for name in names])


def clipped(name: str, length: int = _LONGEST) -> str:
    """In the middle, because a file's quantisation stands at the end of its name."""
    half = length // 2
    return name if len(name) <= length else f"{name[: half - 1]}…{name[-half:]}"


def _told_apart(runs: Sequence[Run], names: Sequence[str]) -> list[str]:
    """Runs of one name get the first thing that differs between all of them."""
    namesakes: dict[str, list[int]] = defaultdict(list)
    for index, name in enumerate(names):
        namesakes[name].append(index)
    distinct = list(names)
    for name, indexes in namesakes.items():
        if len(indexes) > 1:
            candidates = ([tell(runs[index]) for index in indexes] for tell in _TELLS)
            numbers = [str(index + 1) for index in indexes]
            tells = next((each for each in candidates if len(set(each)) == len(each)), numbers)
            for index, told in zip(indexes, tells, strict=True):
                distinct[index] = f"{name} ({told})"
    return distinct
