"""A file that only saves time, so that failing to read or write it is no fault."""

import secrets
from contextlib import suppress
from pathlib import Path


class ScratchFile:
    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> bytes:
        try:
            return self._path.read_bytes()
        except OSError:
            return b""

    def write(self, content: bytes) -> None:
        """Whole or not at all, whoever else is writing it."""
        draft = self._path.with_suffix(f".{secrets.token_hex(4)}.part")
        with suppress(OSError):
            try:
                draft.write_bytes(content)
                draft.replace(self._path)
            finally:
                draft.unlink(missing_ok=True)
