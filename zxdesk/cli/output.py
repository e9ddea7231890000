"""Printing: results on standard output, and everything else on standard error."""

import io
import json
import os
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import zip_longest
from pathlib import Path
from textwrap import wrap
from typing import TextIO

from zxdesk.core.i18n import _
from zxdesk.core.patterns import deferred
from zxdesk.core.verdict import Check
from zxdesk.engine.preflight import Finding, Level
from zxdesk.reports import labels
from zxdesk.reports.as_json import message_json

_CONTROL = deferred(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_WIDEST_CELL = 60
_SIGNS = {Level.OK: "✓", Level.WARNING: "!", Level.NOT_YET: "✕", Level.BLOCKER: "✕"}


class Exit(IntEnum):
    DONE = 0
    INCOMPLETE = 1
    BAD_INPUT = 2


@dataclass(frozen=True)
class Result:
    """What a command has to say, to a script and to a person."""

    document: object
    """A JSON value, or where it could be large, an iterator over its text."""
    lines: Sequence[str]
    status: Exit = Exit.DONE


def prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            # It was closed before we started, and `print` would take a missing stderr to mean stdout.
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def silence(stream: TextIO) -> None:
    """Drop what a broken stream still holds, or Python would complain of it, and fail, as it exits."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def print_result(result: Result, as_json: bool) -> None:
    if as_json:
        # Escaped to ASCII, so that it survives any console's encoding.
        document = result.document
        sys.stdout.writelines(document if isinstance(document, Iterator) else [json.dumps(document)])
        print()
    else:
        for line in result.lines:
            print(plain(line))
    sys.stdout.flush()


def tell(text: str, *, start: str = "", end: str = "\n") -> None:
    try:
        print(start + plain(text), end=end, file=sys.stderr, flush=True)
    except OSError:
        # A closed pipe is no reason for a run to fail.
        silence(sys.stderr)


def plain(text: str) -> str:
    """Models' and users' text must not be able to drive the terminal."""
    return _CONTROL.sub("\ufffd", text.replace("\r\n", "\n"))


def table(rows: Sequence[Sequence[str]], indent: str = "") -> list[str]:
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    padded = (
        [cell + " " * (room - width(cell)) for cell, room in zip(row, widths, strict=True)] for row in rows
    )
    return [indent + "  ".join(row).rstrip() for row in padded]


def checks_table(checks: Sequence[Check]) -> list[str]:
    rows = [
        (f"{labels.check_sign(check)} {labels.check_name(check)}", check.expected, check.got)
        for check in checks
    ]
    lines = [line for row in rows for line in zip_longest(*map(_cell_lines, row), fillvalue="")]
    return table([(_("Check"), _("Expected"), _("Got")), *lines]) if rows else []


def _cell_lines(text: str) -> list[str]:
    """Long lines are folded, or one value would push the next column off the screen in every row."""
    lines = []
    for line in text.expandtabs(4).splitlines():
        lines += wrap(line, _WIDEST_CELL, drop_whitespace=False, break_on_hyphens=False) or [""]
    return lines


def finding_line(finding: Finding) -> str:
    return f"{_SIGNS[finding.level]} {finding.message}"


def finding_json(finding: Finding) -> dict[str, object]:
    return {"level": finding.level} | message_json(finding.message)


def width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)
