"""What a reply hands in for a code question."""

import re
from dataclasses import dataclass, field

from zxdesk.core.evidence import Reply
from zxdesk.core.patterns import deferred
from zxdesk.kinds.code.asserts import parse
from zxdesk.kinds.code.no_bug import says_so_in_words, stated_verdict
from zxdesk.kinds.code.task import MODULE, Asserts, CodeTask, is_usable_path
from zxdesk.kinds.submission.assembly import corrected
from zxdesk.kinds.submission.many_files import read_files
from zxdesk.kinds.submission.one_file import read_file
from zxdesk.kinds.submission.units import names_at_any_depth, units_of

MOST_FILES = 100
_LONGEST_QUOTE = 0.75
"""As a share of the file. More than that is the file again, with a line removed or moved sideways."""
_VERDICT_LINE = deferred(r"(?im)^[ \t*`#]*VERDICT[*: ：]+(?:FIXED|NO_BUG)[ \t*`.]*$")
_FUTURE = deferred(r"(?m)^from __future__ import .*\n")


@dataclass(frozen=True)
class HandedIn:
    files: dict[str, str] = field(default_factory=dict)
    deleted: tuple[str, ...] = ()
    no_bug: bool = False
    gaps: tuple[str, ...] = ()
    """Signs that the output is incomplete: lines that stand for code, and paths of files that broke off."""
    refused: tuple[str, ...] = ()
    """Paths that an answer may not write."""

    def laid_on(self, task: CodeTask) -> dict[str, str]:
        return {path: text for path, text in (task.files | self.files).items() if path not in self.deleted}


def handed_in(task: CodeTask, reply: Reply) -> HandedIn:
    if task.asserts:
        return _module(task.asserts, reply)
    return _project(task, reply) if task.form == "long" else _repair(task, reply)


def defined_in(source: str, language: str) -> set[str]:
    return {unit.name for unit in units_of(source, language) if unit.name} | names_at_any_depth(
        source, language
    )


def _module(asserts: Asserts, reply: Reply) -> HandedIn:
    stub = asserts.stub
    # `final` is stripped, which would take the indent from the first line of a bare body.
    start = reply.content.rfind(reply.final)
    margin = reply.content[:start].rpartition("\n")[2] if start > 0 else ""
    text = margin + reply.final if margin.isspace() else reply.final
    file = read_file(text, "python", names=asserts.names, stub=stub, cut_short=reply.cut_short)
    if file is None:
        return HandedIn()
    source = file.text
    if file.body_only:
        source = f"{stub.rstrip()}\n{source}"
    elif stub:
        # The prompt's imports and helpers are there, whether or not the reply repeats them.
        before = stub if parse(stub) else f"{stub.rstrip()}\n    pass\n"
        source = f"{''.join(_FUTURE.findall(source))}{before.rstrip()}\n\n\n{_FUTURE.sub('', source)}"
    return HandedIn(
        {MODULE: source}, gaps=file.elisions + ((MODULE,) if file.unfinished and reply.cut_short else ())
    )


def _repair(task: CodeTask, reply: Reply) -> HandedIn:
    ((path, original),) = task.files.items()
    text = _VERDICT_LINE.sub("", reply.final)
    file = read_file(text, task.language, original=original, cut_short=reply.cut_short)
    stated = stated_verdict(reply.final)
    # Words in a reply that broke off may be only a step on the way to its verdict.
    no_bug = stated if stated is not None else not reply.cut_short and says_so_in_words(reply.final)
    source = file and (_beside_no_bug(file.text, original, task.language) if no_bug else file.text)
    if not (file and source):
        return HandedIn(no_bug=no_bug)
    if stated is None and not file.unchanged:
        # After a change, "the code is correct" describes the new code.
        source, no_bug = file.text, False
    gaps = file.elisions + ((path,) if file.unfinished and reply.cut_short else ())
    return HandedIn({path: source}, no_bug=no_bug, gaps=gaps)


def _beside_no_bug(text: str, original: str, language: str) -> str | None:
    """An explanation quotes lines and shows calls, and neither is meant to replace the file."""
    shown, whole = _by_lines(text), _by_lines(original)
    if shown in whole and len(shown) < _LONGEST_QUOTE * len(whole):
        return None
    had, has = defined_in(original, language), defined_in(text, language)
    if not had & has:
        shows_a_call = any(re.search(rf"\b{re.escape(name)}\b", text) for name in had)
        return None if shows_a_call or len(text) * 2 < len(original) else text
    if had <= has:
        return text
    units = corrected(units_of(original, language), units_of(text, language), variables_too=True)
    return "\n".join(unit.text for unit in units)


def _by_lines(text: str) -> str:
    return "".join(f"\n{line.strip()}\n" for line in text.split("\n") if line.strip())


def _project(task: CodeTask, reply: Reply) -> HandedIn:
    found = read_files(reply.final, task.files, cut_short=reply.cut_short)
    hidden = task.fixtures.keys() - task.files.keys()
    folders = {path[:at] for path in hidden for at, character in enumerate(path) if character == "/"}

    def may_write(path: str) -> bool:
        clashes = path in hidden or path in folders or any(path.startswith(f"{each}/") for each in hidden)
        return is_usable_path(path) and not clashes

    files = dict([(path, text) for path, text in found.files.items() if may_write(path)][:MOST_FILES])
    elisions = [f"{path}: {line}" for path, lines in found.elisions.items() for line in lines]
    return HandedIn(
        files,
        deleted=tuple(found.deleted),
        gaps=(*elisions, *found.unfinished, *found.patches),
        refused=(*found.refused, *(path for path in found.files if path not in files)),
    )
