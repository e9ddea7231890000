"""Whether a batch's web projects can run, found out before any tokens are spent."""

import threading
from collections import Counter
from collections.abc import Iterator, Sequence

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.hosting import may_use_host
from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance
from zxdesk.engine.preflight import Finding, Level
from zxdesk.kinds.registry import open_instance
from zxdesk.sandbox.choice import Sandboxes
from zxdesk.sandbox.docker.phrases import NO_IMAGE
from zxdesk.sandbox.job import Need, Runtime
from zxdesk.web.project import Project
from zxdesk.web.results import SpecTest
from zxdesk.web.tester import Tester, tester_for
from zxdesk.workbench import phrases
from zxdesk.workbench.batch import NewBatch
from zxdesk.workbench.runtimes import OnProgress, Readiness

_MOST_NAMED = 6


def project_readiness(
    sandboxes: Sandboxes, batch: NewBatch, cancelled: threading.Event, on_progress: OnProgress
) -> Readiness:
    """Installs each project's dependencies and tries its reference, which is slow the first time."""
    chains = _chains(batch.paper.instances)
    confined, free = (
        tester_for(sandboxes.executor(batch.settings.sandbox, cancelled, unsandboxed=is_free))
        for is_free in (False, True)
    )
    is_allowed = all(may_use_host(target, batch.selection, batch.settings) for target in batch.targets)
    held_up: dict[str, tuple[Message, list[str]]] = {}
    on_host, wants_consent = Counter[bool](), False
    for done, (name, chain) in enumerate(chains.items()):
        project: Project = open_instance(chain[0])[1].opening.project
        needs_host = confined.obstacle(project) is not None and free.obstacle(project) is None
        wants_consent |= needs_host and not is_allowed
        if cause := _why_not(project, free if is_allowed else confined, on_progress, done / len(chains)):
            held_up.setdefault(cause.model_dump_json(), (cause, []))[1].append(name)
        else:
            on_host[needs_host] += 1
    return Readiness(
        (*_where(on_host[False], on_host[True], batch), *(_finding(*each) for each in held_up.values())),
        tuple(each.question for _cause, names in held_up.values() for name in names for each in chains[name]),
        (Runtime.WEB,) if batch.settings.sandbox != "embedded" and _lacks_image(sandboxes) else (),
        wants_consent,
    )


def _chains(instances: Sequence[Instance]) -> dict[str, list[Instance]]:
    chains: dict[str, list[Instance]] = {}
    for instance in instances:
        if instance.stage:
            chains.setdefault(instance.dimension, []).append(instance)
    return chains


def _why_not(project: Project, tester: Tester, on_progress: OnProgress, share: float) -> Message | None:
    def tell(news: Message | SpecTest) -> None:
        if isinstance(news, Message):
            on_progress(share, f"{project.name}: {news.text}")

    on_progress(share, _("Getting {name} ready…").format(name=project.name))
    try:
        tester.prepare(project, on_news=tell)
    except EnvironmentFault as fault:
        return fault.message
    return None


def _lacks_image(sandboxes: Sandboxes) -> bool:
    obstacle = sandboxes.docker.obstacle(Need(Runtime.WEB))
    return obstacle is not None and obstacle.code == NO_IMAGE.code


def _where(in_docker: int, on_host: int, batch: NewBatch) -> Iterator[Finding]:
    if in_docker:
        yield Finding(Level.OK, phrases.PROJECTS_IN_DOCKER(count=in_docker))
    if on_host:
        # With consent it is a model's code that runs there, and otherwise the project's own.
        level = Level.WARNING if batch.settings.allow_host else Level.OK
        yield Finding(level, phrases.PROJECTS_ON_HOST(count=on_host))
    if in_docker or on_host:
        yield Finding(Level.OK, phrases.PROJECTS_TAKE_TIME())


def _finding(cause: Message, names: Sequence[str]) -> Finding:
    more = len(names) - _MOST_NAMED
    listed = ", ".join(names[:_MOST_NAMED]) + (f" (+{more})" if more > 0 else "")
    return Finding(Level.NOT_YET, phrases.PROJECTS_UNRUNNABLE(names=listed, cause=cause, remedy=cause.remedy))
