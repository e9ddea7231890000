"""Choosing a judge, and putting a run's saved replies to it."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from zxdesk.core.errors import BadInput
from zxdesk.core.paper import Paper
from zxdesk.core.settings import Settings
from zxdesk.core.targets import JudgeTarget, Target
from zxdesk.engine.context import EngineContext
from zxdesk.engine.judge_model import AT_ONCE, JudgeModel
from zxdesk.engine.preflight import Finding, Level
from zxdesk.engine.runner import Runner
from zxdesk.judge import phrases
from zxdesk.judge.examples import EXAMPLES
from zxdesk.kinds.registry import KINDS
from zxdesk.providers.keys import withhold_keys
from zxdesk.workbench.archive_phrases import FOREIGN_JUDGE
from zxdesk.workbench.control import Control


class Judging:
    def __init__(self, context: EngineContext, control: Control) -> None:
        self._context = context
        self._control = control
        self._approved: dict[str, Finding] = {}
        """The wizard checks a batch again after each change, and the examples cost tokens."""

    def check(
        self,
        judge: JudgeTarget | None,
        paper: Paper,
        cancelled: threading.Event,
        models: Sequence[Target] = (),
    ) -> list[Finding]:
        """A judge that has not passed the known examples is a blocker. Raises Stopped when cancelled."""
        if judge is None:
            count = sum(KINDS[instance.kind].needs_judge for instance in paper.instances)
            missing = phrases.NONE_CHOSEN(count=count, total=len(paper.instances))
            return [Finding(Level.WARNING, missing)] if count else []
        findings = [self._examine(judge, cancelled)]
        if any(model.label == judge.label for model in models):
            findings.append(Finding(Level.WARNING, phrases.JUDGES_ITSELF(judge=judge.label)))
        return findings

    def start(self, reference: str, judge: JudgeTarget | None, cancelled: threading.Event) -> Runner:
        """Judge what is in review, without asking the model. A new judge must pass, and rules on all."""
        run = self._context.store.runs.get(reference)
        if judge is None and run.plan.judge is None:
            raise BadInput(phrases.RUN_HAS_NONE(run=run.id))
        if judge is None and run.plan.is_foreign:
            raise BadInput(FOREIGN_JUDGE(run=run.id))
        if judge is not None and judge != run.plan.judge:
            finding = self._examine(judge, cancelled)
            if finding.level is not Level.OK:
                raise BadInput(finding.message)
        return self._control.judge(run.id, judge)

    def _examine(self, judge: JudgeTarget, cancelled: threading.Event) -> Finding:
        if approval := self._approved.get(judge.model_dump_json()):
            return approval
        withhold_keys([judge])
        model = JudgeModel(judge, Settings().stall_timeout_s, self._context.find_llama_server, cancelled)
        with closing(model), ThreadPoolExecutor(AT_ONCE, thread_name_prefix="judge") as pool:
            judgements = list(pool.map(model.judge, (example.ask for example in EXAMPLES)))
        name, total = judge.label, len(EXAMPLES)
        if cause := next((each.failure for each in judgements if each.failure), None):
            return Finding(Level.BLOCKER, phrases.UNAVAILABLE(judge=name, cause=cause, remedy=cause.remedy))
        mistakes = [
            mistake
            for example, judgement in zip(EXAMPLES, judgements, strict=True)
            if judgement.reply and (mistake := example.mistake_in(judgement.reply))
        ]
        if mistakes:
            failed = phrases.FAILS_EXAMPLES(judge=name, wrong=len(mistakes), total=total, example=mistakes[0])
            return Finding(Level.BLOCKER, failed)
        approval = Finding(Level.OK, phrases.PASSES_EXAMPLES(judge=name, total=total))
        return self._approved.setdefault(judge.model_dump_json(), approval)
