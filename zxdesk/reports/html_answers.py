"""One run's answers for the HTML report, with their evidence compressed where there is much of it."""

import base64
import gzip
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from zxdesk.core.attempt import Trial
from zxdesk.core.summary import Mark
from zxdesk.reports import labels
from zxdesk.reports.conclusion import reason_of
from zxdesk.reports.report.of_run import trial_title
from zxdesk.reports.view import RunView

MOST_UNPACKED = 200
"""Answers in one report. Past it, a browser would spend seconds on evidence that nobody has asked for."""

_IN_A_PACK = 32


class Entry(NamedTuple):
    trial: Trial
    anchor: str
    key: str
    """The same in every run that was asked the same."""
    dimension: int
    mark: Mark
    title: str
    reason: str
    points: str


class Pack(NamedTuple):
    entries: Sequence[tuple[Entry, str]]
    """Each with its evidence as markup, unless that is in `data`."""
    data: str = ""


@dataclass(frozen=True)
class AnswerList:
    view: RunView
    is_packed: bool
    draw_evidence: Callable[[Trial], str]

    @cached_property
    def groups(self) -> dict[str, list[Entry]]:
        return {
            name: [self._entry(trial, number) for trial in trials]
            for number, (name, trials) in enumerate(self.view.by_dimension.items(), 1)
        }

    @property
    def marks(self) -> list[tuple[Mark, int]]:
        return [(mark, count) for mark, count in self.view.summary.marks.items() if count]

    def packs(self) -> Iterator[Pack]:
        """One at a time, so that a large run is never in memory whole."""
        entries = [entry for group in self.groups.values() for entry in group]
        for start in range(0, len(entries), _IN_A_PACK):
            own = entries[start : start + _IN_A_PACK]
            evidence = [self.draw_evidence(entry.trial) for entry in own]
            if self.is_packed:
                data = gzip.compress(json.dumps(evidence, ensure_ascii=False).encode(), 6, mtime=0)
                yield Pack([(entry, "") for entry in own], base64.b64encode(data).decode())
            else:
                yield Pack(list(zip(own, evidence, strict=True)))

    def _entry(self, trial: Trial, dimension: int) -> Entry:
        view = self.view
        instance, attempt = view.instance(trial), view.ledger.shown(trial)
        return Entry(
            trial,
            anchor=f"q-{view.run.id}-{place_of(trial)}",
            key=f"{instance.interaction[:12]} {instance.id} {trial.repeat}",
            dimension=dimension,
            mark=Mark.of(attempt),
            title=trial_title(view, trial),
            reason=reason_of(view.ledger, trial),
            points=labels.points(attempt.score if attempt else None),
        )


def place_of(trial: Trial) -> str:
    return f"{trial.position}-{trial.repeat}"
