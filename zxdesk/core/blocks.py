"""The few shapes in which evidence is presented. The window and the HTML report draw each of them."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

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


class TableBlock(Record):
    type: Literal["table"] = "table"
    label: str = ""
    rows: tuple[tuple[str, ...], ...]


Block: TypeAlias = TextBlock | CodeBlock | TableBlock


class Section(Record):
    """One tab of the evidence. `key` is stable; `title` is already worded."""

    key: str
    title: str
    blocks: tuple[Block, ...]
