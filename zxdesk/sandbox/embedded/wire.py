"""What passes between the app and a runner. resources/embedded/channel.mjs is the other end."""

import json
import secrets
import struct
from collections.abc import Iterator

from zxdesk.sandbox.embedded.workspace import BLOCK_BYTES, FOLDER, Workspace
from zxdesk.sandbox.job import DISK_BYTES, MEMORY_BYTES, MOST_PROCESSES, Step

_ENVIRONMENT = {"HOME": "/tmp", "USER": "sandbox", "LANG": "C.UTF-8", "TZ": "UTC", "PATH": "/usr/bin:/bin"}
_LENGTHS = struct.Struct(">II")
_LONGEST_TEXT = 4096
_LONGEST_BODY = 2**20


class Wire:
    """For one step. Messages share stderr with the program, behind a mark that it has never seen."""

    def __init__(self) -> None:
        self._mark = f"\0{secrets.token_hex(12)}".encode()
        self._unread = bytearray()

    def request(self, step: Step, workspace: Workspace) -> list[bytes | bytearray]:
        nodes = workspace.listed()
        header = {
            "mark": self._mark.decode(),
            "argv": step.argv,
            "folder": FOLDER,
            "environment": _ENVIRONMENT,
            "limits": {
                "disk_bytes": DISK_BYTES,
                "block_bytes": BLOCK_BYTES,
                "memory_bytes": MEMORY_BYTES,
                "processes": MOST_PROCESSES,
            },
            "stdin": len(step.stdin),
            "nodes": [
                {"id": number, "size": len(node.content)}
                | {name: getattr(node, name) for name in ("parent", "name", "type", "mode", "mtime")}
                for number, node in nodes
            ],
        }
        text = json.dumps(header).encode()
        return [struct.pack(">I", len(text)), text, step.stdin, *(node.content for _, node in nodes)]

    def read(self, chunk: bytes) -> Iterator[tuple[object, bytes]]:
        """Messages with their bodies, and None with the program's own text. An empty chunk is the end."""
        self._unread += chunk
        while (at := self._unread.find(self._mark)) >= 0:
            if at:
                yield None, self._take(at)
            start = len(self._mark) + _LENGTHS.size
            if len(self._unread) < start:
                return
            text, body = _LENGTHS.unpack_from(self._unread, len(self._mark))
            if text > _LONGEST_TEXT or body > _LONGEST_BODY:
                raise ValueError("a message is too long")
            if len(self._unread) < start + text + body:
                return
            yield json.loads(self._take(start + text)[start:]), self._take(body)
        # The last bytes may be the start of a mark.
        at = self._unread.rfind(0, -len(self._mark))
        held = chunk and at >= 0 and self._mark.startswith(self._unread[at:])
        yield None, self._take(at if held else len(self._unread))

    def _take(self, count: int) -> bytes:
        taken = bytes(self._unread[:count])
        del self._unread[:count]
        return taken
