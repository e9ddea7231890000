"""The schema of a shell question: a script with cases, or an investigation with turns."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from zxdesk.core.record import Record
from zxdesk.core.text import excerpt
from zxdesk.kinds.shell import phrases
from zxdesk.kinds.shell.expectations import EndState, Result
from zxdesk.kinds.shell.fixtures import Argument, Fixture, PlainPath, entries_of
from zxdesk.kinds.submission.one_file import read_file
from zxdesk.kinds.text.graders.any_grader import AnyGrader
from zxdesk.sandbox.job import unfit_paths


class Case(Record):
    name: str = Field(min_length=1, max_length=200)
    files: dict[PlainPath, Fixture] = Field(default_factory=dict)
    setup: Argument = ""
    protected: tuple[PlainPath, ...] = ()
    args: tuple[Argument, ...] = ()
    stdin: str = ""
    expect: Result


class Walk(Record):
    """A known answer: commands, one for each turn, and then a reply. Plain text is a reply alone."""

    commands: tuple[Annotated[Argument, Field(min_length=1)], ...] = ()
    reply: str = "Done."

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, written: Any) -> Any:
        return {"reply": written} if isinstance(written, str) else written


class ShellTask(Record):
    prompt: str = Field(min_length=1)
    locale: Literal["en", "zh"] = "en"
    max_tokens: int | None = Field(default=None, ge=1)
    timeout_s: float = Field(default=10, gt=0, le=300)
    """For each run of the script, or each command."""

    files: dict[PlainPath, Fixture] = Field(default_factory=dict)
    setup: Argument = ""
    protected: tuple[PlainPath, ...] = ()
    """Paths or glob patterns. A folder is protected with all that it holds."""

    cases: tuple[Case, ...] = Field(default=(), max_length=50)

    max_turns: int | None = Field(default=None, ge=2, le=100)
    """The model's replies, the final one included."""
    grader: AnyGrader | None = None
    expect: EndState | None = None

    reference: Walk
    also_right: tuple[Walk, ...] = ()
    wrong: tuple[Walk, ...] = ()

    @model_validator(mode="after")
    def _is_one_form(self) -> Self:
        if bool(self.cases) == bool(self.max_turns):
            raise ValueError(str(phrases.WHICH_FORM()))
        walks = (self.reference, *self.also_right, *self.wrong)
        if self.max_turns:
            if not (self.grader or (self.expect and (self.expect.files or self.expect.inspect))):
                raise ValueError(str(phrases.NOTHING_EXPECTED()))
            if any(len(walk.commands) >= self.max_turns for walk in walks):
                raise ValueError(str(phrases.WALK_TOO_LONG(turns=self.max_turns)))
        elif self.grader or self.expect or any(walk.commands for walk in walks):
            raise ValueError(str(phrases.NOT_FOR_SCRIPTS()))
        elif read_file(self.reference.reply, "bash") is None:
            raise ValueError(str(phrases.REFERENCE_HAS_NO_SCRIPT()))
        return self

    @model_validator(mode="after")
    def _can_be_laid_out(self) -> Self:
        names = [case.name for case in self.cases]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise ValueError(str(phrases.REPEATED_CASE(name=repeated[0])))
        for files in [self.files | case.files for case in self.cases] or [self.files]:
            if unfit := unfit_paths(entries_of(files)):
                raise ValueError(str(phrases.BAD_PATH(path=excerpt(unfit[0]))))
        return self
