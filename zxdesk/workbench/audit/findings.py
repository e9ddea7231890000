"""An audit's result, in words and as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zxdesk.core.i18n import N_, _, ngettext
from zxdesk.core.messages import Message
from zxdesk.core.record import JsonObject
from zxdesk.core.summary import Summary
from zxdesk.reports import labels
from zxdesk.reports.as_json import message_json

_PLACES = {
    "database": N_("Database"),
    "journal": N_("Journal"),
    "run": N_("Model and settings"),
    "paper": N_("Paper"),
    "question": N_("Question"),
    "attempt": N_("Attempt"),
    "reply": N_("Reply"),
    "observation": N_("Observation"),
    "failure": N_("Failed request"),
    "regrading": N_("Regrade"),
    "step": N_("Evidence"),
    "verdict": N_("Verdict"),
    "judgement": N_("Judge's ruling"),
    "decision": N_("Person's decision"),
    "review": N_("Review"),
    "summary": N_("Summary"),
}


def place_of(part: str) -> str:
    """From the journal's name for a row."""
    table, _colon, kind = part.replace("exchange", "reply").partition(":")
    return next((name for name in (kind, table) if name in _PLACES), "journal")


class Difference(NamedTuple):
    place: str
    message: Message
    id: str | None = None
    """The instance's, unless it concerns the whole run."""
    repeat: int | None = None
    """From 1."""
    attempt: int | None = None
    ordinal: int | None = None
    """Which of the attempt's replies or verdicts, from 1, where it has several."""

    @property
    def where(self) -> str:
        return labels.joined(
            _("repeat {number}").format(number=self.repeat) if self.repeat not in (None, 1) else None,
            _("Attempt {number}").format(number=self.attempt) if self.attempt not in (None, 1) else None,
            f"{_(_PLACES[self.place])} {self.ordinal or ''}".strip(),
        )

    @property
    def as_json(self) -> JsonObject:
        return self._asdict() | message_json(self.message)


@dataclass(frozen=True)
class Audit:
    run: str
    differences: Sequence[Difference]
    notes: Sequence[Message]
    """What limits the audit or is worth knowing, and is no difference."""
    summary: Summary | None
    """From the evidence. None where too little is left."""
    fingerprint: str
    rows: int
    recomputed: int
    """Attempts whose verdict was worked out again."""
    name: str = ""

    @property
    def is_clean(self) -> bool:
        return not self.differences

    @property
    def is_repairable(self) -> bool:
        return self.summary is not None and {each.place for each in self.differences} == {"summary"}

    @property
    def headline(self) -> str:
        if self.is_clean:
            return _("Run {run} agrees with its evidence.").format(run=self.run)
        count = len(self.differences)
        return ngettext(
            "Run {run} has {count:,} difference.", "Run {run} has {count:,} differences.", count
        ).format(run=self.run, count=count)

    @property
    def extent(self) -> str:
        score = labels.score(self.summary.total.score if self.summary else None)
        text = _(
            "Rows checked: {rows:,}. Verdicts recomputed: {verdicts:,}. Total from the evidence: {score}."
        )
        return text.format(rows=self.rows, verdicts=self.recomputed, score=score)

    @property
    def as_json(self) -> JsonObject:
        dimensions = self.summary.dimensions if self.summary else {}
        return {
            "run": self.run,
            "ok": self.is_clean,
            "differences": [each.as_json for each in self.differences],
            "notes": [message_json(note) for note in self.notes],
            "repairable": self.is_repairable,
            "score": rounded(self.summary.total.score if self.summary else None),
            "dimensions": {name: {"score": rounded(figure.score)} for name, figure in dimensions.items()},
            "rows_checked": self.rows,
            "verdicts_recomputed": self.recomputed,
            "fingerprint": self.fingerprint,
            "cannot_detect": limits(),
        }


def rounded(score: float | None) -> float | None:
    return None if score is None else round(score, 2)


def limits() -> str:
    return _(
        "An audit can't see a forgery that rewrites the evidence, its verdicts and every hash to agree, "
        "or a run that was deleted whole, and it executes nothing again. "
        "A fingerprint that you keep elsewhere shows any later change to the evidence."
    )
