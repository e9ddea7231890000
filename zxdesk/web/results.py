"""What a tester is asked, and what it gives back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from zxdesk.core.messages import Message
from zxdesk.core.record import Record
from zxdesk.web.files import Content
from zxdesk.web.project import Project

Status: TypeAlias = Literal["passed", "failed", "timed_out", "skipped", "not_run"]
PlaceName: TypeAlias = Literal["docker", "host"]
Stage: TypeAlias = Literal["init", "build", "server", "specs"]


@dataclass(frozen=True)
class SpecRun:
    """Run these specs on this code."""

    project: Project
    code: Mapping[str, Content]
    specs: tuple[str, ...]
    """Paths, as `Project.specs_up_to` gives them. The last one's task is the one in hand."""
    own_code: bool = False
    """The author wrote it, so it may run without Docker. Never set this for a model's code."""
    scripts: bool = True
    """False disables the page's scripts."""
    fresh: bool = False
    """Neither read nor write the cache of results."""
    screenshots: Literal["none", "failures", "last_spec", "all"] = "last_spec"
    """`last_spec` includes the failures."""
    timeout_s: float | None = None
    """For each test, in place of the project's own. Assertions then wait a quarter of it."""
    most_failures: int | None = None
    """After so many, the other tests are not run."""
    alone: bool = False
    """One test at a time."""


class SpecTest(Record):
    spec: str
    title: str
    """With the titles of its groups, joined by " › ". No two tests of a spec have the same."""
    line: int = 0
    status: Status
    error: str = ""
    """Without colours or this machine's paths."""
    assertions: int = 0
    """How many `expect` calls its body executed. Those of hooks are not counted."""
    assertion_lines: tuple[int, ...] = ()
    """The lines of the spec at which it did so."""
    seconds: float = 0
    screenshot: str = ""
    """A PNG of the page when the test ended, in base64; empty if there is none."""

    @property
    def name(self) -> tuple[str, str]:
        return self.spec, self.title


class SpecResult(Record):
    tests: tuple[SpecTest, ...]
    """One for each test that the specs hold when they meet the reference, whether or not it ran."""
    failed_stage: Stage | None = None
    """What failed outside any test: a script, starting the server, or loading or finishing the specs."""
    output: str = ""
    """What that stage printed, cleaned like a test's error."""
    build_output: str = ""
    place: PlaceName = "docker"
    runtime: str = ""
    """The versions of Node, Playwright and the browser."""
    seconds: float = 0
    doubtful: bool = False
    """It failed in a way that a busy machine can cause, such as a time-out."""
    cached: bool = False
    reruns: int = 0

    @property
    def passed(self) -> bool:
        """Skipped is not passed, and neither is having no tests."""
        return not self.failed_stage and bool(self.tests) and all(t.status == "passed" for t in self.tests)

    @property
    def failures(self) -> tuple[SpecTest, ...]:
        """The tests that were reached and did not pass."""
        return tuple(test for test in self.tests if test.status not in ("passed", "not_run"))

    @property
    def error_text(self) -> str:
        """For a second attempt. It is in English, since it is for the model."""
        parts = [f"{test.spec} › {test.title}\n{test.error or test.status}" for test in self.failures]
        if self.failed_stage:
            parts.insert(0, f"{_STAGES[self.failed_stage]}\n{self.output}".strip())
        return "\n\n".join(parts)


class Judged(Record):
    """A result for a model's code, after all that could excuse a failure has been ruled out."""

    result: SpecResult
    control: SpecResult | None = None
    """After a failure: the reference on the specs that failed, with its screenshots."""


OnNews: TypeAlias = Callable[[Message | SpecTest], None]
"""Told of each stage as it begins, and of each test as it ends."""


def unheard(news: Message | SpecTest) -> None:
    return None


_STAGES: dict[Stage, str] = {
    "init": "The init script failed.",
    "build": "The build failed.",
    "server": "The server did not start.",
    "specs": "The tests could not be run to their end.",
}
