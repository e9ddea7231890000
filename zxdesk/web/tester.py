"""The way from an executor to a project's tests."""

from collections.abc import Mapping
from typing import Protocol, runtime_checkable

from zxdesk.core.messages import Message
from zxdesk.sandbox.choice import SandboxExecutor
from zxdesk.sandbox.sandbox import Executor
from zxdesk.web.files import Content
from zxdesk.web.project import Project
from zxdesk.web.results import Judged, OnNews, SpecResult, SpecRun, unheard


@runtime_checkable
class Tester(Protocol):
    """Its methods block. They raise Stopped on the executor's cancel, and EnvironmentFault for any failure
    that is not the code's.
    """

    def obstacle(self, project: Project) -> Message | None:
        """Why the project can't run, as far as that is known without installing or running anything."""

    def prepare(self, project: Project, *, on_news: OnNews = unheard) -> None:
        """Install its dependencies and see the reference pass the first task. Quick the second time."""

    def run_specs(self, run: SpecRun, on_news: OnNews = unheard) -> SpecResult:
        """Once, with no second chances."""

    def judge(self, project: Project, code: Mapping[str, Content], number: int) -> Judged:
        """A model's code after that task. A time-out is run again, and a failure stands only if the
        reference passes the same test. With no spec to run, as may be after `init`, there are no tests.
        """


def tester_for(executor: Executor) -> Tester:
    """An executor that is a tester itself, as one in a test may be, is used as it is."""
    from zxdesk.web.running import BrowserTester

    if isinstance(executor, Tester):
        return executor
    if isinstance(executor, SandboxExecutor):
        return BrowserTester(executor)
    raise TypeError(f"{executor!r} can't run a browser")
