"""Stored runs whose every score the test chooses."""

from zxdesk.core.attempt import Attempt, Effort, Tokens, Trial
from zxdesk.core.messages import Message
from zxdesk.core.paper import Heading, freeze_paper
from zxdesk.core.run import RunStatus
from zxdesk.core.settings import Selection, Settings
from zxdesk.core.targets import ServerTarget
from zxdesk.core.verdict import Outcome, Verdict
from zxdesk.kinds.registry import freeze_instance
from zxdesk.reports.view import load_view
from zxdesk.store.rows import insert_verdict
from zxdesk.workbench.batch import NewBatch, runs_of


def sums_paper(numbers, dimensions=("sums",), addend=100):
    """Question qN asks for N + `addend`, and is a family of its own."""
    instances = []
    for n in numbers:
        names = dict.fromkeys(("id", "question", "family", "title"), f"q{n}")
        heading = Heading(**names, dimension=dimensions[n % len(dimensions)], locale="en")
        task = {"prompt": f"What is {n} + {addend}?", "grader": {"type": "math", "answer": str(n + addend)}}
        instances.append(freeze_instance(heading, "text", task))
    return freeze_paper(instances, dict.fromkeys(dimensions, 1.0))


def right_on(count, out_of):
    return [100] * count + [0] * (out_of - count)


def add_run(bench, paper, model, scores, *, speeds=None, facts=None, plan=None, checks=(), **settings):
    """The run's id. `model` is a name or a target.

    `scores` has an entry for each trial: a score, another Outcome, None where it wasn't asked, or a list of
    these for several attempts. `speeds` gives each trial's tokens a second.
    """
    store = bench._store
    target = ServerTarget(model=model, urls=("http://127.0.0.1:9/v1",)) if isinstance(model, str) else model
    (run,) = runs_of(
        NewBatch([target], paper, "sums", Selection(files=("sums.jsonl",)), Settings(**settings))
    )
    run = run.but(facts=facts, plan=run.plan.but(**plan or {}))
    made, firsts = [], {each.chain: each for each in reversed(paper.instances)}
    for index, entry in enumerate(scores):
        trial, tokens = Trial(*divmod(index, run.plan.settings.repeats)), Tokens(10, 100, reported=1)
        effort = Effort(tokens, tokens, 100, 100 / speeds[index]) if speeds else Effort()
        instance = paper.instances[trial.position]
        follows = 1 if instance.chain and instance is not firsts[instance.chain] else None
        for number, score in enumerate(entry if isinstance(entry, list) else [entry], 1):
            if score is not None:
                verdict = _verdict(score, target.label, checks)
                made.append((Attempt(trial, number, follows).settled(verdict, effort), verdict))
    store.runs.add(paper, [run])
    store.attempts.open(run.id, [(attempt, ()) for attempt, _verdict in made])
    store._database.writer.commit(lambda db: [insert_verdict(db, run.id, *each, 1) for each in made])
    status = RunStatus.CANCELLED if None in scores else RunStatus.FINISHED
    store.runs.set_status(run.id, status, summary=load_view(store, run, paper).summary)
    return run.id


def _verdict(score, model, checks):
    reason = Message(code=f"{model} got {score}")
    if isinstance(score, Outcome):
        return Verdict(outcome=score, reason=reason)
    return Verdict(outcome=Outcome.GRADED, score=score, reason=reason, checks=checks)
