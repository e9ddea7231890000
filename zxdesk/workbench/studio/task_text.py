"""A task file as text that is changed in place, so that comments, unknown fields and layout all stay.

Each change offers its spellings, best first. The caller takes the first that reads back as intended.
"""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Protocol

from zxdesk.core.patterns import deferred

_UNFIT_FOR_A_LINE = deferred("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_UNFIT_FOR_A_BLOCK = deferred(f"[\x00-\x08\x0b-\x1f]|{_UNFIT_FOR_A_LINE.pattern}")
_BETWEEN_VALUES = deferred(r"[\s,:]*")
_COMMENT = deferred(r"[ \t]+#.*")


class TaskText(Protocol):
    def pieces(self, text: str) -> tuple[str, list[str]]:
        """What stands before the first task, and the text of each."""

    def joined(self, head: str, pieces: list[str]) -> str: ...

    def parted(self, piece: str) -> tuple[str, str]:
        """The task, and the comments below it, which stay when it moves or goes."""

    def piece(self, fields: Mapping[str, str], like: str) -> str:
        """A new task, laid out like another."""

    def with_field(self, text: str, index: int, name: str, value: str) -> Iterator[str]: ...


def _quoted(value: str) -> str:
    """Valid in JSON and in YAML."""
    return _UNFIT_FOR_A_LINE.sub(lambda sign: f"\\u{ord(sign[0]):04x}", json.dumps(value, ensure_ascii=False))


class JsonLines:
    """With no blank line and no final newline, on either of which Web-Bench's own loader crashes."""

    def pieces(self, text: str) -> tuple[str, list[str]]:
        return "", [line for line in text.split("\n") if line.strip()]

    def joined(self, head: str, pieces: list[str]) -> str:
        return "\n".join(pieces)

    def parted(self, piece: str) -> tuple[str, str]:
        return piece, ""

    def piece(self, fields: Mapping[str, str], like: str) -> str:
        space = " " * ('"id": ' in like)
        return "{" + f",{space}".join(f'"{name}":{space}{_quoted(v)}' for name, v in fields.items()) + "}"

    def with_field(self, text: str, index: int, name: str, value: str) -> Iterator[str]:
        lines = self.pieces(text)[1]
        line = lines[index]
        end = line.rindex("}")
        start, end = self._spans(line).get(name, (end, end))
        lines[index] = line[:start] + f',"{name}":' * (start == end) + _quoted(value) + line[end:]
        yield self.joined("", lines)

    def _spans(self, line: str) -> dict[str, tuple[int, int]]:
        def skip(at: int) -> int:
            return at + len(_BETWEEN_VALUES.match(line, at)[0])  # type: ignore[index]

        decoder, spans, at = json.JSONDecoder(), {}, skip(line.index("{") + 1)
        while line[at] != "}":
            name, at = decoder.raw_decode(line, at)
            start = skip(at)
            spans[name] = start, decoder.raw_decode(line, start)[1]
            at = skip(spans[name][1])
        return spans


class Yaml:
    def pieces(self, text: str) -> tuple[str, list[str]]:
        """A task's text begins with the comments directly above it, unless they open the file."""
        text += "\n" * (not text.endswith("\n"))
        starts: list[int] = []
        for task in _tasks(text):
            dashes = list(re.finditer(r"(?m)^ *-(?=\s)", text[: task.start + 1]))
            if not dashes:
                raise ValueError("not a list of one task below another")
            dash = dashes[-1]
            above = re.search(rf"(?m)(?:^ {{0,{len(dash[0]) - 1}}}#.*\n)*\Z", text[: dash.start()])
            starts.append(above.start() if above and (starts or above.start()) else dash.start())
        cuts = [*starts, len(text)]
        return text[: cuts[0]], [text[start:end] for start, end in pairwise(cuts)]

    def joined(self, head: str, pieces: list[str]) -> str:
        gap = "\n" * any(piece.endswith("\n\n") for piece in pieces)
        return head + gap.join(piece.rstrip("\n") + "\n" for piece in pieces)

    def parted(self, piece: str) -> tuple[str, str]:
        lines, deepest = piece.split("\n"), len(_margin(piece))
        while re.fullmatch(rf"\s*| {{0,{deepest}}}#.*", lines[-1]):
            lines.pop()
        own = "\n".join(lines) + "\n"
        return (own, piece[len(own) :]) if piece[len(own) :].strip() else (piece, "")

    def piece(self, fields: Mapping[str, str], like: str) -> str:
        margin = _margin(like)
        lines = (f"{name}: {next(_scalars(value, len(margin) + 4))}" for name, value in fields.items())
        return f"{margin}- " + f"\n{margin}  ".join(lines) + "\n"

    def with_field(self, text: str, index: int, name: str, value: str) -> Iterator[str]:
        task = _tasks(text)[index]
        if name not in task.spans:
            for scalar in _scalars(value, task.column + 2):
                yield f"{text[: task.start]}{name}: {scalar}\n{' ' * task.column}{text[task.start :]}"
            return
        start, end = task.spans[name]
        old = text[start:end].rstrip()
        is_block, before, after = old[:1] in ("|", ">"), text[:start], text[start + len(old) :]
        found = _COMMENT.search(old.partition("\n")[0]) if is_block else _COMMENT.match(after)
        comment = found[0] if found else ""
        after = after if is_block else after[len(comment) :]
        # A block's last line would take in the spaces that ended the old one.
        after = re.sub(r"\A[ \t]+(?=\n|\Z)", "", after) or "\n"
        for scalar in _scalars(value, task.column + 2, is_block):
            first, line_end, rest = scalar.partition("\n")
            yield before + " " * before.endswith(":") + first + comment + line_end + rest + after


def _margin(piece: str) -> str:
    return str(next(iter(re.findall(r"(?m)^ *(?=-\s)", piece)), ""))


def _scalars(value: str, indent: int, as_block: bool = False) -> Iterator[str]:
    is_plain = value.isprintable() and not re.fullmatch(r"(?i)y|n|yes|no|on|off|true|false|null", value)
    if (as_block or "\n" in value) and not _UNFIT_FOR_A_BLOCK.search(value):
        lines = [" " * indent + line if line else "" for line in value.removesuffix("\n").split("\n")]
        yield "\n".join(["|" + "2" * value.lstrip("\n").startswith(" ") + "-" * (value[-1:] != "\n"), *lines])
    elif is_plain and re.fullmatch(r"[^\W\d](?:[^:#]*[^:#\s])?|\d{4}-\d\d-\d\d", value):
        yield value
    yield _quoted(value)


class _Task:
    def __init__(self, start: int, column: int) -> None:
        self.start, self.column = start, column
        self.spans: dict[str, tuple[int, int]] = {}


def _tasks(text: str) -> list[_Task]:
    """Where each task's first key stands, and the value of each field that is no list or mapping."""
    from ruamel.yaml import YAML, events

    tasks: list[_Task] = []
    depth, key = 0, None
    for event in YAML(typ="safe", pure=True).parse(text):
        if isinstance(event, events.NodeEvent) and depth == 1:
            tasks.append(_Task(-1, 0))
        elif isinstance(event, events.NodeEvent) and depth == 2:
            task, mark = tasks[-1], event.start_mark
            if task.start < 0:
                task.start, task.column = mark.index, mark.column
            if key is not None and not isinstance(event, events.CollectionStartEvent):
                task.spans[key] = mark.index, event.end_mark.index
            key = getattr(event, "value", "") if key is None else None
        depth += isinstance(event, events.CollectionStartEvent) - isinstance(event, events.CollectionEndEvent)
    return tasks
