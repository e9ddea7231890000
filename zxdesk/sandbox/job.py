"""What a sandbox is given, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal


class Runtime(StrEnum):
    """A set of tools. With Docker, each is one image."""

    PYTHON = "python"
    NODE = "node"
    GO = "go"
    RUST = "rust"
    JAVA = "java"
    C = "c"
    SHELL = "shell"
    WEB = "web"


@dataclass(frozen=True)
class Need:
    runtime: Runtime
    portable: bool = False
    """It keeps to what the embedded sandbox can do too: `python3 FILE`, `node FILE` and `to-cjs IN OUT`."""


@dataclass(frozen=True)
class Entry:
    """Something in the workspace. A link is never followed: its content is where it points."""

    content: bytes = b""
    type: Literal["file", "folder", "link"] = "file"
    mode: int | None = None
    """None gives 644 to a file and 755 to a folder."""
    mtime: int | None = None


@dataclass(frozen=True)
class Step:
    """One command, started in the workspace with no shell. Whatever it started dies when it ends."""

    argv: tuple[str, ...]
    stdin: bytes = b""
    timeout_s: float = 10
    """Time spent waiting for a processor isn't counted, here or in a result's `seconds`."""
    required: bool = False
    """If it fails, as a compiler may, the later steps are left out."""


@dataclass(frozen=True)
class Job:
    """Steps that run in order in one fresh workspace. Nothing of it outlives the job."""

    need: Need
    files: Mapping[str, Entry]
    """By relative path, with forward slashes."""
    steps: tuple[Step, ...]
    collect: tuple[str, ...] = ()
    """Files and folders to bring back after the last step; "." is the whole workspace."""

    def __post_init__(self) -> None:
        if unfit := unfit_paths(self.files):
            raise ValueError(f"{unfit[0]!r} can't be laid in a workspace")
        if unfit := [path for path in self.collect if path != "." and not _is_plain(path)]:
            raise ValueError(f"{unfit[0]!r} is not a path in the workspace")


def unfit_paths(files: Mapping[str, Entry]) -> list[str]:
    """Those that would leave the workspace, pass through a file or a link, or that Linux can't hold.

    A Job refuses them, so look here first when a model or a user chose the paths.
    """

    def fits(path: str, entry: Entry) -> bool:
        if not _is_plain(path):
            return False
        if entry.type == "link" and (b"\0" in entry.content or not 0 < len(entry.content) < 4096):
            return False
        parents = (path[:at] for at, character in enumerate(path) if character == "/")
        return all(files[parent].type == "folder" for parent in parents if parent in files)

    return [path for path, entry in files.items() if not fits(path, entry)]


def _is_plain(path: str) -> bool:
    try:
        raw = path.encode(errors="surrogateescape")
    except UnicodeEncodeError:
        return False
    names = raw.split(b"/")
    short = len(raw) <= LONGEST_PATH and all(len(name) <= LONGEST_NAME for name in names)
    return short and b"\0" not in raw and not {b"", b".", b".."}.intersection(names)


class Ending(StrEnum):
    EXITED = "exited"
    TIMED_OUT = "timed_out"
    OUT_OF_MEMORY = "out_of_memory"
    TOO_MUCH_OUTPUT = "too_much_output"


@dataclass(frozen=True)
class StepResult:
    ending: Ending
    exit_code: int | None
    """None unless it ended by itself. A signal gives 128 plus its number."""
    stdout: bytes
    stderr: bytes
    seconds: float

    @property
    def succeeded(self) -> bool:
        return self.exit_code == 0


@dataclass(frozen=True)
class JobResult:
    steps: tuple[StepResult, ...]
    sandbox: Literal["docker", "embedded"]
    image: str
    """The image's id, or the versions of the embedded sandbox's parts."""
    files: Mapping[str, Entry] = field(default_factory=dict)
    files_cut: bool = False
    """The workspace held more than `COLLECTED_BYTES`, so some of it is missing from `files`."""


MEMORY_BYTES = 1024 * 2**20
DISK_BYTES = 256 * 2**20
OUTPUT_BYTES = 2**20
"""For each stream of each step."""
COLLECTED_BYTES = 16 * 2**20
LONGEST_WAIT_S = 300
"""A step that waits longer for a processor is the machine's fault."""
MOST_PROCESSES = 256
MOST_FILES = 100_000
LONGEST_PATH = 4000
LONGEST_NAME = 255
"""In bytes of UTF-8, as is the longest path."""
