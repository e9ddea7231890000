"""The sandboxes as a user manages them: what is there, what a paper needs, and getting it."""

from __future__ import annotations

import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance
from zxdesk.core.settings import SandboxChoice
from zxdesk.engine.preflight import Finding, Level
from zxdesk.kinds.registry import need_of
from zxdesk.sandbox.choice import Sandboxes
from zxdesk.sandbox.docker.phrases import NO_IMAGE
from zxdesk.sandbox.job import Need, Runtime
from zxdesk.workbench import phrases

if TYPE_CHECKING:
    from zxdesk.sandbox.docker.images import Image, Images

OnProgress: TypeAlias = Callable[[float, str], None]
"""Told the share that is done, and what is happening."""

LANGUAGES = {
    Runtime.PYTHON: "Python, SQL",
    Runtime.NODE: "JavaScript, TypeScript",
    Runtime.GO: "Go",
    Runtime.RUST: "Rust",
    Runtime.JAVA: "Java",
    Runtime.C: "C, C++",
    Runtime.SHELL: "Bash",
    Runtime.WEB: "Playwright, Chromium",
}


@dataclass(frozen=True)
class RuntimeState:
    runtime: Runtime
    image: Image | None
    questions: int
    """How many of the surveyed questions use it."""


@dataclass(frozen=True)
class Survey:
    engine_version: str | None
    docker: Finding
    embedded: Finding
    embedded_is_ready: bool
    runtimes: tuple[RuntimeState, ...]

    @property
    def missing(self) -> list[Runtime]:
        return [each.runtime for each in self.runtimes if each.questions and not each.image]

    def status(self, state: RuntimeState) -> str:
        if self.engine_version is None:
            return "—"
        return "✓ " + _("built") if state.image else "○ " + _("not built")


@dataclass(frozen=True)
class Readiness:
    """Whether the sandboxes can run a paper."""

    findings: tuple[Finding, ...] = ()
    unrunnable: tuple[str, ...] = ()
    """Questions, by id."""
    to_build: tuple[Runtime, ...] = ()
    """The images that would make some of them runnable."""
    wants_consent: bool = False
    """Some could run outside a sandbox, if the user agreed."""

    def with_that_of(self, other: Readiness) -> Readiness:
        return Readiness(
            self.findings + other.findings,
            self.unrunnable + other.unrunnable,
            self.to_build + other.to_build,
            self.wants_consent or other.wants_consent,
        )

    @property
    def causes(self) -> list[Message]:
        return [each.message for each in self.findings if each.level is not Level.OK]


class Runtimes:
    """Every method may block."""

    def __init__(self, sandboxes: Sandboxes) -> None:
        self._sandboxes = sandboxes

    @property
    def _images(self) -> Images:
        return self._sandboxes.docker.images

    def survey(self, instances: Sequence[Instance]) -> Survey:
        try:
            version: str | None = self._images.engine_version()
            images = {runtime: self._images.image(runtime) for runtime in Runtime}
            built = sum(map(bool, images.values()))
            docker = Finding(Level.OK, phrases.DOCKER_RUNS(version=version, built=built, total=len(images)))
        except EnvironmentFault as fault:
            version, images, docker = None, {}, Finding(Level.WARNING, fault.message)
        users: dict[Runtime, set[str]] = defaultdict(set)
        for need, questions in _questions_by_need(instances).items():
            users[need.runtime] |= questions
        states = tuple(RuntimeState(each, images.get(each), len(users[each])) for each in Runtime)
        return Survey(version, docker, self._embedded_finding(), self._sandboxes.embedded.is_ready(), states)

    def readiness(
        self, instances: Sequence[Instance], choice: SandboxChoice, cancelled: threading.Event
    ) -> Readiness:
        """Sets the embedded sandbox up if it will be used, so that a failed download is found now."""
        in_docker, embedded, to_build = set[str](), set[str](), set[Runtime]()
        held_up: dict[str, set[str]] = defaultdict(set)
        causes: dict[str, Message] = {}
        for need, questions in _questions_by_need(instances).items():
            picked = self._sandboxes.pick(need, choice)
            if picked is self._sandboxes.embedded:
                picked = self._embedded_failure(cancelled) or picked
            if not isinstance(picked, Message):
                (embedded if picked is self._sandboxes.embedded else in_docker).update(questions)
                continue
            causes[picked.code] = picked
            held_up[picked.code] |= questions
            if picked.code == NO_IMAGE.code:
                to_build.add(need.runtime)
        missing = tuple(each for each in Runtime if each in to_build)
        if missing:
            causes[NO_IMAGE.code] = phrases.IMAGES_MISSING(names=", ".join(missing))
        findings = [
            Finding(Level.OK, phrase(count=len(questions)))
            for phrase, questions in ((phrases.RUN_IN_DOCKER, in_docker), (phrases.RUN_EMBEDDED, embedded))
            if questions
        ]
        for code, cause in causes.items():
            message = phrases.UNRUNNABLE(count=len(held_up[code]), cause=cause, remedy=cause.remedy)
            findings.append(Finding(Level.NOT_YET, message))
        return Readiness(tuple(findings), tuple(sorted(set[str]().union(*held_up.values()))), missing)

    def build(self, runtimes: Sequence[Runtime], on_progress: OnProgress, cancelled: threading.Event) -> None:
        def tell(done: int, share: float, line: str) -> None:
            on_progress((done + share) / len(runtimes), f"{runtimes[done]}: {line}")

        for done, runtime in enumerate(runtimes):
            self._images.build(runtime, partial(tell, done), cancelled)

    def export(
        self, runtimes: Sequence[Runtime], path: Path, on_progress: OnProgress, cancelled: threading.Event
    ) -> str:
        """Gives the archive's SHA-256."""
        return self._images.export_archive(runtimes, path, on_progress, cancelled)

    def take_in(self, path: Path, on_progress: OnProgress, cancelled: threading.Event) -> list[Runtime]:
        return list(self._images.import_archive(path, on_progress, cancelled))

    def remove(self, runtimes: Sequence[Runtime]) -> None:
        for runtime in runtimes:
            self._images.remove(runtime)

    def set_up_embedded(self, on_progress: OnProgress, cancelled: threading.Event) -> None:
        self._sandboxes.embedded.set_up(on_progress, cancelled)

    def _embedded_failure(self, cancelled: threading.Event) -> Message | None:
        try:
            if not self._sandboxes.embedded.is_ready():
                self.set_up_embedded(lambda share, line: None, cancelled)
        except EnvironmentFault as fault:
            return fault.message
        return None

    def _embedded_finding(self) -> Finding:
        sandbox = self._sandboxes.embedded
        if obstacle := sandbox.obstacle(Need(Runtime.PYTHON, portable=True)):
            return Finding(Level.WARNING, obstacle)
        if not sandbox.is_ready():
            return Finding(Level.OK, phrases.EMBEDDED_NOT_SET_UP())
        versions = ", ".join(f"{name} {version}" for name, version in sandbox.versions().items())
        return Finding(Level.OK, phrases.EMBEDDED_READY(versions=versions))


def _questions_by_need(instances: Sequence[Instance]) -> dict[Need, set[str]]:
    questions = defaultdict(set)
    for instance in instances:
        if need := need_of(instance):
            questions[need].add(instance.question)
    return questions
