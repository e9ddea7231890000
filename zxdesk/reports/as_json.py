"""A run as JSON: what the command line prints, and the export, which adds the evidence."""

import json
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from zxdesk.core.attempt import Attempt, Tokens, Trial
from zxdesk.core.blocks import DiffBlock
from zxdesk.core.messages import Message
from zxdesk.core.record import JsonObject
from zxdesk.core.run import Run
from zxdesk.core.summary import Figure, Mark, Summary
from zxdesk.core.targets import BaselineTarget
from zxdesk.core.verdict import Outcome
from zxdesk.reports.conclusion import badges, caveats, cost_of, reason_of
from zxdesk.reports.contamination import contamination_of
from zxdesk.reports.cost import costs_of
from zxdesk.reports.diff.files import compare, versions_of
from zxdesk.reports.figures_json import figures_json
from zxdesk.reports.oversight import decided_by, oversight_json
from zxdesk.reports.plain import patch_lines
from zxdesk.reports.regrading import regrading_json
from zxdesk.reports.stopping import decision_json, decision_stands
from zxdesk.reports.view import RunView
from zxdesk.reports.web import web_json
from zxdesk.store.store import Store

FORMAT = 1


def run_chunks(view: RunView, more: JsonObject) -> Iterator[str]:
    """In ASCII, and one result at a time."""
    head = overview_json(view.run, view.summary) | figures_json(view) | more
    yield from _chunks(head, (result_json(view, trial) for trial in view.ledger.trials()), for_file=False)


def _chunks(head: JsonObject, results: Iterable[JsonObject], *, for_file: bool) -> Iterator[str]:
    """`head` with the results as its last field. A file has each on a line of its own, and isn't ASCII."""
    edge, between = ("\n", ",\n") if for_file else ("", ", ")
    yield json.dumps(head, ensure_ascii=not for_file).removesuffix("}") + ', "results": ['
    for index, result in enumerate(results):
        yield (between if index else edge) + json.dumps(result, ensure_ascii=not for_file)
    yield edge + "]}"


def overview_json(run: Run, summary: Summary) -> JsonObject:
    plan, marks = run.plan, summary.marks
    return {
        "run": run.id,
        "model": plan.label,
        "name": run.name,
        "batch": run.batch,
        "status": run.status,
        "pause_reason": message_json(run.pause_reason) if run.pause_reason else None,
        "created_at": datetime.fromtimestamp(run.created_at, UTC).isoformat(timespec="seconds"),
        "baseline": isinstance(plan.target, BaselineTarget),
        "scoring_complete": summary.scoring_complete,
        "stopped_early": run.stopped_early,
        "decision": plan.decision and decision_json(plan.decision),
        **figure_json(summary.total),
        "dimensions": {name: figure_json(figure) for name, figure in summary.dimensions.items()},
        "web": summary.web and web_json(summary.web),
        "outcomes": {
            Outcome.GRADED: summary.graded,
            Outcome.ENVIRONMENT_ERROR: marks[Mark.ENVIRONMENT],
            Outcome.NEEDS_REVIEW: marks[Mark.REVIEW],
            Outcome.PENDING: marks[Mark.PENDING],
        },
        "passed": marks[Mark.PASS],
        "content_accuracy": rounded(summary.content_accuracy),
        "retried": summary.retried,
        "judge": plan.judge_name,
        "review": summary.oversight.model_dump(),
        "tokens": {"adopted": _tokens_json(summary.adopted), "spent": _tokens_json(summary.spent)},
        "tokens_per_second": rounded(summary.tokens_per_s),
        "first_token_seconds": rounded(summary.first_token_s, 3),
        "cost": cost_of(run, summary),
        "judge_cost": costs_of(run, summary).judge,
        "notes": [message_json(note) | {"replies": count} for note, count in summary.notes],
        "paper": run.paper,
        "seed": plan.selection.seed,
        "extends": plan.extends,
        "imported": plan.imported is not None,
        "regraded": len(plan.regradings),
        "comparability_key": run.comparability_key,
        "settings": plan.settings.model_dump(mode="json"),
        "server": run.facts.model_dump(mode="json") if run.facts else None,
    }


def result_json(view: RunView, trial: Trial) -> JsonObject:
    instance = view.instance(trial)
    attempt = view.ledger.shown(trial) or Attempt(trial, 0)
    return {
        "id": instance.id,
        "question": instance.question,
        "dimension": instance.dimension,
        "repeat": trial.repeat + 1,
        "outcome": attempt.outcome,
        "stop_reason": attempt.stop_reason,
        "score": rounded(attempt.score),
        "content_correct": attempt.content_correct,
        "decided_by": decided_by(attempt),
        "reason": reason_of(view.ledger, trial),
        "remedy": (attempt.reason and attempt.reason.remedy) or None,
        "attempts": len(view.ledger.attempts(trial)),
    } | ({"task": instance.stage.number, "tries": attempt.tries} if instance.stage else {})


def detailed_result_json(store: Store, view: RunView, trial: Trial) -> JsonObject:
    instance, counted = view.instance(trial), view.ledger.counted(trial)
    evidence = []
    for attempt in view.ledger.attempts(trial):
        stored = store.attempts.evidence(view.run.id, attempt)
        verdict = store.attempts.verdict(view.run.id, attempt) if attempt.reason else None
        turns = [
            turn.exchange.model_dump(mode="json")
            | {"thinking": turn.reply.thinking, "final": turn.reply.final, "observation": turn.observation}
            for turn in stored.turns
        ]
        evidence.append(
            {
                "attempt": attempt.number,
                "counts": attempt is counted,
                "verdict": verdict.model_dump(mode="json") if verdict else None,
                **oversight_json(store, view.run.id, attempt),
                **regrading_json(store, view.run.id, attempt, stored),
                "turns": turns,
                "failed_requests": [failure.model_dump(mode="json") for failure in stored.failures],
            }
        )
    frozen = instance.model_dump(mode="json") | {"task": json.loads(instance.task)}
    return result_json(view, trial) | {"instance": frozen, "evidence": evidence}


def export_chunks(store: Store, view: RunView, more: JsonObject) -> Iterator[str]:
    """One result at a time, so that a large run is never in memory whole."""
    head = {"format": FORMAT, "app_version": view.run.plan.app_version} | overview_json(
        view.run, view.summary
    )
    head |= figures_json(view)
    found = contamination_of(store, view)
    head["contamination"] = found and found.as_json
    head["decision_stands"] = decision_stands(store, view.run)
    head["dimension_weights"] = view.paper.dimension_weights
    head |= {"labels": badges(view.run, view.summary), "caveats": caveats(view.run, view.summary)}
    results = (detailed_result_json(store, view, trial) for trial in view.ledger.trials())
    yield from _chunks(head | more, results, for_file=True)


def diff_json(block: DiffBlock) -> JsonObject:
    """Against its first version."""
    version = versions_of(block)[0]
    files = compare(version.files, block.files)
    return {
        "label": block.label,
        "against": version.label,
        "files": [
            {"path": file.path, "status": file.status, "added": file.added, "removed": file.removed}
            for file in files
        ],
        "patch": "".join(line for file in files for line in patch_lines(file)),
    }


def message_json(message: Message) -> JsonObject:
    return {"code": message.code, "message": message.text, "remedy": message.remedy or None}


def figure_json(figure: Figure) -> JsonObject:
    return {
        "score": rounded(figure.score),
        "interval": [rounded(bound) for bound in figure.interval] if figure.interval else None,
        "questions": figure.questions,
        "counted": figure.counted,
    }


def _tokens_json(tokens: Tokens) -> JsonObject:
    known = tokens.reported > 0
    return {
        "prompt": tokens.prompt or None,
        "completion": tokens.completion if known else None,
        "replies_without_usage": tokens.unreported,
    }


def rounded(value: float | None, digits: int = 2) -> float | None:
    return None if value is None else round(value, digits)
