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

_COLUMNS = (
    *("run", "model", "labels", "id", "question", "dimension", "repeat", "outcome", "stop_reason", "score"),
    *("content_correct", "reason", "title", "attempts", "prompt_tokens", "completion_tokens", "seconds"),
    *("dimension_score", "dimension_low", "dimension_high", "total_score", "total_low", "total_high"),
    *("scoring_complete", "caveats"),
)
_COMPARED = (
    *("compared_with", "common_questions"),
    *("difference", "difference_low", "difference_high", "decided"),
)


def csv_chunks(store: Store, views: Sequence[RunView], comparison: JsonObject | None) -> Iterator[str]:
    """The figures are those of the JSON, which `comparison` is part of."""
    overviews: list[dict[str, Any]] = [overview_json(view.run, view.summary) for view in views]
    shares = list(dict.fromkeys(name for each in overviews for name in _shares("", each.get("web"))))
    of_web = ("task", "tries", *(f"project_{name}" for name in shares), *shares) if shares else ()
    columns = (*_COLUMNS, *of_web, *(_COMPARED if comparison else ()), "reply")
    yield _BYTE_ORDER_MARK + _line(columns)
    pairs: Any = comparison["pairs"] if comparison else []
    against = {pair["run"]: _difference(pair) for pair in pairs}
    for view, overview in zip(views, overviews, strict=True):
        run, summary, web = view.run, view.summary, overview.get("web") or {}
        shared = {
            **{name: overview[name] for name in ("run", "model", "scoring_complete")},
            **_figure("total", overview),
            **_shares("", web),
            **against.get(run.id, {}),
            "labels": ", ".join(conclusion.badges(run, summary)),
            "caveats": sentences(*conclusion.caveats(run, summary)),
        }
        for trial in view.ledger.trials():
            instance, row = view.instance(trial), shared | _answer(store, view, trial)
            if instance.stage:
                row |= _shares("project_", web["projects"].get(instance.dimension))
            else:
                row |= _figure("dimension", overview["dimensions"].get(instance.dimension, {}))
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


def _shares(prefix: str, web: dict[str, Any] | None) -> dict[str, Any]:
    return {
        prefix + name: value
        for name, value in (web or {}).items()
        if name.startswith(("pass_at", "error_at"))
    }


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
