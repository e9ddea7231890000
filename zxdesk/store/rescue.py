"""Finished replies that the database would not take. Each waits in a file, or else in memory."""

import logging
import os
from contextlib import suppress
from pathlib import Path

from zxdesk.core.attempt import Attempt, Trial
from zxdesk.core.evidence import Exchange
from zxdesk.core.record import Record

log = logging.getLogger(__name__)

RESCUE_FOLDER = "unstored-replies"


class Rescued(Record):
    run: str
    position: int
    repeat: int
    number: int
    follows: int | None
    carried_turns: int
    turn: int
    exchange: Exchange

    @classmethod
    def of(cls, run_id: str, attempt: Attempt, turn: int, exchange: Exchange) -> "Rescued":
        return cls(
            run=run_id,
            **attempt.trial._asdict(),
            number=attempt.number,
            follows=attempt.follows,
            carried_turns=attempt.carried_turns,
            turn=turn,
            exchange=exchange,
        )

    @property
    def attempt(self) -> Attempt:
        return Attempt(Trial(self.position, self.repeat), self.number, self.follows, self.carried_turns)

    @property
    def file_name(self) -> str:
        return f"{self.run}-{self.position}-{self.repeat}-{self.number}-{self.turn}.json"


class Rescue:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._in_memory: dict[str, Rescued] = {}

    def keep(self, reply: Rescued) -> None:
        path = self._folder / reply.file_name
        partial = path.with_suffix(".part")
        try:
            self._folder.mkdir(exist_ok=True)
            with partial.open("wb") as file:
                file.write(reply.model_dump_json().encode())
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        except OSError:
            self._in_memory[reply.file_name] = reply
            with suppress(OSError):
                partial.unlink()
        else:
            self._in_memory.pop(reply.file_name, None)

    def waiting(self) -> list[Rescued]:
        replies = list(self._in_memory.values())
        for file in sorted(self._folder.glob("*.json")):
            # Another process may have stored it meanwhile. One that can't be read is asked for again.
            with suppress(OSError, ValueError):
                replies.append(Rescued.model_validate_json(file.read_bytes()))
        return replies

    def forget(self, reply: Rescued) -> None:
        self._in_memory.pop(reply.file_name, None)
        with suppress(OSError):
            (self._folder / reply.file_name).unlink()

    def close(self) -> None:
        """The last chance for those in memory: there may be room by now."""
        for reply in list(self._in_memory.values()):
            self.keep(reply)
        if self._in_memory:
            log.error("%d finished replies could not be kept", len(self._in_memory))
