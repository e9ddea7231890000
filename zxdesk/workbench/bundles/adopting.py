"""Going on with an imported run. Only models that the user saved are ever asked."""

from collections.abc import Sequence

from zxdesk.core.errors import BadInput
from zxdesk.core.run import Plan, Run
from zxdesk.core.targets import GgufTarget, SavedModel, ServerTarget, Target
from zxdesk.store.store import Store
from zxdesk.workbench import archive_phrases as phrases


def with_own_models(run: Run, saved: Sequence[SavedModel]) -> Plan:
    """The run's plan, with the user's models of the same names in place of the bundle's."""

    def own(named: Target) -> Target:
        if not isinstance(named, ServerTarget | GgufTarget):
            raise BadInput(phrases.NO_MODEL_TO_ADOPT(run=run.id))
        found = [model.target for model in saved if model.target.label == named.label]
        if len(found) != 1:
            raise BadInput(phrases.NO_OWN_MODEL(run=run.id, name=named.label, count=len(found)))
        return found[0]

    plan = run.plan
    if not (plan.imported and plan.is_foreign):
        return plan
    judge = plan.judge and own(plan.judge)
    return plan.but(target=own(plan.target), judge=judge, imported=plan.imported.but(adopted=True))


def adopt(store: Store, reference: str) -> None:
    run = store.runs.get(reference)
    if run.plan.is_foreign:
        claim = store.claims.claim(run.id)
        try:
            store.runs.set_plan(run.id, with_own_models(store.runs.get(run.id), store.saved_models.all()))
        finally:
            claim.release()
