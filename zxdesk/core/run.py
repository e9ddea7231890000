"""A run: one paper put to one model."""

from enum import StrEnum

from zxdesk.core.decision import Decision
from zxdesk.core.evidence import ServerFacts
from zxdesk.core.hashing import fingerprint
from zxdesk.core.hosting import may_use_host
from zxdesk.core.messages import Message
from zxdesk.core.record import Record
from zxdesk.core.regrading import Regraded
from zxdesk.core.settings import Selection, Settings
from zxdesk.core.summary import Summary
from zxdesk.core.targets import JudgeTarget, Target


class RunStatus(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    PAUSED = "paused"
    CANCELLED = "cancelled"
    FINISHED = "finished"
    DECIDED = "decided"
    """Stopped short of the paper's end, because its batch was decided."""
    INTERRUPTED = "interrupted"
    """Never stored: it is how a waiting or running run reads once its owner has died."""

    @property
    def active(self) -> bool:
        return self in (RunStatus.WAITING, RunStatus.RUNNING)

    @property
    def is_over(self) -> bool:
        """It has asked all that it was meant to."""
        return self in (RunStatus.FINISHED, RunStatus.DECIDED)


class Origin(Record):
    """Of a run that came in a bundle."""

    run: str
    """Its id there."""
    fingerprint: str
    """Of its evidence as it came."""
    at: float
    adopted: bool = False
    """The user has put models of their own in place of those that the bundle named."""


class Plan(Record):
    """The part of a run that is fixed when it is made, unless it is regraded or gets another judge."""

    label: str
    """The model's name, made distinct within its batch."""
    target: Target
    settings: Settings
    selection: Selection
    paper_name: str
    grader_versions: dict[str, int]
    app_version: str
    judge: JudgeTarget | None = None
    """If it is changed, every reply is judged anew."""
    extends: str | None = None
    """The run whose answers it took over."""
    reused: int = 0
    """Instances whose answers those are."""
    decision: Decision | None = None
    """Added when the test of a batch that stops when decided has ended."""
    to_the_end: bool = False
    """The user has since asked for the whole paper, decided or not."""
    imported: Origin | None = None
    regradings: tuple[Regraded, ...] = ()

    @property
    def is_foreign(self) -> bool:
        """Its servers, files and questions are a bundle's word, so nothing may act on them unasked."""
        return self.imported is not None and not self.imported.adopted

    @property
    def awaits_decision(self) -> bool:
        return self.settings.stop_margin is not None and self.decision is None and not self.to_the_end

    @property
    def stays_stopped(self) -> bool:
        return self.decision is not None and self.decision.is_early and not self.to_the_end

    @property
    def may_use_host(self) -> bool:
        return may_use_host(self.target, self.selection, self.settings)

    @property
    def judge_name(self) -> str | None:
        """What tells judges apart. The same model at another address is the same judge."""
        return self.judge.label if self.judge else None


class Run(Record):
    id: str
    batch: str
    name: str
    paper: str
    """The paper's hash."""
    plan: Plan
    created_at: float
    status: RunStatus = RunStatus.WAITING
    pause_reason: Message | None = None
    facts: ServerFacts | None = None
    summary: Summary | None = None
    """The aggregation as of the last stop, kept for lists. Whatever shows one run computes it afresh."""

    @property
    def stopped_early(self) -> bool:
        """Its batch was decided before the paper's end, and it hasn't been taken to the end since."""
        decision = self.plan.decision
        return decision is not None and decision.is_early and self.status is not RunStatus.FINISHED

    @property
    def stopping_critical(self) -> float:
        """What an interval for a difference from this run needs, if its scores decided where it ended."""
        if self.plan.decision is None or (self.plan.to_the_end and self.status is RunStatus.FINISHED):
            return 0.0
        return self.plan.decision.critical

    @property
    def comparability_key(self) -> str:
        """Runs are ranked together only when this is equal."""
        budgets = {"max_tokens", "thinking_cap", "time_limit_s", "accepted_context", "repeats", "tools"}
        settings = self.plan.settings.model_dump(include=budgets)
        judge = [self.plan.judge_name] if self.plan.judge else []
        return fingerprint([self.paper, self.plan.grader_versions, settings, *judge])[:16]
