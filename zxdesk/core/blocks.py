"""The few shapes in which evidence is presented. The window and the HTML report draw each of them."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from pydantic import Field

from zxdesk.core.record import Record


class TextBlock(Record):
    type: Literal["text"] = "text"
    label: str = ""
    text: str
    highlights: tuple[tuple[int, int], ...] = ()
    """Character ranges, in order."""

    def pieces(self) -> Iterator[tuple[str, bool]]:
        """The text in order, with whether each piece is highlighted."""
        done = 0
        for start, end in self.highlights:
            if end > done:
                yield self.text[done:start], False
                yield self.text[max(done, start) : end], True
                done = end
        yield self.text[done:], False


class CodeBlock(Record):
    type: Literal["code"] = "code"
    label: str = ""
    text: str
    language: str = ""
    """As Pygments names it; empty for no colours."""


class TableBlock(Record):
    type: Literal["table"] = "table"
    label: str = ""
    rows: tuple[tuple[str, ...], ...]


class Version(Record):
    label: str
    files: dict[str, str]
    """Text by path."""


class DiffBlock(Record):
    type: Literal["diff"] = "diff"
    label: str = ""
    files: dict[str, str]
    """All files as the answer left them, changed or not."""
    against: tuple[Version, ...]
    """What they can be compared with. The first is shown first."""


class Change(Record):
    place: str
    before: str | None
    """None where it was made."""
    after: str | None
    """None where it was removed."""


class TraceEvent(Record):
    actor: Literal["user", "model", "tool"]
    turn: int
    """From 1; the user's opening words are turn 0."""
    text: str = ""
    """What was said; for a tool, the call's arguments."""
    tool: str = ""
    result: str = ""
    failed: bool = False
    """The result is an error."""
    fault: str = ""
    """The fault that the question injected here, already worded."""
    changes: tuple[Change, ...] = ()


class TraceCheckpoint(Record):
    name: str
    passed: bool
    events: tuple[int, ...] = ()
    """Indexes of the events that earned it, or that broke it."""


class TraceBlock(Record):
    type: Literal["trace"] = "trace"
    label: str = ""
    events: tuple[TraceEvent, ...]
    checkpoints: tuple[TraceCheckpoint, ...] = ()


class Picture(Record):
    label: str
    data: str = Field(pattern=r"^[A-Za-z0-9+/]*={0,2}$")
    """A PNG or JPEG file, in base 64."""

    @property
    def uri(self) -> str:
        return f"data:image/{'jpeg' if self.data.startswith('/9j/') else 'png'};base64,{self.data}"


class ImageBlock(Record):
    type: Literal["image"] = "image"
    label: str = ""
    pictures: tuple[Picture, ...]
    """Side by side."""


Block: TypeAlias = TextBlock | CodeBlock | TableBlock | DiffBlock | TraceBlock | ImageBlock


class Section(Record):
    """One tab of the evidence. `key` is stable; `title` is already worded."""

    key: str
    title: str
    blocks: tuple[Block, ...]
