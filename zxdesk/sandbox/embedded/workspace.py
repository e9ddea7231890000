"""A job's files. They are kept in the app's memory, and no path of theirs ever meets the real disk."""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, TypeAdapter

from zxdesk.sandbox.job import COLLECTED_BYTES, DISK_BYTES, Entry

FOLDER = "/work"
BLOCK_BYTES = 4096
_ROOT, _WORK, _TMP = 0, 1, 2
_USUAL_MODES = {"file": 0o644, "folder": 0o755, "link": 0o777}
_LONGEST_PATH = 4000
# What an entry costs beyond its name and content, so that a mass of empty files is bounded too.
_ENTRY_BYTES = 256

_Type = Literal["file", "folder", "link"]
_Id = Annotated[int, Field(gt=_ROOT, lt=2**53)]
_Name = Annotated[str, StringConstraints(pattern=r"^[^/\x00]{1,255}$")]
_Mode = Annotated[int, Field(ge=0, le=0o7777)]
_Size = Annotated[int, Field(ge=0, le=DISK_BYTES)]
_Change = (
    tuple[Literal["write"], _Id, _Size]
    | tuple[Literal["resize"], _Id, _Size]
    | tuple[Literal["create"], _Id, _Id, _Name, _Type, _Mode]
    | tuple[Literal["move"], _Id, _Id, _Name]
    | tuple[Literal["touch"], _Id, _Mode, Annotated[int, Field(gt=-(2**53), lt=2**53)]]
    | tuple[Literal["remove"], _Id]
)
_CHANGE: TypeAdapter[_Change] = TypeAdapter(_Change)


@dataclass
class Node:
    parent: int
    name: str
    type: _Type
    mode: int
    mtime: int = field(default_factory=lambda: int(time.time()))
    content: bytearray = field(default_factory=bytearray)


class Workspace:
    """The journal of changes comes from the process that runs the model's code, so none of it is trusted."""

    def __init__(self, files: Mapping[str, Entry]) -> None:
        self._nodes = {
            _WORK: Node(_ROOT, FOLDER[1:], "folder", 0o755),
            _TMP: Node(_ROOT, "tmp", "folder", 0o777),
        }
        ids = {"": _WORK}
        for path, entry in files.items():
            parent, names = _WORK, path.split("/")
            for depth, name in enumerate(names, 1):
                number = ids.setdefault("/".join(names[:depth]), len(self._nodes) + 1)
                node = self._nodes.setdefault(number, Node(parent, name, "folder", 0o755))
                parent = number
            node.type, node.content = entry.type, bytearray(entry.content)
            node.mode = _USUAL_MODES[entry.type] if entry.mode is None else entry.mode
            node.mtime = node.mtime if entry.mtime is None else entry.mtime
        self._blocks = sum(_blocks(len(node.content)) for node in self._nodes.values())

    def become(self, other: "Workspace") -> None:
        self._nodes, self._blocks = other._nodes, other._blocks

    def apply(self, change: object, body: bytes) -> None:
        """Raises ValueError or LookupError for a change that no honest runner would send."""
        match _CHANGE.validate_python(change):
            case ("create", int(number), int(parent), str(name), kind, int(mode)):
                if number in self._nodes:
                    raise ValueError(number)
                self._spend(1)
                self._nodes[number] = Node(parent, _plain(name), kind, mode)
            case ("write", int(number), int(position)):
                node = self._resized(number, max(position + len(body), len(self._nodes[number].content)))
                node.content[position : position + len(body)] = body
            case ("resize", int(number), int(size)):
                self._resized(number, size)
            case ("move", int(number), int(parent), str(name)):
                self._nodes[number].parent, self._nodes[number].name = parent, _plain(name)
            case ("touch", int(number), int(mode), int(mtime)):
                self._nodes[number].mode, self._nodes[number].mtime = mode, mtime
            case ("remove", int(number)):
                self._spend(-_blocks(len(self._nodes.pop(number).content)))

    def listed(self) -> list[tuple[int, Node]]:
        """For the next step, each folder before what it holds."""
        reached = [(number, node) for path, number, node in self._walk(_ROOT) if len(path) <= _LONGEST_PATH]
        self._nodes = dict(reached)
        return reached

    def collect(self, wanted: Sequence[str]) -> tuple[dict[str, Entry], bool]:
        """The entries at and under the wanted paths, and whether any had to be left out."""
        files, room, cut = {}, COLLECTED_BYTES, False
        for path, _number, node in self._walk(_WORK):
            if not any(name in (".", path) or path.startswith(f"{name}/") for name in wanted):
                continue
            cost = _ENTRY_BYTES + len(path.encode()) + len(node.content)
            if cost > room or len(path) > _LONGEST_PATH:
                cut = True
            else:
                files[path] = Entry(bytes(node.content), node.type, node.mode, node.mtime)
                room -= cost
        return files, cut

    def _walk(self, top: int) -> Iterator[tuple[str, int, Node]]:
        """It stops just past the longest path. A folder moved into itself is never reached."""
        children: defaultdict[int, dict[str, int]] = defaultdict(dict)
        for number, node in self._nodes.items():
            children[node.parent][node.name] = number
        pending = sorted(children[top].items(), reverse=True)
        while pending:
            path, number = pending.pop()
            yield path, number, self._nodes[number]
            if self._nodes[number].type == "folder" and len(path) <= _LONGEST_PATH:
                inside = sorted(children.pop(number, {}).items(), reverse=True)
                pending += [(f"{path}/{name}", child) for name, child in inside]

    def _resized(self, number: int, size: int) -> Node:
        node = self._nodes[number]
        if node.type == "folder" or (node.type == "link" and size > BLOCK_BYTES):
            raise ValueError(number)
        self._spend(_blocks(size) - _blocks(len(node.content)))
        del node.content[size:]
        node.content += bytes(size - len(node.content))
        node.mtime = int(time.time())
        return node

    def _spend(self, blocks: int) -> None:
        if blocks > 0 and (self._blocks + blocks) * BLOCK_BYTES > DISK_BYTES:
            raise ValueError(blocks)
        self._blocks += blocks


def _blocks(size: int) -> int:
    return max(1, -(-size // BLOCK_BYTES))


def _plain(name: str) -> str:
    if name in (".", ".."):
        raise ValueError(name)
    return name
