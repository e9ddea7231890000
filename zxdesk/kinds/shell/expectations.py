"""What a question expects of output and of a workspace. None of it ever enters the sandbox."""

from collections import Counter
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from zxdesk.core.record import Record
from zxdesk.kinds.shell import phrases
from zxdesk.kinds.shell.fixtures import Argument, Mode, Moment, PlainPath
from zxdesk.kinds.text.documents.values import Unreadable, identity, parse_gold, parse_json

LONGEST_OUTPUT = 64_000
"""Characters of each stream that the evidence keeps. Longer output matches no rule."""


class TextRule(Record):
    """All rules that are given must hold. Plain text stands for `text`."""

    text: str | None = None
    """Equal, with or without a last line feed."""
    exactly: str | None = None
    lines: tuple[str, ...] | None = None
    """These lines, in any order."""
    json_value: str | None = None
    contains: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    not_empty: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, written: Any) -> Any:
        return {"text": written} if isinstance(written, str) else written

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if self.json_value is not None:
            parse_gold(self.json_value, "json_value")
        if not self.model_dump(exclude_defaults=True) or not all((*self.contains, *self.lacks)):
            raise ValueError(str(phrases.EMPTY_RULE()))
        if sum(each is not None for each in self._wholes) > 1:
            raise ValueError(str(phrases.ONLY_ONE_OF(fields="text, exactly, lines, json_value")))
        return self

    @property
    def _wholes(self) -> tuple[str | None, ...]:
        return self.text, self.exactly, None if self.lines is None else "\n".join(self.lines), self.json_value

    @property
    def whole(self) -> str | None:
        """The text that it asks for, where it asks for all of one."""
        return next((each for each in self._wholes if each is not None), None)

    @property
    def about_text(self) -> bool:
        return self.whole is not None or bool(self.contains or self.lacks or self.not_empty)

    def accepts(self, got: str) -> bool:
        body = got.removesuffix("\n")
        return (
            (self.text is None or body == self.text.removesuffix("\n"))
            and (self.exactly is None or got == self.exactly)
            and (self.lines is None or Counter(body.split("\n") if body else ()) == Counter(self.lines))
            and (self.json_value is None or _same_json(got, self.json_value))
            and all(each in got for each in self.contains)
            and not any(each in got for each in self.lacks)
            and (not self.not_empty or bool(got.strip()))
        )


def _same_json(got: str, expected: str) -> bool:
    try:
        return identity(parse_json(got)) == identity(parse_json(expected))
    except (Unreadable, RecursionError):
        return False


class FileRule(TextRule):
    """Unless it says otherwise, the path must be a regular file. A link to the right text is not one."""

    type: Literal["file", "folder", "absent", "any"] | None = None
    """`any` checks nothing, and lets the path and all under it change."""
    link: str | None = None
    same_as: PlainPath | None = None
    """The bytes that this path had at the start."""
    mode: Mode | None = None
    mtime: Moment | None = None

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        is_file = self.about_text or self.same_as is not None or self.type == "file"
        others = (self.link is not None) + (self.type in ("folder", "absent", "any"))
        has_details = self.mode is not None or self.mtime is not None
        if is_file + others > 1 or (has_details and self.type in ("absent", "any")):
            raise ValueError(str(phrases.IMPOSSIBLE_FILE()))
        return self


class Inspection(Record):
    """A command that looks at what was left, in a sandbox of its own. It must exit with status 0."""

    name: str = Field(min_length=1, max_length=200)
    run: Argument = Field(min_length=1)
    stdout: TextRule | None = None
    unchanged: bool = False
    """It must print what it printed at the start."""
    vital: bool = False
    """Failing it scores 0."""


class EndState(Record):
    files: dict[PlainPath, FileRule] = Field(default_factory=dict)
    nothing_else: bool = False
    """No path but those of `files` is made, changed or removed. Git's own folders are left out."""
    inspect: tuple[Inspection, ...] = Field(default=(), max_length=20)


class Result(EndState):
    exit: int | Literal["nonzero", "any"] = 0
    stdout: TextRule | None = None
    stderr: TextRule | None = None
