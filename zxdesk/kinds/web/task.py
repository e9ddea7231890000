"""One task of a web project, as a paper holds it."""

from typing import Literal, TypeAlias

from pydantic import Field

from zxdesk.core.record import Record, seldom
from zxdesk.core.settings import MAX_TRIES
from zxdesk.web.files import Files, require_inside
from zxdesk.web.project import Project, unpacked

KIND = "web"

Origin: TypeAlias = Literal["start", "saved", "reference"]
"""Where the code of a chain's first task comes from. The reference holds the answers, so it isn't scored."""


class Opening(Record):
    """What only the first task of a chain holds. The others take it over from there."""

    packed: str
    origin: Origin = "start"
    saved: Files | None = seldom()

    @property
    def project(self) -> Project:
        require_inside(self.saved or ())
        return unpacked(self.packed)


class WebTask(Record):
    number: int = Field(ge=0)
    """0 for the `init` task."""
    description: str
    tries: int = Field(ge=1, le=MAX_TRIES)
    go_on: bool
    snapshot: str
    """The fingerprint of the project, and of the code that the chain starts from."""
    code_tokens: int
    """About how much code the request will show."""
    opening: Opening | None = seldom()

    @property
    def is_init(self) -> bool:
        return self.number == 0


class PlacedTask(WebTask):
    """A task with what the earlier ones have left it. It is worked out anew, and never stored."""

    project: Project
    code: Files
    stopped_at: int | None = None
    """The task at which the project ended, if that was before this one."""
