"""Which answers of an earlier run a new one may take over."""

import secrets
from collections.abc import Sequence

from zxdesk.core.errors import BadInput
from zxdesk.core.paper import Paper
from zxdesk.core.run import Plan, Run, RunStatus
from zxdesk.core.settings import RELEASED_SEED, Selection, Settings
from zxdesk.store.reuse import Reuse
from zxdesk.workbench import phrases
from zxdesk.workbench.archive_phrases import FOREIGN_ANSWERS
from zxdesk.workbench.history import History

_NO_PART_IN_A_REPLY = {"concurrency", "stall_timeout_s", "sandbox", "allow_host", "stop_margin"}


def larger(selection: Selection) -> Selection:
    """The next step up: without its limit, or else the next preset."""
    if selection.limit or selection.left_out or selection.files:
        return selection.but(limit=None, left_out=())
    if selection.ids:
        return selection
    return selection.but(preset="standard" if selection.preset == "quick" else "full")


def redrawn(selection: Selection, paper: Paper, seed: int) -> Selection:
    """The paper's own questions under another seed, which would otherwise pick others to fill a limit."""
    if selection.limit and any(each.seed is not None for each in paper.instances):
        questions = dict.fromkeys(each.question for each in paper.instances)
        selection = selection.but(ids=tuple(questions), limit=None, left_out=())
    return selection.but(seed=seed)


def fresh_seed() -> int:
    return RELEASED_SEED + 1 + secrets.randbelow(999_998)


def earlier_run_of(plan: Plan, batch: Sequence[Run]) -> Run | None:
    return next((run for run in batch if run.plan.target == plan.target), None)


def differences(first: Plan, second: Plan) -> list[str]:
    """What keeps the answers of one from standing for the other's."""
    names = [name for name in Settings.model_fields if name not in _NO_PART_IN_A_REPLY]
    changed = [name for name in names if getattr(first.settings, name) != getattr(second.settings, name)]
    return changed + ["judge"] * (first.judge_name != second.judge_name)


def reuse_of(history: History, earlier: Run, plan: Plan, paper: Paper) -> Reuse:
    """The instances that are the same in every respect. A part of a chain needs the parts before it."""
    if earlier.plan.imported:
        raise BadInput(FOREIGN_ANSWERS(run=earlier.id))
    if history.run(earlier.id).status is not RunStatus.FINISHED:
        raise BadInput(phrases.EXTENDS_UNFINISHED(run=earlier.id))
    if changed := differences(earlier.plan, plan):
        raise BadInput(phrases.EXTENDS_OTHERWISE(run=earlier.id, names=", ".join(changed)))
    old = {(each.id, each.verifier): at for at, each in enumerate(history.paper(earlier.paper).instances)}
    positions, broken_chains = {}, set()
    for at, each in enumerate(paper.instances):
        same_grader = earlier.plan.grader_versions.get(each.kind) == plan.grader_versions[each.kind]
        if same_grader and (each.id, each.verifier) in old and each.chain not in broken_chains:
            positions[old[each.id, each.verifier]] = at
        elif each.chain is not None:
            broken_chains.add(each.chain)
    return Reuse(earlier.id, positions)
