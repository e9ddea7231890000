"""A run: one paper put to one model."""

from enum import StrEnum

from zxdesk.core.evidence import ServerFacts
from zxdesk.core.hashing import fingerprint
from zxdesk.core.messages import Message
from zxdesk.core.record import Record
from zxdesk.core.settings import Selection, Settings
from zxdesk.core.summary import Summary
from zxdesk.core.targets import JudgeTarget, Target


class RunStatus(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    PAUSED = "paused"
    CANCELLED = "cancelled"
    FINISHED = "finished"
    INTERRUPTED = "interrupted"
    """Never stored: it is how a waiting or running run reads once its owner has died."""

    @property
    def active(self) -> bool:
        return self in (RunStatus.WAITING, RunStatus.RUNNING)


class Plan(Record):
    """The part of a run that is fixed when it is made."""

    label: str
    """The model's name, made distinct within its batch."""
    target: Target
    settings: Settings
    selection: Selection
    paper_name: str
    grader_versions: dict[str, int]
    app_version: str
    judge: JudgeTarget | None = None
    extends: str | None = None
    """The run whose answers it took over."""
    reused: int = 0
    """Instances whose answers those are."""
    """The one part that can be changed later, whereupon every reply is judged anew."""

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
    def comparability_key(self) -> str:
        """Runs are ranked together only when this is equal."""
        budgets = {"max_tokens", "thinking_cap", "time_limit_s", "accepted_context", "repeats", "tools"}
        settings = self.plan.settings.model_dump(include=budgets)
        judge = [self.plan.judge_name] if self.plan.judge else []
        return fingerprint([self.paper, self.plan.grader_versions, settings, *judge])[:16]
