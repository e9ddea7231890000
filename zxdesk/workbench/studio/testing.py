"""Running a project's specs on its author's own code."""

import threading
from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from zxdesk.core.errors import BadInput
from zxdesk.core.messages import Message
from zxdesk.sandbox.choice import Sandboxes
from zxdesk.web.project import INIT, Project
from zxdesk.web.results import SpecResult, SpecRun, SpecTest
from zxdesk.web.tester import Tester, tester_for
from zxdesk.workbench.studio import phrases

OnProgress: TypeAlias = Callable[[float, str], None]
"""The share that is done, and what is happening."""


def authors_tester(sandboxes: Sandboxes, cancelled: threading.Event) -> Tester:
    """It has no consent to run a model's code outside Docker."""
    return tester_for(sandboxes.executor("auto", cancelled))


def run_tests(project: Project, last: int | None, tester: Tester, on_progress: OnProgress) -> SpecResult:
    """`init.spec` and the specs of tasks 1 to `last`, or of all tasks, against `src/`."""
    most = len(project.scored_tasks)
    last = most if last is None else last
    if not 0 <= last <= most:
        raise BadInput(phrases.NO_SUCH_NUMBER(number=last, most=most))
    # A task without a spec must not look as if it had passed.
    for task in project.scored_tasks[:last]:
        if task.number not in project.specs:
            raise BadInput(no_spec(task.number))
    if not project.specs_up_to(last):
        raise BadInput(no_spec(0))
    run = replace(own_run(project, project.specs_up_to(last)), screenshots="failures")
    return run_watched(tester, run, on_progress)


def no_spec(number: int) -> Message:
    return phrases.NO_SPEC(spec=f"test/task-{number}.spec.js" if number else "test/init.spec.js")


def own_run(project: Project, specs: tuple[str, ...]) -> SpecRun:
    """On the reference, and never from the cache: the author wants to see it run."""
    return SpecRun(project, project.reference, specs, own_code=True, fresh=True, screenshots="none")


def run_watched(tester: Tester, run: SpecRun, on_progress: OnProgress) -> SpecResult:
    seen: set[str] = set()

    def hear(news: Message | SpecTest) -> None:
        if isinstance(news, SpecTest):
            seen.add(news.spec)
        text = f"{news.spec} › {news.title}" if isinstance(news, SpecTest) else news.text
        on_progress(len(seen) / (len(run.specs) + 1), text)

    return tester.run_specs(run, hear)


def task_of(project: Project, spec: str) -> str | None:
    """The id of the task that a spec belongs to."""
    number = next((number for number, path in project.specs.items() if path == spec), None)
    return next((task.id for task in project.tasks if task.number == number), INIT if number == 0 else None)


def stage_failure(result: SpecResult) -> Message | None:
    """What went wrong outside any test."""
    if result.failed_stage is None:
        return None
    return phrases.STAGES[result.failed_stage](output=result.output.strip()[-2000:])


def source_of(project: Project, spec: str, line: int) -> str:
    """The test that starts on that line, as far as its indentation shows; or else the whole spec."""
    text = project.harness.get(spec)
    lines = text.replace("\r\n", "\n").split("\n") if isinstance(text, str) else []
    if not 0 < line <= len(lines):
        return "\n".join(lines)
    margin = len(lines[line - 1]) - len(lines[line - 1].lstrip())
    for end, each in enumerate(lines[line:], line):
        if each.strip() and len(each) - len(each.lstrip()) <= margin:
            return "\n".join(lines[line - 1 : end + each.lstrip().startswith(("}", ")"))]).rstrip()
    return "\n".join(lines[line - 1 :]).rstrip()
