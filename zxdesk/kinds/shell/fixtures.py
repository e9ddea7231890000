"""The files that a workspace starts with, as a question writes them."""

import base64
import binascii
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Annotated, Any, Self, TypeAlias

from pydantic import AfterValidator, Field, model_validator

from zxdesk.core.record import Record
from zxdesk.core.text import excerpt
from zxdesk.kinds.shell import phrases
from zxdesk.sandbox.job import Entry, unfit_paths

CARRIER = ".zxdesk-tmp"
"""The folder in which the content of /tmp enters and leaves a job. It is gone before any command starts."""


def _plain_path(path: str) -> str:
    if unfit_paths({path: Entry()}) or path.partition("/")[0] == CARRIER:
        raise ValueError(str(phrases.BAD_PATH(path=excerpt(path))))
    return path


def _without_nul(text: str) -> str:
    if "\0" in text:
        raise ValueError(str(phrases.NUL_CHARACTER()))
    return text


def seconds_of(moment: str) -> int:
    try:
        parsed = datetime.fromisoformat(moment)
    except ValueError:
        raise ValueError(str(phrases.BAD_MOMENT(text=excerpt(moment)))) from None
    return int(parsed.replace(tzinfo=parsed.tzinfo or UTC).timestamp())


def _moment(text: str) -> str:
    seconds_of(text)
    return text


def _mode(text: str) -> str:
    if not (3 <= len(text) <= 4 and set(text) <= set("01234567")):
        raise ValueError(str(phrases.BAD_MODE(text=excerpt(text))))
    return text


PlainPath: TypeAlias = Annotated[str, AfterValidator(_plain_path)]
Argument: TypeAlias = Annotated[str, Field(max_length=20_000), AfterValidator(_without_nul)]
Moment: TypeAlias = Annotated[str, AfterValidator(_moment)]
Mode: TypeAlias = Annotated[str, AfterValidator(_mode)]


class Fixture(Record):
    """Plain text stands for a file with that text."""

    text: str | None = None
    base64: str | None = None
    link: Argument | None = Field(default=None, min_length=1)
    folder: bool = False
    mode: Mode | None = None
    mtime: Moment | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, written: Any) -> Any:
        return {"text": written} if isinstance(written, str) else written

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if sum(each is not None for each in (self.text, self.base64, self.link)) + self.folder > 1:
            raise ValueError(str(phrases.ONLY_ONE_OF(fields="text, base64, link, folder")))
        self.entry()
        return self

    def entry(self) -> Entry:
        mode = None if self.mode is None else int(self.mode, 8)
        mtime = None if self.mtime is None else seconds_of(self.mtime)
        if self.link is not None:
            return Entry(self.link.encode(), "link", None, mtime)
        if self.base64 is None:
            return Entry((self.text or "").encode(), "folder" if self.folder else "file", mode, mtime)
        try:
            return Entry(base64.b64decode("".join(self.base64.split()), validate=True), "file", mode, mtime)
        except binascii.Error:
            raise ValueError(str(phrases.BAD_BASE64())) from None


def entries_of(files: Mapping[str, Fixture]) -> dict[str, Entry]:
    return {path: fixture.entry() for path, fixture in files.items()}
