"""What is stored of running an answer. Grading reads this, and never runs anything."""

from typing import Literal, TypeAlias

from zxdesk.core.record import Record

How: TypeAlias = Literal[
    "returned",
    "raised",
    "asserted",
    "not_built",
    "no_result",
    "timed_out",
    "out_of_memory",
    "too_much_output",
]
OVER_A_LIMIT = ("timed_out", "out_of_memory", "too_much_output")


class Result(Record):
    """What came of one test."""

    name: str
    how: How
    got: str = ""
    """A returned value as JSON; an error's message; an exit status; an assertion's left side."""
    kinds: tuple[str, ...] = ()
    """The names of a raised error's type and its ancestors. Empty if it came before the test's call."""
    held: bool = False
    expected: str = ""
    """With `held`, only for assert statements, whose own program does the comparing."""
    undecided: bool = False
    """Only the answer's own `__eq__` could tell, and it is never given an expected value."""


class Execution(Record):
    sandbox: str
    image: str
    results: tuple[Result, ...]
    output: str = ""


class Finding(Record):
    """One of the separate checks."""

    check: Literal["api", "signals", "completeness", "scope", "size"]
    name: str = ""
    passed: bool
    got: str = ""
    held_at_start: bool = True


class Observation(Record):
    tested: str
    """A fingerprint of what was run, which shows if the question has changed since."""
    files: dict[str, str]
    """The whole submission."""
    deleted: tuple[str, ...] = ()
    execution: Execution
    original: tuple[Result, ...] = ()
    """Of the files as the prompt showed them. Only run where it bears on the score."""
    findings: tuple[Finding, ...] = ()
