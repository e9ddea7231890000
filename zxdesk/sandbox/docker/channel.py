"""Lines to and from a container, over the connection that attaches to it."""

import contextlib
import socket
import struct
from collections.abc import Iterator
from typing import Any

_HEADER = struct.Struct(">BxxxL")
_STDOUT = 1
_CHUNK = 2**16
_KEPT_COMPLAINT = 2000


class Channel:
    def __init__(self, attached: Any) -> None:
        """The SDK gives a file around a socket, a TLS socket, a named pipe or an SSH channel."""
        self._attached = attached
        self._socket = getattr(attached, "_sock", attached)
        self._socket.settimeout(None)
        self.complaint = b""
        """The end of what the supervisor wrote to its standard error."""

    def send(self, line: bytes) -> None:
        self._socket.sendall(line + b"\n")

    def lines(self) -> Iterator[bytes]:
        """It ends when the connection does. An unfinished line is dropped."""
        line = bytearray()
        while header := self._read(_HEADER.size):
            stream, size = _HEADER.unpack(header)
            data = self._read(size)
            if stream != _STDOUT:
                self.complaint = (self.complaint + data)[-_KEPT_COMPLAINT:]
                continue
            *ends, rest = data.split(b"\n")
            for end in ends:
                yield bytes(line + end)
                line.clear()
            line += rest

    def close(self) -> None:
        # Only a shutdown wakes a thread that is reading. Each transport has errors of its own.
        with contextlib.suppress(Exception):
            self._socket.shutdown(socket.SHUT_RDWR)
        with contextlib.suppress(Exception):
            self._attached._response.close()
        with contextlib.suppress(Exception):
            self._socket.close()

    def _read(self, size: int) -> bytes:
        data = bytearray()
        while len(data) < size:
            chunk = self._socket.recv(min(size - len(data), _CHUNK))
            if not chunk:
                return b""
            data += chunk
        return bytes(data)
