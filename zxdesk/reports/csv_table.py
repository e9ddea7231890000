"""Runs as one table for spreadsheets: a row for each answer, with its run's figures beside it."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from zxdesk.core.attempt import Trial
from zxdesk.core.i18n import sentences
from zxdesk.core.record import JsonObject
from zxdesk.reports import conclusion
from zxdesk.reports.as_json import overview_json, result_json
from zxdesk.reports.csv_cells import safe_cell
from zxdesk.reports.view import RunView
from zxdesk.store.store import Store

# Without it, Excel reads the file in the system's legacy encoding.
_BYTE_ORDER_MARK = "\ufeff"

_ANSWER = (
    "id",
    "question",
    "dimension",
    "repeat",
    "outcome",
    "stop_reason",
    "score",
    "content_correct",
    "reason",
)
_COLUMNS = (
    *(
        "run",
        "model",
        "labels",
        *_ANSWER,
        "title",
        "attempts",
        "prompt_tokens",
        "completion_tokens",
        "seconds",
    ),
    *("dimension_score", "dimension_low", "dimension_high", "total_score", "total_low", "total_high"),
    *("scoring_complete", "caveats"),
)
_COMPARED = (
    "compared_with",
    "common_questions",
    "difference",
    "difference_low",
    "difference_high",
    "decided",
)


def csv_chunks(store: Store, views: Sequence[RunView], comparison: JsonObject | None) -> Iterator[str]:
    """The figures are those of the JSON, which `comparison` is part of."""
    columns = (*_COLUMNS, *(_COMPARED if comparison else ()), "reply")
    yield _BYTE_ORDER_MARK + _line(columns)
    pairs: Any = comparison["pairs"] if comparison else []
    against = {pair["run"]: _difference(pair) for pair in pairs}
    for view in views:
        run, summary = view.run, view.summary
        overview: dict[str, Any] = overview_json(run, summary)
        shared = {
            **{name: overview[name] for name in ("run", "model", "scoring_complete")},
            **_figure("total", overview),
            **against.get(run.id, {}),
            "labels": ", ".join(conclusion.badges(run, summary)),
            "caveats": sentences(*conclusion.caveats(run, summary)),
        }
        for trial in view.ledger.trials():
            dimension = overview["dimensions"].get(view.instance(trial).dimension, {})
            row = shared | _figure("dimension", dimension) | _answer(store, view, trial)
            yield _line(row.get(name) for name in columns)


def _answer(store: Store, view: RunView, trial: Trial) -> dict[str, Any]:
    row: dict[str, Any] = result_json(view, trial) | {"title": view.instance(trial).title}
    if attempt := view.ledger.shown(trial):
        tokens, turns = attempt.effort.adopted, store.attempts.evidence(view.run.id, attempt).turns
        row |= {
            "prompt_tokens": tokens.prompt or None,
            "completion_tokens": tokens.completion if tokens.reported else None,
            "seconds": round(attempt.effort.total_s, 3) or None,
            "reply": turns[-1].reply.final if turns else None,
        }
    return row


def _figure(name: str, figure: dict[str, Any]) -> dict[str, Any]:
    low, high = figure.get("interval") or (None, None)
    return {f"{name}_score": figure.get("score"), f"{name}_low": low, f"{name}_high": high}


def _difference(pair: dict[str, Any]) -> dict[str, Any]:
    values = (pair["base"], pair["questions"], pair["difference"], *pair["interval"], pair["decided"])
    return dict(zip(_COMPARED, values, strict=True))


def _line(values: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(map(_cell, values))
    return line.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return safe_cell(value) if isinstance(value, str) else value
