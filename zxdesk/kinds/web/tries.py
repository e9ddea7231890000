"""One try at a task: the files that a reply hands in, and what the tests made of them."""

from collections.abc import Mapping, Sequence

from pydantic import Field

from zxdesk.core.evidence import Reply, Turn
from zxdesk.core.record import Record
from zxdesk.kinds.submission.many_files import read_files
from zxdesk.kinds.submission.paths import contained
from zxdesk.web.files import Content, unfit_paths
from zxdesk.web.results import SpecResult


class Delivery(Record):
    files: dict[str, str] = Field(default_factory=dict)
    """Each replaces the whole file of its path."""
    refused: tuple[str, ...] = ()
    """Paths that lead out of the project, or make a file and a folder of one name."""
    unusable: tuple[str, ...] = ()
    """Files that broke off, or that came only as a diff."""


class Shot(Record):
    """The page as one test left it. The pictures are in base 64."""

    test: str
    passed: bool
    answer: str
    reference: str = ""
    """Empty where there is none, or it is the very same picture."""
    is_as_reference: bool = False


class Try(Record):
    """What a turn's observation holds."""

    delivery: Delivery
    result: SpecResult | None = None
    """Without its screenshots. None where there was nothing to test."""
    own_spec: str = ""
    shots: tuple[Shot, ...] = ()

    @property
    def passed(self) -> bool:
        if self.result is None:
            return False
        # A tester refuses any task without a spec but `init`, which then has only to build.
        return self.result.passed if self.own_spec else self.result.failed_stage is None


def tries_in(turns: Sequence[Turn]) -> list[Try]:
    return [Try.model_validate(turn.observation) for turn in turns if turn.observation is not None]


def delivery_of(reply: Reply, shown: Mapping[str, str], present: Mapping[str, Content]) -> Delivery:
    """`shown` is what the request held, and `present` all that lies in the code's folder."""
    if reply.files is None:
        found = read_files(reply.final, shown, cut_short=reply.cut_short)
        files, refused, unusable = found.files, found.refused, (*found.unfinished, *found.patches)
    else:
        files = {path: text for written, text in reply.files.items() if (path := contained(written))}
        refused, unusable = [written for written in reply.files if not contained(written)], ()
    clashing = _clashing(files, present)
    return Delivery(
        files={path: text for path, text in files.items() if path not in clashing},
        refused=(*refused, *sorted(clashing)),
        unusable=tuple(dict.fromkeys(path for path in unusable if path not in files)),
    )


def _clashing(files: Mapping[str, str], present: Mapping[str, Content]) -> set[str]:
    folders = {path[:at] for path in present for at, character in enumerate(path) if character == "/"}
    return {path for path in files if path in folders} | set(unfit_paths({**present, **files})) & set(files)
