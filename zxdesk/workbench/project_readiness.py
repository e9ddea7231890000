"""Whether a batch's web projects can run, found out before any tokens are spent."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance
from zxdesk.engine.hosting import may_use_host
from zxdesk.engine.preflight import Finding, Level
from zxdesk.kinds.registry import open_instance
from zxdesk.kinds.web.testing import missing_spec
from zxdesk.sandbox.choice import Sandboxes
from zxdesk.web.project import Project
from zxdesk.web.tester import Tester, tester_for
from zxdesk.workbench import phrases
from zxdesk.workbench.control import NewBatch
from zxdesk.workbench.runtimes import OnProgress, Readiness

_MOST_NAMED = 6


@dataclass
class _HeldUp:
    """Projects that share a cause."""

    cause: Message
    names: list[str] = field(default_factory=list)


def project_readiness(
    sandboxes: Sandboxes, batch: NewBatch, cancelled: threading.Event, on_progress: OnProgress
) -> Readiness:
    """Installs each project's dependencies and tries its reference, which is slow the first time."""
    chains = _chains(batch.paper.instances)
    if not chains:
        return Readiness()

    def tester(*, on_host: bool) -> Tester:
        return tester_for(sandboxes.executor(batch.settings.sandbox, cancelled, unsandboxed=on_host))

    is_allowed = all(may_use_host(target, batch.selection, batch.settings) for target in batch.targets)
    confined, free = tester(on_host=False), tester(on_host=True)
    held_up: dict[str, _HeldUp] = {}
    unrunnable, in_docker, on_host, wants_consent = list[str](), 0, 0, False
    for done, (name, chain) in enumerate(chains.items()):
        on_progress(done / len(chains), _("Getting {name} ready…").format(name=name))
        project: Project = open_instance(chain[0])[1].opening.project
        needs_host = confined.obstacle(project) is not None and free.obstacle(project) is None
        wants_consent |= needs_host and not is_allowed
        cause = _why_not(project, free if is_allowed else confined)
        cause, lost = (cause, chain) if cause else _without_tests(project, chain)
        if cause:
            held_up.setdefault(cause.model_dump_json(), _HeldUp(cause)).names.append(name)
            unrunnable += [each.question for each in lost]
        if len(lost) < len(chain):
            in_docker, on_host = in_docker + (not needs_host), on_host + needs_host
    findings = (*_where(in_docker, on_host, batch), *map(_finding, held_up.values()))
    return Readiness(findings, tuple(unrunnable), (), wants_consent)


def _chains(instances: Sequence[Instance]) -> dict[str, list[Instance]]:
    chains: dict[str, list[Instance]] = {}
    for instance in instances:
        if instance.stage:
            chains.setdefault(instance.dimension, []).append(instance)
    return chains


def _why_not(project: Project, tester: Tester) -> Message | None:
    if obstacle := tester.obstacle(project):
        return obstacle
    try:
        tester.prepare(project)
    except EnvironmentFault as fault:
        return fault.message
    return None


def _without_tests(project: Project, chain: list[Instance]) -> tuple[Message | None, list[Instance]]:
    """The first task that has none, and with it the later ones."""
    for at, instance in enumerate(chain):
        if instance.stage and (cause := missing_spec(project, instance.stage.number)):
            return cause, chain[at:]
    return None, []


def _where(in_docker: int, on_host: int, batch: NewBatch) -> Iterator[Finding]:
    if in_docker:
        yield Finding(Level.OK, phrases.PROJECTS_IN_DOCKER(count=in_docker))
    if on_host:
        # With consent it is a model's code that runs there, and otherwise the project's own.
        level = Level.WARNING if batch.settings.allow_host else Level.OK
        yield Finding(level, phrases.PROJECTS_ON_HOST(count=on_host))


def _finding(held_up: _HeldUp) -> Finding:
    names, more = held_up.names[:_MOST_NAMED], len(held_up.names) - _MOST_NAMED
    listed = ", ".join(names) + (f" (+{more})" if more > 0 else "")
    cause = held_up.cause
    return Finding(Level.NOT_YET, phrases.PROJECTS_UNRUNNABLE(names=listed, cause=cause, remedy=cause.remedy))
